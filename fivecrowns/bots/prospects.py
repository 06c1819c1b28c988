"""What one more draw can do for a hand, for all the cards at once.

A hand is its packed naturals and a count of wilds, as in the solver's search. A card is known by its
place: 0 to 54 for the naturals, lowest rank first, and one place for all the wilds.
A load is leftover points and leftover cards in one number, so that of equal points the fewest cards win.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from fivecrowns.core.cards import RANKS, Card, Cards, Suit, Wild
from fivecrowns.core.melds import SMALLEST_MELD
from fivecrowns.core.search import BITS, NATURALS, TOP, UNIT, Option, Packed, books, runs, unpack
from fivecrowns.core.solver import pack

Hand = tuple[Packed, int]

SUITS = len(Suit)
WILD = len(NATURALS)
POINT = 16  # One point adds this to a load. It exceeds the number of cards in any hand.
RANK_AT = [*(card.rank for card in NATURALS), RANKS.stop]
UNIT_AT = [UNIT[card] for card in NATURALS]

_IMPOSSIBLE = 9999
_SHORTLIST = 6
_PLAINLY_WORSE = 16 * POINT
_PLACE = {card: place for place, card in enumerate(NATURALS)}
_FIRST_SUIT = sum(UNIT_AT[::SUITS])
_TWOS, _FOURS = 2 * sum(UNIT_AT), 4 * sum(UNIT_AT)
_EACH_RANK = [(rank * POINT + 1, same_rank) for rank, _, same_rank, _ in TOP[1 :: BITS * SUITS]]


def place_of(card: Card, wild: Wild) -> int:
    return WILD if card.is_wild(wild) else _PLACE[card]


def hand_of(cards: Cards, wild: Wild) -> Hand:
    naturals, wilds = pack(cards, wild)
    return naturals, len(wilds)


def points_after_drawing(cards: Cards, wild: Wild) -> dict[Card, int]:
    """Returns, for every card, the fewest leftover points after drawing it and discarding one."""
    after = prospects(*hand_of(cards, wild))
    return {card: after[place_of(card, wild)] // POINT for card in Card}


def with_card(hand: Hand, place: int) -> Hand:
    naturals, wilds = hand
    return (naturals, wilds + 1) if place == WILD else (naturals + UNIT_AT[place], wilds)


def without_card(hand: Hand, place: int) -> Hand:
    naturals, wilds = hand
    return (naturals, wilds - 1) if place == WILD else (naturals - UNIT_AT[place], wilds)


def shortlist(hand: Hand) -> list[int]:
    """Returns the few discards worth weighing: those that go out, or leave least now and with a wild."""
    naturals, wilds = hand
    kept = {place: naturals - UNIT_AT[place] for place in reversed(places_in(naturals))}
    left = {place: loads(rest, wilds)[0] for place, rest in kept.items()}
    if out := [place for place, load in left.items() if not load]:
        return out[:_SHORTLIST]
    rough = {place: left[place] + 2 * loads(rest, wilds + 1)[1] for place, rest in kept.items()}
    ranked = sorted(rough, key=rough.__getitem__)[:_SHORTLIST]
    return [place for place in ranked if rough[place] <= rough[ranked[0]] + _PLAINLY_WORSE] or [WILD]


def places_in(hand: Packed) -> list[int]:
    """Returns the place of each distinct natural, highest first."""
    places = []
    while hand:
        places.append((hand.bit_length() - 1) // BITS)
        hand &= UNIT_AT[places[-1]] - 1
    return places


@lru_cache(maxsize=3000)
def loads(hand: Packed, wilds: int) -> tuple[int, int]:
    """Returns the least load of the naturals, for the whole hand and after exactly one discard."""
    if not hand:
        return 0, 0 if wilds else _IMPOSSIBLE
    rank, top, same_rank, same_suit = TOP[hand.bit_length()]
    rest, after_discard = loads(hand - top, wilds)
    whole = rest + rank * POINT + 1
    after_discard += rank * POINT + 1
    if rest < after_discard:
        after_discard = rest
    for options in (books(hand & same_rank), runs(hand & same_suit)):
        for cards, needed in options:
            if needed > wilds:
                break
            melded, melded_after_discard = loads(hand - cards, wilds - needed)
            if melded < whole:
                whole = melded
            if melded_after_discard < after_discard:
                after_discard = melded_after_discard
    return whole, after_discard


def stranded(hand: Packed, wilds: int) -> bool:
    """Returns whether a lone wild has no meld to join. `loads` does not count its points."""
    return wilds == 1 and not melded_cards(hand, wilds)


def melded_cards(hand: Packed, wilds: int) -> int:
    """Returns how many of the naturals meld."""
    naturals = hand.bit_count() + (hand & _TWOS).bit_count() + 3 * (hand & _FOURS).bit_count()
    return naturals - loads(hand, wilds)[0] % POINT


@lru_cache(maxsize=1 << 6)
def prospects(hand: Packed, wilds: int) -> Sequence[int]:
    """Returns, for each place, the least load after drawing that card and discarding one."""
    whole, after_discard = loads(hand, wilds)
    # A card that does not meld is discarded again, or replaces a higher card or a stranded wild.
    discarded, kept = (_IMPOSSIBLE, whole) if stranded(hand, wilds) else (whole, after_discard)
    if wilds >= SMALLEST_MELD - 1:
        discarded = min(discarded, loads(hand, wilds - SMALLEST_MELD + 1)[1])
    after = []
    for load, same_rank in _EACH_RANK:
        best = kept + load if kept + load < discarded else discarded
        if one_rank := hand & same_rank:
            for cards, needed in _unfinished_books(one_rank):
                if needed <= wilds and (left := loads(hand - cards, wilds - needed)[1]) < best:
                    best = left
        after += [best] * SUITS
    held = hand | hand >> 1 | hand >> 2  # A run has no use for a second copy of a card.
    for suit in range(SUITS):
        shift = suit * BITS
        for cards, needed, places in _unfinished_runs(held >> shift & _FIRST_SUIT, wilds):
            left = loads(hand - (cards << shift), wilds - needed)[1]
            if left < discarded:
                for place in places:
                    if left < after[place + suit]:
                        after[place + suit] = left
    after.append(whole if stranded(hand, wilds + 1) else loads(hand, wilds + 1)[1])
    return after


@lru_cache(maxsize=1 << 10)
def _unfinished_books(one_rank: Packed) -> list[Option]:
    """Returns the sets of these cards that one more of their rank makes into a book."""
    units = [UNIT[card] for card in unpack(one_rank)]
    if len(units) == 1:
        return [(one_rank, 1)]
    sizes = range(SMALLEST_MELD - 1, len(units) + 1)
    return [(cards, 0) for cards in {sum(some) for size in sizes for some in combinations(units, size)}]


@lru_cache(maxsize=1 << 9)
def _unfinished_runs(one_suit: Packed, wilds: int) -> list[tuple[Packed, int, bytes]]:
    """Returns sets of first-suit cards, the wilds each needs, and the places that complete it as a run."""
    held = places_in(one_suit)
    finishers = defaultdict(list)
    for place in range(0, WILD, SUITS):
        downwards = _stretches(place, [other for other in held if other < place])
        for high, above, count_above in _stretches(place, [other for other in held[::-1] if other > place]):
            for low, below, count_below in downwards:
                needed = max((high - low) // SUITS + 1, SMALLEST_MELD) - count_above - count_below - 1
                if needed <= wilds and high != low:
                    finishers[above + below, needed].append(place)
    return [(cards, needed, bytes(places)) for (cards, needed), places in finishers.items()]


def _stretches(start: int, outwards: list[int]) -> list[tuple[int, Packed, int]]:
    """Returns each place where a run from `start` could end, the cards on the way, and their number."""
    stretches = [(start, 0, 0)]
    for count, place in enumerate(outwards, start=1):
        stretches.append((place, stretches[-1][1] + UNIT_AT[place], count))
    return stretches
