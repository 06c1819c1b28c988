"""The networks' estimates for one turn before anyone has gone out."""

from fivecrowns.bots.counting import unseen_by_place
from fivecrowns.bots.features import Situation, rivals_of
from fivecrowns.bots.network import networks
from fivecrowns.bots.prospects import Hand, hand_of, shortlist, with_card, without_card
from fivecrowns.game.state import View


class Appraisal:
    """Costs are points: the seat's score for the round, less the mean of the others'. Cards are places."""

    def __init__(self, view: View) -> None:
        self.hand = hand_of(view.hand, view.table.wild)
        self.copies = unseen_by_place(view)
        self._view, self._rivals = view, rivals_of(view)
        self._now = Situation(view, self._rivals, self.copies)
        self._table = self._now.table_inputs()
        self._keep, self._gift = networks().keep.primed(self._table), networks().gift.primed(self._table)
        self._gifts: dict[int, float] = {}

    def discarding(self, place: int) -> float:
        return self._turn(self._now, self.hand, place)

    def taking(self, place: int) -> float:
        """The cost of taking this card from the discard pile, and then discarding best."""
        return self._best(self._now, place)

    def drawing(self, place: int) -> float:
        """The same from the stock, which leaves one copy fewer unseen."""
        copies = self.copies.copy()
        if copies[place] and sum(copies) > 1:
            copies[place] -= 1
        return self._best(Situation(self._view, self._rivals, copies), place)

    def holding(self) -> float:
        """The cost of drawing from the stock, judged from the hand as it is and not draw by draw."""
        stock = networks().stock
        return stock.estimate(stock.primed(self._table), self._now.hand_inputs(*self.hand))

    def takes(self, top: int) -> bool:
        return self.taking(top) < self.holding()

    def _best(self, situation: Situation, drawn: int) -> float:
        hand = with_card(self.hand, drawn)
        return min(self._turn(situation, hand, place) for place in shortlist(hand))

    def _turn(self, situation: Situation, hand: Hand, discard: int) -> float:
        if discard not in self._gifts:
            gain = networks().gift.estimate(self._gift, self._now.discard_inputs(discard))
            self._gifts[discard] = gain / len(self._rivals)
        kept = situation.hand_inputs(*without_card(hand, discard))
        return networks().keep.estimate(self._keep, kept) + self._gifts[discard]
