"""Runs a program that sometimes fails for a passing reason, until it succeeds or has had five tries.

python build/installers/retry.py PROGRAM [ARGUMENT ...]
"""

import sys
import time
from pathlib import Path

from tools import run

_PAUSES = (5, 10, 20, 40)  # seconds


def retry(*command: str | Path) -> str:
    """Returns all that the program printed when it succeeded."""
    for pause in _PAUSES:
        try:
            return run(*command)
        except SystemExit as failure:
            print(f"{failure} Trying again in {pause} seconds.", flush=True)
            time.sleep(pause)
    return run(*command)


if __name__ == "__main__":
    print(retry(*sys.argv[1:]), end="")
