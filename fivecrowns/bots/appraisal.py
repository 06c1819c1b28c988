"""The networks' estimates for one turn before anyone has gone out."""

from collections import defaultdict
from functools import cache, partial
from statistics import fmean

from fivecrowns.bots import winning
from fivecrowns.bots.counting import unseen_by_place
from fivecrowns.bots.features import Situation, rivals_of
from fivecrowns.bots.network import Vector, networks
from fivecrowns.bots.prospects import (
    POINT,
    WILD,
    Hand,
    hand_of,
    loads,
    prospects,
    shortlist,
    with_card,
    without_card,
)
from fivecrowns.game.state import View

_CLOSE = 0.7  # The `stock` network is seldom more stakes than this from the mean of the draws.


class Appraisal:
    """The expected costs of a seat's moves. Cards are given as places (see `prospects`).

    A cost is in points: the seat's score for the round, less the mean of the others' scores.
    With `to_win`, it is less by the worth of the chance of winning the game.
    """

    def __init__(self, view: View, to_win: bool = False) -> None:
        self.hand = hand_of(view.hand, view.table.wild)
        self.copies = unseen_by_place(view)
        self._view, self._rivals = view, rivals_of(view)
        self._now = Situation(view, self._rivals, self.copies)
        self._table = self._now.table_inputs()
        self._keep, self._gift = networks().keep.primed(self._table), networks().gift.primed(self._table)
        self._gifts: dict[int, float] = {}
        self._chance_on = cache(partial(winning.if_it_ends_on, view)) if to_win else None

    def discarding(self, place: int) -> float:
        return self._turn(self._now, self._keep, self.hand, place)

    def taking(self, place: int) -> float:
        """Returns the cost of taking this card from the discard pile, and then discarding best."""
        return self._best(self._now, self._keep, place)

    def drawing(self, place: int) -> float:
        """Returns the cost of getting this card from the draw pile, which leaves one copy fewer unseen."""
        copies = self.copies.copy()
        if copies[place] and sum(copies) > 1:
            copies[place] -= 1
        then = Situation(self._view, self._rivals, copies)
        return self._best(then, networks().keep.primed(then.table_inputs()), place)

    def holding(self) -> float:
        """Returns the cost of using the draw pile, estimated from the hand and not card by card."""
        stock = networks().stock
        stakes = stock.estimate(stock.primed(self._table), self._now.hand_inputs(*self.hand))
        return stakes * self._now.stake

    def takes(self, top: int) -> bool:
        """Returns whether to take `top`. A card to be discarded again is taken only if that goes out."""
        hand = with_card(self.hand, top)
        cost = {place: self._turn(self._now, self._keep, hand, place) for place in shortlist(hand)}
        taking, stock = min(cost.values()), self.holding()
        if cost.get(top) == taking and loads(*self.hand)[0]:
            return False
        # The quick estimate knows nothing of winning.
        is_close = self._chance_on or abs(taking - stock) < _CLOSE * self._now.stake
        return taking < (self._mean_draw() if is_close else stock)

    def _mean_draw(self) -> float:
        """Averages all draws. Cards that leave the same load, now and with a wild, share one estimate."""
        naturals, wilds = self.hand
        now, later = prospects(naturals, wilds), prospects(naturals, wilds + 1)
        kinds = defaultdict(list)
        for place, copies in enumerate(self.copies):
            if copies:
                kinds[place == WILD, now[place], later[place]].append(place)
        costs = [self.drawing(alike[len(alike) // 2]) for alike in kinds.values()]
        return fmean(costs, [sum(self.copies[place] for place in alike) for alike in kinds.values()])

    def _best(self, situation: Situation, primed: Vector, drawn: int) -> float:
        hand = with_card(self.hand, drawn)
        return min(self._turn(situation, primed, hand, place) for place in shortlist(hand))

    def _turn(self, situation: Situation, primed: Vector, hand: Hand, discard: int) -> float:
        if discard not in self._gifts:
            gain = networks().gift.estimate(self._gift, self._now.discard_inputs(discard))
            self._gifts[discard] = gain / len(self._rivals)
        kept = without_card(hand, discard)
        stakes = networks().keep.estimate(primed, situation.hand_inputs(*kept)) + self._gifts[discard]
        return stakes * self._now.stake - winning.WORTH * self._chance_of_winning(kept)

    def _chance_of_winning(self, kept: Hand) -> float:
        """Estimates it as if the next draw settled the round."""
        if not self._chance_on:
            return 0
        return fmean([self._chance_on(load // POINT) for load in prospects(*kept)], self.copies)
