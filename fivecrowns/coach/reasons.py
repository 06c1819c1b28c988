"""Why a move is good, in words that a child can follow and numbers that are true."""

from fivecrowns.bots import evaluator
from fivecrowns.coach import outlook
from fivecrowns.core.cards import Card
from fivecrowns.core.grouping import are_near, partners
from fivecrowns.core.solver import best_discard, penalty
from fivecrowns.core.words import counted, listed
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.events import named
from fivecrowns.game.state import View


def advice(view: View, move: Move) -> str:
    """The move as an instruction, with its reason."""
    if isinstance(move, Discard):
        return f"Throw {named(move.card)}: {_for_discarding(view, move.card)}."
    if move == Draw(view.seat, Pile.DISCARD):
        return f"Take {named(view.table.discards[-1])}: {_for_taking(view)}."
    return f"Use the draw pile: {_for_drawing(view)}."


def contrast(view: View, better: Move, worse: Move) -> tuple[str, str]:
    """A sentence for each move. Both speak of the same thing, one in which the better move is ahead."""
    if isinstance(better, Discard) and isinstance(worse, Discard):
        gain, loss = _between_discards(view, better.card, worse.card)
        return f"Throw {named(better.card)}: {gain}.", f"Throwing {named(worse.card)} {loss}."
    top = named(view.table.discards[-1])
    if view.table.last_turn:
        costs, took = evaluator.costs(view), Draw(view.seat, Pile.DISCARD)
        sure = f"scores {costs[took]:.0f}"
        gamble = f"scores {costs[Draw(view.seat, Pile.STOCK)]:.1f} on average"
        if worse == took:
            return f"Use the draw pile: it {gamble}.", f"Taking {top} {sure}."
        return f"Take {top}: it {sure}.", f"The draw pile {gamble}."
    if worse == Draw(view.seat, Pile.DISCARD):
        return advice(view, better), f"Taking {top} gives up that chance, and gains too little for it."
    count = outlook.better_than_top(view)
    odds = ("only " if 0 < count < evaluator.unseen(view).total() / 2 else "") + _of_hidden(view, count)
    return advice(view, better), f"The draw pile is a poor bet here: {odds} would help more than {top}."


def _for_discarding(view: View, card: Card) -> str:
    after = outlook.after_discard(view, card)
    if view.table.last_turn:
        return f"you score {view.table.rules.score(after.leftover)} for this round"
    if not after.leftover:
        return "all your other cards meld, so you go out"
    hope = _going_out(view, after) if after.outs else _melding(view, after)
    return f"your leftover is {after.leftover}, and {hope}"


def _between_discards(view: View, better: Card, worse: Card) -> tuple[str, str]:
    table, good, bad = view.table, outlook.after_discard(view, better), outlook.after_discard(view, worse)
    usual = _for_discarding(view, better)
    if table.last_turn:
        return usual, f"scores {table.rules.score(bad.leftover)}"
    if not good.leftover and bad.leftover:
        return usual, "misses the chance to go out"
    if worse.is_wild(table.wild) and not better.is_wild(table.wild):
        return "you keep your wild, which can stand for any card", "gives away a wild"
    # Each with whether it tells the two apart, the weightiest first.
    differences = [
        (good.outs > bad.outs, f"then {_going_out(view, good)}", f"leaves {_only(bad.outs)} that would"),
        (
            good.leftover < bad.leftover,
            f"that leaves {counted(good.leftover, 'point')} outside your melds",
            f"leaves {bad.leftover}, which costs more if someone goes out",
        ),
        (
            good.helpers > bad.helpers,
            f"then {_melding(view, good)}",
            f"leaves {_only(bad.helpers)} that would",
        ),
        (
            outlook.feeds_next_seat(view, worse) and not outlook.feeds_next_seat(view, better),
            "the next player has taken nothing that goes with it",
            "may help them, as they took a card that goes with it",
        ),
        (good.pairs > bad.pairs, "you keep more cards that are nearly a meld", "keeps fewer of those"),
    ]
    return next(
        ((gain, loss) for tells, gain, loss in differences if tells),
        (usual, "looks as good for now, but is likely to do worse over the next few turns"),
    )


def _for_taking(view: View) -> str:
    wild, top = view.table.wild, view.table.discards[-1]
    now, left = penalty(view.hand, wild), best_discard((*view.hand, top), wild)[1]
    if not left:
        return "then all your cards meld" if view.table.last_turn else "then you can go out"
    change = f"your leftover can drop from {now} to {left}"
    if mates := partners(view.hand, top, wild):
        names = [card.label if card.suit else named(card) for card in mates[:4]]
        return f"it melds with {listed(names)}, and {change}"
    if not view.table.last_turn:  # only then can a meld still be finished
        if top.is_wild(wild):
            return "it is wild, so it can stand for any card"
        if near := next((card for card in view.hand if are_near(card, top, wild)), None):
            return f"with {named(near)} it is one card short of a meld"
    if left < now:
        return f"it melds with nothing, but {change}"
    return "it melds with nothing and saves no points"


def _for_drawing(view: View) -> str:
    better, table = outlook.better_than_top(view), view.table
    ways = 0 if table.last_turn else outlook.outs(view.hand, table.wild, evaluator.unseen(view))
    chances = f"{_of_hidden(view, better)} would help more than {named(table.discards[-1])}"
    return f"{chances}, and {ways} would let you go out" if 0 < ways <= better else chances


def _going_out(view: View, after: outlook.Outlook) -> str:
    return f"{_of_hidden(view, after.outs)} would let you go out next turn"


def _melding(view: View, after: outlook.Outlook) -> str:
    return f"{_of_hidden(view, after.helpers)} would make or grow a meld"


def _of_hidden(view: View, count: int) -> str:
    return f"{count or 'none'} of the {evaluator.unseen(view).total()} hidden cards"


def _only(count: int) -> str:
    return f"only {count}" if count else "none"
