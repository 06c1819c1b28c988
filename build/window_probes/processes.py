"""What Linux says about this process and its children."""

import mmap
import time
from contextlib import suppress
from pathlib import Path


def family() -> list[Path]:
    me = Path("/proc/self")
    children = []
    for thread in (me / "task").iterdir():
        with suppress(FileNotFoundError, ProcessLookupError):  # The thread has just ended.
            children += (thread / "children").read_text().split()
    return [me, *(Path("/proc", pid) for pid in children)]


def processor_seconds(process: Path) -> float:
    """Reads the process's own CPU clock, which also counts its threads that have ended."""
    return time.clock_gettime(~int(process.resolve().name) << 3 | 2)


def resident() -> float:
    """Returns the resident megabytes of this process alone."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def megabytes(kind: str, but_not: int | None = None) -> float:
    """Sums this process and its children. `Rss` counts a shared page in each, and `Pss` divides it."""
    counted = (process for process in family() if process.name != str(but_not))
    lines = (line for process in counted for line in (process / "smaps_rollup").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{kind}:")) * 1024 / 1e6
