"""The best melds, leftover and discard for a hand of up to 14 cards."""

from collections.abc import Sequence

from msgspec import Struct

from fivecrowns.core.cards import RANKS, Card, Cards, Wild, by_rank, without
from fivecrowns.core.melds import SMALLEST_MELD, Meld, meld_of
from fivecrowns.core.search import UNIT, Packed, best_melds, least, unpack

LARGEST_HAND = 14


class Arrangement(Struct, frozen=True):
    melds: tuple[Meld, ...]
    leftover: Cards
    penalty: int


def penalty(cards: Sequence[Card], wild: Wild) -> int:
    """Returns the points left over in the best arrangement of all these cards."""
    hand, wilds = pack(cards, wild)
    if len(cards) >= SMALLEST_MELD:
        left = least(hand, len(wilds))
        # Any meld has room for the spare wilds, so only a lone wild with no meld is ever left over.
        if len(wilds) != 1 or left < sum(card.rank for card in cards) - wilds[0].rank:
            return left
    return sum(card.points(wild) for card in cards)


def arrange(cards: Sequence[Card], wild: Wild) -> Arrangement:
    """Returns a best arrangement, which is the same whatever order the cards come in."""
    hand, wilds = pack(cards, wild)
    wilds.sort()
    groups = [
        [*unpack(naturals), *(wilds.pop() for _ in range(needed))]
        for naturals, needed in best_melds(hand, len(wilds))
    ][::-1]
    if groups and wilds:
        # A book takes any number of wilds. A run that would outgrow the suit is cut in two.
        host = min(groups, key=len)
        host += wilds
        if len(host) > len(RANKS) and not meld_of(host, wild):
            groups.remove(host)
            groups += _cut_run(host[: -len(wilds)], wilds, wild)
    elif len(wilds) >= SMALLEST_MELD:
        groups = [wilds]
    melds = tuple(meld for group in groups if (meld := meld_of(group, wild)))
    leftover = sorted(without(cards, *(card for meld in melds for card in meld.cards)), key=by_rank)
    return Arrangement(melds, tuple(leftover), sum(card.points(wild) for card in leftover))


def best_discard(cards: Sequence[Card], wild: Wild) -> tuple[Card, int]:
    """Returns the discard that leaves the fewest points, and those points. In a tie, a wild is kept."""
    whole = penalty(cards, wild)
    choice, fewest = cards[0], 1000
    for card in highest_first(cards, wild):
        # A discard saves at most its own points, since the card could have been left over instead.
        if max(whole - card.points(wild), 0) < fewest:
            left = penalty(without(cards, card), wild)
            if left < fewest:
                choice, fewest = card, left
    return choice, fewest


def highest_first(cards: Sequence[Card], wild: Wild) -> list[Card]:
    """Returns the distinct cards in the order that breaks a tie between discards, with the wilds last."""
    return sorted(set(cards), key=lambda card: (not card.is_wild(wild), by_rank(card)), reverse=True)


def pack(cards: Sequence[Card], wild: Wild) -> tuple[Packed, list[Card]]:
    """Returns the naturals, packed for the search, and the wilds."""
    hand, wilds = 0, []
    for card in cards:
        if card.rank and card.rank != wild:
            hand += UNIT[card]
        else:
            wilds.append(card)
    return hand, wilds


def _cut_run(cards: list[Card], spare: list[Card], wild: Wild) -> list[list[Card]]:
    run = meld_of(cards, wild)
    assert run
    return [list(run.cards[:SMALLEST_MELD]), [*run.cards[SMALLEST_MELD:], *spare]]
