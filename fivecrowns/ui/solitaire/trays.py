"""The tray that a pile lies in, the bands under its melds, and the seal on a closed one."""

from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.core.cards import RANK_NAMES
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import crown
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import around, row
from fivecrowns.ui.solitaire.layout import cards_area, title_area
from fivecrowns.ui.text.typeset import RIGHT
from fivecrowns.ui.widgets.base import Look, Widget
from fivecrowns.ui.widgets.static import NAME, NOTE, STRONG, SUBHEADING
from fivecrowns.words.cards import ranks

_SMALL = replace(STRONG, size=theme.TEXT_SMALL + 1)


@dataclass
class Tray(Widget):
    size: int
    note: str
    lit: bool = False
    closed: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.lit:
            canvas.box(self.rect, canvas.room.panel, theme.GOLD, line=2)
        elif self.closed:
            canvas.box(self.rect, canvas.room.panel, theme.INLAY_FAINT)
        else:
            canvas.box(self.rect, theme.SHADE_FAINT, theme.INLAY)
        title = title_area(self.rect)
        mark, words = row(title, [18, 0], gap=5)
        canvas.art(crown, mark)
        style = replace(NAME, size=theme.TEXT_SMALL + 1, colour=theme.GOLD_LIGHT)
        used = canvas.text(f"{ranks(self.size)} wild", words, style)
        rest = FRect(used.right + 6, title.y, title.right - used.right - 6, title.h)
        canvas.text(self.note, rest, replace(NOTE, align=RIGHT))


@dataclass
class LeftoverBand(Widget):
    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self.rect, theme.ALERT, radius=self.rect.h / 2)
        canvas.text("Leftover", self.rect.inflate(-6, 0), _SMALL)


@dataclass
class Medal(Widget):
    """A pile at the end of the game: crowned if it closed, and if not, with its points."""

    size: int
    points: int

    def draw(self, canvas: Canvas, look: Look) -> None:
        top, bottom = (
            around(self.rect.move(0, side * self.rect.h * 0.22).center, 36, 24) for side in (-1, 1)
        )
        if self.points:
            canvas.box(self.rect, theme.SHADE, theme.HAIRLINE)
            canvas.box(top, theme.ALERT, radius=6)
            canvas.text(f"+{self.points}", top, _SMALL)
        else:
            canvas.box(self.rect, theme.GLAZE, theme.GOLD)
            canvas.art(crown, top.inflate(-4, 0))
        canvas.text(RANK_NAMES[self.size], bottom, SUBHEADING)


def draw_seal(canvas: Canvas, tray: FRect) -> None:
    """Dims a closed pile's cards, so that the open piles stand out."""
    canvas.box(cards_area(tray).inflate(4, 4).move(0, 1), canvas.room.panel + theme.SEALED_OPACITY, radius=4)
    _, seal = row(title_area(tray).inflate(0, -2).move(2, 1), [0, 70])
    canvas.box(seal, theme.GOLD_BRIGHT, theme.GOLD_LIGHT, radius=seal.h / 2, sheen=True)
    canvas.text("Closed", seal, replace(_SMALL, size=theme.TEXT_SMALL, colour=theme.INK))
