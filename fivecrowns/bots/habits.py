"""The habits of the ladder's characters. Each says whether a move is in character."""

from collections.abc import Callable
from functools import partial

from fivecrowns.bots.counting import tells
from fivecrowns.core.cards import Card, Suit
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.state import View

Habit = Callable[[View, Draw | Discard], bool]
_Test = Callable[[View, Card], bool]

_JACK, _KING, _LUCKY, _BARGAIN = 11, 13, 7, 5


def _pile(pile: Pile, whenever: _Test) -> Habit:
    return lambda view, move: (
        isinstance(move, Discard) or move.pile is pile or not whenever(view, view.table.discards[-1])
    )


_takes, _leaves = partial(_pile, Pile.DISCARD), partial(_pile, Pile.STOCK)


def _throws_only(allowed: _Test) -> Habit:
    """Nobody is so set in their ways as to keep to this on a last turn."""
    return lambda view, move: isinstance(move, Draw) or view.table.last_turn or allowed(view, move.card)


def _first_turn(view: View) -> bool:
    return len(view.table.history) < len(view.table.playing)


def _ranks(view: View) -> list[int]:
    return [card.rank for card in view.hand if not card.is_wild(view.table.wild)]


@_takes
def takes_pictures(view: View, card: Card) -> bool:
    return card.rank >= _JACK


@_throws_only
def copies_discards(view: View, card: Card) -> bool:
    return not view.table.history or card.rank == view.table.history[-1].discard.rank


@_takes
def takes_the_first_card(view: View, card: Card) -> bool:
    return _first_turn(view)


@_takes
def takes_stars(view: View, card: Card) -> bool:
    return card.suit is Suit.STARS


@_throws_only
def keeps_kings(view: View, card: Card) -> bool:
    return card.rank != _KING


@_takes
def takes_low_cards(view: View, card: Card) -> bool:
    return card.rank <= _BARGAIN


@_leaves
def leaves_the_first_card(view: View, card: Card) -> bool:
    return _first_turn(view)


@_throws_only
def keeps_hearts(view: View, card: Card) -> bool:
    return card.suit is not Suit.HEARTS


@_throws_only
def opens_high(view: View, card: Card) -> bool:
    return not _first_turn(view) or card.rank == max(_ranks(view), default=0)


@_takes
def takes_sevens(view: View, card: Card) -> bool:
    return card.rank == _LUCKY


@_throws_only
def keeps_pairs(view: View, card: Card) -> bool:
    return _ranks(view).count(card.rank) < 2


@_throws_only
def keeps_wanted_suits(view: View, card: Card) -> bool:
    others = (shown for seat, shown in enumerate(tells(view.table)) if seat != view.seat)
    taken = (held for shown in others for held in shown.held if not held.is_wild(view.table.wild))
    return all(card.suit is not held.suit for held in taken)
