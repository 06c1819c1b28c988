"""A stand-in voice writes down what it is given, and a listener reads it."""

import math

from fivecrowns.words.match.table import PICK_UP
from tests.ui.labels import label


class Notebook:
    """Stands in for the system's voice."""

    def __init__(self):
        self.said, self.languages = [], []
        self.failure, self.busy, self.stops, self.closed = None, False, 0, False
        self.unfinished = math.inf  # While it is busy, it has not finished even its first text.

    def say(self, text, language):
        self.said.append(text)
        self.languages.append(language)

    def stop(self):
        self.stops += 1

    def close(self):
        self.closed = True


class Listener:
    def __init__(self, user, voice):
        self._user, self.voice, self._heard = user, voice, 0

    def hears(self):
        """Returns what has been said since they were last asked."""
        news, self._heard = self.voice.said[self._heard :], len(self.voice.said)
        return " | ".join(news)

    def press(self, key, mod=0):
        self._user.key(key, mod, after=0.6)
        return self.hears()

    def wait(self):
        self._user.send(seconds=0.6)
        return self.hears()

    def wait_for(self, words):
        heard = self.hears()
        for _ in range(60):
            if label(words).search(heard):
                return heard
            heard = " | ".join(filter(None, (heard, self.wait())))
        raise AssertionError(f"{words!r} is not in {heard!r}")

    def wait_to_pick_up(self):
        """Waits until someone is asked to pick up their cards, and can."""
        heard = self.wait_for(PICK_UP)
        self._user.wait(1)
        return heard

    def go_to(self, words, key="tab"):
        for _ in range(40):
            if label(words).search(heard := self.press(key)):
                return heard
        raise AssertionError(f"{key} does not lead to {words!r}")
