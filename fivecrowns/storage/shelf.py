"""Games of one kind: one file each, which moves from `games` to `finished` when the game ends."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from msgspec.structs import replace

from fivecrowns.game.actions import Action
from fivecrowns.game.players import Player
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import Change, RoundScore, Tally
from fivecrowns.storage.copies import History, by_origin, furthest, leads_to, origin
from fivecrowns.storage.disk import Disk
from fivecrowns.storage.json_folder import CachedRead, JsonFolder, Stored
from fivecrowns.storage.ledger import Ledger
from fivecrowns.storage.problems import FileFault, Unreadable
from fivecrowns.storage.results import Result, result_of
from fivecrowns.storage.save_clock import Dated, SaveClock


class Listed(Dated, frozen=True, kw_only=True):
    """As much of a stored game as a list shows."""

    players: tuple[Player, ...]
    scores: tuple[RoundScore, ...]
    changes: tuple[Change, ...] = ()

    def __post_init__(self) -> None:
        if not self.tally.adds_up:
            raise ValueError("the scores do not fit the players")

    @property
    def tally(self) -> Tally:
        raise NotImplementedError

    @property
    def sheet(self) -> Sheet:
        raise NotImplementedError


class Whole(Listed, frozen=True):
    @property
    def history(self) -> tuple[Action | int, ...]:
        """All that was ever done in it. An earlier copy's is the start of this."""
        raise NotImplementedError


class Deleted(Stored, frozen=True):
    """How far a deleted game had got, so that a copy of it which turns up later is not offered."""

    actions: tuple[Action | int, ...]


W = TypeVar("W", bound=Whole)
L = TypeVar("L", bound=Listed)


class Shelf(Generic[W, L]):
    """Lists each game once, however many copies of it there are."""

    def __init__(self, folder: Path, whole: type[W], listed: type[L], disk: Disk, clock: SaveClock) -> None:
        self._folder, self._listed, self._clock = folder, listed, clock
        self._open = JsonFolder(folder / "games", whole, disk)
        self._finished = JsonFolder(folder / "finished", whole, disk)
        self._deleted = JsonFolder(folder / "deleted" / "games", Deleted, disk)
        self._unfinished = CachedRead(self._read_unfinished, self._open, self._finished, self._deleted)

    def unfinished(self) -> Mapping[str, L]:
        """The latest first."""
        return self._unfinished()

    def finished(self) -> Mapping[str, L]:
        """The latest first."""
        return self.finished_among(self._finished.keys())

    def finished_among(self, keys: Iterable[str]) -> dict[str, L]:
        games = latest_first(self._finished.skim(self._listed, keys))
        kept: set[str] = set()
        for copies in by_origin(key for key, game in games.items() if self._is_over(key, game)).values():
            kept.update(self._endings(copies) if len(copies) > 1 else copies)
        return {key: game for key, game in games.items() if key in kept}

    def ledger(self) -> Ledger:
        return Ledger(self._folder, self._finished, self._results)

    def save(self, key: str, saved: W, *, over: bool) -> None:
        saved = replace(saved, order=self._clock.next())
        self._open.write(key, saved)
        if over:
            self._finished.write(key, saved)
            self._open.delete(key, after=self._finished.path(key))

    def delete(self, key: str) -> None:
        """With its earlier copies. One that holds other play stays."""
        if not (saved := self._open.read(key)):
            return
        actions, copies = saved.history, by_origin(self._open.keys()).get(origin(key), [])
        for copy, history in _histories(self._open, copies).items():
            if leads_to(history, actions):
                self._open.delete(copy)
        self._deleted.write(key, Deleted(actions))

    def _endings(self, copies: list[str]) -> list[str]:
        """Of one game's finished files, the latest first, those that count."""
        return furthest(_histories(self._finished, copies))

    def _results(self, keys: list[str]) -> Iterator[Result]:
        return (result_of(key, game, game.sheet) for key, game in self.finished_among(keys).items())

    def _read_unfinished(self) -> dict[str, L]:
        games = latest_first(self._open.skim(self._listed, self._open.keys()))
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

    def _is_over(self, key: str, game: Listed) -> bool:
        if not (over := game.tally.over):
            self._finished.reject(key, Unreadable(FileFault.NOT_OVER))
        return over


def _histories(folder: JsonFolder[W], keys: list[str]) -> dict[str, History]:
    return {key: saved.history for key in keys if (saved := folder.read(key))}


def latest_first(games: dict[str, L]) -> dict[str, L]:
    return dict(sorted(games.items(), key=lambda item: item[1].recency, reverse=True))
