"""Why a move is good or bad, in numbers that are true and that a child could count."""

from enum import Enum, auto

from msgspec import Struct

from fivecrowns.bots import evaluator
from fivecrowns.coach import outlook
from fivecrowns.core.cards import Card, Cards
from fivecrowns.core.grouping import are_near, partners
from fivecrowns.core.solver import best_discard, penalty
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.state import View


class Claim(Enum):
    # For a discard.
    THROW_SCORES = auto()
    THROW_GOES_OUT = auto()
    THROW_LEAVES_OUTS = auto()
    THROW_LEAVES_HELPERS = auto()
    # For one discard over another.
    THROW_KEEPS_WILD = auto()
    THROW_MORE_OUTS = auto()
    THROW_FEWER_POINTS = auto()
    THROW_MORE_HELPERS = auto()
    THROW_FEEDS_NOBODY = auto()
    THROW_MORE_PAIRS = auto()
    # Against that other.
    BAD_THROW_SCORES = auto()
    BAD_THROW_STAYS_IN = auto()
    BAD_THROW_LOSES_WILD = auto()
    BAD_THROW_FEWER_CHANCES = auto()
    BAD_THROW_MORE_POINTS = auto()
    BAD_THROW_FEEDS_NEXT = auto()
    BAD_THROW_FEWER_PAIRS = auto()
    BAD_THROW_WORSE_LATER = auto()
    # For and against taking the top discard.
    TAKE_MELDS_ALL = auto()
    TAKE_GOES_OUT = auto()
    TAKE_MELDS = auto()
    TAKE_IS_WILD = auto()
    TAKE_MAKES_PAIR = auto()
    TAKE_SAVES_POINTS = auto()
    TAKE_SAVES_NOTHING = auto()
    TAKE_SCORES = auto()
    BAD_TAKE_SCORES = auto()
    BAD_TAKE_GAINS_LITTLE = auto()
    # For and against the stock.
    DRAW_HELPS_MORE = auto()
    DRAW_MAY_GO_OUT = auto()
    DRAW_AVERAGES = auto()
    BAD_DRAW_AVERAGES = auto()
    BAD_DRAW_POOR_BET = auto()


class Reason(Struct, frozen=True):
    """A claim about a move, with those of the figures that bear it out."""

    claim: Claim
    card: Card  # the discard; for a draw from either pile, the top discard
    points: int = 0  # left over or scored after the move
    points_before: int = 0
    average: float = 0  # the score to expect from the stock
    chances: int = 0  # hidden cards of which the claim is true
    outs: int = 0  # hidden cards that would let the hand go out, where that is said as well
    hidden: int = 0
    partners: Cards = ()  # in the hand


class Contrast(Struct, frozen=True):
    """Both speak of the same thing, one in which the better move is ahead."""

    better: Reason
    worse: Reason


def reason_for(view: View, move: Move) -> Reason:
    if isinstance(move, Discard):
        return _for_discarding(view, move.card)
    return _for_taking(view) if move == Draw(view.seat, Pile.DISCARD) else _for_drawing(view)


def compare(view: View, better: Move, worse: Move) -> Contrast:
    if isinstance(better, Discard) and isinstance(worse, Discard):
        return _between_discards(view, better.card, worse.card)
    top, take = view.table.discards[-1], Draw(view.seat, Pile.DISCARD)
    if view.table.last_turn:
        costs = evaluator.costs(view)
        sure, gamble = round(costs[take]), costs[Draw(view.seat, Pile.STOCK)]
        if worse == take:
            return Contrast(
                Reason(Claim.DRAW_AVERAGES, top, average=gamble), Reason(Claim.BAD_TAKE_SCORES, top, sure)
            )
        return Contrast(
            Reason(Claim.TAKE_SCORES, top, sure), Reason(Claim.BAD_DRAW_AVERAGES, top, average=gamble)
        )
    if worse == take:
        return Contrast(reason_for(view, better), Reason(Claim.BAD_TAKE_GAINS_LITTLE, top))
    odds = Reason(Claim.BAD_DRAW_POOR_BET, top, chances=outlook.better_than_top(view), hidden=_hidden(view))
    return Contrast(reason_for(view, better), odds)


def _for_discarding(view: View, card: Card) -> Reason:
    after = outlook.after_discard(view, card)
    if view.table.last_turn:
        return Reason(Claim.THROW_SCORES, card, view.table.rules.score(after.leftover))
    if not after.leftover:
        return Reason(Claim.THROW_GOES_OUT, card)
    claim = Claim.THROW_LEAVES_OUTS if after.outs else Claim.THROW_LEAVES_HELPERS
    return Reason(claim, card, after.leftover, chances=after.outs or after.helpers, hidden=_hidden(view))


def _between_discards(view: View, better: Card, worse: Card) -> Contrast:
    table, good, bad = view.table, outlook.after_discard(view, better), outlook.after_discard(view, worse)
    usual = _for_discarding(view, better)
    if table.last_turn:
        return Contrast(usual, Reason(Claim.BAD_THROW_SCORES, worse, table.rules.score(bad.leftover)))
    if not good.leftover and bad.leftover:
        return Contrast(usual, Reason(Claim.BAD_THROW_STAYS_IN, worse))
    # From here on, the weightiest difference comes first.
    if worse.is_wild(table.wild) and not better.is_wild(table.wild):
        return Contrast(Reason(Claim.THROW_KEEPS_WILD, better), Reason(Claim.BAD_THROW_LOSES_WILD, worse))
    if good.outs > bad.outs:
        return Contrast(
            Reason(Claim.THROW_MORE_OUTS, better, chances=good.outs, hidden=_hidden(view)),
            Reason(Claim.BAD_THROW_FEWER_CHANCES, worse, chances=bad.outs),
        )
    if good.leftover < bad.leftover:
        return Contrast(
            Reason(Claim.THROW_FEWER_POINTS, better, good.leftover),
            Reason(Claim.BAD_THROW_MORE_POINTS, worse, bad.leftover),
        )
    if good.helpers > bad.helpers:
        return Contrast(
            Reason(Claim.THROW_MORE_HELPERS, better, chances=good.helpers, hidden=_hidden(view)),
            Reason(Claim.BAD_THROW_FEWER_CHANCES, worse, chances=bad.helpers),
        )
    if outlook.feeds_next_seat(view, worse) and not outlook.feeds_next_seat(view, better):
        return Contrast(Reason(Claim.THROW_FEEDS_NOBODY, better), Reason(Claim.BAD_THROW_FEEDS_NEXT, worse))
    if good.pairs > bad.pairs:
        return Contrast(Reason(Claim.THROW_MORE_PAIRS, better), Reason(Claim.BAD_THROW_FEWER_PAIRS, worse))
    return Contrast(usual, Reason(Claim.BAD_THROW_WORSE_LATER, worse))


def _for_taking(view: View) -> Reason:
    wild, top = view.table.wild, view.table.discards[-1]
    now, left = penalty(view.hand, wild), best_discard((*view.hand, top), wild)[1]
    if not left:
        return Reason(Claim.TAKE_MELDS_ALL if view.table.last_turn else Claim.TAKE_GOES_OUT, top)
    if mates := partners(view.hand, top, wild):
        return Reason(Claim.TAKE_MELDS, top, left, points_before=now, partners=mates)
    if not view.table.last_turn:  # only then can a meld still be finished
        if top.is_wild(wild):
            return Reason(Claim.TAKE_IS_WILD, top)
        if near := next((card for card in view.hand if are_near(card, top, wild)), None):
            return Reason(Claim.TAKE_MAKES_PAIR, top, partners=(near,))
    if left < now:
        return Reason(Claim.TAKE_SAVES_POINTS, top, left, points_before=now)
    return Reason(Claim.TAKE_SAVES_NOTHING, top)


def _for_drawing(view: View) -> Reason:
    better, table = outlook.better_than_top(view), view.table
    outs = 0 if table.last_turn else outlook.outs(view.hand, table.wild, evaluator.unseen(view))
    claim = Claim.DRAW_MAY_GO_OUT if 0 < outs <= better else Claim.DRAW_HELPS_MORE
    return Reason(claim, table.discards[-1], chances=better, outs=outs, hidden=_hidden(view))


def _hidden(view: View) -> int:
    return evaluator.unseen(view).total()
