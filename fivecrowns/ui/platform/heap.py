"""Gives memory that the game has finished with back to the system."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE = 128 * 1024


def return_large_blocks() -> None:
    """Left alone, glibc soon puts even whole windowfuls on its heap, where they leave 20 MB of holes."""
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)


def tidy() -> None:
    """A scene and its widgets refer to each other, so one that has been left would linger."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *args: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*args)
