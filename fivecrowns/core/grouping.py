"""Melds as a player sees them: among neighbouring cards, in the order they are held."""

from functools import lru_cache

from msgspec import Struct

from fivecrowns.core.cards import Card, Cards, Wild, without
from fivecrowns.core.melds import SMALLEST_MELD, Kind, meld_of
from fivecrowns.core.solver import arrange, best_discard, penalty


class Group(Struct, frozen=True):
    """Neighbouring places in a hand that make a meld."""

    places: range
    kind: Kind


class Grouping(Struct, frozen=True):
    groups: tuple[Group, ...]
    penalty: int


@lru_cache(maxsize=256)
def grouping(order: Cards, wild: Wild) -> Grouping:
    """The best melds that can be had without moving a card."""
    best = [Grouping((), 0)]  # for each length of the hand's left end
    for stop, card in enumerate(order, start=1):
        # Most stretches cannot meld because their last three cards do not even share a rank or a suit.
        naturals = [card for card in order[max(stop - SMALLEST_MELD, 0) : stop] if not card.is_wild(wild)]
        hopeful = len({card.rank for card in naturals}) < 2 or len({card.suit for card in naturals}) < 2
        options = [
            Grouping((*best[start].groups, Group(range(start, stop), meld.kind)), best[start].penalty)
            for start in range(stop - SMALLEST_MELD + 1)
            if hopeful and (meld := meld_of(order[start:stop], wild))
        ]
        options.append(Grouping(best[-1].groups, best[-1].penalty + card.points(wild)))
        best.append(min(options, key=lambda option: option.penalty))
    return best[-1]


def partners(hand: Cards, card: Card, wild: Wild) -> Cards:
    """The cards in hand that `card` would meld with, if drawing it lowers the score."""
    spare, left = best_discard((*hand, card), wild)
    if left >= penalty(hand, wild):
        return ()
    melds = arrange(without((*hand, card), spare), wild).melds
    return next((without(meld.cards, card) for meld in melds if card in meld.cards), ())


def are_near(one: Card, other: Card, wild: Wild) -> bool:
    """Whether two naturals are one card short of a meld."""
    if one.is_wild(wild) or other.is_wild(wild):
        return False
    return one.rank == other.rank or (one.suit == other.suit and abs(one.rank - other.rank) < SMALLEST_MELD)
