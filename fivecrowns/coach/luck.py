"""What chance gave a seat, beside what it gives on average."""

from statistics import fmean

from msgspec import Struct

from fivecrowns.bots import evaluator
from fivecrowns.core.rules import deck_for
from fivecrowns.game.state import State


class Luck(Struct, frozen=True):
    wilds: int = 0  # dealt, or drawn from the stock
    expected_wilds: float = 0
    draws: float = 0  # the points that cards from the stock saved, beyond an average card's

    def __add__(self, other: "Luck") -> "Luck":
        return Luck(
            self.wilds + other.wilds, self.expected_wilds + other.expected_wilds, self.draws + other.draws
        )


def luck_of_deal(state: State, seat: int) -> Luck:
    wild, hand = state.table.wild, state.hands[seat]
    share = fmean(card.is_wild(wild) for card in deck_for(state.table.seats))
    return Luck(sum(card.is_wild(wild) for card in hand), share * len(hand))


def luck_of_draw(state: State) -> Luck:
    """Of the card about to be drawn. Unlike a grade it uses the real stock, so it averages exactly zero."""
    wild, drawn = state.table.wild, state.stock[0]
    costs = evaluator.draw_costs(state.view(state.table.turn))
    return Luck(
        int(drawn.is_wild(wild)),
        fmean(card.is_wild(wild) for card in state.stock),
        fmean(costs[card] for card in state.stock) - costs[drawn],
    )
