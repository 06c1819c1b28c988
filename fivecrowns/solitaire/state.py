"""The eleven piles, the cards still to come, and the one kind of move."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from fivecrowns.core.cards import ONE_SET, RANKS, Card, Cards, without
from fivecrowns.core.solver import penalty

PILES = RANKS
"""A pile goes by its size, which is also its wild rank."""


class Refusal(ValueError):
    """A move against the rules. Its text is for the player."""


class Move(Struct, frozen=True):
    """Adds the turned card to a pile, and discards one card of that pile."""

    pile: int
    discard: Card


class State(Struct, frozen=True):
    piles: tuple[Cards, ...]  # smallest first
    stock: Cards  # the turned card, then the draw pile from its top
    discards: Cards = ()

    @classmethod
    def dealt(cls, cards: Cards) -> Self:
        """Deals whole piles, smallest first, from one set in this order."""
        if sorted(cards) != sorted(ONE_SET):
            raise Refusal("Solitaire is played with one whole set of cards.")
        rest = iter(cards)
        return cls(tuple(tuple(next(rest) for _ in range(size)) for size in PILES), tuple(rest))

    def pile(self, size: int) -> Cards:
        return self.piles[PILES.index(size)]

    def leftover(self, size: int) -> int:
        return penalty(self.pile(size), size)

    @property
    def open_piles(self) -> tuple[int, ...]:
        return tuple(size for size in PILES if self.leftover(size))

    @property
    def score(self) -> int:
        return sum(map(self.leftover, PILES))

    @property
    def won(self) -> bool:
        return not self.score

    @property
    def turned(self) -> Card | None:
        """None once the game is over."""
        return self.stock[0] if self.stock and not self.won else None

    @property
    def to_come(self) -> Cards:
        """The face-down cards, sorted. Anyone can tell them from the cards that have been face up."""
        return tuple(sorted(self.stock[1:]))

    def with_turned(self, size: int) -> Cards:
        """The pile with the turned card added. Raises Refusal if it may not go there."""
        if not (turned := self.turned):
            raise Refusal("The game is over: " + ("you won." if self.won else "no cards are left."))
        if size not in PILES:
            raise Refusal(f"The piles have {PILES[0]} to {PILES[-1]} cards, not {size}.")
        if not self.leftover(size):
            raise Refusal("This pile is closed: all its cards meld. Choose an open one.")
        return (*self.pile(size), turned)

    def after(self, move: Move) -> Self:
        cards = self.with_turned(move.pile)
        if move.discard not in cards:
            raise Refusal(f"The {move.discard.label} is not in the pile that took the card.")
        piles = tuple(without(cards, move.discard) if len(pile) == move.pile else pile for pile in self.piles)
        return replace(self, piles=piles, stock=self.stock[1:], discards=(*self.discards, move.discard))
