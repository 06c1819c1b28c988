"""What chance gave a seat, in points saved.

Each kind is the worth of what came, less the mean worth of all that could have come, so it averages zero.
Unlike a grade it looks at the real stock, and so it is shown only after the round.
"""

import random
from statistics import fmean

from msgspec import Struct
from msgspec.structs import astuple, replace

from fivecrowns.bots import evaluator
from fivecrowns.bots.appraisal import Appraisal
from fivecrowns.core.cards import Cards
from fivecrowns.game.state import State, Table, View

_SAMPLE = 48  # This many random hands stand in for the average hand.


class Luck(Struct, frozen=True):
    deals: float = 0
    draws: float = 0  # This counts only draws from the draw pile.
    upcards: float = 0  # This counts the card that starts the discard pile, for the seat that is offered it.
    wilds: int = 0  # This counts the wilds that were dealt, or drawn from the draw pile.

    @property
    def points(self) -> float:
        return self.deals + self.draws + self.upcards

    @property
    def whole_points(self) -> int:
        """The sum of the kinds of luck, each rounded as it is shown."""
        return round(self.deals) + round(self.draws) + round(self.upcards)

    def __add__(self, other: "Luck") -> "Luck":
        return Luck(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))


def luck_of_deal(state: State) -> list[Luck]:
    """Returns each seat's luck. All use one sample of hands, so its error drops out of any margin."""
    table, deck = _before_the_upcard(state), state.table.deck
    generator = random.Random(" ".join(state.stock))
    samples = (tuple(generator.sample(deck, table.hand_size)) for _ in range(_SAMPLE))
    average = fmean(_worth(table, hand) for hand in samples)
    luck = [Luck()] * table.seats
    for seat in table.playing:
        hand = state.hands[seat]
        wilds = sum(card.is_wild(table.wild) for card in hand)
        luck[seat] = Luck(deals=_worth(table, hand) - average, wilds=wilds)
    return luck


def luck_of_upcard(state: State) -> Luck:
    """Returns the luck of the seat that plays first. A poor upcard costs no more than the draw pile."""
    table, (upcard,) = _before_the_upcard(state), state.table.discards
    hand = state.hands[table.turn]
    costs, passing = evaluator.draw_costs(View(table, table.turn, hand)), -_worth(table, hand)
    average = fmean(min(costs[card], passing) for card in (upcard, *state.stock))
    return Luck(upcards=average - min(costs[upcard], passing))


def luck_of_draw(state: State) -> Luck:
    """Returns the luck of the card that is about to be drawn."""
    wild, drawn = state.table.wild, state.stock[0]
    costs = evaluator.draw_costs(state.view(state.table.turn))
    average = fmean(costs[card] for card in state.stock)
    return Luck(draws=average - costs[drawn], wilds=int(drawn.is_wild(wild)))


def _before_the_upcard(state: State) -> Table:
    return replace(state.table, discards=())


def _worth(table: Table, hand: Cards) -> float:
    return -Appraisal(View(table, table.turn, hand)).holding()
