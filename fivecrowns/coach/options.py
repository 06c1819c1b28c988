"""Every move that a seat could make, with the figures that tell them apart."""

from msgspec import Struct

from fivecrowns.bots import evaluator
from fivecrowns.coach.outlook import Outlook
from fivecrowns.core.cards import Card, without
from fivecrowns.game.actions import Discard, Move
from fivecrowns.game.state import View


class Option(Struct, frozen=True):
    """What one discard leaves."""

    card: Card
    cost: float  # It costs this many expected points more than the advised discard.
    score: int
    outs: int  # This many unseen cards would let the hand go out next turn.
    unseen: int
    average: int  # This is the score to expect after one more draw.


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
    outs = ahead.chance(ahead.outs)
    return Option(card, cost, ahead.score, outs.copies, outs.among, round(ahead.average))
