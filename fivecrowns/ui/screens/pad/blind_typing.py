"""Keeps the keys of a scorekeeper who is not looking from reaching the wrong player."""

import math
from collections.abc import Callable

from fivecrowns.commands import Action, Key
from fivecrowns.ui import toolkit as ui

_ENTER_FOLLOWS = 2  # This is in seconds.


class StrayDigits:
    """Digits that went nowhere. The next Enter was meant for them, as was any quick Enter."""

    def __init__(self, app: ui.Host) -> None:
        self._app, self._time, self._entered = app, -math.inf, True
        self._were_typed = False

    def note(self) -> None:
        self._time, self._entered = self._app.now, False
        self._were_typed = self._app.by_keyboard

    def take_enter(self) -> bool:
        """Returns whether an Enter that is pressed now belongs to the digits."""
        is_the_first, self._entered = not self._entered, True
        has_looked_up = self._were_typed and not self._app.by_keyboard
        return not has_looked_up and (is_the_first or self._app.now - self._time < _ENTER_FOLLOWS)


class WatchedEntry(ui.Entry):
    """A field's text, which asks before anything is typed, and tells before anything is erased."""

    def __init__(self, text: str, may_type: Callable[[], bool], erasing: Action) -> None:
        super().__init__(text)
        self._may_type, self._erasing = may_type, erasing

    @property
    def is_all_selected(self) -> bool:
        return self.selection == range(len(self.text))

    def insert(self, typed: str) -> None:
        self.composing = ""
        if typed.lstrip().startswith(("+", "＋")) and self.is_all_selected:
            self.move_to(len(self.text))  # A plus adds to the score, where other typing replaces it.
        if self._may_type():
            # A tapped card brings its own plus sign.
            super().insert(typed.removeprefix("+") if self.before_cursor.endswith("+") else typed)

    def edit(self, key: Key) -> bool:
        if key.name in ("backspace", "delete"):
            self._erasing()
        return super().edit(key)
