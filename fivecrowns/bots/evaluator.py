"""What each move is expected to cost, in points. The expert plays by it, and the coach explains it.

On a last turn a cost is the seat's exact expected score. Before that it is an estimate of the seat's
score for the round less the mean of the others', so it can be negative. Scores are within any cap.
In the game's last round, that estimate also counts the chance of winning.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import inf

from fivecrowns.bots import winning
from fivecrowns.bots.appraisal import Appraisal
from fivecrowns.bots.counting import unseen
from fivecrowns.bots.prospects import WILD, loads, place_of, points_after_drawing, shortlist, without_card
from fivecrowns.core.cards import Card
from fivecrowns.core.solver import highest_first
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.state import Phase, View
from fivecrowns.game.to_win import is_last_round

__all__ = ["NOISE", "cheapest", "costs", "draw_costs", "unseen"]

NOISE = 0.7
"""The difference in points inside which two moves cannot be told apart. See docs/strength.md."""

_EPSILON = 0.01


def costs(view: View) -> dict[Move, float]:
    """Returns every distinct draw or discard of the seat on turn, with its expected cost. Lower is better."""
    if view.table.phase is Phase.DISCARD:
        return {Discard(view.seat, card): cost for card, cost in _discard_costs(view).items()}
    top, left, drawn = view.table.discards[-1], unseen(view), draw_costs(view, is_last_round(view.table))
    stock = sum(drawn[card] * copies for card, copies in left.items()) / left.total()
    taken = drawn[top]
    if not view.table.last_turn:
        appraisal, place = _appraisal(view), place_of(top, view.table.wild)
        taken = appraisal.taking(place)
        # Where the expert's quick estimate and this full one disagree, the piles count as all but equal.
        taken = min(taken, stock - _EPSILON) if appraisal.takes(place) else max(taken, stock + _EPSILON)
    return {Draw(view.seat, Pile.STOCK): stock, Draw(view.seat, Pile.DISCARD): taken}


def draw_costs(view: View, to_win: bool = False) -> Mapping[Card, float]:
    """Returns, for each of the 56 cards, the cost of getting it from the draw pile and discarding best."""
    table = view.table
    if table.last_turn:
        after = points_after_drawing(view.hand, table.wild)
        return {card: table.rules.score(points) for card, points in after.items()}
    by_place = _draw_costs_by_place(view, to_win)
    return {card: by_place[place_of(card, table.wild)] for card in Card}


def cheapest(view: View) -> Move:
    """Returns the cheapest move of `costs`, unless on the game's last turn the other pile wins more often."""
    table = view.table
    if pile := winning.better_pile(view):
        return Draw(view.seat, pile)
    if table.last_turn:
        cost = costs(view)
        return min(cost, key=cost.__getitem__)
    appraisal = _appraisal(view)
    if table.phase is Phase.DRAW:
        takes = appraisal.takes(place_of(table.discards[-1], table.wild))
        return Draw(view.seat, Pile.DISCARD if takes else Pile.STOCK)
    weighed = {place: appraisal.discarding(place) for place in shortlist(appraisal.hand)}
    cards = highest_first(view.hand, table.wild)
    return Discard(view.seat, min(cards, key=lambda card: weighed.get(place_of(card, table.wild), inf)))


def _appraisal(view: View) -> Appraisal:
    return Appraisal(view, is_last_round(view.table))


@lru_cache(maxsize=1)  # A review asks twice: to grade the draw, and to measure its luck.
def _draw_costs_by_place(view: View, to_win: bool) -> list[float]:
    appraisal = Appraisal(view, to_win)
    return [appraisal.drawing(place) for place in range(WILD + 1)]


def _discard_costs(view: View) -> dict[Card, float]:
    cards = highest_first(view.hand, view.table.wild)
    if view.table.last_turn:
        return {card: view.table.rules.score(view.left_after(card)) for card in cards}
    appraisal = _appraisal(view)
    places = {card: place_of(card, view.table.wild) for card in cards}
    weighed = {place: appraisal.discarding(place) for place in shortlist(appraisal.hand)}
    # The networks have seen little of the other discards, so they are not believed if they prefer one.
    best = min(weighed.values())
    cost = {
        card: weighed[place] if place in weighed else max(appraisal.discarding(place), best + _EPSILON)
        for card, place in places.items()
    }
    # Discarding the card just taken wastes the turn, so it never counts as equal to a better discard.
    taken = view.table.taken
    if taken and cost[taken] > best and loads(*without_card(appraisal.hand, places[taken]))[0]:
        cost[taken] = max(cost[taken], best + NOISE + _EPSILON)
    return cost
