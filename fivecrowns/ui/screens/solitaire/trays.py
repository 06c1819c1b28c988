"""A pile's place on the felt with its heading."""

from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.solitaire.groups import Group
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import crown, tick
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, row, span
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.screens.solitaire.layout import title_area
from fivecrowns.words import descriptions
from fivecrowns.words.cards import ranks
from fivecrowns.words.match.rule_book import RANKS_WILD
from fivecrowns.words.solitaire import table as words
from fivecrowns.words.solitaire.piles import pile_aloud
from fivecrowns.words.text import Text

_HEADING, _NOTE = (
    replace(ui.NAME, size=theme.TEXT_COMPACT, color=theme.GOLD_LIGHT),
    replace(ui.NOTE, align=LEFT),
)
_CROWN_WIDTH, _BETWEEN = 18, 4
_LINE = 15.8  # A heading needs this much height, times its growth.


@dataclass
class Tray(ui.Widget):
    """Only the chosen pile has a frame. Each heading is centered, so that it stays with its cards."""

    size: int
    groups: tuple[Group, ...]
    note: Text
    chosen: bool = False
    closed: bool = False

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        if self.chosen:
            canvas.box(self.rect, theme.SHADE_FAINT, theme.GOLD)
        mark, heading, note = self._cells(canvas.growth)
        canvas.art(tick if self.closed else crown, mark)
        canvas.text(self._name, heading, _HEADING)
        canvas.text(self.note, note, _NOTE)

    @property
    def _name(self) -> Text:
        return RANKS_WILD(ranks=ranks(self.size))

    def _cells(self, growth: float) -> list[FRect]:
        """Returns the places of the crown or check mark, the name and the note."""
        area = title_area(self.rect)
        fixed = _CROWN_WIDTH + 4 * _BETWEEN
        name, note = _HEADING.width_of(self._name), _NOTE.width_of(self.note)
        growth = min(min(growth, area.h / _LINE) * 1.06, (area.w - fixed) / (name + note))
        widths = [
            _CROWN_WIDTH,
            name * growth + _BETWEEN,
            note * growth + _BETWEEN,
        ]
        return row(around(area.center, span(widths, _BETWEEN), area.h), widths, gap=_BETWEEN)

    def describe(self) -> ui.Description:
        name = words.PILE(ranks=ranks(self.size))
        return ui.Description(descriptions.PICTURE(), name, pile_aloud(self.groups, self.size))
