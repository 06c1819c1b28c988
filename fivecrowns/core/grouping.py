"""Melds as a player sees them: among neighboring cards, in the order they are held."""

from functools import lru_cache
from itertools import combinations, groupby

from msgspec import Struct

from fivecrowns.core.cards import Card, Cards, Wild, without
from fivecrowns.core.melds import SMALLEST_MELD, meld_of
from fivecrowns.core.solver import arrange, best_discard, penalty


class Grouping(Struct, frozen=True):
    groups: tuple[range, ...]  # Each has the places of a meld.
    penalty: int


@lru_cache(maxsize=256)
def grouping(order: Cards, wild: Wild) -> Grouping:
    """Returns the best melds that can be made without moving a card."""
    best = [Grouping((), 0)]  # `best[n]` is the best grouping of the first n cards.
    for stop, card in enumerate(order, start=1):
        # Most stretches cannot meld because their last three cards do not even share a rank or a suit.
        naturals = [card for card in order[max(stop - SMALLEST_MELD, 0) : stop] if not card.is_wild(wild)]
        may_meld = len({card.rank for card in naturals}) < 2 or len({card.suit for card in naturals}) < 2
        options = [
            Grouping((*best[start].groups, range(start, stop)), best[start].penalty)
            for start in range(stop - SMALLEST_MELD + 1)
            if may_meld and _melds(order[start:stop], wild)
        ]
        options.append(Grouping(best[-1].groups, best[-1].penalty + card.points(wild)))
        best.append(min(options, key=lambda option: option.penalty))
    return best[-1]


def _around_gap(left: Cards, right: Cards, wild: Wild) -> Grouping:
    """Returns the melds on either side of one position, which no meld may use or cross."""
    before, after = grouping(left, wild), grouping(right, wild)
    return Grouping((*before.groups, *_shifted(after, len(left) + 1)), before.penalty + after.penalty)


def _shifted(found: Grouping, by: int) -> list[range]:
    return [range(group.start + by, group.stop + by) for group in found.groups]


@lru_cache(maxsize=64)
def grouping_before_discard(order: Cards, wild: Wild) -> Grouping:
    """Returns the melds that leave the fewest points once a card has been discarded.

    The card that should be discarded thus never takes the wilds or the neighbors that other cards need.
    """
    best = grouping(order, wild)
    melded = {place: group for group in best.groups for place in group}

    def left_without(place: int) -> int:
        if place not in melded:
            return best.penalty - order[place].points(wild)
        rest = tuple(order[other] for other in melded[place] if other != place)
        return best.penalty + (0 if _melds(rest, wild) else sum(card.points(wild) for card in rest))

    fewest = min(map(left_without, range(len(order))))
    plain = best.penalty
    for place in melded:
        if plain - order[place].points(wild) >= fewest:
            continue  # A discard saves at most its own points.
        split = _around_gap(order[:place], order[place + 1 :], wild)
        if split.penalty < fewest:
            best, fewest = Grouping(split.groups, split.penalty + order[place].points(wild)), split.penalty
    return best


def natural_melds(order: Cards, wild: Wild) -> list[range]:
    """Returns the places of the melds that neighboring cards make without a wild."""
    melds, start = [], 0
    for is_wild, cards in groupby(order, lambda card: card.is_wild(wild)):
        stretch = tuple(cards)
        if not is_wild:
            melds += _shifted(grouping(stretch, wild), start)
        start += len(stretch)
    return melds


def partners(hand: Cards, card: Card, wild: Wild) -> Cards:
    """Returns the cards in hand that `card` would meld with, or none if drawing it saves no points."""
    spare, left = best_discard((*hand, card), wild)
    if left >= penalty(hand, wild):
        return ()
    melds = arrange(without((*hand, card), spare), wild).melds
    return next((without(meld.cards, card) for meld in melds if card in meld.cards), ())


def are_near(one: Card, other: Card, wild: Wild) -> bool:
    """Returns whether two cards, neither of them wild, are one card short of a meld."""
    if one.is_wild(wild) or other.is_wild(wild):
        return False
    return one.rank == other.rank or (one.suit == other.suit and abs(one.rank - other.rank) < SMALLEST_MELD)


def near_pairs(cards: Cards, wild: Wild) -> list[tuple[int, int]]:
    """Returns the places of pairs that are one card short of a meld, closest in rank first. None overlap."""
    near = [(a, b) for a, b in combinations(range(len(cards)), 2) if are_near(cards[a], cards[b], wild)]
    pairs: list[tuple[int, int]] = []
    for pair in sorted(near, key=lambda pair: abs(cards[pair[0]].rank - cards[pair[1]].rank)):
        if not any(place in taken for place in pair for taken in pairs):
            pairs.append(pair)
    return pairs


@lru_cache(maxsize=1024)  # The same stretches come up for each possible discard, and all through a drag.
def _melds(cards: Cards, wild: Wild) -> bool:
    return bool(meld_of(cards, wild))
