"""The levels of computer player."""

from fivecrowns.bots import beginner, casual, evaluator, strong
from fivecrowns.game.actions import Move
from fivecrowns.game.players import Level
from fivecrowns.game.state import View

_PLAYERS = {
    Level.BEGINNER: beginner.choose,
    Level.CASUAL: casual.choose,
    Level.STRONG: strong.choose,
    Level.EXPERT: evaluator.cheapest,
}
_PATIENCE = 20  # laps of the table; an ordinary round is over long before


def choose(level: Level, view: View) -> Move:
    """The move that a player of this level makes. The same view always gets the same move."""
    return _PLAYERS[Level.CASUAL if drags(view) else level](view)


def drags(view: View) -> bool:
    """Whether the round has gone on so long that all play as casual, which knows how to end it."""
    return len(view.table.history) >= _PATIENCE * len(view.table.playing) and not view.table.last_turn
