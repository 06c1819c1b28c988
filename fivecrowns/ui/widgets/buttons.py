"""Widgets that are pressed."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import TypeVar

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import around, column, row
from fivecrowns.ui.widgets.base import Look, Widget
from fivecrowns.ui.widgets.static import NAME, SIDE_NOTE, STRONG, Label

T = TypeVar("T")
Action = Callable[[], object]


@dataclass
class Button(Widget):
    text: str
    action: Action
    _: KW_ONLY
    primary: bool = False
    chosen: bool = False
    enabled: bool = True
    repeats: bool = False  # it is pressed many times over, so a double click counts twice
    size: float = theme.TEXT
    id: str = ""  # for one whose text changes, or is another's too

    @property
    def name(self) -> str:
        return (self.id or self.text) if self.enabled else ""

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect.move(0, 1) if look.pressed else self.rect
        if not self.enabled:
            canvas.box(rect, theme.SHADE_FAINT)
            ink = theme.DISABLED
        elif self.primary or self.chosen:
            fill = theme.GOLD_LIGHT if look.hovered or self.chosen else theme.GOLD_BRIGHT
            canvas.box(rect, fill, theme.GOLD_LIGHT, sheen=self.primary)
            ink = theme.INK
        else:
            fill, edge = (theme.GLAZE, theme.GOLD) if look.hovered else (theme.SHADE, theme.HAIRLINE)
            canvas.box(rect, fill, edge)
            ink = theme.IVORY
        if self.text:
            canvas.text(self.text, rect.inflate(-12, -4), replace(STRONG, size=self.size, colour=ink))
        if look.focused:
            canvas.ring(rect, theme.FOCUS)


@dataclass
class Switch(Button):
    """On when `chosen`, with its text and a line of explanation beside it."""

    note: str = ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.hovered:
            canvas.box(self.rect, theme.GLAZE)
        words, place = row(self.rect.inflate(-16, -4), [0, 62])
        title, *rest = column(words, [24, 22], 0) if self.note else [words]
        canvas.text(self.text, title, NAME)
        for line in rest:
            canvas.text(self.note, line, SIDE_NOTE)
        track = around(place.center, 62, 28)
        canvas.box(track, theme.GOLD_BRIGHT if self.chosen else theme.SHADE_DEEP, theme.HAIRLINE, radius=14)
        side = 1 if self.chosen else -1
        ink = theme.INK if self.chosen else theme.MUTED
        canvas.box(around(track.move(17 * side, 0).center, 20, 20), ink, radius=10)
        state = around(track.move(-11 * side, 0).center, 28, 20)
        canvas.text("On" if self.chosen else "Off", state, replace(STRONG, size=theme.TEXT_SMALL, colour=ink))
        if look.focused:
            canvas.ring(self.rect, theme.FOCUS)


def choices(
    rect: FRect, options: Mapping[T, str], value: T, choose: Callable[[T], object], of: str = ""
) -> Iterator[Button]:
    """A row of buttons of which one is chosen. `of` tells it from another row with the same words."""
    for cell, (option, text) in zip(row(rect, [0] * len(options), 6), options.items(), strict=True):
        yield Button(cell, text, partial(choose, option), chosen=option == value, id=f"{text} {of}".strip())


def stepper(
    rect: FRect, name: str, text: str, value: int, allowed: range, change: Callable[[int], object]
) -> Iterator[Widget]:
    """A number between a minus and a plus."""

    def step(by: int) -> None:
        change(min(max(value + by * allowed.step, allowed[0]), allowed[-1]))

    less, middle, more = row(rect, [rect.h, 0, rect.h], 4)
    yield Button(less, "−", partial(step, -1), id=f"Less {name}", repeats=True, size=theme.TEXT_LARGE)
    yield Label(middle, text, STRONG)
    yield Button(more, "+", partial(step, 1), id=f"More {name}", repeats=True, size=theme.TEXT_LARGE)


def button_row(rect: FRect, actions: Mapping[str, Action], width: float = 190) -> Iterator[Button]:
    """Centred buttons, of which the last is the main one."""
    width = min(width, (rect.w + theme.GAP) / len(actions) - theme.GAP)
    cells = row(rect, [width] * len(actions))
    for cell, (text, action) in zip(cells, actions.items(), strict=True):
        yield Button(cell, text, action, primary=cell is cells[-1])
