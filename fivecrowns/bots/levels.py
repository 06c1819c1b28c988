"""The levels of computer player."""

from fivecrowns.bots import casual
from fivecrowns.game.actions import Move
from fivecrowns.game.players import Level
from fivecrowns.game.state import View

_PLAYERS = {Level.CASUAL: casual.choose}


def choose(level: Level, view: View) -> Move:
    """The move that a player of this level makes. The same view always gets the same move."""
    return _PLAYERS[level](view)
