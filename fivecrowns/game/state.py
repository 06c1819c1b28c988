"""A game at one moment: the table that all can see, and the cards that they cannot.

Types keep the secrets. Computers, hints and grades get only a `View`, which is the public `Table` plus one
hand.
"""

from enum import Enum, auto

from msgspec import Struct

from fivecrowns.core.cards import Card, Cards, Wild, without
from fivecrowns.core.rules import deck_for, hand_size
from fivecrowns.core.solver import Arrangement, penalty
from fivecrowns.game.tally import RoundScore, Tally


class Phase(Enum):
    DEAL = auto()  # The game is before its first round, or between rounds.
    DRAW = auto()
    DISCARD = auto()
    OVER = auto()


class Turn(Struct, frozen=True):
    """A finished turn, as everyone saw it."""

    seat: int
    took: Card | None  # This is None for a draw from the draw pile.
    discard: Card
    reshuffled: bool = False


class Table(Tally, frozen=True, kw_only=True):
    """All that is public. Between rounds it still shows the round just played."""

    dealer: int
    phase: Phase = Phase.DEAL
    round: int = 1
    tiebreak: bool = False
    playing: tuple[int, ...] = ()
    turn: int = 0
    stock_size: int = 0
    discards: Cards = ()  # The top card is last.
    history: tuple[Turn, ...] = ()
    taken: Card | None = None  # This card was taken from the discard pile in this turn.
    reshuffled: bool = False  # This is true if the discards were reshuffled in this turn.
    laid: tuple[tuple[int, Arrangement], ...] = ()  # Each seat has its hand. The first one went out.

    @property
    def wild(self) -> Wild:
        return self.rules.wild(self.round)

    @property
    def hand_size(self) -> int:
        return hand_size(self.round)

    @property
    def top(self) -> Card | None:
        return self.discards[-1] if self.discards else None

    @property
    def out(self) -> int | None:
        return self.laid[0][0] if self.laid else None

    @property
    def in_play(self) -> bool:
        return self.phase in (Phase.DRAW, Phase.DISCARD)

    @property
    def last_turn(self) -> bool:
        return self.in_play and bool(self.laid)

    @property
    def deck(self) -> Cards:
        return deck_for(len(self.seated))

    @property
    def laid_score(self) -> RoundScore:
        """This round's line of the score sheet so far. At least one hand must have been laid down."""
        scored = {seat: self.rules.score(best.penalty) for seat, best in self.laid}
        points = tuple(scored.get(seat) for seat in range(self.seats))
        return RoundScore(self.round, self.dealer, self.laid[0][0], points, self.tiebreak)


class View(Struct, frozen=True):
    """All that one seat may know."""

    table: Table
    seat: int
    hand: Cards

    @property
    def on_turn(self) -> bool:
        return self.table.in_play and self.table.turn == self.seat

    @property
    def must_draw(self) -> bool:
        return self.table.phase is Phase.DRAW and self.table.turn == self.seat

    @property
    def must_discard(self) -> bool:
        return self.table.phase is Phase.DISCARD and self.table.turn == self.seat

    def left_after(self, discard: Card) -> int:
        """Returns the points that this discard would leave, in the best arrangement."""
        return penalty(without(self.hand, discard), self.table.wild)


class State(Struct, frozen=True):
    table: Table
    hands: tuple[Cards, ...]  # A card just drawn comes last.
    stock: Cards = ()  # This is the draw pile, top card first.

    def view(self, seat: int) -> View:
        return View(self.table, seat, self.hands[seat])
