"""Why a move is good, in words that a child can follow and numbers that are true."""

from collections import Counter

from fivecrowns.bots import evaluator
from fivecrowns.core.cards import Card, Cards, Wild, without
from fivecrowns.core.grouping import are_near, partners
from fivecrowns.core.solver import best_discard, penalty
from fivecrowns.core.words import counted, listed
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.events import named
from fivecrowns.game.state import View


def advice(view: View, move: Move) -> str:
    """The move as an instruction, with its reason."""
    if isinstance(move, Discard):
        return f"Throw {named(move.card)}: {_after_discard(view, move.card)}."
    if move == Draw(view.seat, Pile.DISCARD):
        return f"Take {named(view.table.discards[-1])}: {_after_taking(view)}."
    return f"Draw from the draw pile: {_after_drawing(view)}."


def drawback(view: View, move: Move, better: Move) -> str:
    """What the move comes to, to set beside the advice for a better one."""
    top = view.table.top
    if isinstance(move, Discard) and isinstance(better, Discard):
        outcome = f"Throwing {named(move.card)}: {_after_discard(view, move.card)}."
        if move.card.is_wild(view.table.wild):
            return f"{outcome} It also gives away a wild."
        if _feeds_next_seat(view, move.card) and not _feeds_next_seat(view, better.card):
            return f"{outcome} The next player is collecting cards like it."
        return outcome
    if top and move == Draw(view.seat, Pile.DISCARD):
        return f"Taking {named(top)}: {_after_taking(view)}."
    return f"Drawing from the draw pile: {_after_drawing(view)}."


def outs(hand: Cards, wild: Wild, unseen: Counter[Card]) -> int:
    """How many unseen cards would let this hand go out."""
    return sum(copies for card, copies in unseen.items() if not best_discard((*hand, card), wild)[1])


def _after_discard(view: View, card: Card) -> str:
    wild, kept = view.table.wild, without(view.hand, card)
    left = penalty(kept, wild)
    if view.table.last_turn:
        return f"you score {view.table.rules.score(left)} for this round"
    if not left:
        return "all your other cards meld, so you go out"
    unseen = evaluator.unseen(view)
    if ways := outs(kept, wild, unseen):
        return f"{_unseen_cards(ways)} would let you go out next turn, and {left} points are left over"
    useful = sum(copies for other, copies in unseen.items() if partners(kept, other, wild))
    return f"{left} points are left over, and {_unseen_cards(useful)} would make or grow a meld"


def _after_taking(view: View) -> str:
    wild, top = view.table.wild, view.table.discards[-1]
    now, left = penalty(view.hand, wild), best_discard((*view.hand, top), wild)[1]
    if not left:
        return "then all your cards meld" if view.table.last_turn else "then you can go out"
    change = f"your leftover can drop from {now} to {left}"
    if mates := partners(view.hand, top, wild):
        return f"it melds with {listed([card.label for card in mates[:4]])}, and {change}"
    if not view.table.last_turn:  # only then can a meld still be finished
        if top.is_wild(wild):
            return "it is wild, so it can stand for any card"
        if near := next((card for card in view.hand if are_near(card, top, wild)), None):
            return f"with {named(near)} it is one card short of a meld"
    if left < now:
        return f"it melds with nothing, but {change}"
    return "it melds with nothing and saves no points"


def _after_drawing(view: View) -> str:
    top, unseen = view.table.discards[-1], evaluator.unseen(view)
    taking = evaluator.costs(view)[Draw(view.seat, Pile.DISCARD)]
    better = sum(unseen[card] for card, cost in evaluator.draw_costs(view).items() if cost < taking - 1e-6)
    ways = 0 if view.table.last_turn else outs(view.hand, view.table.wild, unseen)
    chances = f"{better} of the {unseen.total()} unseen cards would help more than {named(top)}"
    return f"{chances}, and {ways} would let you go out" if 0 < ways <= better else chances


def _feeds_next_seat(view: View, card: Card) -> bool:
    table = view.table
    following = table.playing[(table.playing.index(view.seat) + 1) % len(table.playing)]
    taken = [turn.took for turn in table.history if turn.seat == following and turn.took]
    return not table.last_turn and any(are_near(card, other, table.wild) for other in taken)


def _unseen_cards(count: int) -> str:
    return counted(count, "unseen card") if count else "no unseen card"
