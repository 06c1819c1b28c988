"""The tags on cards, such as "=Q" for what a wild stands for, and "+7" for what a leftover costs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from fivecrowns.core.cards import Cards, Wild
from fivecrowns.core.readings import Reading
from fivecrowns.core.rules import PRINTED_VALUES, CardValues
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.slots import Laid, tag_rect
from fivecrowns.ui.cards.sprite import lying_on
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.typeset import Style
from fivecrowns.words.cards import rank
from fivecrowns.words.match.tags import tag_of
from fivecrowns.words.text import Text, verbatim

_ROOM_FOR_A_TAG_EACH = 52  # Cards narrower than this share their tags.
_GAP, _PADDING = 2, 2
_OVERHANG = 7  # An enlarged tag hangs at most this far below its card.
_LETTERS = 0.75  # The text takes at most this fraction of a tag's height.
_COLORS = {  # Each kind of tag has a fill and an ink.
    "plain": (theme.INK, theme.GOLD_LIGHT),
    "spare": (theme.GOLD_LIGHT, theme.INK),
    "cost": (theme.ALERT, theme.IVORY),
}


class Tag(NamedTuple):
    rect: FRect
    text: Text
    cards: range  # These are indexes into the hand.
    leftover: bool

    def draw(self, canvas: Canvas) -> None:
        fill, ink = _COLORS["cost" if self.leftover else "plain"]
        canvas.box(self.rect, fill, radius=self.rect.h / 4)
        canvas.text(self.text, self.rect.inflate(-_PADDING, 0), replace(_style(self.rect), color=ink))


def tags_on(
    hand: Sequence[Laid], wild: Wild, growth: float = 1, values: CardValues = PRINTED_VALUES
) -> list[Tag]:
    """Returns a hand's tags. Small neighboring cards share one, because separate tags would overlap."""
    tags: list[Tag] = []
    for places in _sharing(hand, growth):
        cards = [hand[place] for place in places]
        text, strips = _text(cards, wild, values), tag_rect(cards[0].rect).union(tag_rect(cards[-1].rect))
        most = cards[0].rect.bottom + _OVERHANG - strips.y
        strips.height = max(strips.h, min(strips.h * growth, most))
        if len(cards) > 1 and cards[0].leftover:
            strips.width = cards[-1].rect.right - strips.x - _PADDING / 2
        rect = strips.inflate(
            max(_style(strips).width_of(text) * growth**0.3 + 2 * _PADDING - strips.w, 0), 0
        )
        meld_starts = next(laid.rect.x for laid in hand if laid.group == cards[0].group)
        taken = [tag.rect.right + _GAP for tag in tags if tag.rect.y == rect.y]
        rect.x = max(rect.x, meld_starts, *taken)
        tags.append(Tag(rect, text, places, cards[0].leftover))
    return tags


def draw_with_tags(
    canvas: Canvas, hand: Sequence[Laid], wild: Wild, values: CardValues = PRINTED_VALUES
) -> None:
    for laid in hand:
        draw_card(canvas, laid.card, lying_on(laid.rect), wild)
    for tag in tags_on(hand, wild, canvas.growth, values):
        tag.draw(canvas)


def _sharing(hand: Sequence[Laid], growth: float) -> Iterator[range]:
    def tagged_group(place: int) -> int | None:
        laid = hand[place]
        return laid.group if laid.leftover or laid.stands_for else None

    for group, neighbors in groupby(range(len(hand)), key=tagged_group):
        places = list(neighbors)
        if group is None:
            continue
        if hand[0].rect.w < _ROOM_FOR_A_TAG_EACH * growth**0.6:
            yield range(places[0], places[-1] + 1)
        else:
            yield from (range(place, place + 1) for place in places)


def _text(cards: Sequence[Laid], wild: Wild, values: CardValues) -> Text:
    if cards[0].leftover:
        return verbatim(f"+{sum(values.of(laid.card, wild) for laid in cards)}")
    ends = dict.fromkeys(rank(laid.stands_for) for laid in (cards[0], cards[-1]) if laid.stands_for)
    return verbatim("=" + "–".join(ends))


def _style(tag: FRect) -> Style:
    return replace(ui.STRONG, size=max(theme.TEXT_SMALLEST, tag.h * _LETTERS))


class CardTag(NamedTuple):
    text: Text
    fill: str = theme.INK
    ink: str = theme.GOLD_LIGHT

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        size = min(theme.TEXT_SMALL, max(theme.TEXT_SMALLEST, rect.h * _LETTERS))
        canvas.box(rect, self.fill, theme.GOLD, radius=rect.h / 3)
        canvas.text(self.text, rect.inflate(-2, 0), replace(ui.STRONG, size=size, color=self.ink))


def tag_in_group(cards: Cards, place: int, read: Reading, wild: Wild) -> CardTag | None:
    tag = tag_of(cards, place, read, wild)
    return CardTag(tag.text, *_COLORS[tag.kind]) if tag else None


def cost_tag(points: Text) -> CardTag:
    return CardTag(points, *_COLORS["cost"])
