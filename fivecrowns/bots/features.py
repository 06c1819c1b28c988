"""The networks' inputs by name, each scaled to be near 1. build/training/features.h must match this."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf, log, sqrt
from typing import NamedTuple

from fivecrowns.bots.counting import Tells, tells
from fivecrowns.bots.network import Inputs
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

_ABOVE_KINGS = RANK_AT[WILD]
_HALVING_CAP = 10  # A scoring cap of this many points halves the stake.


class Rival(NamedTuple):
    """Another seat's `Tells`, with the cards as places."""

    held: list[int]
    discarded: list[int]
    passed: list[int]
    took_last: bool

    @classmethod
    def of(cls, seat: Tells, wild: Wild) -> "Rival":
        piles = seat.held, seat.discarded, seat.passed
        held, discarded, passed = ([place_of(card, wild) for card in pile] for pile in piles)
        return cls(held, discarded, passed, seat.took_last)

    @property
    def lowest_discard(self) -> int:
        return min((RANK_AT[place] for place in self.discarded), default=_ABOVE_KINGS)

    def progress(self) -> Inputs:
        """Returns signs of being nearly out: cards taken, and low discards, meaning no high card is loose."""
        depths = [(_ABOVE_KINGS - RANK_AT[place]) / 5 for place in self.discarded] or [0.0]
        return {
            "cards taken": min(len(self.held), 6) / 2,
            "wilds taken": self.held.count(WILD),
            "took last": self.took_last,
            "has played": bool(self.discarded),
            "last depth": depths[-1],
            "greatest depth": max(depths),
            "mean depth": sum(depths) / len(depths),
        }


def rivals_of(view: View) -> list[Rival]:
    """Returns the other seats in order of play, the next seat first."""
    table, shown = view.table, tells(view.table)
    order = table.starting_at(view.seat, table.playing)
    return [Rival.of(shown[seat], table.wild) for seat in order[1:]]


class Situation:
    """All that the seat on turn knows besides its own hand. `copies` are the unseen cards, by place."""

    def __init__(self, view: View, rivals: list[Rival], copies: list[int]) -> None:
        self._table, self._rivals = view.table, rivals
        self._copies, self._total = copies, sum(copies)
        self._offered = _offers(rivals[-1], copies)
        self._cap = view.table.rules.cap or inf
        # A cap shrinks every cost. The networks estimate it in stakes, so that it is as exact under any cap.
        self.stake = 1 / (1 + _HALVING_CAP / self._cap)

    def table_inputs(self) -> Inputs:
        size, count = self._table.hand_size, len(self._rivals)
        laps = sum(len(rival.discarded) for rival in self._rivals) / count
        progress = [rival.progress() for rival in self._rivals]
        return {
            **{f"{cards} cards": size == cards for cards in RANKS},
            "hand size": (size - 8) / 4,
            "only jokers": self._table.wild is None,
            "tightness of cap": 3 * (1 - self.stake),
            "share of a rival": 1 / count,
            "several rivals": count > 1,
            "rivals": count / 6,
            "laps to 2": min(laps, 2) / 2,
            "laps to 3": min(laps, 3) / 2,
            "laps to 5": min(laps, 5) / 3,
            "laps to 10": min(laps, 10) / 4,
            "unseen cards": log(self._total / 100),
            "unseen wilds": 10 * self._copies[WILD] / self._total,
            **{f"next: {name}": sign for name, sign in progress[0].items()},
            **{f"all: {name}": sum(signs[name] for signs in progress) / count for name in progress[0]},
        }

    def hand_inputs(self, hand: Packed, wilds: int) -> Inputs:
        """Describes what is left over now, and after a wild, two wilds or a card from either pile."""
        whole, after_discard = loads(hand, wilds)
        if not whole:
            return {"out": 1}
        after, loose = prospects(hand, wilds), whole % POINT
        return {
            "out": 0,
            "points": whole // POINT / 20,
            "loose": loose / 3,
            "one loose": float(loose == 1),
            "two loose": float(loose == 2),
            "points less a card": after_discard // POINT / 20,
            "loose less a card": after_discard % POINT / 3,
            "wilds": wilds / 2,
            "stranded wild": float(stranded(hand, wilds)),
            "points with a wild": after[WILD] // POINT / 15,
            "loose with a wild": after[WILD] % POINT / 2,
            "points with two wilds": loads(hand, wilds + 2)[1] // POINT / 10,
            **self._next_draw(after, loose),
            "melded": melded_cards(hand, wilds) / 6,
            **self._loose_cards(hand, wilds),
        }

    def discard_inputs(self, place: int) -> Inputs:
        """Describes the card's unseen partners, and what the next seat has done with similar cards."""
        if place == WILD:
            return {"wild": 1}
        rank, scale, (held, discarded, passed, _) = RANK_AT[place], 50 / self._total, self._rivals[0]
        below2, below, above, above2 = (scale * copies for copies in self._neighbors(place))
        last, lowest = RANK_AT[discarded[-1]] if discarded else _ABOVE_KINGS, self._rivals[0].lowest_discard
        return {
            "wild": 0,
            "rank": (rank - 8) / 4,
            "three": rank == 3,
            "four": rank == 4,
            "queen": rank == 12,
            "king": rank == 13,
            "unseen mates": scale * self._of_rank(place) / 2,
            "unseen twins": scale * self._copies[place],
            "unseen neighbours": below + above,
            "unseen neighbours but one": below2 + above2,
            "unseen runs": below2 * below + below * above + above * above2,
            "above last thrown": rank > last,
            "less last thrown": (rank - last) / 5,
            "above lowest thrown": rank > lowest,
            "less lowest thrown": (rank - lowest) / 5,
            "held of suit": min(sum(other != WILD and other % SUITS == place % SUITS for other in held), 2),
            **_related_cards("held", place, held),
            **_related_cards("last thrown", place, discarded[-1:]),
            **_related_cards("thrown before", place, discarded[:-1]),
            **_related_cards("passed", place, passed),
        }

    def _next_draw(self, after: Sequence[int], loose: int) -> Inputs:
        from_stock: defaultdict[int, int] = defaultdict(int)
        from_pile: defaultdict[int, float] = defaultdict(float)
        for load, copies, offered in zip(after, self._copies, self._offered, strict=True):
            from_stock[load] += copies
            from_pile[load] += offered
        mean = root = cards = score = 0.0
        left, left_from_pile = [0.0] * POINT, [0.0] * POINT  # These are chances, indexed by cards left over.
        for load, copies in from_stock.items():
            chance, (points, count) = copies / self._total, divmod(load, POINT)
            mean += chance * points
            root += chance * sqrt(points)
            cards += chance * count
            score += chance * min(points, self._cap)
            left[count] += chance
            left_from_pile[count] += from_pile[load]
        # The mean score is within the cap, so a card that beats it is too.
        saving = sum(chance * max(score - load // POINT, 0) for load, chance in from_pile.items())
        return {
            "stock: points": mean / 10,
            "stock: root of points": root / 2,
            "stock: score": score / self.stake / 10,
            "stock: loose": cards / 2,
            "stock: out": 5 * left[0],
            "stock: root of out": 3 * sqrt(left[0]),
            "stock: one loose": 3 * left[1],
            "stock: two loose": 3 * left[2],
            "stock: three loose": 3 * left[3],
            "stock: fewer loose": 4 * sum(left[:loose]),
            "stock: far fewer loose": 5 * sum(left[: loose - 1]),
            "pile: out": 6 * left_from_pile[0],
            "pile: fewer loose": 5 * sum(left_from_pile[:loose]),
            "pile: saving": saving / self.stake / 2,
        }

    def _loose_cards(self, hand: Packed, wilds: int) -> Inputs:
        """Describes the highest and lowest loose cards, and the chances of drawing them a partner."""
        whole = loads(hand, wilds)[0]
        ranks, mates, near, far = [], 0, 0, 0
        for place in places_in(hand):
            rest = whole - RANK_AT[place] * POINT - 1
            if rest >= 0 and loads(hand - UNIT_AT[place], wilds)[0] == rest:
                below2, below, above, above2 = self._neighbors(place)
                ranks.append(RANK_AT[place])
                mates, near, far = mates + self._of_rank(place), near + below + above, far + below2 + above2
        return {
            "highest loose": ranks[0] / 8,
            "lowest loose": ranks[-1] / 8,
            "draws a mate": 4 * mates / self._total,
            "draws a neighbour": 8 * near / self._total,
            "draws a neighbour but one": 8 * far / self._total,
        }

    def _of_rank(self, place: int) -> int:
        first = place - place % SUITS
        return sum(self._copies[first : first + SUITS])

    def _neighbors(self, place: int) -> list[int]:
        """Returns the unseen copies of the two cards below this one in its suit, and of the two above."""
        others = place - 2 * SUITS, place - SUITS, place + SUITS, place + 2 * SUITS
        return [self._copies[other] if 0 <= other < WILD else 0 for other in others]


def _offers(previous: Rival, copies: list[int]) -> list[float]:
    """Returns, for each place, a rough chance that the previous seat discards that card next.

    Players work down from their highest loose card, so a higher one goes only if it has just been drawn.
    """
    lowest = previous.lowest_discard
    readiness = {rank: 0.5 if rank > lowest else 0.82 ** (lowest - rank) for rank in RANKS}
    for rank in {RANK_AT[place] for place in (*previous.held, *previous.discarded) if place != WILD}:
        readiness[rank] *= 0.6
    weights = [count * readiness.get(rank, 0) for count, rank in zip(copies, RANK_AT, strict=True)]
    total = sum(weights) or 1
    return [weight / total for weight in weights]


def _related_cards(name: str, place: int, pile: list[int]) -> Inputs:
    """Describes whether the pile has a card of this rank, and one of this suit 1, 2 and 3 ranks away."""
    related = [0.0] * 4
    for other in pile:
        steps = abs(RANK_AT[other] - RANK_AT[place])
        if other != WILD and steps < len(related) and (not steps or other % SUITS == place % SUITS):
            related[steps] = 1.0
    return {f"{name}: {steps} away": found for steps, found in enumerate(related)}
