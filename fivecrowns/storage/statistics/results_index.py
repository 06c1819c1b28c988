"""The results of the finished games of one kind, with a cache so that each file is read only once."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from fivecrowns.storage.files.cache import read_cache, write_cache
from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.files.json_folder import FileStamp
from fivecrowns.storage.games.game_store import File, TableGameStore
from fivecrowns.storage.statistics.results import Compact, Result, result_of

_CACHE = "results-7.cache"  # Raise the number whenever `result_of` changes.

Steps = Iterator[int]
"""Work that yields, before each step, about how many microseconds the step will take.

These are estimates and not times, so that a small family's record is always whole after one call.
"""
_COST_TO_READ, _COST_TO_LOOK, COST_TO_ADD_UP = 500, 7, 3  # Each is for one game.

_Stamp = tuple[int, str, FileStamp]  # This is a file's folder number, its key, and its time and size.


class _Entry(Compact, frozen=True):
    stamps: list[_Stamp]
    endings: list[Result]  # Only the first of them counts.


class ResultsIndex:
    def __init__(self, games: TableGameStore[Any]) -> None:
        self._games, self._path = games, games.folder / _CACHE
        self._cached: dict[str, _Entry] | None = None
        self._entries: dict[str, _Entry] = {}
        self._folder_stamps: object = None
        self.unread = 0

    def stamp(self) -> object:
        """Returns a value that changes whenever the endings may have changed."""
        return self._stamp_of_games(), self._games.deleted_endings.stamp()

    def endings(self) -> tuple[list[Result], list[Result], list[Result]]:
        """Returns the endings that count, the other endings of those games, and the deleted ones."""
        marks = self._games.deleted_endings.merged()
        counted, others, deleted = list[Result](), list[Result](), list[Result]()
        for game, entry in self._entries.items():
            endings = entry.endings
            if mark := marks.get(game):
                deleted += [each for each in endings if mark.hides(each.rounds)][:1]
                endings = [each for each in endings if not mark.hides(each.rounds)]
            counted += endings[:1]
            others += endings[1:]
        return counted, others, deleted

    def read(self, key: str) -> Any:
        """Returns the game that has this result, or None if it can no longer be read."""
        entry = self._entries.get(origin(key))
        return self._endings(entry.stamps).get(key) if entry else None

    def catch_up(self) -> Steps:
        """Reads the games that have changed. It opens no file if none has."""
        if (stamps := self._stamp_of_games()) == self._folder_stamps:
            return
        self._folder_stamps = stamps
        games: dict[str, list[_Stamp]] = defaultdict(list)
        for number, folder in enumerate(self._games.folders):
            for key, stamp in folder.stamps():
                games[origin(key)].append((number, key, stamp))
                yield _COST_TO_LOOK
        if self._cached is None:
            yield COST_TO_ADD_UP * len(games)
            self._cached = self._entries = read_cache(self._path, dict[str, _Entry]) or {}
        entries = {
            game: entry
            for game, entry in self._entries.items()
            if entry.stamps == games.get(game) and all(stamp for _, _, stamp in entry.stamps)
        }
        for game in [game for game in games if game not in entries]:
            self.unread = len(games) - len(entries)
            yield _COST_TO_READ
            entries[game] = self._entry(games[game])
        self._entries, self.unread = entries, 0
        yield COST_TO_ADD_UP * len(games)
        self._games.clock.follow(entry.endings[0].order for entry in entries.values() if entry.endings)
        if (finished := {game: entry for game, entry in entries.items() if entry.endings}) != self._cached:
            self._cached = finished
            write_cache(self._path, finished)

    def _stamp_of_games(self) -> object:
        return [folder.stamp() for folder in self._games.folders]

    def _entry(self, stamps: list[_Stamp]) -> _Entry:
        results = [result_of(key, game, game.sheet) for key, game in self._endings(stamps).items()]
        # An unreadable file loses its stamp, so that it is read and reported again at each start.
        folders = self._games.folders
        kept = [(n, key, None if folders[n].is_unreadable(key) else stamp) for n, key, stamp in stamps]
        return _Entry(kept, results)

    def _endings(self, stamps: list[_Stamp]) -> dict[str, Any]:
        files = (File(self._games.folders[number], key) for number, key, _ in stamps)
        return self._games.versions(self._games.read(files)).endings
