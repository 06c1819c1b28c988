"""A line of text that is typed, composed with an input method, or pasted."""

from dataclasses import dataclass, replace

import pygame
from pygame import FRect

from fivecrowns.core.printable import printable
from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.platform.keyboard import COMMAND, ENTER, Key, Mod
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Look, Widget
from fivecrowns.ui.widgets.buttons import Action
from fivecrowns.ui.widgets.static import STRONG

_LONGEST = 40  # more than any field accepts, so that too much is explained and not silently cut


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
        moves = {
            pygame.K_LEFT: self.cursor - 1,
            pygame.K_RIGHT: self.cursor + 1,
            pygame.K_HOME: 0,
            pygame.K_END: _LONGEST,
        }
        if key.code in moves:
            self.cursor, self.selected = min(max(moves[key.code], 0), len(self.text)), False
        elif key.code == pygame.K_BACKSPACE:
            self._erase(max(self.cursor - 1, 0), self.cursor)
        elif key.code == pygame.K_DELETE:
            self._erase(self.cursor, self.cursor + 1)
        elif key in (Key(pygame.K_v, COMMAND), Key(pygame.K_INSERT, Mod.SHIFT)):
            self.insert(pygame.scrap.get_text())
        elif key == Key(pygame.K_a, COMMAND):
            self.selected = bool(self.text)
        else:
            return False
        return True

    def _erase(self, start: int, stop: int) -> None:
        if self.selected:
            start, stop = 0, len(self.text)
        self.text, self.cursor, self.selected = self.text[:start] + self.text[stop:], start, False


@dataclass
class TextField(Widget):
    id: str
    entry: Entry
    placeholder: str
    submit: Action
    active: bool  # whether typing goes here

    @property
    def name(self) -> str:
        return self.id

    def key(self, key: Key) -> bool:
        if self.entry.composing:
            return True  # the input method is using the keys
        if key == ENTER:
            self.submit()
            return True
        return self.entry.edit(key)

    def draw(self, canvas: Canvas, look: Look) -> None:
        entry, inner = self.entry, self.rect.inflate(-24, -10)
        style = replace(STRONG, size=min(theme.TEXT_LARGE, inner.h * 0.7), colour=theme.INK, align=LEFT)
        canvas.box(self.rect, theme.IVORY, theme.GOLD_DEEP)
        before = entry.text[: entry.cursor] + entry.composing
        whole = before + entry.text[entry.cursor :]
        if not whole:
            canvas.text(
                self.placeholder, inner.move(4, 0), replace(style, size=theme.TEXT, colour=theme.INK_SOFT)
            )
        used = canvas.text(whole, inner, style)
        if not self.active:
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
