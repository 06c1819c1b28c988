"""Widgets that are only looked at."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.game.players import Player
from fivecrowns.ui import theme
from fivecrowns.ui.art.fonts import Face
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS, portrait
from fivecrowns.ui.canvas import Canvas, Painter
from fivecrowns.ui.geometry import around
from fivecrowns.ui.resources import PORTRAITS
from fivecrowns.ui.text.typeset import LEFT, Style
from fivecrowns.ui.widgets.base import Look, Widget

BODY = Style()
PARAGRAPH = Style(wrap=True)
STRONG = Style(face=Face.BOLD)
NAME = Style(face=Face.BOLD, align=LEFT)
NOTE = Style(theme.TEXT_SMALL, theme.MUTED)
SIDE_NOTE = replace(NOTE, align=LEFT, wrap=True)
FIGURE = replace(STRONG, size=theme.TEXT_LARGE)
WARNING = Style(theme.TEXT_SMALL + 2, theme.GOLD_BRIGHT, Face.BOLD, wrap=True)
SUBHEADING = Style(theme.TEXT_LARGE, theme.GOLD_LIGHT, Face.SERIF)
HEADING = replace(SUBHEADING, size=theme.HEADING)


@dataclass
class Label(Widget):
    text: str
    style: Style = BODY

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.text(self.text, self.rect, self.style)


@dataclass
class Panel(Widget):
    fill: str = theme.SHADE
    edge: str = theme.CLEAR

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self.rect, self.fill, self.edge)


@dataclass
class Picture(Widget):
    paint: Painter
    args: tuple[Hashable, ...] = ()

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.art(self.paint, self.rect, *self.args)


@dataclass
class Drawing(Widget):
    """Anything that draws itself in a rectangle."""

    paint: Callable[[Canvas, FRect], None]

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.paint(canvas, self.rect)


def labels(cells: Sequence[FRect], values: Sequence[object], style: Style) -> Iterator[Label]:
    """A row of a table, with a dash for None."""
    for cell, value in zip(cells, values, strict=True):
        yield Label(cell, "–" if value is None else str(value), style)


def portrait_of(player: Player, rect: FRect) -> Picture:
    """As large as fits in `rect`."""
    name = player.portrait if player.portrait in PORTRAITS else PEOPLE_PORTRAITS[0]
    return Picture(around(rect.center, min(rect.size), min(rect.size)), portrait, (name,))
