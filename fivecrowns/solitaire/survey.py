"""How each open pile stands, and which of them the turned card would help."""

from msgspec import Struct

from fivecrowns.core.solver import best_discard
from fivecrowns.solitaire.distance import cards_short
from fivecrowns.solitaire.reasons import Gain
from fivecrowns.solitaire.state import State


class Survey(Struct, frozen=True):
    state: State
    short: dict[int, int]  # by pile, the fewest new cards that could close it
    gains: dict[int, Gain]  # by pile, for those that the turned card would help


def survey(state: State) -> Survey:
    """Of a game that is not over."""
    short = {size: cards_short(state.pile(size), size) for size in state.open_piles}
    gains = {size: _gain(state, size, short[size]) for size in short}
    return Survey(state, short, {size: gain for size, gain in gains.items() if gain is not Gain.NONE})


def _gain(state: State, size: int, short: int) -> Gain:
    cards = state.with_turned(size)
    if not (still_short := cards_short(cards, size)):
        return Gain.CLOSES
    if state.to_come:
        return Gain.NEARER if still_short < short else Gain.NONE
    # With no cards to come, only the points count.
    return Gain.FEWER_POINTS if best_discard(cards, size)[1] < state.leftover(size) else Gain.NONE
