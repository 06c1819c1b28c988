"""The levels of computer player."""

from enum import StrEnum

from fivecrowns.bots import casual
from fivecrowns.game.actions import Move
from fivecrowns.game.state import View


class Level(StrEnum):
    CASUAL = "casual"


_PLAYERS = {Level.CASUAL: casual.choose}


def choose(level: Level, view: View) -> Move:
    """The move that a player of this level makes. The same view always gets the same move."""
    return _PLAYERS[level](view)
