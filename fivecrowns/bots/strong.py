"""The strong player discards with the next draw in mind."""

from fivecrowns.bots import casual, expert
from fivecrowns.game.actions import Move
from fivecrowns.game.state import Phase, View


def choose(view: View) -> Move:
    return expert.choose(view) if view.table.phase is Phase.DISCARD else casual.choose(view)
