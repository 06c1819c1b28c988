"""Measures a real window: start-up, frames, games, pages, idling, memory and phones.

Needs Linux and an X display of 3840x2160, for example:

    xvfb-run -s "-screen 0 3840x2160x24" python build/bench_window.py

Exits with 1 if a figure is over its limit.
"""

import argparse
import subprocess
import sys
from pathlib import Path

PROBES = ("start", "frames", "game", "screens", "idle", "memory", "phones")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", choices=PROBES, action="append", help="take only this measurement")
    failed = False
    for probe in parser.parse_args().only or PROBES:
        code = f"from window_probes import {probe}, figure; figure.report({probe}.figures())"
        run = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parent)
        failed |= run.returncode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
