"""The best move now, with its reason and the melds that it keeps."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct, field

from fivecrowns.bots.levels import choose
from fivecrowns.coach import draws
from fivecrowns.coach.claims import Reason
from fivecrowns.coach.discards import best_discards, for_discarding
from fivecrowns.coach.options import Options, options
from fivecrowns.coach.outlook import Outlook
from fivecrowns.coach.plans import Plan, after_taking, plan_for
from fivecrowns.core.arranging import best_discard_index, discard_index, least_left
from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.players import Level
from fivecrowns.game.state import View


class Hint(Struct, frozen=True):
    move: Move
    reason: Reason
    plan: Plan  # After a hint to take the top discard, the next hint names this plan's discard.
    options: Options = field(default_factory=dict)


def hint(view: View, level: Level = Level.EXPERT) -> Hint:
    return _hint(view, level, partial(_discard_of, level))


def hint_in_order(view: View, planned: Card | None = None) -> Hint:
    """Returns a hint that, among equally good discards, keeps the melds that the player has arranged.

    `planned` is the discard that an earlier hint to take a card named. It is kept, wherever that card was
    put.
    """
    return _hint(view, Level.EXPERT, lambda drawn: planned or _discard_keeping_melds(drawn))


def _hint(view: View, level: Level, discard_from: Callable[[View], Card]) -> Hint:
    if view.must_discard:
        card = discard_from(view)
        move = Discard(view.seat, card)
        return Hint(move, for_discarding(view, card), plan_for(view, card), options(view, move))
    ahead, take = Outlook(view, view.hand), Draw(view.seat, Pile.DISCARD)
    either = draws.for_either_pile(view, ahead)
    if choose(level, view) == take:
        taken = after_taking(view)
        plan = plan_for(taken, discard_from(taken))
        # Taking a card and discarding it again is a pass, and the draw pile is never worse than that.
        if plan.discard != view.table.top:
            return Hint(take, either or draws.for_taking(view, ahead, plan), plan)
    return Hint(Draw(view.seat, Pile.STOCK), either or draws.for_drawing(view, ahead), plan_for(view))


def _discard_of(level: Level, view: View) -> Card:
    move = choose(level, view)
    assert isinstance(move, Discard)  # A computer never puts a card back.
    return move.card


def _discard_keeping_melds(view: View) -> Card:
    hand, wild = view.hand, view.table.wild
    if view.table.last_turn or not least_left(hand, wild, discarding=True):
        return hand[best_discard_index(hand, wild)]
    best = _discard_of(Level.EXPERT, view)
    equals = [card for card in best_discards(view) if card != view.table.taken]
    # The expert's discard is not among `equals` when it gives up points to end a round that drags on.
    return hand[discard_index(hand, wild, equals if best in equals else [best, *equals])]
