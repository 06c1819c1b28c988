"""The backgrounds and marks of the score sheet's cells."""

from dataclasses import dataclass

from pygame import FRect, Surface

from fivecrowns.core.cards import Suit
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import coin, suit_mark
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import square_in
from fivecrowns.ui.render.picture_cache import Painter
from fivecrowns.words import descriptions
from fivecrowns.words.text import NOTHING

_MARK, _SMALLEST_COIN = 18, 11


def star(size: int) -> Surface:
    """Draws the mark of the player who went out first."""
    return suit_mark(Suit.STARS, size, theme.GOLD_DEEP)


def mark(paint: Painter, *, flush_right: bool = False) -> ui.Node:
    """Returns a picture that is as high as a line of text, and grows with it."""

    def placed(rect: FRect) -> ui.Widget:
        square = square_in(rect)
        return ui.Picture(square.move_to(right=rect.right), paint, NOTHING)

    return ui.Leaf(placed, (_MARK, _MARK), widens=flush_right, grows=True)


@dataclass
class Cell(ui.Decoration):
    fill: str = theme.CLEAR
    deals: bool = False

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        if self.fill != theme.CLEAR:
            canvas.box(self.rect.inflate(-2, -2), theme.GOLD if look.hovered else self.fill, radius=2)
        if self.deals:
            is_roomy = self.rect.w > ui.Size.LARGE * canvas.growth
            side = _MARK * canvas.growth if is_roomy else _SMALLEST_COIN
            spot = FRect(self.rect.x + 1, self.rect.y + 1, side, side)
            canvas.art(coin, spot.move_to(centery=self.rect.centery).move(side / 2, 0) if is_roomy else spot)
        if look.focused:
            canvas.ring(self.rect.inflate(-ui.Gap.TIGHT, -ui.Gap.TIGHT), theme.INK, radius=2)


@dataclass
class CellButton(Cell, ui.Control):
    def describe(self) -> ui.Description:
        return ui.Description(descriptions.BUTTON(), self.command.label)
