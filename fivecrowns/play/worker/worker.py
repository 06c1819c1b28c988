"""Slow work in a second process. A thread would compete with the frames for the interpreter lock."""

import math
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from threading import Lock
from typing import Any, Generic, TypeVar

from fivecrowns.play.worker.process import WorkerProcess

T = TypeVar("T")

_TRIES = 2  # With SILENCE, trying this many processes keeps a move within ten seconds.
_FALLBACK_SECONDS = 60.0  # After those tries fail, the thread answers for this long.


class Worker:
    """A queue that answers every question, in order, even if the worker process dies or hangs.

    A thread passes each question to the process. If no process responds, the thread itself answers.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._latest: Future[Any] | None = None
        self._process: WorkerProcess | None = None
        self._no_process_until = -math.inf
        self._is_closed = False
        self._lock = Lock()  # This keeps a process from starting after `close`.

    @property
    def idle(self) -> bool:
        return not self._latest or self._latest.done()

    def submit(self, question: Callable[[], T]) -> Future[T]:
        self._latest = self._thread.submit(self._answer, question)
        return self._latest

    def close(self) -> None:
        """Stops at once, even in the middle of a question."""
        self._is_closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._end_process()

    def _answer(self, question: Callable[[], object]) -> Any:
        if time.monotonic() > self._no_process_until:
            for _ in range(_TRIES):
                try:
                    answer, error = self._running_process().ask(question)
                except (OSError, EOFError):
                    self._end_process()
                    continue
                if error:
                    raise error
                return answer
            self._no_process_until = time.monotonic() + _FALLBACK_SECONDS
        if self._is_closed:
            raise CancelledError
        return question()

    def _running_process(self) -> WorkerProcess:
        with self._lock:
            if self._is_closed:
                raise CancelledError
            self._process = self._process or WorkerProcess()
            return self._process

    def _end_process(self) -> None:
        with self._lock:
            if self._process:
                self._process.end()
                self._process = None


class PendingAnswer(Generic[T]):
    """A question put to the worker. It must pickle, as a partial of a module's function does."""

    def __init__(self, worker: Worker, question: Callable[[], T]) -> None:
        self._future = worker.submit(question)

    def answer(self) -> T | None:
        """Returns the answer, or None until it is ready."""
        return self._future.result() if self._future.done() else None
