"""The system's voice, on a thread of its own: a service that is slow or stuck holds up no frame."""

import re
import sys
from contextlib import closing
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Literal, Protocol

_MARKUP = re.compile(r"[<>\[\]\0]")  # some voices take what is between these as orders
_POLL, _PARTING = 0.05, 0.5  # seconds


class _Engine(Protocol):
    def set_language(self, code: str) -> None: ...
    def say(self, text: str) -> None: ...
    def stop(self) -> None: ...
    def is_speaking(self) -> bool | None: ...
    def close(self) -> None: ...


def engine_type() -> type[_Engine]:
    """This system's. Nothing is opened until one is made."""
    if sys.platform in ("win32", "darwin"):
        from fivecrowns.ui.platform.prism_voice import Prism

        return Prism
    from fivecrowns.ui.platform.speechd import SpeechDispatcher

    return SpeechDispatcher


class Voice:
    def __init__(self) -> None:
        self.failure: Exception | None = None
        self.spoken = 0  # how many texts the service has taken
        self._orders: SimpleQueue[tuple[str, str] | Literal["stop", "close"]] = SimpleQueue()
        self._asked = 0
        self._speaking: bool | None = False
        self._thread = Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool | None:
        """None if it cannot tell, as most screen readers cannot."""
        return not self.failure and (self._asked > self.spoken or self._speaking)

    def say(self, text: str, language: str) -> None:
        """After whatever it is saying."""
        self._asked += 1
        self._orders.put((_MARKUP.sub(" ", text), language))

    def stop(self) -> None:
        self._orders.put("stop")

    def close(self) -> None:
        self._orders.put("close")
        self._thread.join(_PARTING)

    def _run(self) -> None:
        try:
            with closing(engine_type()()) as engine:
                self._serve(engine)
        except (OSError, ImportError) as error:
            self.failure = error

    def _serve(self, engine: _Engine) -> None:
        language = ""
        while True:
            try:
                order = self._orders.get(timeout=_POLL if self._speaking else None)
            except Empty:
                self._speaking = engine.is_speaking()
                continue
            if order == "close":
                return
            if order == "stop":
                engine.stop()
                continue
            text, wanted = order
            if wanted != language:
                engine.set_language(language := wanted)
            engine.say(text)
            self._speaking = True
            self.spoken += 1
