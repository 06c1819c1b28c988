"""Everything that can be done to a game. Shuffles are actions too, so the engine needs no chance."""

from enum import StrEnum

from msgspec import Struct

from fivecrowns.core.cards import Card, Cards


class Pile(StrEnum):
    STOCK = "stock"
    DISCARD = "discard"


class _Action(Struct, frozen=True, tag_field="do"):
    pass


class Deal(_Action, frozen=True, tag="deal", omit_defaults=True):
    """Starts the next round from these cards, top card first, once the table has changed."""

    cards: Cards
    joining: int = 0  # how many new seats
    leaving: tuple[int, ...] = ()


class Reshuffle(_Action, frozen=True, tag="reshuffle"):
    """Turns the discards under the top one into a new stock, top card first."""

    cards: Cards


class Draw(_Action, frozen=True, tag="draw"):
    seat: int
    pile: Pile


class PutBack(_Action, frozen=True, tag="put_back"):
    """Returns the card just taken from the discard pile, to draw again."""

    seat: int


class Discard(_Action, frozen=True, tag="discard"):
    seat: int
    card: Card


Move = Draw | PutBack | Discard
Action = Deal | Reshuffle | Move
