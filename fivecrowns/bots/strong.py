"""The strong player counts cards, and keeps the hand that should leave least after one more draw."""

from statistics import fmean

from fivecrowns.bots import evaluator
from fivecrowns.bots.counting import unseen_by_place
from fivecrowns.bots.prospects import (
    POINT,
    WILD,
    Hand,
    hand_of,
    loads,
    place_of,
    prospects,
    shortlist,
    with_card,
    without_card,
)
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.state import Phase, View

_GOING_OUT = -10  # Going out is worth about the points that the others are then caught with.
_WORTHWHILE = 0.3  # The top discard must save this share of the expected leftover to beat an unseen card.


def choose(view: View) -> Move:
    table = view.table
    if table.last_turn:
        costs = evaluator.costs(view)
        return min(costs, key=costs.__getitem__)
    hand, copies = hand_of(view.hand, table.wild), unseen_by_place(view)
    if table.phase is Phase.DISCARD:
        _, place = _best_discard(hand, copies)
        return Discard(view.seat, min(card for card in view.hand if place_of(card, table.wild) == place))
    top = place_of(table.discards[-1], table.wild)
    outlook, place = _best_discard(with_card(hand, top), copies)
    saves = place != top and outlook < (1 - _WORTHWHILE) * _outlook(hand, copies)
    return Draw(view.seat, Pile.DISCARD if saves or top == WILD or outlook == _GOING_OUT else Pile.STOCK)


def _best_discard(hand: Hand, copies: list[int]) -> tuple[float, int]:
    return min((_outlook(without_card(hand, place), copies), place) for place in shortlist(hand))


def _outlook(hand: Hand, copies: list[int]) -> float:
    if not loads(*hand)[0]:
        return _GOING_OUT
    points = [load // POINT or _GOING_OUT for load in prospects(*hand)]
    return fmean(points, copies)
