"""Games that are played on the screen, each with every move of it."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from msgspec import Struct, field

from fivecrowns.core.cards import Cards
from fivecrowns.game.actions import Action, Deal, Discard, Draw, Pile
from fivecrowns.game.engine import IllegalAction
from fivecrowns.game.players import Player, SeatChanges, told_apart
from fivecrowns.game.record import Game, Record, replay
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import Tally
from fivecrowns.storage.files.copies import History
from fivecrowns.storage.files.json_folder import load
from fivecrowns.storage.files.problems import FileFault, Unreadable
from fivecrowns.storage.games.game_store import File, TableGameStore
from fivecrowns.storage.games.stored_game import Deleted, TableGame

_Groups = tuple[tuple[int, ...], ...]  # Each group is some places in the order of a hand.


class Undone(Struct, frozen=True):
    """Actions that were taken off the end of a record."""

    kept: int  # This many actions were left.
    actions: tuple[Action, ...]


class SavedGame(TableGame, frozen=True, kw_only=True):
    """A stored game. Its scores and changes follow from the record, but spare the lists a replay."""

    record: Record
    orders: tuple[Cards, ...]  # Each seat holds its cards in this order.
    groups: tuple[_Groups, ...] | None = None  # Each seat has these.
    undone: tuple[Undone, ...] = ()
    aided: bool = False  # This is true if a move was undone after it had revealed something.
    seat_changes: SeatChanges = field(default=SeatChanges(), name="comings")
    replaced: dict[int, Player] = field(default_factory=dict)  # People took over these computers' seats.
    hints: tuple[int, ...] = ()  # Each is the number of actions made when a hint was asked for.
    daily: date | None = None
    rounds_seen: int = 0  # The person had seen this many of its rounds in an earlier try.
    played_on: tuple[int, ...] = ()  # After each of these numbers of steps, the game ended and was played on.

    @property
    def tally(self) -> Tally:
        return self._tally(self.record.rules, ended_early=self.record.ended_early)

    @property
    def sheet(self) -> Sheet:
        players = told_apart(self.players)
        return Sheet.of(
            self.tally, players, self.record, aided=self.aided, replaced=self.replaced, daily=self.daily
        )

    @property
    def helped(self) -> set[int]:
        """The indexes of moves that do not show their player's skill: hinted, redone or the computer's."""
        actions, places = self.record.actions, set(self.record.minded)
        deals = [at for at, action in enumerate(actions) if isinstance(action, Deal)]
        places.update(range([*deals[self.rounds_seen :], len(actions)][0]))
        for undone in self.undone:
            places.update(range(undone.kept, undone.kept + len(undone.actions)))
        for asked in self.hints:
            # A hint to take the top discard also says what to discard, but a hint to draw cannot.
            for at, action in enumerate(actions[asked:], asked):
                places.add(at)
                if isinstance(action, Discard) or (isinstance(action, Draw) and action.pile is Pile.STOCK):
                    break
        return places

    @property
    def history(self) -> History:
        """Every step of play. The ending is a step too, so an unfinished copy cannot replace this one."""
        endings = *self.played_on, *[len(self._steps)] * self.tally.over
        return frozenset((*enumerate(self._steps), *(("ended after", steps) for steps in endings)))

    @property
    def deletion(self) -> Deleted:
        if not self.daily:
            return Deleted(self._steps)
        return Deleted(self._steps, self.daily, self.players[0].person)

    def is_deleted_by(self, mark: Deleted) -> bool:
        steps = self._steps
        return not self.tally.over and mark.actions[: len(steps)] == steps

    @property
    def _steps(self) -> tuple[Action | int, ...]:
        return steps_of(self.record, self.undone)


def steps_of(record: Record, undos: Sequence[Undone]) -> tuple[Action | int, ...]:
    """Returns every action ever made, with each undo as the number of actions that it kept."""
    actions, later = record.actions, tuple[Action | int, ...]()
    for undone in reversed(undos):
        later = (undone.kept, *actions[undone.kept :], *later)
        actions = actions[: undone.kept] + undone.actions
    return actions + later


class Games(TableGameStore[SavedGame]):
    def claim(self, key: str) -> tuple[str, SavedGame, Game] | None:
        """Opens an unfinished game under a key of its own, or returns None if it cannot be read."""
        if not (found := self._replayed(File(self.open_files, key))):
            return None
        mine = self._claim(key)
        return mine, *(self._replayed(File(self.open_files, mine)) or found)  # Another window may have moved.

    def finished_whole(self, key: str) -> SavedGame | None:
        """Returns a finished game whose moves have been checked, or None if it cannot be read."""
        found = self._replayed(File(self.finished_files, key))
        return found[0] if found else None

    def record_of(self, key: str) -> Record | None:
        """Returns the record of a finished game."""
        return saved.record if (saved := self.finished_whole(key)) else None

    def _replayed(self, file: File) -> tuple[SavedGame, Game] | None:
        found = checked(saved) if (saved := self.read([file]).get(file)) else None
        if isinstance(found, Unreadable):
            file.folder.reject(file.key, found)
            return None
        return found


def load_game(path: Path) -> tuple[SavedGame, Game] | Unreadable:
    saved = load(path, SavedGame)
    return saved if isinstance(saved, Unreadable) else checked(saved)


def checked(saved: SavedGame) -> tuple[SavedGame, Game] | Unreadable:
    try:
        game = replay(saved.record)
    except IllegalAction as refusal:
        return Unreadable(FileFault.ILLEGAL_MOVES, refusal=refusal.with_traceback(None))
    except ValueError as error:
        return Unreadable(FileFault.ILLEGAL_MOVES, str(error))
    table = game.table
    same_cards = list(map(sorted, saved.orders)) == list(map(sorted, game.state.hands))
    same_table = saved.tally.fields == table.fields and table.allows(saved.seat_changes.reseating)
    is_consistent = same_cards and same_table and _has_possible_groups(saved)
    return (saved, game) if is_consistent else Unreadable(FileFault.INCONSISTENT)


def _has_possible_groups(saved: SavedGame) -> bool:
    if saved.groups is None:
        return True
    return len(saved.groups) == len(saved.orders) and all(map(_are_neighbors, saved.groups, saved.orders))


def _are_neighbors(groups: _Groups, order: Cards) -> bool:
    """Whether each group is two or more neighboring places of the order, and no place is in two."""
    places = [place for group in groups for place in group]
    in_a_row = all(
        len(group) > 1 and group == tuple(range(group[0], group[0] + len(group))) for group in groups
    )
    return in_a_row and len(set(places) & set(range(len(order)))) == len(places)
