"""The best melds of a hand under a family's own card values."""

from collections.abc import Sequence
from functools import cache

from fivecrowns.core.cards import Card, Cards, Wild, by_rank, without
from fivecrowns.core.rules import CardValues
from fivecrowns.core.search import Packed, top_and_melds, unpack
from fivecrowns.core.solver import Arrangement, arrange, pack


def arrange_by_values(cards: Sequence[Card], wild: Wild, values: CardValues) -> Arrangement:
    """Returns a best arrangement. The solver is faster, but assumes that a natural costs its rank."""

    def points(leftover: Cards) -> int:
        return sum(values.of(card, wild) for card in leftover)

    @cache
    def cheapest(hand: Packed, wilds: int) -> Cards:
        """Returns the naturals to leave over. In a tie it melds more, which makes room for a lone wild."""
        if not hand:
            return ()
        top, melds = top_and_melds(hand)
        options = [cheapest(hand - meld, wilds - needed) for meld, needed in melds if needed <= wilds]
        options.append(unpack(top) + cheapest(hand - top, wilds))
        return min(options, key=lambda leftover: (points(leftover), len(leftover)))

    hand, wilds = pack(cards, wild)
    naturals = cheapest(hand, len(wilds))
    rest = arrange(without(cards, *naturals), wild)
    leftover = tuple(sorted(naturals + rest.leftover, key=by_rank))
    return Arrangement(rest.melds, leftover, points(leftover))
