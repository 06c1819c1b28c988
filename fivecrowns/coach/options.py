"""Every move that a seat could make, with the figures that tell them apart."""

from msgspec import Struct

from fivecrowns.bots import evaluator
from fivecrowns.coach.outlook import Outlook
from fivecrowns.core.cards import Card, without
from fivecrowns.core.solver import best_discard, penalty
from fivecrowns.game.actions import Discard, Move
from fivecrowns.game.state import View


class Option(Struct, frozen=True):
    """What one discard leaves."""

    card: Card
    cost: float  # It costs this many expected points more than the advised discard.
    score: int
    outs: int  # This many unseen cards would let the hand go out next turn.
    melding: int  # This many would meld and save points.
    unseen: int
    breaks_a_meld: bool


Options = dict[Card, Option]


def ranked(view: View, advised: Move) -> dict[Move, float]:
    """Returns each move's cost beyond the advised one, which comes first. The rest follow, cheapest first."""
    costs = evaluator.costs(view)
    order = sorted(costs, key=lambda move: (move != advised, costs[move]))
    return {move: costs[move] - costs[advised] for move in order}


def options(view: View, advised: Move) -> Options:
    """Returns the ranked discards. There are none while a draw is due."""
    moves = ranked(view, advised) if view.must_discard else {}
    return {
        move.card: _option(view, move.card, cost) for move, cost in moves.items() if isinstance(move, Discard)
    }


def _option(view: View, card: Card, cost: float) -> Option:
    ahead = Outlook(view, without(view.hand, card))
    outs, melding = ahead.chance(ahead.outs), ahead.chance(ahead.melding)
    wild, score = view.table.wild, view.table.rules.score(ahead.points)
    whole = penalty(view.hand, wild)
    is_loose_or_spare = ahead.points in (whole - card.points(wild), whole, best_discard(view.hand, wild)[1])
    return Option(card, cost, score, outs.copies, melding.copies, outs.among, not is_loose_or_spare)
