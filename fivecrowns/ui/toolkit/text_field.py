"""The box that shows an entry, and places its cursor for the pointer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from pygame import FRect
from pygame.math import clamp

from fivecrowns.core.characters import boundaries, characters
from fivecrowns.ui import theme
from fivecrowns.ui.render import glyphs
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.direction import from_left
from fivecrowns.ui.render.typeset import LEFT, Style, broken
from fivecrowns.ui.toolkit.entry import Entry as Entry
from fivecrowns.ui.toolkit.styles import BODY, STRONG
from fivecrowns.ui.toolkit.widget import Control, Description, Look
from fivecrowns.words import descriptions
from fivecrowns.words.lists import commas
from fivecrowns.words.text import Text, verbatim

_PADDING = 12, 5
_PLACEHOLDER = replace(BODY, color=theme.INK_SOFT, align=LEFT)


@dataclass
class TextField(Control):
    """A one-line text box. Enter runs its command, but a click does not."""

    entry: Entry
    placeholder: Text
    size: float = theme.TEXT_LARGE

    def describe(self) -> Description:
        typed = verbatim(self.entry.text) or commas(filter(None, (descriptions.EMPTY(), self.placeholder)))
        return Description(descriptions.TEXT_FIELD(), self.command.label, typed)

    def show(self, canvas: Canvas, look: Look, may_postpone: bool) -> None:
        """Always redraws, because the entry changes in place."""
        self.draw(canvas, look)

    def point_at(self, canvas: Canvas, x: float, *, selecting: bool = False) -> None:
        """Moves the cursor to the gap between characters that is nearest to `x`."""
        if not self.entry.composing:
            along = x - self._inner.x + self.entry.scrolled
            nearest = min(boundaries(self.entry.text), key=lambda stop: abs(self._x_of(canvas, stop) - along))
            self.entry.move_to(nearest, selecting=selecting)

    def draw(self, canvas: Canvas, look: Look) -> None:
        entry, inner, whole = self.entry, self._inner, self._whole
        canvas.box(self.rect, theme.IVORY, theme.GOLD_DEEP)
        if look.focused:
            canvas.ring(self.rect, theme.FOCUS)
        if not whole and self.placeholder:
            pixels = _PLACEHOLDER.pixels(canvas.scale, canvas.growth)
            lines = broken(self.placeholder, _PLACEHOLDER.face, pixels, canvas.px(inner.w), 1)
            canvas.text(self.placeholder, inner.move(4, 0), _PLACEHOLDER, lines)
        cursor = self._x_of(canvas, entry.cursor + len(entry.composing))
        hidden = max(self._width_of(canvas, whole) - inner.w, 0)
        entry.scrolled = clamp(clamp(entry.scrolled, cursor - inner.w, cursor), 0, hidden)
        left = inner.x - entry.scrolled
        is_active = look.focused or entry.wants_keys  # The focus may be on the on-screen keys.
        with canvas.clipped(inner.inflate(_PADDING)):
            if is_active and entry.selection and not entry.composing:
                for start, stop in self._selected_spans(canvas):
                    canvas.box(
                        FRect(left + start - 1, inner.y, stop - start + 2, inner.h), theme.FOCUS, radius=0
                    )
            elif is_active:
                canvas.box(FRect(left + cursor - 1, inner.y + 2, 2, inner.h - 4), theme.INK, radius=1)
            if whole:
                canvas.text(whole, inner.move(-entry.scrolled, 0), self._style, (whole,))
            if entry.composing:
                start = left + self._x_of(canvas, entry.cursor)
                canvas.line((start, inner.bottom), (left + cursor, inner.bottom), theme.INK, 2)

    @property
    def _inner(self) -> FRect:
        return self.rect.inflate(-2 * _PADDING[0], -2 * _PADDING[1])

    @property
    def _whole(self) -> Text:
        entry = self.entry
        return verbatim(entry.text[: entry.cursor] + entry.composing + entry.text[entry.cursor :])

    @property
    def _style(self) -> Style:
        return replace(STRONG, size=self.size, color=theme.INK, align=LEFT)

    def _pixels(self, canvas: Canvas) -> int:
        return self._style.pixels(canvas.scale, canvas.growth)

    def _width_of(self, canvas: Canvas, text: str) -> float:
        return glyphs.width_of(text, STRONG.face, self._pixels(canvas)) / canvas.scale

    def _x_of(self, canvas: Canvas, cursor: int) -> float:
        return glyphs.cursor_x(self._whole, cursor, STRONG.face, self._pixels(canvas)) / canvas.scale

    def _selected_spans(self, canvas: Canvas) -> Iterator[list[float]]:
        """Yields each selected character's left and right. In two directions, they need not be neighbors."""
        letters = characters(self.entry.text)
        from_right = dict(from_left(letters))
        for number, (start, stop) in enumerate(pairwise(boundaries(self.entry.text))):
            if start in self.entry.selection:
                begins, ends = self._x_of(canvas, start), self._x_of(canvas, stop)
                if number and from_right[number] != from_right[number - 1]:
                    begins = ends + self._width_of(canvas, letters[number]) * (
                        1 if from_right[number] else -1
                    )
                yield sorted((begins, ends))
