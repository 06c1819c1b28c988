"""A row of cards that takes no input."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from fivecrowns.core.cards import Card, Wild
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.sprite import Pose
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.words import descriptions


@dataclass
class CardRow(ui.Widget):
    """A row of cards as high as its rectangle, overlapped to fit. None is drawn as a card back."""

    cards: Sequence[Card | None]
    wild: Wild = None

    def describe(self) -> ui.Description:
        return ui.Description(descriptions.PICTURE(), descriptions.cards(self.cards, self.wild))

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        width, gaps = self.rect.h / theme.CARD_ASPECT, len(self.cards) - 1
        step = min(width * 1.05, (self.rect.w - width) / max(gaps, 1))
        for place, card in enumerate(self.cards):
            x = self.rect.centerx + (place - gaps / 2) * step
            draw_card(canvas, card, Pose(x, self.rect.centery, width), self.wild)


def card_row(
    cards: Sequence[Card | None], wild: Wild = None, size: ui.Size = ui.Size.LARGE, *, spoken: bool = True
) -> ui.Node:
    """Returns a node for cards of this height, which overlap as far as they can still be read."""
    width = size / theme.CARD_ASPECT * (1 + theme.INDEX_STRIP * max(len(cards) - 1, 0))
    node = ui.drawing(partial(CardRow, cards=cards, wild=wild), width, size)
    return node if spoken else ui.unspoken(node)
