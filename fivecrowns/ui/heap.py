"""Has the C library give the memory of large pictures back to the system."""

import ctypes
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE = 128 * 1024


def return_large_blocks() -> None:
    """Left alone, glibc soon puts even whole windowfuls on its heap, where they leave 20 MB of holes."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # not every C library has mallopt
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE)
