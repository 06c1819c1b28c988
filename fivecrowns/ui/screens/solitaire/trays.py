"""A pile's place on the felt with its heading."""

from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.solitaire.groups import Group
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import crown, tick
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, row
from fivecrowns.ui.render.typeset import LEFT, RIGHT, widths_for
from fivecrowns.words import descriptions
from fivecrowns.words.cards import ranks
from fivecrowns.words.match.rule_book import RANKS_WILD
from fivecrowns.words.solitaire import table as words
from fivecrowns.words.solitaire.piles import pile_aloud
from fivecrowns.words.text import Text

_NAME = replace(ui.SMALL_BUTTON, color=theme.GOLD_LIGHT, align=RIGHT)
_NOTE = replace(ui.NOTE, align=LEFT)


@dataclass
class Tray(ui.Widget):
    """Only the chosen pile has a frame. Each heading is centered, so that it stays with its cards."""

    heading: FRect
    size: int
    groups: tuple[Group, ...]
    note: Text
    chosen: bool = False
    closed: bool = False

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        if self.chosen:
            canvas.box(self.rect, theme.SHADE_FAINT, theme.GOLD)
        area, name, mark = self.heading, RANKS_WILD(ranks=ranks(self.size)), theme.TEXT
        growth = min(canvas.growth, area.h / _NAME.size)
        widths = widths_for([(name, _NAME), (self.note, _NOTE)], growth, area.w - mark - 2 * theme.LIST_GAP)
        _, name_cell, note_cell = row(area, [mark, *widths], theme.LIST_GAP)
        written = canvas.text(name, name_cell, _NAME)
        canvas.art(tick if self.closed else crown, around(written.midleft, mark, mark).move(-mark / 2 - 2, 0))
        canvas.text(self.note, note_cell, _NOTE)

    def describe(self) -> ui.Description:
        name = words.PILE(ranks=ranks(self.size))
        return ui.Description(descriptions.PICTURE(), name, pile_aloud(self.groups, self.size))
