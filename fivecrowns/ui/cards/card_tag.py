"""The tag on a card of a group, in a hand or on a solitaire pile."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from fivecrowns.core.cards import Cards, Wild
from fivecrowns.core.readings import Reading
from fivecrowns.ui import theme
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.toolkit.styles import STRONG
from fivecrowns.words.match.tags import tag_of
from fivecrowns.words.text import Text

_LETTERS = 0.75  # The text takes at most this fraction of a tag's height.
_COLORS = {  # Each kind of tag has a fill and an ink.
    "plain": (theme.INK, theme.GOLD_LIGHT),
    "spare": (theme.GOLD_LIGHT, theme.INK),
    "cost": (theme.ALERT, theme.IVORY),
}


class CardTag(NamedTuple):
    text: Text
    fill: str = theme.INK
    ink: str = theme.GOLD_LIGHT

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        size = min(theme.TEXT_SMALL, max(theme.TEXT_SMALLEST, rect.h * _LETTERS))
        canvas.box(rect, self.fill, theme.GOLD, radius=rect.h / 3)
        canvas.text(self.text, rect.inflate(-2, 0), replace(STRONG, size=size, color=self.ink))


def tag_in_group(cards: Cards, place: int, read: Reading, wild: Wild) -> CardTag | None:
    tag = tag_of(cards, place, read, wild)
    return CardTag(tag.text, *_COLORS[tag.kind]) if tag else None


def cost_tag(points: Text) -> CardTag:
    return CardTag(points, *_COLORS["cost"])
