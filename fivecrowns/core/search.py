"""The exact search behind the solver, on hands packed into one integer.

Wilds are interchangeable, so they are only counted. The other cards, the naturals, get three bits
each, lowest rank first, and removing cards is a subtraction. A natural costs its rank in every
round, so one cache serves them all.

The highest natural is either left over, or in a book, or at the top of a run. No meld is tried
that puts a wild in place of a card still in hand: swapping the two is never worse.
"""

from collections.abc import Iterator
from functools import lru_cache

from fivecrowns.core.cards import RANKS, Card, Cards, Suit, card_of
from fivecrowns.core.melds import SMALLEST_MELD

Packed = int
Option = tuple[Packed, int]
"""The naturals of a meld, and how many wilds it needs."""

BITS = 3
_COPIES = (1 << BITS) - 1
NATURALS = [card_of(rank, suit) for rank in RANKS for suit in Suit]

UNIT: dict[Card, Packed] = {card: 1 << BITS * place for place, card in enumerate(NATURALS)}


def _top_entry(top: Card) -> tuple[int, Packed, Packed, Packed]:
    same_rank = sum(UNIT[card] * _COPIES for card in NATURALS if card.rank == top.rank)
    same_suit = sum(UNIT[card] * _COPIES for card in NATURALS if card.suit == top.suit)
    return top.rank, UNIT[top], same_rank, same_suit


# A hand's bit length indexes its highest card's rank and unit, and the masks for that rank and that suit.
TOP = [(0, 0, 0, 0)] + [facts for facts in map(_top_entry, NATURALS) for _ in range(BITS)]


@lru_cache(maxsize=1 << 12)
def least(hand: Packed, wilds: int) -> int:
    """Returns the fewest points of naturals left over when up to `wilds` wilds may be used."""
    if not hand:
        return 0
    rank, top, same_rank, same_suit = TOP[hand.bit_length()]
    best = 1000
    for options in (books(hand & same_rank), runs(hand & same_suit)):
        for cards, needed in options:
            if needed > wilds:
                break
            left = least(hand - cards, wilds - needed)
            if left < best:
                if not left:
                    return 0
                best = left
    if rank < best:
        left = rank + least(hand - top, wilds)
        if left < best:
            return left
    return best


def best_melds(hand: Packed, wilds: int) -> Iterator[Option]:
    """Yields the melds that achieve `least`, highest first."""
    while hand:
        top, melds = top_and_melds(hand)
        goal = least(hand, wilds)
        for cards, needed in sorted(melds, key=_fewest_wilds_first):
            if needed <= wilds and least(hand - cards, wilds - needed) == goal:
                yield cards, needed
                hand, wilds = hand - cards, wilds - needed
                break
        else:
            hand -= top


def top_and_melds(hand: Packed) -> tuple[Packed, list[Option]]:
    """Returns the highest card, and the melds that are worth trying for it."""
    _, top, same_rank, same_suit = TOP[hand.bit_length()]
    return top, books(hand & same_rank) + runs(hand & same_suit)


def unpack(hand: Packed) -> Cards:
    """Returns the cards, highest first."""
    cards = []
    while hand:
        cards.append(NATURALS[(hand.bit_length() - 1) // BITS])
        hand -= UNIT[cards[-1]]
    return tuple(cards)


@lru_cache(maxsize=1 << 11)
def books(one_rank: Packed) -> list[Option]:
    """Returns the books that hold the highest of these cards, largest first."""
    top, *others = unpack(one_rank)
    if len(others) < SMALLEST_MELD:
        return [(one_rank, SMALLEST_MELD - 1 - len(others))]
    sizes = {UNIT[top]: 1}
    for card in others:
        sizes |= {book + UNIT[card]: size + 1 for book, size in sizes.items()}
    return [
        (book, 0) for book in sorted(sizes, key=lambda book: -sizes[book]) if sizes[book] >= SMALLEST_MELD
    ]


@lru_cache(maxsize=1 << 10)
def runs(one_suit: Packed) -> list[Option]:
    """Returns the runs down from the highest of these cards, sorted by the number of wilds they need."""
    top, *lower = dict.fromkeys(unpack(one_suit))
    found, run = [], UNIT[top]
    for count, card in enumerate(lower, start=2):
        run += UNIT[card]
        found.append((run, max(top.rank - card.rank + 1, SMALLEST_MELD) - count))
    return sorted(found, key=_fewest_wilds_first)


def _fewest_wilds_first(option: Option) -> tuple[int, int]:
    cards, needed = option
    return needed, -cards
