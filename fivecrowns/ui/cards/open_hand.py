"""A hand that lies face up on a page, in its melds."""

from dataclasses import dataclass
from functools import partial

from fivecrowns.core.cards import Wild
from fivecrowns.core.rules import PRINTED_VALUES, CardValues
from fivecrowns.core.solver import Arrangement
from fivecrowns.game.state import Table
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.slots import laid_out, overhang, width_for_any
from fivecrowns.ui.cards.tags import draw_with_tags
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.words import descriptions


@dataclass
class OpenHand(ui.Widget):
    arrangement: Arrangement
    wild: Wild
    most_cards: int  # There is room for this many, so that the cards keep their size from move to move.
    values: CardValues = PRINTED_VALUES

    def describe(self) -> ui.Description:
        return ui.Description(descriptions.PICTURE(), descriptions.laid_down(self.arrangement, self.wild))

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        width = width_for_any(self.most_cards, self.rect, ui.Size.LARGE)
        area = self.rect.copy()
        area.height -= overhang(width)
        draw_with_tags(canvas, laid_out(self.arrangement, self.wild, area, width), self.wild, self.values)


def open_hand(arrangement: Arrangement, table: Table) -> ui.Node:
    """Returns a node whose cards grow into spare room."""
    most = table.hand_size + 1
    make = partial(OpenHand, arrangement=arrangement, wild=table.wild, most_cards=most)
    return ui.stretched(ui.drawing(make, ui.Size.TINY * most, ui.Size.MEDIUM))
