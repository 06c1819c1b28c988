"""Where on the felt the hands that are laid down lie, during the last turns and once the round is over."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect
from pygame.math import clamp

from fivecrowns.core.melds import SMALLEST_MELD
from fivecrowns.ui import theme
from fivecrowns.ui.cards.slots import width_for_any
from fivecrowns.ui.cards.spread import Spread
from fivecrowns.ui.render.geometry import around, column, grid, row
from fivecrowns.ui.table.layout import TableLayout
from fivecrowns.ui.table.places import Place

_LARGEST_CARD = theme.SMALL_CARD - 2
_TAG_ROOM, _LINE, _APART = 6, 53, 10
_SMALLEST_CARD = 40
_CARD_PER_GROWTH = 26  # With larger text, a card is at least this many times its growth in width.
_OWNER, _STACKED_OWNER, _WIDEST_OWNER, _BESIDE_OWNER = 49, 88, 130, 3  # These are widths for a hand's owner.
_MORE_HANDS = 80  # With larger text, this much of the felt is kept for the button that shows every hand.


class LaidArea(NamedTuple):
    cards: FRect
    owner: FRect | None = None  # A hand that is not in front of its owner has their face and name here.

    def lay(self, spread: Spread, layout: TableLayout) -> None:
        spread.lay(self.cards, widest_card(layout), 0 if self.owner else 0.5, layout.growth)


def widest_card(layout: TableLayout) -> float:
    return _LARGEST_CARD * math.sqrt(layout.growth)


def in_last_turns(
    layout: TableLayout,
    places: Mapping[int, Place],
    cards: int,
    in_use: Sequence[FRect] = (),
    *,
    latest_first: bool = False,
) -> dict[int, LaidArea]:
    """`places` has the seats that have laid down, in that order. The first and the latest few are shown.

    If there is room for only one, that is the first, or with `latest_first` the latest.
    No hand lies on a side that has something `in_use` on it.
    """
    far = [seat for seat, place in places.items() if place in layout.far_places]
    sides = [side for side in _sides(layout, cards) if not any(map(side.colliderect, in_use))]
    room = [_lines(layout, side) for side in sides]
    held: list[list[int]] = [[] for _ in sides]
    for seat in far if sum(room) > 1 else (far[::-1] if latest_first else far)[: sum(room)]:
        # A new hand takes the place of an old one, so that no other has to cross the table.
        if len(shown := [each for each in far if any(each in side for side in held)]) == sum(room):
            held = [[each for each in side if each != shown[1]] for side in held]
        # A hand that has a side to itself can have larger cards.
        nearest = sorted(
            range(len(sides)),
            key=lambda at: (len(held[at]), abs(sides[at].centerx - places[seat].plate.centerx)),
        )
        held[next(at for at in nearest if len(held[at]) < room[at])].append(seat)
    areas = {seat: LaidArea(_own(layout)) for seat in places if seat not in far}
    for side, seats in zip(sides, held, strict=True):
        seats.sort(key=lambda seat: places[seat].plate.y)
        for seat, cell in zip(seats, column(side, [0] * len(seats), gap=2), strict=True):
            areas[seat] = _with_owner(
                cell, _owner_width(layout, cell.w - _length(cards) * layout.growth**0.5)
            )
    return areas


def more_hands(layout: TableLayout) -> FRect:
    """Returns the place of the button that shows the hands that the felt has no room for."""
    if not layout.strip:
        return layout.go_out.move_to(right=layout.line.x - theme.GAP)
    strip = layout.on_the_felt(layout.strip)
    return around((strip.right - _MORE_HANDS / 2, strip.centery), _MORE_HANDS, min(strip.h - 6, _MORE_HANDS))


def at_the_end(
    layout: TableLayout, places: Mapping[int, Place], cards: int, foot: float
) -> dict[int, LaidArea]:
    """The piles are gone, so the hands of this many `cards` have all the felt above `foot`."""
    felt = FRect(layout.field.topleft, (layout.field.w, foot - layout.field.y))
    in_a_line = cards if cards < 2 * SMALLEST_MELD else cards / 2 + 1
    if _length(in_a_line) * layout.growth**0.4 > felt.w / len(layout.far_places) - 2 * theme.GAP:
        return dict(zip(places, _grid(layout, layout.on_the_felt(felt), len(places), cards), strict=False))
    own = _own(layout)
    own.bottom = min(layout.hand.bottom, foot)
    far = felt if layout.is_shared else FRect(felt.topleft, (felt.w, own.y - 2 * theme.GAP - felt.y))
    cells = [layout.on_the_felt(cell) for cell in _in_front_of(layout.far_places, far)]
    for cell in cells:
        cell.h = min(cell.h, 2 * (widest_card(layout) * theme.CARD_ASPECT + _LINE / 3))
    return {
        seat: LaidArea(cells[layout.far_places.index(place)].inflate(0, -_TAG_ROOM))
        if place in layout.far_places
        else LaidArea(own)
        for seat, place in places.items()
    }


def _length(cards: float) -> float:
    """Returns about how long a line of cards is, at the smallest size that reads at a glance."""
    return _SMALLEST_CARD * (0.6 + 0.66 * cards)


def _sides(layout: TableLayout, cards: int) -> list[FRect]:
    """With larger text, the strip beside the piles has as many columns as leave the cards large."""
    if not layout.strip:
        return [layout.on_the_felt(side) for side in layout.sides]
    strip = layout.on_the_felt(layout.strip)
    hand = _length(cards) * _CARD_PER_GROWTH * layout.growth / _SMALLEST_CARD + _owner_width(layout, 0)
    hands = len(layout.places) - 1  # The round is over once the last one is laid down.
    if strip.w // hand * _lines(layout, strip) < hands:
        strip.w -= _MORE_HANDS + _BESIDE_OWNER
    return row(strip, [0] * int(clamp(strip.w // hand, 1, hands)), gap=4)


def _lines(layout: TableLayout, side: FRect) -> int:
    return int(clamp(side.h // (_LINE * layout.growth), 1, 3))


def _grid(layout: TableLayout, felt: FRect, hands: int, cards: int) -> list[LaidArea]:
    """Returns the areas that give the hands their largest cards, all of one size."""

    def cells(columns: int) -> list[FRect]:
        return grid(felt, columns, math.ceil(hands / columns), gap=_APART)

    def card_width(columns: int) -> float:
        cell = cells(columns)[0]
        length = cell.w - _owner_width(layout, 0) - _BESIDE_OWNER
        height = min(cell.h, cell.h * 0.8 + 10)  # Large cards leave more felt between the lines.
        return width_for_any(cards, FRect(0, 0, length, length), height / theme.CARD_ASPECT)

    columns = max(range(hands, 0, -1), key=card_width)
    width, areas = card_width(columns), []
    for cell in cells(columns):
        # A hand starts at its owner's face, so a cell that is longer than any hand would look lopsided.
        length = _length(cards + 1) * width / _SMALLEST_CARD
        owner = _owner_width(layout, cell.w - length)
        used = around(cell.center, min(cell.w, owner + length), width * theme.CARD_ASPECT + _TAG_ROOM + 0.1)
        areas.append(_with_owner(used, owner))
    return areas


def _owner_width(layout: TableLayout, spare: float) -> float:
    return clamp(spare, _OWNER * layout.growth**0.4, _WIDEST_OWNER * layout.growth**0.4)


def _in_front_of(places: Sequence[Place], felt: FRect) -> list[FRect]:
    cells = row(felt, [0] * len(places), gap=2 * theme.GAP)
    return [cell.inflate(-cell.w / 3, 0) for cell in cells] if len(places) == 1 else cells


def _own(layout: TableLayout) -> FRect:
    return around(layout.hand.center, layout.hand.w, widest_card(layout) * theme.CARD_ASPECT + _TAG_ROOM)


def _with_owner(area: FRect, width: float) -> LaidArea:
    is_stacked = width <= 2 * area.h  # The face is then over the name, and must stay near its cards.
    owner, cards = row(area, [min(width, _STACKED_OWNER) if is_stacked else width, 0], gap=_BESIDE_OWNER)
    return LaidArea(cards.inflate(0, -_TAG_ROOM).move(0, -_TAG_ROOM / 2), owner)
