"""The best move now, with its reason."""

from msgspec import Struct

from fivecrowns.bots.levels import choose
from fivecrowns.coach.reasons import Reason, reason_for
from fivecrowns.game.actions import Move
from fivecrowns.game.players import Level
from fivecrowns.game.state import View


class Hint(Struct, frozen=True):
    move: Move
    reason: Reason


def hint(view: View, level: Level = Level.EXPERT) -> Hint:
    move = choose(level, view)
    return Hint(move, reason_for(view, move))
