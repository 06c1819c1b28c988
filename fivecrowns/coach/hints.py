"""The best move now, with its reason."""

from msgspec import Struct

from fivecrowns.bots import evaluator
from fivecrowns.bots.levels import choose
from fivecrowns.coach.reasons import Reason, reason_for
from fivecrowns.core.arranging import best_spare, least_left, place_to_spare
from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Discard, Move
from fivecrowns.game.players import Level
from fivecrowns.game.state import View


class Hint(Struct, frozen=True):
    move: Move
    reason: Reason


def hint(view: View, level: Level = Level.EXPERT) -> Hint:
    move = choose(level, view)
    return Hint(move, reason_for(view, move))


def hint_in_order(view: View) -> Hint:
    """For a hand in its player's order: of discards that are as good, the one that keeps their melds."""
    move = choose(Level.EXPERT, view)
    if isinstance(move, Discard):
        move = Discard(view.seat, _kindest_equal(view, move))
    return Hint(move, reason_for(view, move))


def _kindest_equal(view: View, best: Discard) -> Card:
    hand, wild = view.hand, view.table.wild
    if view.table.last_turn or not least_left(hand, wild, discarding=True):
        return hand[best_spare(hand, wild)]
    costs = evaluator.costs(view)
    equals = [
        move.card
        for move in sorted(costs, key=lambda move: (move != best, costs[move]))
        if isinstance(move, Discard)
        and (move == best or costs[move] <= min(costs.values()) + evaluator.NOISE)
    ]
    return hand[place_to_spare(hand, wild, equals)]
