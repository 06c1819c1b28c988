"""Runs the system's voice on its own thread, so that a slow or stuck service delays no frame.

The game keeps its own queue, because Windows' voice and VoiceOver drop the current text for a new one.
"""

import atexit
import math
import re
import sys
from collections import deque
from contextlib import suppress
from itertools import takewhile
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import Literal, NamedTuple, Protocol

USUAL_PACE = 16  # A voice that cannot report its progress is assumed to say this many letters a second.
# A voice is stuck once it is this many seconds behind this many letters a second.
_STUCK_PACE, _STUCK_MARGIN = 3, 5
_START_SECONDS = 0.25  # A voice may take this long to report that it is speaking.
_RETRY_SECONDS = 0, 0.25, 0.5, 1, 2  # These are the waits before each retry of a text.
_RESTART_SECONDS = 15  # A screen reader that failed is looked for again after this long.
_POLL = 0.015  # Texts that arrive within this many seconds belong to one screen.
_EXIT_WAIT_SECONDS = 0.5
_MARKUP = re.compile(r"[<>\[\]\0]")  # Some voices treat text between these as commands.


class _Engine(Protocol):
    def set_language(self, code: str) -> None: ...
    def say(self, text: str) -> None: ...
    def stop(self) -> None: ...
    def is_speaking(self) -> bool | None: ...
    def close(self) -> None: ...


class _Utterance(NamedTuple):
    text: str
    language: str


def engine_type() -> type[_Engine]:
    """Returns this system's preferred engine class, without opening the engine."""
    if sys.platform in ("win32", "darwin"):
        from fivecrowns.ui.platform.prism_voice import Prism

        return Prism
    from fivecrowns.ui.platform.speechd import SpeechDispatcher

    return SpeechDispatcher


def _open_engine() -> _Engine:
    try:
        return engine_type()()
    except (OSError, ImportError):
        if sys.platform != "darwin":
            raise
    from fivecrowns.ui.platform.mac_voice import MacVoice

    return MacVoice()


class Voice:
    """The voice's interface for the game's thread. None of its methods blocks."""

    def __init__(self) -> None:
        self._orders: SimpleQueue[_Utterance | Literal["stop", "close"]] = SimpleQueue()
        self._queue = _Queue()
        self._asked = self._queued = 0
        self._busy: bool | None = False
        self._thread = Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def failure(self) -> Exception | None:
        """The error that made a text be dropped, or None once a later text gets through."""
        return self._queue.failure

    @property
    def spoken(self) -> int:
        """The number of texts that the service has accepted."""
        return self._queue.spoken

    @property
    def busy(self) -> bool | None:
        """Whether the voice is speaking, or None if that is unknown, as with most screen readers."""
        return not self.failure and (self._asked > self._queued or self._busy)

    @property
    def unfinished(self) -> int:
        """The number of texts that have yet to be said to the end. It holds only while `busy` is True."""
        return self._asked - self._queued + self._queue.unfinished

    def say(self, text: str, language: str) -> None:
        """Queues `text` after whatever is being said."""
        if plain := _MARKUP.sub(" ", text).strip():
            self._asked += 1
            self._orders.put(_Utterance(plain, language))

    def stop(self) -> None:
        self._orders.put("stop")

    def close(self) -> None:
        """Closes the voice, but joins its thread only at exit: on a Mac, it may be waiting for this one."""
        self._orders.put("close")
        atexit.register(self._thread.join, _EXIT_WAIT_SECONDS)

    def _run(self) -> None:
        queue = self._queue
        while True:
            try:
                order = self._orders.get(timeout=_POLL if queue.has_work else None)
            except Empty:
                queue.advance()
                self._busy = queue.busy
                continue
            if order == "close":
                queue.close_engine()
                return
            if order == "stop":
                queue.clear()
                self._busy = False
            else:
                queue.waiting.append(order)
                self._busy = True
                self._queued += 1


class _Queue:
    """The voice thread's queue, which feeds an engine one utterance at a time and replaces it if it fails."""

    def __init__(self) -> None:
        self.waiting = deque[_Utterance]()
        self.failure: Exception | None = None
        self.spoken = 0
        self._engine: _Engine | None = None
        self._language = ""
        self._current: _Utterance | None = None
        self._began = 0.0
        self._guessing = False  # True if the engine cannot report when it has finished.
        self._may_be_heard = False  # True if the engine has had a text since it was last stopped.
        self._failed_tries, self._retry_at, self._reopen_at = 0, 0.0, math.inf

    @property
    def has_work(self) -> bool:
        return bool(self._current or self.waiting)

    @property
    def unfinished(self) -> int:
        return len(self.waiting) + bool(self._current)

    @property
    def busy(self) -> bool | None:
        return self.has_work and (None if self._guessing else True)

    def advance(self) -> None:
        try:
            if self._engine and self._current and self._has_finished(self._engine, self._current):
                self._current, self._failed_tries = None, 0
            if self.waiting and not self._current and monotonic() >= self._retry_at:
                self._say_next()
        except (OSError, ImportError) as error:
            self._try_again(error)

    def clear(self) -> None:
        self.waiting.clear()
        if self._engine and self._may_be_heard:
            self._engine.stop()
        if self._current:
            self._failed_tries = 0
        self._current, self._may_be_heard = None, False

    def close_engine(self) -> None:
        if engine := self._engine:
            self._engine, self._language, self._may_be_heard = None, "", False
            with suppress(OSError):
                engine.close()

    def _has_finished(self, engine: _Engine, utterance: _Utterance) -> bool:
        speaking, seconds, letters = engine.is_speaking(), monotonic() - self._began, len(utterance.text)
        self._guessing = speaking is None
        if speaking is None:
            return seconds > _START_SECONDS + letters / USUAL_PACE
        return seconds > (_STUCK_MARGIN + letters / _STUCK_PACE if speaking else _START_SECONDS)

    def _say_next(self) -> None:
        if monotonic() >= self._reopen_at:
            self._reopen_at = math.inf
            self.close_engine()
        engine = self._engine = self._engine or _open_engine()
        language = self.waiting[0].language
        if language != self._language:
            engine.set_language(language)
            self._language = language
        # A guess leaves a gap or cuts a text short, so such an engine gets as much as it can at once.
        self._guessing = engine.is_speaking() is None
        alike = takewhile(lambda each: each.language == language, self.waiting)
        texts = [each.text for each in alike] if self._guessing else [self.waiting[0].text]
        utterance = _Utterance(_joined(texts), language)
        engine.say(utterance.text)
        for _ in texts:
            self.waiting.popleft()
        self._current, self._began, self._may_be_heard = utterance, monotonic(), True
        self.failure, self.spoken = None, self.spoken + len(texts)

    def _try_again(self, error: Exception) -> None:
        """Retries after an error, and for longer if the voice has worked before and may be restarting."""
        self.close_engine()
        if self._current:
            self.waiting.appendleft(self._current)
            self._current = None
        if self.spoken:
            self._reopen_at = monotonic() + _RESTART_SECONDS
        if self._failed_tries < (len(_RETRY_SECONDS) if self.spoken else 1):
            self._retry_at = monotonic() + _RETRY_SECONDS[self._failed_tries]
            self._failed_tries += 1
        else:
            self.waiting.clear()
            self.failure, self._failed_tries = error, 0


def _joined(texts: list[str]) -> str:
    """Joins texts with punctuation, so that the voice pauses between them."""
    *earlier, last = texts
    return " ".join([*(text if text[-1] in ".!?:" else f"{text}." for text in earlier), last])
