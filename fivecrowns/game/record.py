"""A game as its start plus its actions, with the shuffles that its deal number gives."""

from collections import deque
from collections.abc import Iterator
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from fivecrowns.core.rules import Rules, deck_for
from fivecrowns.core.shuffle import first_dealer, shuffled
from fivecrowns.game.actions import Action, Deal, Draw, Move, Pile, Reshuffle
from fivecrowns.game.engine import apply, new_state
from fivecrowns.game.events import Event
from fivecrowns.game.state import Phase, State, Table


class Record(Struct, frozen=True):
    """Enough to rebuild a game: the actions hold the card order of every shuffle."""

    rules: Rules
    seats: int
    deal: int
    first_dealer: int
    actions: tuple[Action, ...] = ()


class Game(Struct, frozen=True):
    """A record, the state it has led to, and the events of the latest round. Never changes."""

    record: Record
    state: State
    events: tuple[Event, ...] = ()

    @classmethod
    def new(cls, rules: Rules, seats: int, deal: int) -> Self:
        """A game before its first deal."""
        dealer = first_dealer(deal, seats)
        return cls(Record(rules, seats, deal, dealer), new_state(rules, seats, dealer))

    @property
    def table(self) -> Table:
        return self.state.table

    def deal_round(self) -> "Game":
        occasion = f"round {len(self.table.scores) + 1}"
        return self.after(Deal(shuffled(deck_for(self.table.seats), self.record.deal, occasion)))

    def play(self, move: Move) -> "Game":
        """Makes a seat's move, after a reshuffle if it draws from an empty stock."""
        table, game = self.table, self
        if table.phase is Phase.DRAW and not table.stock_size and move == Draw(table.turn, Pile.STOCK):
            occasion = f"round {len(table.scores) + 1} turn {len(table.history)}"
            game = self.after(Reshuffle(shuffled(table.discards[:-1], self.record.deal, occasion)))
        return game.after(move)

    def after(self, action: Action) -> "Game":
        state, happened = apply(self.state, action)
        earlier = () if isinstance(action, Deal) else self.events
        return Game(replace(self.record, actions=(*self.record.actions, action)), state, earlier + happened)


def steps(record: Record) -> Iterator[Game]:
    """The game before its first action and after each one. Raises ValueError if the record is illegal."""
    game = Game(replace(record, actions=()), new_state(record.rules, record.seats, record.first_dealer))
    yield game
    for action in record.actions:
        game = game.after(action)
        yield game


def replay(record: Record) -> Game:
    return deque(steps(record), maxlen=1).pop()
