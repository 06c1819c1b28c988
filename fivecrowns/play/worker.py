"""The second process, which answers questions and gives a sign of life while it thinks."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from threading import Timer
from typing import Any

from fivecrowns.play.interrupts import ignore_interrupts, interrupts_held

# In seconds.
SILENCE = 4.0  # after which it is taken for dead
_PULSE = 0.25


class Worker:
    """Raises OSError or EOFError if the process cannot start, has died or has fallen silent."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._line, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs, interrupts_held():
            self._process.start()

    def ask(self, question: Callable[[], object]) -> tuple[Any, BaseException | None]:
        """The answer, or else what the question raised."""
        with self._watched():
            self._line.send(question)
        reply: tuple[Any, BaseException | None] | None = None
        while not reply:
            with self._watched():
                reply = self._line.recv()
        return reply

    def end(self) -> None:
        self._process.kill()  # a stopped process would not act on a request to end
        self._process.join()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Killing it also frees a call that is stuck halfway through a message."""
        watch = Timer(SILENCE, self._process.kill)
        watch.start()
        try:
            yield
        finally:
            watch.cancel()


def _serve(line: Connection) -> None:
    ignore_interrupts()
    if sys.platform != "win32":
        os.nice(10)  # frames come first when the cores are busy
    executor = ThreadPoolExecutor(1)
    with suppress(OSError, EOFError):  # the window has gone
        while True:
            answer = executor.submit(line.recv())
            while not wait([answer], _PULSE).done:
                line.send(None)
            error = answer.exception()
            line.send((None if error else answer.result(), error))
    os._exit(0)
