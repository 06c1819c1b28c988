"""Slow work in a second process. A thread would compete with the frames for the interpreter lock."""

import math
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, Generic, TypeVar

from fivecrowns.play.worker.process import WorkerProcess

T = TypeVar("T")

_TRIES = 2  # With SILENCE, trying this many processes keeps a move within ten seconds.
_FALLBACK_SECONDS = 60.0  # After those tries fail, the thread answers for this long.


class Worker:
    """A queue that answers every question, in order, even if the worker process dies or hangs."""

    def __init__(self) -> None:
        self._dispatcher: _Dispatcher | None = None
        self._latest: Future[Any] | None = None

    @property
    def idle(self) -> bool:
        return not self._latest or self._latest.done()

    def submit(self, question: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self._dispatcher = self._dispatcher or _Dispatcher()
        self._dispatcher.requests.put((question, future))
        self._latest = future
        return future

    def close(self) -> None:
        """Stops at once, even in the middle of a question."""
        if self._dispatcher:
            self._dispatcher.stop()
            self._dispatcher = None


class PendingAnswer(Generic[T]):
    """A question put to the worker. It must pickle, as a partial of a module's function does."""

    def __init__(self, worker: Worker, question: Callable[[], T]) -> None:
        self._future = worker.submit(question)

    def answer(self) -> T | None:
        """Returns the answer, or None until it is ready."""
        return self._future.result() if self._future.done() else None


class _Dispatcher:
    """A thread that passes questions to a process. If none responds, it answers them, slowing frames."""

    def __init__(self) -> None:
        self.requests: SimpleQueue[tuple[Callable[[], object], Future[Any]] | None] = SimpleQueue()
        self._worker: WorkerProcess | None = None
        self._no_worker_until = -math.inf
        self._stopped = False
        self._lock = Lock()  # This keeps a process from starting after `stop`.
        Thread(target=self._run, daemon=True).start()

    def stop(self) -> None:
        self._stopped = True
        self._end_worker()
        self.requests.put(None)

    def _run(self) -> None:
        while (request := self.requests.get()) and not self._stopped:
            question, future = request
            try:
                future.set_result(self._answer(question))
            except BaseException as error:  # The future raises it again for whoever asked.
                future.set_exception(error)

    def _answer(self, question: Callable[[], object]) -> object:
        if time.monotonic() > self._no_worker_until:
            for _ in range(_TRIES):
                try:
                    answer, error = self._running_worker().ask(question)
                except (OSError, EOFError):
                    self._end_worker()
                    continue
                if error:
                    raise error
                return answer
            self._no_worker_until = time.monotonic() + _FALLBACK_SECONDS
        if self._stopped:
            raise CancelledError
        return question()

    def _running_worker(self) -> WorkerProcess:
        with self._lock:
            if self._stopped:
                raise CancelledError
            self._worker = self._worker or WorkerProcess()
            return self._worker

    def _end_worker(self) -> None:
        with self._lock:
            if self._worker:
                self._worker.end()
                self._worker = None
