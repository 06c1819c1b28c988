"""Positions the cards of a hand that is laid down as melds."""

import math
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from pygame import FRect

from fivecrowns.core.cards import Card, Wild
from fivecrowns.core.melds import SMALLEST_MELD, Meld
from fivecrowns.core.readings import meld_as_held
from fivecrowns.core.solver import Arrangement
from fivecrowns.ui import theme
from fivecrowns.ui.render.geometry import card_rect, column

_STEP, _GROUP_GAP = 0.49, 0.16  # These space laid-down cards, in card widths.
_LINE_GAP = 7  # This leaves room for the tags that hang from small cards.
_LOWEST_TAG, _TAG_HEIGHT = 14, 0.17  # The first is in layout units, and the second in card heights.
_UNDER_THE_CROWN = 0.82  # A wild's crown ends this far down, in card heights.
_TAG_INSET = 0.025  # This is in card widths. The inset is at least one layout unit.


def exposed(slots: Sequence[FRect], places: range) -> FRect:
    """Returns the part of these neighboring cards that the next card does not cover."""
    rect = slots[places[0]].union(slots[places[-1]])
    if places.stop < len(slots):
        rect.width = min(rect.width, slots[places.stop].left - rect.left)
    return rect


class Laid(NamedTuple):
    card: Card
    rect: FRect
    stands_for: int | None  # This is the rank of a wild in a meld.
    leftover: bool
    group: int  # This is the index of the card's meld. The leftovers come last.


def laid_out(
    arrangement: Arrangement, wild: Wild, area: FRect, widest: float, align: float = 0.5
) -> list[Laid]:
    """Lays out the melds and then the leftovers, on one line or two, with cards as large as fit."""
    melds = (meld_as_held(meld.cards, wild) or meld for meld in arrangement.melds)  # As a hand shows them.
    groups = [
        [(card, _stands_for(meld, place, wild), False, number) for place, card in enumerate(meld.cards)]
        for number, meld in enumerate(melds)
    ]
    if arrangement.leftover:
        groups.append([(card, None, True, len(groups)) for card in arrangement.leftover])
    rects = in_lines([len(group) for group in groups], area, widest, align)
    return [Laid(each[0], rect, *each[1:]) for each, rect in zip(chain(*groups), rects, strict=True)]


def in_lines(sizes: Sequence[int], area: FRect, widest: float, align: float = 0.5) -> list[FRect]:
    """Returns a rectangle for each card of groups of these sizes, on one line or two."""

    def span(line: Sequence[int]) -> float:
        return _span(sum(line), len(line))

    def card_width(lines: Sequence[Sequence[int]]) -> float:
        by_height = ((area.h + _LINE_GAP) / len(lines) - _LINE_GAP) / theme.CARD_ASPECT
        return int(min(widest, by_height, *(area.w / span(line) for line in lines)))

    lines = max([[sizes]] + [[sizes[:cut], sizes[cut:]] for cut in range(1, len(sizes))], key=card_width)
    width, rects = card_width(lines), []
    for line, rect in zip(
        lines, column(area, [width * theme.CARD_ASPECT] * len(lines), _LINE_GAP), strict=True
    ):
        x = rect.x + (rect.w - span(line) * width) * align + width / 2
        for size in line:
            for _ in range(size):
                rects.append(card_rect((x, rect.centery), width))
                x += width * _STEP
            x += width * (1 + _GROUP_GAP - _STEP)
    return rects


def width_for_any(count: int, area: FRect, widest: float) -> int:
    """Returns a card width at which any hand of `count` cards, with its tags, fits on one line."""
    by_width = area.w / _span(count, math.ceil(count / SMALLEST_MELD))
    height = min(area.h, (area.h - _LOWEST_TAG) / _UNDER_THE_CROWN)
    # Subtract a little, so that rounding in one row cannot make its cards narrower than the others'.
    return int(min(widest, by_width - 0.01, height / theme.CARD_ASPECT - 0.01))


def tag_rect(card: FRect) -> FRect:
    """Returns a card's tag rectangle. On a small card it hangs over the bottom, to clear the wild's crown."""
    height, inset = max(_LOWEST_TAG, card.h * _TAG_HEIGHT), max(1, card.w * _TAG_INSET)
    top = max(card.bottom - height - inset, card.y + card.h * _UNDER_THE_CROWN)
    return FRect(card.x + inset, top, card.w * _STEP - 2 * inset, height)


def overhang(width: float) -> float:
    """Returns how far a tag hangs below a card of this width."""
    card = card_rect((0, 0), width)
    return max(tag_rect(card).bottom - card.bottom, 0)


def _span(cards: int, groups: int) -> float:
    """Returns the length of a line of cards, in card widths."""
    return groups * (1 + _GROUP_GAP) + _STEP * (cards - groups) - _GROUP_GAP


def _stands_for(meld: Meld, place: int, wild: Wild) -> int | None:
    return meld.ranks[place] if meld.cards[place].is_wild(wild) and meld.ranks else None
