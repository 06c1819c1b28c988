"""What a hand can hope for, in numbers that a player could count."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from fivecrowns.bots import evaluator
from fivecrowns.core.cards import Card, Cards, Wild, without
from fivecrowns.core.grouping import are_near, partners
from fivecrowns.core.solver import arrange, best_discard
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.state import View


class Outlook(NamedTuple):
    """After a discard."""

    leftover: int
    outs: int  # hidden cards that would let the hand go out
    helpers: int  # hidden cards that would make or grow a meld
    pairs: int  # of loose cards, one short of a meld


def after_discard(view: View, card: Card) -> Outlook:
    wild, kept, unseen = view.table.wild, without(view.hand, card), evaluator.unseen(view)
    best = arrange(kept, wild)
    return Outlook(
        best.penalty,
        outs(kept, wild, unseen),
        sum(copies for other, copies in unseen.items() if partners(kept, other, wild)),
        sum(are_near(one, other, wild) for one, other in combinations(best.leftover, 2)),
    )


def outs(hand: Cards, wild: Wild, unseen: Counter[Card]) -> int:
    """How many unseen cards would let this hand go out."""
    return sum(copies for card, copies in unseen.items() if not best_discard((*hand, card), wild)[1])


def better_than_top(view: View) -> int:
    """How many unseen cards would be a better draw than the top discard."""
    unseen, taking = evaluator.unseen(view), evaluator.costs(view)[Draw(view.seat, Pile.DISCARD)]
    return sum(unseen[card] for card, cost in evaluator.draw_costs(view).items() if cost < taking - 1e-6)


def feeds_next_seat(view: View, card: Card) -> bool:
    table = view.table
    following = table.playing[(table.playing.index(view.seat) + 1) % len(table.playing)]
    taken = [turn.took for turn in table.history if turn.seat == following and turn.took]
    return any(are_near(card, other, table.wild) for other in taken)
