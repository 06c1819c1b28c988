"""Thinking in a second process, so that it never holds up a frame."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Generic, TypeVar

T = TypeVar("T")


class Thinker:
    """One worker, started at the first question and again if it is lost."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, question: Callable[[], T]) -> Future[T]:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _serve_the_window)
        try:
            return self._pool.submit(question)
        except BrokenExecutor:
            self.close()
            return self.submit(question)

    def close(self) -> None:
        """Stops at once, even in the middle of a thought."""
        if self._pool:
            for worker in multiprocessing.active_children():
                worker.terminate()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


class Thought(Generic[T]):
    """A question put to the thinker. `question` must pickle: a partial of a module's function."""

    def __init__(self, thinker: Thinker, question: Callable[[], T]) -> None:
        self._thinker, self._question = thinker, question
        self._future = thinker.submit(question)
        self._retried = False

    def answer(self) -> T | None:
        """None until it is ready."""
        if not self._future.done():
            return None
        if isinstance(self._future.exception(), BrokenExecutor) and not self._retried:
            self._future, self._retried = self._thinker.submit(self._question), True
            return None
        return self._future.result()


def _serve_the_window() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # frames come first when the cores are busy
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
