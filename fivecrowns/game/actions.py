"""Everything that can be done to a game.

Shuffles are actions that carry the card order, so the engine has no randomness and a record replays without
the generator.
"""

from enum import StrEnum

from msgspec import Struct

from fivecrowns.core.cards import Card, Cards
from fivecrowns.game.reseating import Reseating


class Pile(StrEnum):
    STOCK = "stock"
    DISCARD = "discard"


class _Action(Struct, frozen=True, tag_field="do"):
    pass


class Deal(_Action, frozen=True, tag="deal", omit_defaults=True):
    """The deal of the next round from these cards, top card first, after any seats join or leave."""

    cards: Cards
    # The rest are the fields of `Reseating`.
    joining: int = 0
    leaving: tuple[int, ...] = ()
    starts: tuple[int | None, ...] = ()
    sitting_out: tuple[int, ...] = ()
    returning: tuple[int, ...] = ()
    seating: tuple[int, ...] = ()

    @property
    def reseating(self) -> Reseating:
        return Reseating(**{name: getattr(self, name) for name in Reseating.__struct_fields__})


class Reshuffle(_Action, frozen=True, tag="reshuffle"):
    """The shuffle of all discards but the top one into a new draw pile, listed top card first."""

    cards: Cards


class Draw(_Action, frozen=True, tag="draw"):
    seat: int
    pile: Pile


class PutBack(_Action, frozen=True, tag="put_back"):
    """The return of the card just taken from the discard pile, so that the seat can draw again."""

    seat: int


class Discard(_Action, frozen=True, tag="discard"):
    seat: int
    card: Card


Move = Draw | PutBack | Discard
Action = Deal | Reshuffle | Move
