"""The results of a folder of finished games, with a cache so that each file is read only once."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from fivecrowns.storage.cache import read_cache, write_cache
from fivecrowns.storage.copies import by_origin, origin
from fivecrowns.storage.json_folder import FileStamp, JsonFolder
from fivecrowns.storage.results import Compact, Result

_CACHE = "results-2.cache"  # raise the number when a result is worked out differently
_AT_A_TIME = 25  # games, which take about a frame


class _Entry(Compact, frozen=True):
    stamp: FileStamp
    result: Result | None  # None for a copy that adds nothing


class Ledger:
    def __init__(
        self, home: Path, files: JsonFolder[Any], read: Callable[[list[str]], Iterable[Result]]
    ) -> None:
        """`read` is given all the copies of one game, and returns the results of those that count."""
        self._path, self._files, self._read = home / _CACHE, files, read
        self._cached = read_cache(self._path, dict[str, _Entry]) or {}
        self._entries = self._cached.copy()
        self._seen: object = None
        self._stamps: dict[str, FileStamp] = {}
        self.unread: list[list[str]] = []  # the keys of each game's copies

    @property
    def results(self) -> list[Result]:
        return [entry.result for entry in self._entries.values() if entry.result]

    def catch_up(self) -> bool:
        """Reads a few changed games. Returns False, having opened nothing, if there can be none."""
        if (stamp := self._files.stamp()) != self._seen:
            self._seen = stamp
            self._find_changes()
        elif not self.unread:
            return False
        for copies in self.unread[:_AT_A_TIME]:
            results = {result.key: result for result in self._read(copies)}
            for key in copies:
                if not self._files.is_unreadable(key):  # or the player would be told of it only once
                    self._entries[key] = _Entry(self._stamps[key], results.get(key))
        del self.unread[:_AT_A_TIME]
        if not self.unread and self._entries != self._cached:
            self._cached = self._entries.copy()
            write_cache(self._path, self._entries)
        return True

    def _find_changes(self) -> None:
        entries = self._entries
        stamps = self._stamps = self._files.stamps()
        new = stamps.keys() - entries.keys()
        altered = [key for key, entry in entries.items() if not entry.stamp or entry.stamp != stamps.get(key)]
        changed = set(map(origin, (*new, *altered)))
        stale = [key for key in (*entries, *new) if origin(key) in changed] if changed else []
        for key in stale:
            entries.pop(key, None)
        self.unread = list(by_origin(sorted(key for key in stale if key in stamps)).values())
