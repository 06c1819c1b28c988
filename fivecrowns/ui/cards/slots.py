"""Where the cards of a hand lie: held in a row, or laid down as melds."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from fivecrowns.core.cards import Card, Wild
from fivecrowns.core.melds import Meld
from fivecrowns.core.solver import Arrangement
from fivecrowns.ui import theme
from fivecrowns.ui.render.geometry import card_rect, column

_STEP, _GROUP_GAP = 0.49, 0.16  # between laid-down cards, in card widths
_LINE_GAP = 7  # room for the tags that hang from small cards


def hand_slots(
    area: FRect, count: int, melds: Sequence[range], strip: float, parted: range = range(0)
) -> list[FRect]:
    """A row as high as `area`. Melds close up and stand apart; at least `strip` of each card shows.

    The row parts on both sides of the places in `parted`, which are held over it.
    """
    width = area.h / theme.CARD_ASPECT
    meld_at = {place: meld for meld in melds for place in meld}
    pairs = [(meld_at.get(place), meld_at.get(place + 1)) for place in range(count - 1)]
    borders = [place for place, (here, there) in enumerate(pairs) if here != there]
    inside = [place for place, (here, there) in enumerate(pairs) if here and here == there]
    loose = [place for place, (here, there) in enumerate(pairs) if not here and not there]
    # Steps are in card widths. Spare room goes first to the parting, then to setting the melds apart.
    steps = [strip] * len(pairs)
    gaps = [place for place in (parted.start - 1, parted.stop - 1) if parted and 0 <= place < len(pairs)]
    wishes = (gaps, 0.8), (borders, 1.12), (loose, 0.5), (inside, 0.46), (loose, 1.06), (borders, 1.25)
    for places, wanted in wishes:
        spare = area.w / width - 1 - sum(steps)
        for place in places:
            steps[place] = min(max(wanted, steps[place]), steps[place] + spare / len(places))
    offsets = [0, *accumulate(step * width for step in steps)]
    first = area.centerx - offsets[-1] / 2
    return [card_rect((first + offset, area.centery), width) for offset in offsets[:count]]


def exposed(slots: Sequence[FRect], places: range) -> FRect:
    """The part of these neighbouring cards that the next card does not cover."""
    rect = slots[places[0]].union(slots[places[-1]])
    if places.stop < len(slots):
        rect.width = min(rect.width, slots[places.stop].left - rect.left)
    return rect


class Laid(NamedTuple):
    card: Card
    rect: FRect
    stands_for: int | None  # the rank of a wild in a meld
    leftover: bool


def laid_out(
    arrangement: Arrangement, wild: Wild, area: FRect, widest: float, align: float = 0.5
) -> list[Laid]:
    """The melds and then the leftover, on one line or two, with cards as large as fit."""
    groups = [
        [(card, _stands_for(meld, place, wild), False) for place, card in enumerate(meld.cards)]
        for meld in arrangement.melds
    ]
    if arrangement.leftover:
        groups.append([(card, None, True) for card in arrangement.leftover])

    def span(line: Sequence[Sequence[object]]) -> float:
        """In card widths."""
        return sum(1 + _GROUP_GAP + _STEP * (len(group) - 1) for group in line) - _GROUP_GAP

    def card_width(lines: Sequence[Sequence[Sequence[object]]]) -> float:
        by_height = ((area.h + _LINE_GAP) / len(lines) - _LINE_GAP) / theme.CARD_ASPECT
        return int(min(widest, by_height, *(area.w / span(line) for line in lines)))

    lines = max([[groups]] + [[groups[:cut], groups[cut:]] for cut in range(1, len(groups))], key=card_width)
    width, laid = card_width(lines), []
    for line, rect in zip(
        lines, column(area, [width * theme.CARD_ASPECT] * len(lines), _LINE_GAP), strict=True
    ):
        x = rect.x + (rect.w - span(line) * width) * align + width / 2
        for group in line:
            for card, stands_for, leftover in group:
                laid.append(Laid(card, card_rect((x, rect.centery), width), stands_for, leftover))
                x += width * _STEP
            x += width * (1 + _GROUP_GAP - _STEP)
    return laid


def _stands_for(meld: Meld, place: int, wild: Wild) -> int | None:
    return meld.ranks[place] if meld.cards[place].is_wild(wild) and meld.ranks else None
