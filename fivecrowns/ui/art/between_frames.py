"""Keeps a painting thread out of the way of frames, since pygame's copying holds the interpreter lock."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_no_frame = threading.Event()
_no_frame.set()


@contextmanager
def a_frame() -> Iterator[None]:
    _no_frame.clear()
    try:
        yield
    finally:
        _no_frame.set()


def let_a_frame_through() -> None:
    """Waits for the end of any frame that is under way. The thread that draws the frames never waits."""
    if threading.current_thread() is not threading.main_thread():
        _no_frame.wait()
