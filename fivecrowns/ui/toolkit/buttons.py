"""The widgets of buttons and switches."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace

from pygame import FRect

from fivecrowns.commands import Command, Id
from fivecrowns.ui import theme
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, row
from fivecrowns.ui.toolkit.styles import STRONG
from fivecrowns.ui.toolkit.widget import Control, Decoration, Description, Look
from fivecrowns.words import common, descriptions
from fivecrowns.words.text import NOTHING, Text


@dataclass
class Button(Control):
    _: KW_ONLY
    primary: bool = False
    chosen: bool = False
    size: float = theme.TEXT
    wrap: bool = False
    caption: Text | None = None  # This is drawn in place of the command's label.
    reading: Text = NOTHING  # The voice reads this value, which is shown beside the button.

    @property
    def id(self) -> Id | None:
        return self.command.id if self.command.enabled else None

    def describe(self) -> Description:
        state = descriptions.CHOSEN() if self.chosen else NOTHING
        state = state if self.command.enabled else descriptions.UNAVAILABLE()
        return Description(descriptions.BUTTON(), self.command.label, state)

    @property
    def text(self) -> Text:
        return self.command.label if self.caption is None else self.caption

    def draw(self, canvas: Canvas, look: Look) -> None:
        sunk = 1 if look.pressed else 0
        rect = self.rect.move(0, sunk)
        if not self.command.enabled:
            canvas.box(rect, theme.SHADE_FAINT)
        elif self.primary or self.chosen:
            fill = theme.GOLD_LIGHT if look.hovered or self.chosen else theme.GOLD_BRIGHT
            canvas.box(rect, fill, theme.GOLD_LIGHT, sheen=self.primary)
        else:
            fill, edge = (theme.HOVER_FILL, theme.GOLD) if look.hovered else (theme.SHADE, theme.HAIRLINE)
            canvas.box(rect, fill, edge)
        if self.text:
            ink = theme.INK if self.primary or self.chosen else theme.IVORY
            color = ink if self.command.enabled else theme.DISABLED
            style = replace(STRONG, size=self.size, color=color, wrap=self.wrap)
            canvas.text(self.text, rect.inflate(-12, -4), style)
        if look.focused:
            canvas.ring(rect, theme.FOCUS)


class Switch(Button):
    """The whole of a switch, under its words and its track. It is on when `chosen` is true."""

    def describe(self) -> Description:
        return Description(descriptions.SWITCH(), self.command.label, _on_or_off(self.chosen))

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.hovered:
            canvas.box(self.rect.inflate(theme.GAP, 0), theme.HOVER_FILL)
        if look.focused:
            canvas.ring(self.rect, theme.FOCUS)


@dataclass
class SwitchTrack(Decoration):
    on: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        track, ink = self.rect, theme.INK if self.on else theme.MUTED
        canvas.box(track, theme.GOLD_BRIGHT if self.on else theme.SHADE_DEEP, theme.HAIRLINE, radius=track.h)
        cells = row(track, [0, track.h] if self.on else [track.h, 0], gap=-track.h / 4)
        word, knob = cells if self.on else reversed(cells)
        canvas.box(around(knob.center, knob.h * 0.7, knob.h * 0.7), ink, radius=knob.h)
        said = _on_or_off(self.on)
        canvas.text(said, word, replace(STRONG, size=theme.TEXT_SMALLEST + 1, color=ink), (said,))


def _on_or_off(on: bool) -> Text:
    return common.ON() if on else common.OFF()


def small_buttons(cells: Sequence[FRect], commands: Sequence[Command]) -> Iterator[Button]:
    for cell, command in zip(cells, commands, strict=True):
        yield Button(cell, command, size=theme.TEXT_COMPACT)
