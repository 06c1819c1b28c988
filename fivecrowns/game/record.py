"""A game as its start plus its actions, with the shuffles that its deal number gives."""

from bisect import bisect
from typing import Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from fivecrowns.core.cards import Cards
from fivecrowns.core.rules import Rules
from fivecrowns.core.shuffle import first_dealer, shuffled
from fivecrowns.game.actions import Action, Deal, Draw, Move, Pile, PutBack, Reshuffle
from fivecrowns.game.engine import apply, end_early, new_state
from fivecrowns.game.events import Event
from fivecrowns.game.reseating import NO_RESEATING, Reseating
from fivecrowns.game.state import Phase, State, Table, Turn


class Record(Struct, frozen=True):
    """All that is needed to rebuild a game. The actions hold the card order of every shuffle."""

    rules: Rules
    seats: int  # This is the number of seats at the first deal.
    deal: int
    first_dealer: int
    actions: tuple[Action, ...] = ()
    minded: tuple[int, ...] = ()  # These index the actions that the computer made for a person.
    ended_early: bool = False
    # A person lays down their own melds. These are keyed by the index of the discard.
    melds: dict[int, tuple[Cards, ...]] = {}

    @property
    def minded_rounds(self) -> frozenset[tuple[int, int]]:
        """The line of the score sheet and the seat, wherever the computer moved for a person."""
        if not self.minded:
            return frozenset()
        deals = [at for at, action in enumerate(self.actions) if isinstance(action, Deal)]
        moves = ((at, self.actions[at]) for at in self.minded if at in range(len(self.actions)))
        return frozenset((bisect(deals, at) - 1, move.seat) for at, move in moves if isinstance(move, Move))

    def cut(self, kept: int) -> Self:
        minded = tuple(at for at in self.minded if at < kept)
        melds = {at: laid for at, laid in self.melds.items() if at < kept}
        return replace(self, actions=self.actions[:kept], minded=minded, ended_early=False, melds=melds)


class Game(Struct, frozen=True):
    """An immutable game: a record, the state it has led to, and the events of the latest round."""

    record: Record
    state: State
    events: tuple[Event, ...] = ()

    @classmethod
    def new(cls, rules: Rules, seats: int, deal: int) -> Self:
        """Returns a game before its first deal."""
        rules, dealer = rules.for_deal(deal), first_dealer(deal, seats)
        return cls(Record(rules, seats, deal, dealer), new_state(rules, seats, dealer))

    @property
    def table(self) -> Table:
        return self.state.table

    def deal_round(self, reseating: Reseating = NO_RESEATING, *, again: bool = False) -> "Game":
        """A round that is dealt `again` has a new shuffle, because everyone has seen its first discard."""
        deck, occasion = self.table.changed(reseating).deck, self._occasion + " again" * again
        return self.after(Deal(shuffled(deck, self.record.deal, occasion), **asdict(reseating)))

    def with_rules(self, rules: Rules) -> "Game":
        """Returns the game with another number of rounds, which must include all that have been dealt."""
        table = replace(self.table, rules=rules)
        phase = table.phase if table.in_play else Phase.OVER if table.over else Phase.DEAL
        state = replace(self.state, table=replace(table, phase=phase))
        return Game(replace(self.record, rules=rules), state, self.events)

    def play(self, move: Move, melds: tuple[Cards, ...] | None = None) -> "Game":
        """Makes a seat's move, after a reshuffle if it draws from an empty draw pile."""
        table, game = self.table, self
        if table.phase is Phase.DRAW and not table.stock_size and move == Draw(table.turn, Pile.STOCK):
            occasion = f"{self._occasion} turn {len(table.history)}"
            game = self.after(Reshuffle(shuffled(table.discards[:-1], self.record.deal, occasion)))
        return game.after(move, melds)

    def play_for_person(self, move: Move) -> "Game":
        """Makes a move for a person, and records that the computer made it."""
        game = self.play(move)
        minded = (*self.record.minded, len(game.record.actions) - 1)
        return replace(game, record=replace(game.record, minded=minded))

    def taken_over(self, seat: int) -> "Game":
        """Marks the seat's moves so far as the computer's, so a person taking over is not graded on them."""
        return self._with_minded({*self.record.minded, *self._moves_of(seat)})

    def given_back(self, seat: int) -> "Game":
        """Undoes `taken_over`, so that the seat's moves are the computer player's own again."""
        return self._with_minded(set(self.record.minded) - self._moves_of(seat))

    def ended_early(self) -> "Game":
        ended = Game(replace(self.record, ended_early=True), end_early(self.state), self.events)
        return ended.with_rules(self.table.rules.finished_after(len(self.table.counted)))

    def after(self, action: Action, melds: tuple[Cards, ...] | None = None) -> "Game":
        state, happened = apply(self.state, action, melds)
        record = replace(self.record, actions=(*self.record.actions, action))
        if melds is not None:
            record = replace(record, melds={**record.melds, len(self.record.actions): melds})
        earlier = () if isinstance(action, Deal) else self.events
        return Game(record, state, earlier + happened)

    def _moves_of(self, seat: int) -> set[int]:
        actions = enumerate(self.record.actions)
        return {at for at, action in actions if isinstance(action, Move) and action.seat == seat}

    def _with_minded(self, minded: set[int]) -> "Game":
        return replace(self, record=replace(self.record, minded=tuple(sorted(minded))))

    @property
    def _occasion(self) -> str:
        """The name that seeds the next shuffle.

        A round gets the same cards whichever other rounds are played. Tiebreaks are numbered after the last
        round.
        """
        table, rules = self.table, self.table.rules
        tiebreaks = len(table.scores) - len(rules.rounds) + 1
        return f"round {rules.last_round + tiebreaks if table.all_rounds_played else table.next_round}"


class Round:
    """The game after a round's deal and after each later action.

    A game holds all that led to it, so keeping every one would take memory quadratic in the round's length.
    Only what each action added is kept, and a game is put together when it is asked for.
    """

    def __init__(self, record: Record, start: int, state: State) -> None:
        """Replays from the action at `start` until the next deal. Raises ValueError if one is illegal."""
        self._record, self._start = record, start
        self._turns: list[Turn] = []
        self._events: list[Event] = []
        self._steps: list[tuple[State, int, int]] = []  # Each state has its counts of turns and events.
        for at in range(start, len(record.actions)):
            if at > start and isinstance(record.actions[at], Deal):
                break
            state, happened = apply(_with_history(state, ()), record.actions[at], record.melds.get(at))
            self._turns += state.table.history
            self._events += happened
            self._steps.append((state, len(self._turns), len(self._events)))

    @property
    def actions(self) -> tuple[Action, ...]:
        """The round's actions after the deal."""
        return self._record.actions[self._start + 1 : self._start + len(self)]

    def __len__(self) -> int:
        return len(self._steps)

    def __getitem__(self, step: int) -> Game:
        state, turns, events = self._steps[step]
        record = self._record.cut(self._start + step % len(self) + 1)
        return Game(record, _with_history(state, tuple(self._turns[:turns])), tuple(self._events[:events]))


def rounds_of(record: Record) -> list[Round]:
    """Raises ValueError if the record is illegal."""
    rounds, start, state = [], 0, first_state(record)
    while start < len(record.actions):
        rounds.append(latest := Round(record, start, state))
        start, state = start + len(latest), latest[-1].state
    return rounds


def replay(record: Record) -> Game:
    """Raises ValueError if the record is illegal."""
    rounds = rounds_of(record)
    game = rounds[-1][-1] if rounds else Game(record, first_state(record))
    return Game(record, end_early(game.state), game.events) if record.ended_early else game


def before_last_move(record: Record, seat: int) -> int | None:
    """Returns the number of actions before the seat's last draw or discard this round, or None.

    A draw that was put back does not count as a move.
    """
    put_back = False
    for at in reversed(range(len(record.actions))):
        action = record.actions[at]
        if isinstance(action, Deal):
            break
        if isinstance(action, Move) and action.seat == seat:
            if not put_back and not isinstance(action, PutBack):
                return at - isinstance(record.actions[at - 1], Reshuffle)
            put_back = isinstance(action, PutBack)
    return None


def first_state(record: Record) -> State:
    return new_state(record.rules, record.seats, record.first_dealer)


def _with_history(state: State, history: tuple[Turn, ...]) -> State:
    return replace(state, table=replace(state.table, history=history))
