"""The results of the finished games of one kind, with a cache so that each file is read only once."""

from collections import defaultdict
from typing import Any

from fivecrowns.storage.files.cache import read_cache, write_cache
from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.files.json_folder import FileStamp
from fivecrowns.storage.games.game_store import File, TableGameStore
from fivecrowns.storage.statistics.results import Compact, Result, result_of

_CACHE = "results-4.cache"  # Raise the number whenever `result_of` changes.
_GAMES_IN_A_FRAME = 20

_Stamp = tuple[int, str, FileStamp]  # This is a file's folder number, its key, and its time and size.


class _Entry(Compact, frozen=True):
    stamps: list[_Stamp]
    endings: list[Result]  # Only the first of them counts.


class ResultsIndex:
    def __init__(self, games: TableGameStore[Any]) -> None:
        self._games, self._path = games, games.folder / _CACHE
        self._cached = read_cache(self._path, dict[str, _Entry]) or {}
        self._entries = self._cached.copy()
        self._folder_stamps: object = None
        self.unread: list[tuple[str, list[_Stamp]]] = []

    @property
    def results(self) -> list[Result]:
        return [entry.endings[0] for entry in self._entries.values() if entry.endings]

    @property
    def other_endings(self) -> list[Result]:
        """The endings that do not count, of games that were finished in more than one window."""
        return [result for entry in self._entries.values() for result in entry.endings[1:]]

    def read(self, key: str) -> Any:
        """Returns the game that has this result, or None if it can no longer be read."""
        entry = self._entries.get(origin(key))
        return self._endings(entry.stamps).get(key) if entry else None

    def catch_up(self) -> bool:
        """Reads a few changed games. Returns False, without opening a file, if nothing has changed."""
        if (stamps := [folder.stamp() for folder in self._games.folders]) != self._folder_stamps:
            self._folder_stamps = stamps
            self._find_changes()
        elif not self.unread:
            return False
        for game, files in self.unread[-_GAMES_IN_A_FRAME:]:
            self._entries[game] = self._entry(files)
        del self.unread[-_GAMES_IN_A_FRAME:]
        if not self.unread:
            self._games.clock.follow(result.order for result in self.results)
            self._write_cache()
        return True

    def _find_changes(self) -> None:
        games = defaultdict(list)
        for number, folder in enumerate(self._games.folders):
            for key, stamp in sorted(folder.stamps().items()):
                games[origin(key)].append((number, key, stamp))
        self._entries = {
            game: entry
            for game, entry in self._entries.items()
            if entry.stamps == games.get(game) and all(stamp for _, _, stamp in entry.stamps)
        }
        self.unread = [(game, stamps) for game, stamps in games.items() if game not in self._entries]

    def _entry(self, stamps: list[_Stamp]) -> _Entry:
        results = [result_of(key, game, game.sheet) for key, game in self._endings(stamps).items()]
        # An unreadable file loses its stamp, so that it is read and reported again at each start.
        folders = self._games.folders
        kept = [(n, key, None if folders[n].is_unreadable(key) else stamp) for n, key, stamp in stamps]
        return _Entry(kept, results)

    def _endings(self, stamps: list[_Stamp]) -> dict[str, Any]:
        files = (File(self._games.folders[number], key) for number, key, _ in stamps)
        return self._games.versions(self._games.read(files)).endings

    def _write_cache(self) -> None:
        finished = {game: entry for game, entry in self._entries.items() if entry.endings}
        if finished != self._cached:
            self._cached = finished
            write_cache(self._path, finished)
