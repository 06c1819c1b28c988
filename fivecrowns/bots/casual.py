"""The casual player keeps its leftover points as low as it can right now."""

from fivecrowns.core.solver import best_discard, penalty
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.state import Phase, View


def choose(view: View) -> Move:
    table = view.table
    if table.phase is Phase.DISCARD:
        return Discard(view.seat, best_discard(view.hand, table.wild)[0])
    _, after = best_discard((*view.hand, table.discards[-1]), table.wild)
    helps = not after or after < penalty(view.hand, table.wild)
    return Draw(view.seat, Pile.DISCARD if helps else Pile.STOCK)
