"""The strip under the screen that says what each controller button does."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from fivecrowns.commands import Command, Gamepad
from fivecrowns.ui import theme
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, row, span
from fivecrowns.ui.render.typeset import LEFT, Style
from fivecrowns.ui.toolkit.styles import BODY, STRONG
from fivecrowns.words.text import Text, verbatim

_FACES = {Gamepad.A: theme.CLIMB, Gamepad.B: theme.FALL, Gamepad.X: theme.FOCUS, Gamepad.Y: theme.GOLD_BRIGHT}
_PAIRS = (Gamepad.LB, Gamepad.RB), (Gamepad.LT, Gamepad.RT)
# These hints are dropped, in order, when there is no room for all.
_OPTIONAL = (Gamepad.LT, Gamepad.RT), (Gamepad.SELECT,)
_GLYPH, _WIDE_GLYPH, _BESIDE, _BETWEEN = 24, 32, 5, 16
_LARGEST = 23


class Hint(NamedTuple):
    buttons: tuple[Gamepad, ...]
    says: Text


def hints(bound: Mapping[Gamepad, Command]) -> list[Hint]:
    """Returns the hints to show. Paired buttons share one hint if their text is the same."""
    said = {button: bound[button].hint or bound[button].label for button in Gamepad if button in bound}
    shared = {pair[0]: pair for pair in _PAIRS if said.get(pair[0]) == said.get(pair[1])}
    seconds = [second for _, second in shared.values()]
    return [
        Hint(shared.get(button, (button,)), says)
        for button, says in said.items()
        if says and button not in seconds
    ]


def button_name(button: Gamepad) -> Text:
    """Returns the name for a voice, which is the same in every language."""
    return verbatim(button.name if len(button.name) <= 2 else button.name.title())


def draw_hints(canvas: Canvas, shown: list[Hint]) -> None:
    bar = FRect(0, canvas.rect.bottom, canvas.rect.w, theme.HINT_BAR)
    canvas.box(bar.inflate(8, 4).move(0, 2), canvas.colors.felt_edge, theme.HAIRLINE, radius=1)
    size, room = min(round(theme.TEXT_COMPACT * canvas.growth), _LARGEST), bar.w - 2 * theme.MARGIN
    for spare in _OPTIONAL:
        if _span(shown, size) > room:
            shown = [hint for hint in shown if hint.buttons[0] not in spare]
    while size > theme.TEXT_SMALLEST and _span(shown, size) > room:
        size -= 1
    style = replace(BODY, size=size, align=LEFT, limit=canvas.px(size))
    widths = [_width(hint, style) for hint in shown]
    for cell, hint in zip(row(bar, widths, _BETWEEN), shown, strict=True):
        *glyphs, text = row(cell, _widths(hint, style), _BESIDE)
        for place, button in zip(glyphs, hint.buttons, strict=True):
            _draw_button(canvas, around(place.center, place.w, _GLYPH), button)
        canvas.text(hint.says, text, style)


def _widths(hint: Hint, style: Style) -> list[float]:
    return [
        *(_GLYPH if each in _FACES else _WIDE_GLYPH for each in hint.buttons),
        style.width_of(hint.says) + 6,
    ]


def _width(hint: Hint, style: Style) -> float:
    return sum(_widths(hint, style)) + _BESIDE * len(hint.buttons)


def _span(shown: list[Hint], size: int) -> float:
    style = replace(BODY, size=size)
    return span([_width(hint, style) for hint in shown], _BETWEEN)


def _draw_button(canvas: Canvas, rect: FRect, button: Gamepad) -> None:
    """Draws a button's symbol. Start and Select get the marks that most controllers use."""
    face = _FACES.get(button)
    is_round = face or button in (Gamepad.START, Gamepad.SELECT)
    canvas.box(rect, face or theme.MUTED, radius=_GLYPH / 2 if is_round else 6)
    if button is Gamepad.START:
        for down in -5, 0, 5:
            canvas.box(around(rect.move(0, down).center, 14, 2), theme.INK, radius=1)
    elif button is Gamepad.SELECT:
        for by in -2, 2:
            canvas.box(around(rect.move(by, by).center, 12, 10), theme.MUTED, theme.INK, line=2, radius=2)
    else:
        size = theme.TEXT if face else theme.TEXT_COMPACT
        style = replace(STRONG, size=size, color=theme.INK, limit=canvas.px(size))
        canvas.text(verbatim(button.name), rect, style)
