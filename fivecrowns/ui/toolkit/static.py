"""Widgets that take no input."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.art.svg import mix
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.picture_cache import Painter
from fivecrowns.ui.render.typeset import Style
from fivecrowns.ui.toolkit.styles import BODY
from fivecrowns.ui.toolkit.widget import Decoration, Description, Look, Widget
from fivecrowns.words import descriptions
from fivecrowns.words.text import Text


@dataclass
class Label(Widget):
    """A text on a card table, which shrinks to fit its rectangle."""

    text: Text
    style: Style = BODY

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.text(self.text, self.rect, self.style)

    def describe(self) -> Description:
        return Description(descriptions.TEXT(), self.text)


@dataclass
class Paragraph(Widget):
    """A text that the layout has broken into lines."""

    text: Text
    style: Style
    lines: tuple[str, ...]
    spoken: Text
    is_on_a_control: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.text(self.text, self.rect, self.style, self.lines)

    def describe(self) -> Description:
        return Description(descriptions.TEXT(), self.spoken)


@dataclass
class Panel(Decoration):
    fill: str = theme.SHADE
    edge: str = theme.CLEAR

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self.rect, self.fill, self.edge)


@dataclass
class ProgressBar(Decoration):
    share: float

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, radius = self.rect, self.rect.h / 2
        canvas.box(rect, theme.SHADE_DEEP, theme.HAIRLINE, radius=radius)
        if self.share:
            width = max(rect.w * min(self.share, 1), rect.h)
            canvas.box(FRect(rect.topleft, (width, rect.h)), theme.GOLD, radius=radius)


class SmallTable(Decoration):
    """A dialog's background: felt in a wooden rail."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        colors, rail = canvas.colors, 9
        felt = mix(colors.felt, colors.felt_edge, 0.35)
        canvas.box(self.rect, felt, theme.WOOD, line=rail, radius=theme.CORNER + rail)
        canvas.box(self.rect.inflate(2 - 2 * rail, 2 - 2 * rail), theme.CLEAR, theme.GOLD, line=1.5)


@dataclass
class Picture(Widget):
    paint: Painter
    shows: Text  # The voice reads this. It is NOTHING for a decoration.
    args: tuple[Hashable, ...] = ()

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.art(self.paint, self.rect, *self.args)

    def describe(self) -> Description:
        return _picture_of(self.shows)


class SlowPicture(Picture):
    """A picture without letters that is too slow to paint within a frame."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.slow_art(self.paint, self.rect, *self.args)


@dataclass
class Drawing(Widget):
    """A widget that is drawn by a callback."""

    paint: Callable[[Canvas, FRect], None]
    shows: Text  # The voice reads this. It is NOTHING for a decoration.

    def show(self, canvas: Canvas, look: Look, may_postpone: bool) -> None:
        """Always redraws, because the drawing may be animated."""
        self.draw(canvas, look)

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.paint(canvas, self.rect)

    def describe(self) -> Description:
        return _picture_of(self.shows)


def _picture_of(what: Text) -> Description:
    return Description(descriptions.PICTURE() if what else descriptions.DECORATION(), what)
