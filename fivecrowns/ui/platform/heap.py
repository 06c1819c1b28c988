"""Gives memory that the game has finished with back to the system."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 640 * 1024


def share_among_threads() -> None:
    """Makes glibc keep one heap. With one for each thread, what one frees is of no use to the others."""
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def return_large_blocks() -> None:
    """Makes glibc map large blocks separately. On its heap, window-sized ones leave 20 MB of holes.

    Card-sized ones are reused, because getting fresh pages takes longer than scaling a card.
    """
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, 2 * _LARGE)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Saves time during imports, which make many objects and little garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.unfreeze()  # The new objects now count as old, so the next collection does not visit them all.
        gc.enable()


@cache
def keep_the_modules() -> None:
    """Takes all that is loaded by now out of the collector's sight, which makes it several times as quick."""
    gc.freeze()


def tidy() -> None:
    """Frees closed scenes, which linger because a scene and its widgets refer to each other."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *args: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # The C library may not be glibc.
            getattr(ctypes.CDLL(None), function)(*args)
