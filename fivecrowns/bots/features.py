"""The networks' inputs, each scaled to be near 1. build/training/features.h must compute the same."""

from collections import defaultdict
from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

from fivecrowns.bots.counting import Tells, tells
from fivecrowns.bots.network import OWN_INPUTS, Vector
from fivecrowns.bots.prospects import (
    POINT,
    RANK_AT,
    SUITS,
    UNIT_AT,
    WILD,
    loads,
    melded_cards,
    place_of,
    places_in,
    prospects,
    stranded,
)
from fivecrowns.core.cards import RANKS, Wild
from fivecrowns.core.search import Packed
from fivecrowns.game.state import View

_NOTHING_TO_WEIGH = (1.0,) + (0.0,) * (OWN_INPUTS - 1)  # a hand that is out, or a wild as a discard
_ABOVE_KINGS = RANK_AT[WILD]
_LOW = 7  # points


class Rival(NamedTuple):
    """Another seat's tells, with the cards as places."""

    held: list[int]
    thrown: list[int]
    passed: list[int]
    took_last: bool

    @classmethod
    def of(cls, seat: Tells, wild: Wild) -> "Rival":
        piles = seat.held, seat.thrown, seat.passed
        held, thrown, passed = ([place_of(card, wild) for card in pile] for pile in piles)
        return cls(held, thrown, passed, seat.took_last)

    def progress(self) -> Vector:
        """Signs of being nearly out: cards taken, and low discards, which mean no high card is loose."""
        depths = [(_ABOVE_KINGS - RANK_AT[place]) / 5 for place in self.thrown] or [0.0]
        taken = min(len(self.held), 6) / 2, self.held.count(WILD), self.took_last
        return *taken, bool(self.thrown), depths[-1], max(depths), sum(depths) / len(depths)


def rivals_of(view: View) -> list[Rival]:
    """In order of play, the next seat first."""
    table, shown = view.table, tells(view.table)
    order = sorted(table.playing, key=lambda seat: (seat - view.seat) % table.seats)
    return [Rival.of(shown[seat], table.wild) for seat in order[1:]]


class Situation:
    """All that the seat on turn knows besides its own hand. `copies` are the unseen cards, by place."""

    def __init__(self, view: View, rivals: list[Rival], copies: list[int]) -> None:
        self._table, self._rivals = view.table, rivals
        self._copies, self._total = copies, sum(copies)
        self._offered = _offers(rivals[-1], copies)

    def table_inputs(self) -> Vector:
        size, count = self._table.hand_size, len(self._rivals)
        laps = sum(len(rival.thrown) for rival in self._rivals) / count
        progress = [rival.progress() for rival in self._rivals]
        return (
            *(size == cards for cards in RANKS),
            *((size - 8) / 4, self._table.wild is None, 1 / count, count > 1, count / 6),
            *(min(laps, 2) / 2, min(laps, 3) / 2, min(laps, 5) / 3, min(laps, 10) / 4),
            *(log(self._total / 100), 10 * self._copies[WILD] / self._total),
            *progress[0],
            *(sum(signs) / count for signs in zip(*progress, strict=True)),
        )

    def hand_inputs(self, hand: Packed, wilds: int) -> Vector:
        """What is left over now, and what would be after a wild, two wilds or a card of either pile."""
        whole, after_discard = loads(hand, wilds)
        if not whole:
            return _NOTHING_TO_WEIGH
        after, loose = prospects(hand, wilds), whole % POINT
        return (
            *(0.0, whole // POINT / 20, loose / 3, float(loose == 1), float(loose == 2)),
            *(after_discard // POINT / 20, after_discard % POINT / 3),
            *(wilds / 2, float(stranded(hand, wilds))),
            *(after[WILD] // POINT / 15, after[WILD] % POINT / 2, loads(hand, wilds + 2)[1] // POINT / 10),
            *self._next_draw(after, loose),
            melded_cards(hand, wilds) / 6,
            *self._loose_cards(hand, wilds),
        )

    def discard_inputs(self, place: int) -> Vector:
        """How many of the card's partners are unseen, and how the next seat has treated its like."""
        if place == WILD:
            return _NOTHING_TO_WEIGH
        rank, scale, (held, thrown, passed, _) = RANK_AT[place], 50 / self._total, self._rivals[0]
        below2, below, above, above2 = (scale * copies for copies in self._neighbours(place))
        ranks = [RANK_AT[other] for other in thrown] or [_ABOVE_KINGS]
        return (
            *(0.0, (rank - 8) / 4, rank == 3, rank == 4, rank == 12, rank == 13),
            *(scale * self._of_rank(place) / 2, scale * self._copies[place]),
            *(below + above, below2 + above2, below2 * below + below * above + above * above2),
            *(rank > ranks[-1], (rank - ranks[-1]) / 5, rank > min(ranks), (rank - min(ranks)) / 5),
            min(sum(other != WILD and other % SUITS == place % SUITS for other in held), 2),
            *(kin for pile in (held, thrown[-1:], thrown[:-1], passed) for kin in _kinship(place, pile)),
        )

    def _next_draw(self, after: Sequence[int], loose: int) -> Vector:
        from_stock: defaultdict[int, int] = defaultdict(int)
        from_pile: defaultdict[int, float] = defaultdict(float)
        for load, copies, offered in zip(after, self._copies, self._offered, strict=True):
            from_stock[load] += copies
            from_pile[load] += offered
        mean = root = cards = low = 0.0
        left, left_from_pile = [0.0] * POINT, [0.0] * POINT  # chances, by the number of cards left over
        for load, copies in from_stock.items():
            chance, (points, count) = copies / self._total, divmod(load, POINT)
            mean += chance * points
            root += chance * sqrt(points)
            cards += chance * count
            low += chance * (points <= _LOW)
            left[count] += chance
            left_from_pile[count] += from_pile[load]
        saving = sum(chance * max(mean - load // POINT, 0) for load, chance in from_pile.items())
        return (
            *(mean / 10, root / 2, cards / 2, 5 * left[0], 3 * sqrt(left[0])),
            *(3 * left[1], 3 * left[2], 3 * left[3]),
            *(4 * sum(left[:loose]), 5 * sum(left[: loose - 1]), 2 * low),
            *(6 * left_from_pile[0], 5 * sum(left_from_pile[:loose]), saving / 2),
        )

    def _loose_cards(self, hand: Packed, wilds: int) -> Vector:
        """The highest and lowest cards that may be left over, and the chances of drawing them a partner."""
        whole = loads(hand, wilds)[0]
        ranks, mates, near, far = [], 0, 0, 0
        for place in places_in(hand):
            rest = whole - RANK_AT[place] * POINT - 1
            if rest >= 0 and loads(hand - UNIT_AT[place], wilds)[0] == rest:
                below2, below, above, above2 = self._neighbours(place)
                ranks.append(RANK_AT[place])
                mates, near, far = mates + self._of_rank(place), near + below + above, far + below2 + above2
        total = self._total
        return ranks[0] / 8, ranks[-1] / 8, 4 * mates / total, 8 * near / total, 8 * far / total

    def _of_rank(self, place: int) -> int:
        first = place - place % SUITS
        return sum(self._copies[first : first + SUITS])

    def _neighbours(self, place: int) -> list[int]:
        """The unseen copies of the two cards below this one in its suit, and of the two above."""
        others = place - 2 * SUITS, place - SUITS, place + SUITS, place + 2 * SUITS
        return [self._copies[other] if 0 <= other < WILD else 0 for other in others]


def _offers(previous: Rival, copies: list[int]) -> list[float]:
    """By place, a rough chance that the previous seat throws that card next: high, and of no use to it."""
    readiness = {RANK_AT[place]: 1.5 for place in (*previous.thrown, *previous.passed)}
    readiness |= {RANK_AT[place]: 0.3 for place in previous.held}
    readiness[_ABOVE_KINGS] = 0
    weights = [
        count * rank * rank * readiness.get(rank, 1) for count, rank in zip(copies, RANK_AT, strict=True)
    ]
    total = sum(weights) or 1
    return [weight / total for weight in weights]


def _kinship(place: int, pile: list[int]) -> Vector:
    """Whether the pile has a card of this rank, and one of this suit 1, 2 and 3 ranks away."""
    kin = [0.0] * 4
    for other in pile:
        steps = abs(RANK_AT[other] - RANK_AT[place])
        if other != WILD and steps < len(kin) and (not steps or other % SUITS == place % SUITS):
            kin[steps] = 1.0
    return kin
