"""The standing help that a person gets with their own hand: what the solver can tell at once.

Advice on which move is best takes thought, and is the coach's.
"""

from enum import Enum, auto
from functools import lru_cache

from fivecrowns.core.cards import Card, Cards, Wild, without
from fivecrowns.core.grouping import arranged, grouping, partners
from fivecrowns.core.solver import best_discard, penalty
from fivecrowns.game.state import Phase, Table, View


class Slip(Enum):
    """A discard that is worth a second thought."""

    MISSES_GOING_OUT = auto()
    WASTES_A_WILD = auto()


def cards_held(table: Table, seat: int) -> int:
    """Anyone can count them."""
    if seat not in table.playing or seat in dict(table.laid):
        return 0
    return table.hand_size + (table.phase is Phase.DISCARD and table.turn == seat)


def way_out(view: View) -> Card | None:
    """The discard that leaves every card melded, if there is one."""
    return _way_out(view.hand, view.table.wild) if view.must_discard else None


@lru_cache(maxsize=1)  # asked again at every step of a drag
def _way_out(hand: Cards, wild: Wild) -> Card | None:
    card, left = best_discard(hand, wild)
    return None if left else card


def slip(view: View, card: Card) -> Slip | None:
    wild = view.table.wild
    left, least = penalty(without(view.hand, card), wild), best_discard(view.hand, wild)[1]
    if left and not least:
        return Slip.MISSES_GOING_OUT
    # On a last turn a wild that melds with nothing is the right card to be rid of.
    needless = left > least if view.table.last_turn else left > 0
    return Slip.WASTES_A_WILD if card.is_wild(wild) and needless else None


def best_order(view: View) -> Cards:
    return arranged(view.hand, view.table.wild, discarding=view.must_discard)


def saved_by_arranging(view: View) -> int:
    wild = view.table.wild
    return max(0, grouping(view.hand, wild).penalty - grouping(best_order(view), wild).penalty)


def partners_of_top(view: View) -> Cards:
    top = view.table.top
    return partners(view.hand, top, view.table.wild) if top and view.must_draw else ()
