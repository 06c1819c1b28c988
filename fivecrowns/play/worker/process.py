"""The game's handle on the second process, which `serving` runs in.

It does not use `multiprocessing`, which, except on Windows, starts a third process with 13 MB of its own.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Timer

from fivecrowns.play.worker.serving import Reply, receive, send

SILENCE = 4.0  # A process that is silent for this many seconds is taken for dead.


class WorkerProcess:
    """A worker process. Methods raise OSError or EOFError if it cannot start, has died or is silent."""

    def __init__(self) -> None:
        module = () if getattr(sys, "frozen", False) else ("-P", "-m", "fivecrowns")
        self._process = Popen(
            [sys.executable, *module, "--worker"],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,  # A windowed program on Windows has no stderr to pass on.
            # With one heap for all its threads, glibc holds less memory.
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "MALLOC_ARENA_MAX": "1"},
            process_group=0,  # This keeps it out of reach of the terminal's Ctrl-C.
        )
        assert self._process.stdin and self._process.stdout
        self._questions, self._answers = self._process.stdin, self._process.stdout

    def ask(self, question: Callable[[], object]) -> Reply:
        """Returns a pair: the answer and None, or None and the exception that the question raised."""
        with self._watched():
            send(question, self._questions)
        reply: Reply | None = None
        while not reply:
            with self._watched():
                reply = receive(self._answers)
        return reply

    def end(self) -> None:
        with suppress(OSError), self._process:  # Closing fails if part of a question is still unsent.
            self._process.kill()  # A suspended process would not act on a request to terminate.
            self._process.wait()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Kills the process after SILENCE seconds, which also frees a call that is stuck mid-message."""
        watch = Timer(SILENCE, self._process.kill)
        watch.start()
        try:
            yield
        finally:
            watch.cancel()
