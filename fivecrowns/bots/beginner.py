"""The beginner collects cards of a kind. It clings to pairs, however high, and overlooks half-made runs."""

from fivecrowns.core.cards import Card, by_rank
from fivecrowns.core.solver import arrange, best_discard
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.state import Phase, View


def choose(view: View) -> Move:
    if view.table.phase is Phase.DISCARD:
        return Discard(view.seat, _discard(view))
    top, wild = view.table.discards[-1], view.table.wild
    wanted = top.is_wild(wild) or sum(card.rank == top.rank for card in view.hand) > 1
    return Draw(view.seat, Pile.DISCARD if wanted else Pile.STOCK)


def _discard(view: View) -> Card:
    wild = view.table.wild
    best, left = best_discard(view.hand, wild)
    if not left or view.table.last_turn:
        return best
    ranks = [card.rank for card in view.hand]
    loose = [card for card in arrange(view.hand, wild).leftover if not card.is_wild(wild)]
    return max(loose, key=lambda card: (ranks.count(card.rank) == 1, by_rank(card)), default=best)
