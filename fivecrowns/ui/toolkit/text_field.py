"""A line of text that is typed, composed with an input method, or pasted."""

from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.core.printable import printable
from fivecrowns.play.command import Key, Mod
from fivecrowns.ui import theme
from fivecrowns.ui.platform.keyboard import clipboard
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.toolkit.styles import BODY, STRONG
from fivecrowns.ui.toolkit.widget import Control, Description, Look
from fivecrowns.words import descriptions
from fivecrowns.words.text import Text, verbatim

_LONGEST = 40  # more than any field accepts, so that too much is explained and not silently cut
_PLACEHOLDER = replace(BODY, colour=theme.INK_SOFT, align=LEFT)  # lighter than what is typed


class Entry:
    """What a field holds. It starts selected, so that typing replaces it."""

    def __init__(self, text: str = "") -> None:
        self.text, self.cursor, self.selected = text, len(text), bool(text)
        self.composing = ""

    def insert(self, typed: str) -> None:
        self._erase(self.cursor, self.cursor)
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        before = printable(before + typed[: 10 * _LONGEST]).lstrip()[: _LONGEST - len(after)]
        self.text, self.cursor, self.composing = before + after, len(before), ""

    def edit(self, key: Key) -> bool:
        """Returns whether the key was one for editing."""
        if self.composing:
            return True  # the input method is using the keys
        moves = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": _LONGEST}
        if key.name in moves:
            self.cursor, self.selected = min(max(moves[key.name], 0), len(self.text)), False
        elif key.name == "backspace":
            self._erase(max(self.cursor - 1, 0), self.cursor)
        elif key.name == "delete":
            self._erase(self.cursor, self.cursor + 1)
        elif key in (Key("v", Mod.COMMAND), Key("insert", Mod.SHIFT)):
            self.insert(clipboard())
        elif key == Key("a", Mod.COMMAND):
            self.selected = bool(self.text)
        else:
            return key.types  # its character arrives as text input
        return True

    def _erase(self, start: int, stop: int) -> None:
        if self.selected:
            start, stop = 0, len(self.text)
        self.text, self.cursor, self.selected = self.text[:start] + self.text[stop:], start, False


@dataclass
class TextField(Control):
    """Its command is run by Enter, and not by a click."""

    entry: Entry
    placeholder: Text

    def describe(self) -> Description:
        typed = verbatim(self.entry.text) or descriptions.EMPTY()
        return Description(descriptions.TEXT_FIELD(), self.command.label, typed)

    def show(self, canvas: Canvas, look: Look, in_a_hurry: bool) -> None:
        """Its entry is changed in place."""
        self.draw(canvas, look)

    def draw(self, canvas: Canvas, look: Look) -> None:
        entry, inner = self.entry, self.rect.inflate(-24, -10)
        style = replace(STRONG, size=min(theme.TEXT_LARGE, inner.h * 0.7), colour=theme.INK, align=LEFT)
        canvas.box(self.rect, theme.IVORY, theme.GOLD_DEEP)
        before = entry.text[: entry.cursor] + entry.composing
        whole = verbatim(before + entry.text[entry.cursor :])
        if not whole:
            canvas.text(self.placeholder, inner.move(4, 0), _PLACEHOLDER)
        used = canvas.text(whole, inner, style)
        if not look.focused:
            return
        canvas.ring(self.rect, theme.FOCUS)

        def x_after(text: str) -> float:
            return used.x + used.w * style.width_of(text) / max(style.width_of(whole), 1)

        if entry.selected and not entry.composing:
            canvas.box(used.inflate(4, 0), theme.FOCUS, radius=3)
            canvas.text(whole, inner, style)
        else:
            canvas.box(FRect(x_after(before), inner.y + 2, 2, inner.h - 4), theme.INK, radius=1)
        if entry.composing:
            start = x_after(entry.text[: entry.cursor])
            canvas.line((start, inner.bottom), (x_after(before), inner.bottom), theme.INK, 2)
