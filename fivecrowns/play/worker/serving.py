"""The second process, which answers questions and sends a heartbeat while it works.

It imports little, because its memory counts toward the game's.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, NoReturn

Reply = tuple[Any, BaseException | None]

_HEARTBEAT_SECONDS = 0.25


def serve() -> NoReturn:
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    else:
        os.nice(10)  # Frames come first when the cores are busy.
    questions, replies = SimpleQueue[Callable[[], object]](), SimpleQueue[Reply]()
    Thread(target=_answer_all, args=(questions, replies), daemon=True).start()
    with suppress(OSError, EOFError):  # The game has exited, so the worker does too.
        while True:
            questions.put(receive(sys.stdin.buffer))
            send(_awaited(replies), sys.stdout.buffer)
    os._exit(0)


def send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    try:
        return pickle.load(pipe)
    except pickle.UnpicklingError as cut_short:
        raise EOFError from cut_short


def _answer_all(questions: SimpleQueue[Callable[[], object]], replies: SimpleQueue[Reply]) -> None:
    while True:
        try:
            replies.put((questions.get()(), None))
        except BaseException as error:  # The game raises it again for whoever asked.
            replies.put((None, error))


def _awaited(replies: SimpleQueue[Reply]) -> Reply:
    """Returns the next reply, and sends heartbeats until it is ready."""
    while True:
        try:
            return replies.get(timeout=_HEARTBEAT_SECONDS)
        except Empty:
            send(None, sys.stdout.buffer)
