"""How a move compares with the best one."""

import math

from msgspec import Struct

from fivecrowns.bots import evaluator, winning
from fivecrowns.bots.levels import choose
from fivecrowns.coach.discards import best_discards, goes_out
from fivecrowns.coach.reasons import Contrast, compare
from fivecrowns.core.solver import best_discard
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.players import Level
from fivecrowns.game.state import View


class Grade(Struct, frozen=True):
    """A move, judged by what its player could have known."""

    lost: float  # These expected points were lost, compared with the best move.
    why: Contrast | None = None  # This is None unless the loss is more than the evaluator's noise.
    resisted: Move | None = None  # A good move has this if the obvious move was clearly worse.
    saved: float = 0  # These expected points were saved, compared with that move.
    to_win: bool = False  # If true, what was lost is some of the chance of winning, at its worth in points.


def grade(view: View, move: Move) -> Grade:
    costs = evaluator.costs(view)
    if isinstance(move, Draw) and (chances := winning.by_pile(view)) and (pile := winning.better_pile(view)):
        better, lost_chance = Draw(view.seat, pile), chances[pile] - chances[move.pile]
        lost = max(winning.WORTH * lost_chance, costs[move] - costs[better])
        return (
            Grade(lost, compare(view, better, move), to_win=True) if lost > evaluator.NOISE else Grade(lost)
        )
    best = min(costs, key=costs.__getitem__)
    lost = min(costs[move] - costs[best], view.table.rules.cap or math.inf)
    # Following a hint is never a mistake, though the expert gives up points to end a round that drags on.
    if lost <= evaluator.NOISE or goes_out(view, move) or move == choose(Level.EXPERT, view):
        obvious = _obvious(view, move)
        saved = min(costs[obvious] - costs[move], view.table.rules.cap or math.inf)
        return Grade(lost, None, obvious, saved) if saved > evaluator.NOISE else Grade(lost)
    if isinstance(move, Discard) and not view.table.last_turn:
        best = Discard(view.seat, best_discards(view)[0])
    return Grade(lost, compare(view, best, move))


def _obvious(view: View, move: Move) -> Move:
    """Returns the move that needs no thought: take only a wild, and discard to leave the fewest points."""
    table = view.table
    if not isinstance(move, Discard):
        return Draw(view.seat, Pile.DISCARD if table.discards[-1].is_wild(table.wild) else Pile.STOCK)
    return Discard(view.seat, best_discard(view.hand, table.wild)[0])
