"""A line of text that is being edited: typed, composed with an input method, selected, cut or pasted."""

from fivecrowns.commands import Key, Mod, Refused
from fivecrowns.core.characters import MOST_CODE_POINTS, boundaries, length
from fivecrowns.core.printable import printable
from fivecrowns.ui.platform import keyboard
from fivecrowns.ui.platform.clipboard import ClipboardError, copy, paste
from fivecrowns.ui.render.direction import cursor_stops
from fivecrowns.words import common

_LONGEST = 40  # This is more than any field accepts, so overlong text is refused instead of silently cut.
_WAYS = {"left": -1, "right": 1, "backspace": -1, "delete": 1}


class Entry:
    """The text and cursor of a field. The text starts selected, so that typing replaces it."""

    def __init__(self, text: str = "") -> None:
        self.text, self.cursor = text, len(text)
        self._anchor = 0  # The selection runs from here to the cursor.
        self.composing = ""
        self.wants_keys = False  # True if on-screen keys are wanted, as after a tap on the field.
        self.scrolled = 0.0  # This much of a text that is too wide for its field is hidden on the left.

    @property
    def selection(self) -> range:
        return range(*sorted((self._anchor, self.cursor)))

    @property
    def before_cursor(self) -> str:
        """The text that the next typed character will follow."""
        return self.text[: self.selection.start]

    def move_to(self, cursor: int, *, selecting: bool = False) -> None:
        self.cursor, self._anchor = cursor, self._anchor if selecting else cursor

    def select_all(self) -> None:
        self._anchor, self.cursor = 0, len(self.text)

    def select_word(self) -> None:
        """Selects the word at the cursor, without the spaces around it."""
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        self._anchor, self.cursor = before.rfind(" ") + 1, len(before) + len(after.partition(" ")[0])
        self.cursor, self._anchor = self._whole(self.cursor), self._whole(self._anchor)

    def insert(self, typed: str) -> None:
        before, after = self.before_cursor, self.text[self.selection.stop :]
        before = printable(before + typed[: MOST_CODE_POINTS * _LONGEST]).lstrip()
        room = _LONGEST - length(after)
        end = max(
            (end for end in boundaries(before)[: room + 1] if end <= MOST_CODE_POINTS * room), default=0
        )
        self._set_text(before[:end], after)
        self.composing = ""

    def edit(self, key: Key) -> bool:
        """Applies an editing key, and returns whether the field consumed it."""
        if self.composing:
            return True  # The input method is using the keys.
        if key.name in ("left", "right", "home", "end"):
            self.move_to(self._destination(key), selecting=Mod.SHIFT in key.mods)
        elif key.name in ("backspace", "delete"):
            if not self.selection:
                self.cursor = self._step(boundaries(self.text), key)
            self._erase_selection()
        elif key == Key("a", Mod.COMMAND):
            self.select_all()
        elif key in (Key("c", Mod.COMMAND), Key("insert", Mod.COMMAND)):
            self._copy()
        elif key == Key("x", Mod.COMMAND):
            self._copy()
            self._erase_selection()
        elif key in (Key("v", Mod.COMMAND), Key("insert", Mod.SHIFT)):
            self._paste()
        else:
            return keyboard.is_text(key)
        return True

    def _destination(self, key: Key) -> int:
        if key.name not in _WAYS:
            return 0 if key.name == "home" else len(self.text)
        across = cursor_stops(self.text)
        if self.selection and not key.mods:
            return (min if key.name == "left" else max)(self._anchor, self.cursor, key=across.index)
        return self._step(across, key)

    def _step(self, stops: list[int], key: Key) -> int:
        """Returns the stop that is a character or a word away. On a Mac, Cmd goes all the way."""
        ahead = stops[stops.index(self.cursor) :: _WAYS[key.name]]
        if keyboard.MAC and Mod.COMMAND in key.mods:
            return ahead[-1]
        by_words = (Mod.ALT if keyboard.MAC else Mod.COMMAND) in key.mods
        return next((stop for stop in ahead[1:] if not by_words or self._starts_a_word(stop)), ahead[-1])

    def _starts_a_word(self, at: int) -> bool:
        return self.text[:at].endswith(" ") and not self.text[at:].startswith(" ")

    def _copy(self) -> None:
        try:
            if selection := self.selection:
                copy(self.text[selection.start : selection.stop])
        except ClipboardError:
            raise Refused(common.NOT_COPIED()) from None

    def _paste(self) -> None:
        try:
            self.insert(paste())
        except ClipboardError:
            raise Refused(common.NOT_PASTED()) from None

    def _erase_selection(self) -> None:
        self._set_text(self.before_cursor, self.text[self.selection.stop :])

    def _set_text(self, before: str, after: str) -> None:
        self.text = before + after
        self.move_to(self._whole(len(before)))

    def _whole(self, at: int) -> int:
        """Returns this index or, if it is inside a character, the end of that character."""
        return next(stop for stop in boundaries(self.text) if stop >= at)
