"""What each move is expected to cost, in points. The expert plays by it, and the coach explains it."""

from collections import Counter

from fivecrowns.bots.counting import unseen
from fivecrowns.core.cards import Card, Cards, without
from fivecrowns.core.solver import best_discard, penalty
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.state import Phase, View

__all__ = ["NOISE", "costs", "draw_costs", "unseen"]

NOISE = 0.5
"""The difference in points inside which two moves cannot be told apart."""

_GOING_OUT = -10.0


def costs(view: View) -> dict[Move, float]:
    """Every distinct draw or discard of the seat on turn, with its expected cost. Lower is better."""
    table, left = view.table, unseen(view)
    if table.phase is Phase.DISCARD:
        return {
            Discard(view.seat, card): _kept(view, without(view.hand, card), left)
            for card in sorted(set(view.hand))
        }
    drawn = draw_costs(view)
    stock = sum(drawn[card] * copies for card, copies in left.items()) / left.total()
    return {Draw(view.seat, Pile.STOCK): stock, Draw(view.seat, Pile.DISCARD): drawn[table.discards[-1]]}


def draw_costs(view: View) -> dict[Card, float]:
    """For each of the 56 cards, the cost of drawing it from the stock and then discarding best."""
    left, wild = unseen(view), view.table.wild
    hands = {card: (*view.hand, card) for card in Card}
    return {
        card: _kept(view, without(hand, best_discard(hand, wild)[0]), left) for card, hand in hands.items()
    }


def _kept(view: View, hand: Cards, left: Counter[Card]) -> float:
    table = view.table
    points = penalty(hand, table.wild)
    if table.last_turn:
        return table.rules.score(points)
    if not points:
        return _GOING_OUT
    after = sum(best_discard((*hand, card), table.wild)[1] * copies for card, copies in left.items())
    return after / left.total()
