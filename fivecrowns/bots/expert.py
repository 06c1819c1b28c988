"""The expert makes the move that the evaluator finds cheapest."""

from fivecrowns.bots.evaluator import costs
from fivecrowns.game.actions import Move
from fivecrowns.game.state import View


def choose(view: View) -> Move:
    cost = costs(view)
    return min(cost, key=cost.__getitem__)
