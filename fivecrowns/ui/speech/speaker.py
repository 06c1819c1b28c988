"""Sends texts to the voice, keeps a history of them, and tracks whether it is still speaking."""

import re
from collections import deque
from collections.abc import Callable
from gettext import NullTranslations

from fivecrowns.phones.speech import in_words
from fivecrowns.ui.platform.voice import USUAL_PACE, Voice
from fivecrowns.words.cards import ranks
from fivecrowns.words.devices import speech as words
from fivecrowns.words.devices.keys import CMD
from fivecrowns.words.language import current_code, translations, using_language
from fivecrowns.words.lists import one_of
from fivecrowns.words.text import NOTHING, Text, sentences

_REMEMBERED = 100
_SLOWEST_PACE = 7  # A voice that reports being busy is assumed to say at least this many letters a second.
_PAUSE_SECONDS = 0.5

_Said = tuple[Text, NullTranslations]  # The screen's language may change before a text is said again.


def speakable(text: Text) -> str:
    """Replaces the symbols that a voice would skip or spell out with words."""
    said: str = in_words(text)
    for rank, name in words.RANKS.items():
        if not (written := ranks(rank)).isdigit():
            said = re.sub(rf"(?<!\w){re.escape(written)}(?!\w)", name(), said)
    said = said.replace("← →", one_of(("←", "→")))
    for arrow, name in words.ARROWS.items():
        said = said.replace(arrow, name())
    said = said.replace(f"{CMD()} ", f"{words.COMMAND_KEY()} ")
    said = re.sub(r"(?<=\w)\n", ". ", said)
    return " ".join(said.replace(" ·", ",").replace("…", "").split())


class Speaker:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.voice, self._clock = Voice(), clock
        self._history: deque[_Said] = deque(maxlen=_REMEMBERED)
        self._back = 0  # This is how far back in the history the listener has gone.
        # These are the current speech's start time and its length in letters.
        self._began, self._length = 0.0, 0.0
        self._announced_at: float | None = None
        self._news: list[_Said] = []  # The voice has been given these, and may not have finished them.
        self._texts_since_news = 0
        self._missed: list[_Said] = []

    @property
    def speaking(self) -> bool:
        busy = self.voice.busy
        pace = _SLOWEST_PACE if busy else USUAL_PACE
        return busy is not False and self._clock() < self._began + self._length / pace

    @property
    def silenced(self) -> bool:
        """Whether nothing has been said since the last `stop`."""
        return not self._length

    def announce(self, *texts: Text) -> None:
        """Says the texts, and keeps them in the history. What is announced at one moment is one entry."""
        if not (said := sentences(*map(_with_a_period, filter(None, texts)))):
            return
        earlier = self._history.pop()[0] if self._announced_at == self._clock() else NOTHING
        self._history.append((sentences(earlier, said), translations()))
        self._back, self._announced_at = 0, self._clock()
        self.say(said)

    def announce_news(self, news: Text) -> None:
        """Announces a public move. If it is interrupted, `catch_up` makes up for that."""
        self.announce(news)
        self._watch([(_with_a_period(news), translations())])

    def catch_up(self, notice: Text) -> None:
        """Says the news that was interrupted again, or the `notice` if there is more than one piece."""
        missed, self._missed = self._missed, []
        if len(missed) == 1:
            text, language = missed[0]
            with using_language(language):
                self.say(words.EARLIER(move=text))
        elif missed:
            self.say(notice)
        self._watch(missed)

    def drop_news(self) -> None:
        self._news, self._missed = [], []

    def say(self, text: Text) -> None:
        if not (said := speakable(text)):
            return
        if not self.speaking:
            self._began, self._length, self._news = self._clock(), 0, []
        self._length += len(said) + _PAUSE_SECONDS * USUAL_PACE
        self._texts_since_news += 1
        self.voice.say(said, current_code())

    def stop(self) -> None:
        is_past_the_news = self.voice.busy and self.voice.unfinished <= self._texts_since_news
        if self.speaking and not is_past_the_news:
            self._missed += self._news
        self._length, self._news, self._announced_at = 0, [], None
        self.voice.stop()

    def go_back(self, by: int) -> None:
        """Moves `by` announcements back in the history and says that one. 0 repeats the current one."""
        if 0 <= self._back + by < len(self._history):
            self._back += by
            text, language = self._history[-1 - self._back]
            with using_language(language):
                self.say(text)
        else:
            self.say(words.NO_MORE())

    def forget(self) -> None:
        self.stop()
        self._history.clear()
        self._back = 0

    def _watch(self, news: list[_Said]) -> None:
        if news:
            self._news += news
            self._texts_since_news = 0


def _with_a_period(text: Text) -> Text:
    return text if text[-1] in ".!?:" else Text(f"{text}.")
