"""Saved games: one file each, which moves from `games` to `finished` when the game ends."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from fivecrowns.core.cards import Cards
from fivecrowns.core.rules import ROUNDS, SEATS, Rules
from fivecrowns.game.actions import Action
from fivecrowns.game.engine import IllegalAction
from fivecrowns.game.players import Player, told_apart
from fivecrowns.game.record import Game, Record, replay
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.state import RoundScore, is_over
from fivecrowns.storage.copies import History, by_origin, furthest, leads_to, origin
from fivecrowns.storage.disk import Disk
from fivecrowns.storage.json_folder import CachedRead, JsonFolder, Stored, load
from fivecrowns.storage.problems import FileFault, Unreadable
from fivecrowns.storage.save_clock import Dated, SaveClock


class _Header(Dated, frozen=True):
    players: tuple[Player, ...]
    scores: tuple[RoundScore, ...]  # follows from the record, and is here so that lists need no replay

    def __post_init__(self) -> None:
        seats = len(self.players)
        if seats not in SEATS or not all(_fits(score, seats) for score in self.scores):
            raise ValueError("the scores do not fit the players")


class Undone(Struct, frozen=True):
    """Actions that were taken off the end of a record."""

    kept: int  # how many were left
    actions: tuple[Action, ...]


class SavedGame(_Header, frozen=True):
    record: Record
    orders: tuple[Cards, ...]  # how each seat holds its cards
    undone: tuple[Undone, ...] = ()
    aided: bool = False  # a move was undone after it had shown something

    @property
    def history(self) -> tuple[Action | int, ...]:
        """Every action ever made, with each undoing as its `kept`. An earlier copy's is the start of it."""
        actions, later = self.record.actions, tuple[Action | int, ...]()
        for undone in reversed(self.undone):
            later = (undone.kept, *actions[undone.kept :], *later)
            actions = actions[: undone.kept] + undone.actions
        return actions + later


class _Start(Struct, frozen=True):
    rules: Rules
    deal: int
    first_dealer: int


class Summary(_Header, frozen=True):
    """A saved game less its actions."""

    record: _Start
    aided: bool = False

    @property
    def sheet(self) -> Sheet:
        return Sheet(told_apart(self.players), self.record.rules, self.record.first_dealer, self.scores)

    @property
    def over(self) -> bool:
        return is_over(self.scores, len(self.players), self.record.rules)


class _Deleted(Stored, frozen=True):
    """How far a deleted game had got, so that a copy of it which turns up later is not offered."""

    actions: tuple[Action | int, ...]


class Games:
    """Lists each game once, however many copies of it there are."""

    def __init__(self, folder: Path, disk: Disk, clock: SaveClock) -> None:
        self._clock = clock
        self._open = JsonFolder(folder / "games", SavedGame, disk)
        self._finished = JsonFolder(folder / "finished", SavedGame, disk)
        self._deleted = JsonFolder(folder / "deleted" / "games", _Deleted, disk)
        self._unfinished = CachedRead(self._read_unfinished, self._open, self._finished, self._deleted)

    def unfinished(self) -> Mapping[str, Summary]:
        """The latest first."""
        return self._unfinished()

    def finished(self) -> Mapping[str, Summary]:
        """The latest first."""
        games = _latest_first(self._finished.skim(Summary))
        kept: set[str] = set()
        for keys in by_origin(key for key, game in games.items() if self._is_over(key, game)).values():
            kept.update(furthest(_histories(self._finished, keys)) if len(keys) > 1 else keys)
        return {key: game for key, game in games.items() if key in kept}

    def save(self, key: str, saved: SavedGame, *, over: bool) -> None:
        saved = replace(saved, order=self._clock.next())
        self._open.write(key, saved)
        if over:
            self._finished.write(key, saved)
            self._open.delete(key, after=self._finished.path(key))

    def claim(self, key: str) -> tuple[str, SavedGame, Game] | None:
        """Opens an unfinished game under a key of its own, or returns None if it cannot be read."""
        if not (found := _replayed(self._open, key)):  # an unreadable file is not even renamed
            return None
        mine = self._open.claim(key)
        return mine, *(_replayed(self._open, mine) or found)  # another window may just have moved

    def record_of(self, key: str) -> Record | None:
        """Of a finished game, or None if it cannot be read."""
        found = _replayed(self._finished, key)
        return found[0].record if found and self._is_over(key, found[0]) else None

    def delete(self, key: str) -> None:
        """With its earlier copies. One that holds other play stays."""
        if not (saved := self._open.read(key)):
            return
        actions, copies = saved.history, by_origin(self._open.keys()).get(origin(key), [])
        for copy, history in _histories(self._open, copies).items():
            if leads_to(history, actions):
                self._open.delete(copy)
        self._deleted.write(key, _Deleted(actions))

    def _read_unfinished(self) -> dict[str, Summary]:
        games = _latest_first(self._open.skim(Summary))
        self._clock.follow(games.values())
        finished, deleted = by_origin(self._finished.keys()), by_origin(self._deleted.keys())
        kept: set[str] = set()
        for game, keys in by_origin(games).items():
            ended: list[History] = [
                saved.history
                for key in finished.get(game, [])
                if (saved := self._finished.read(key)) and self._is_over(key, saved)
            ]
            ended += [note.actions for key in deleted.get(game, []) if (note := self._deleted.read(key))]
            kept.update(furthest(_histories(self._open, keys), ended) if ended or len(keys) > 1 else keys)
        return {key: game for key, game in games.items() if key in kept}

    def _is_over(self, key: str, game: Summary | SavedGame) -> bool:
        if not (over := is_over(game.scores, len(game.players), game.record.rules)):
            self._finished.reject(key, Unreadable(FileFault.NOT_OVER))
        return over


def load_game(path: Path) -> tuple[SavedGame, Game] | Unreadable:
    saved = load(path, SavedGame)
    return saved if isinstance(saved, Unreadable) else _checked(saved)


def _histories(folder: JsonFolder[SavedGame], keys: list[str]) -> dict[str, History]:
    return {key: saved.history for key in keys if (saved := folder.read(key))}


def _replayed(folder: JsonFolder[SavedGame], key: str) -> tuple[SavedGame, Game] | None:
    found = _checked(saved) if (saved := folder.read(key)) else None
    if isinstance(found, Unreadable):
        folder.reject(key, found)
        return None
    return found


def _checked(saved: SavedGame) -> tuple[SavedGame, Game] | Unreadable:
    try:
        game = replay(saved.record)
    except IllegalAction as refusal:
        return Unreadable(FileFault.ILLEGAL_MOVES, refusal=refusal.with_traceback(None))
    except ValueError as error:
        return Unreadable(FileFault.ILLEGAL_MOVES, str(error))
    same_cards = list(map(sorted, saved.orders)) == list(map(sorted, game.state.hands))
    if not same_cards or saved.scores != game.table.scores or len(saved.players) != game.table.seats:
        return Unreadable(FileFault.INCONSISTENT)
    return saved, game


def _fits(score: RoundScore, seats: int) -> bool:
    scored = [points for points in score.points if points is not None]
    whole = len(score.points) == seats and bool(scored) and all(0 <= points < 1000 for points in scored)
    return whole and 1 <= score.round <= ROUNDS and score.out in range(seats)


def _latest_first(games: dict[str, Summary]) -> dict[str, Summary]:
    return dict(sorted(games.items(), key=lambda item: item[1].recency, reverse=True))
