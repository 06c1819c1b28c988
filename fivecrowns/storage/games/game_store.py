"""Games of one kind. Each has one file, which moves from `games` to `finished` when the game ends."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from fivecrowns.storage.files.copies import merge, origin
from fivecrowns.storage.files.editable import EditableFolder
from fivecrowns.storage.files.json_folder import CachedRead, Disk, JsonFolder, later_key
from fivecrowns.storage.files.save_clock import SaveClock
from fivecrowns.storage.games.stored_game import Deleted, DeletedEnding, StoredGame, TableGame

G = TypeVar("G", bound=StoredGame)
T = TypeVar("T", bound=TableGame)


class File(NamedTuple):
    folder: JsonFolder[Any]
    key: str


class Versions(NamedTuple, Generic[G]):
    """What the players are shown of one game, once its copies are merged."""

    unfinished: dict[str, G]
    endings: dict[str, G]  # Only the first of them counts.


class GameStore(Generic[G]):
    """The stored games of one kind, each shown once however many copies of it there are."""

    def __init__(self, folder: Path, kind: type[G], disk: Disk, clock: SaveClock) -> None:
        self.folder, self.clock = folder, clock
        self.open_files = JsonFolder(folder / "games", kind, disk)
        self.finished_files = JsonFolder(folder / "finished", kind, disk)
        self.folders: list[JsonFolder[Any]] = [self.open_files, self.finished_files]
        self._unfinished = CachedRead(self._read_unfinished, self.folders)

    def unfinished(self) -> Mapping[str, G]:
        """Returns the unfinished games, the latest first."""
        return self._unfinished()

    def finished(self) -> Mapping[str, G]:
        """Returns the first ending of each game, deleted or not, the latest first. It reads every file."""
        endings = (self.versions(self.read(files)).endings for files in self.files_by_game().values())
        return latest_first(dict(next(iter(each.items())) for each in endings if each))

    def files_by_game(self) -> dict[str, list[File]]:
        games = defaultdict(list)
        for folder in self.folders:
            for key in folder.keys():  # noqa: SIM118
                games[origin(key)].append(File(folder, key))
        return dict(games)

    def read(self, files: Iterable[File]) -> dict[File, Any]:
        """Reads these files, leaving out and recording those that cannot be read."""
        found = {}
        for file in files:
            saved = file.folder.read(file.key)
            if isinstance(saved, StoredGame) and (problem := saved.problem(filed=self._is_filed(file))):
                file.folder.reject(file.key, problem)
            elif saved:
                found[file] = saved
        return found

    def versions(self, files: Mapping[File, G | Deleted]) -> Versions[G]:
        """Merges the files of one game."""
        unfinished, endings = {}, []
        for file, saved in merge(self._preferred_first(not_deleted(files))).items():
            if saved.is_finished(filed=self._is_filed(file)):
                endings.append((file.key, saved))
            else:
                unfinished[file.key] = saved
        endings.sort(key=lambda ending: ending[1].rank)
        # Beside a better ending, one that was cut short is of no interest, though its file stays.
        return Versions(
            unfinished, dict(endings[:1] + [each for each in endings[1:] if not each[1].cut_short])
        )

    def find(self, key: str) -> G | None:
        """Returns the game that is listed under this key, or None if it has gone or cannot be read."""
        unfinished, endings = self.versions(self.read(self.files_by_game().get(origin(key), ())))
        return unfinished.get(key) or endings.get(key)

    def save(self, key: str, saved: G, *, over: bool = False) -> None:
        saved = replace(saved, order=self.clock.next())
        self.open_files.write(key, saved)
        if over:
            self._file_as_finished(key, saved, key)

    def _file_as_finished(self, key: str, saved: G, new_key: str) -> None:
        self.finished_files.write(new_key, saved)
        self.open_files.delete(key, after=self.finished_files.path(new_key))
        self.clock.remember()

    def _claim(self, key: str) -> str:
        """Returns a key for this game that no other window writes to."""
        return self.open_files.claim(key) if self.open_files.content(key) else later_key(key)

    def _is_filed(self, file: File) -> bool:
        return file.folder is self.finished_files

    def _preferred_first(self, copies: dict[File, G]) -> dict[File, G]:
        """Sorts copies so the same one wins on every computer. Equal histories can differ, as in hints."""

        def preference(item: tuple[File, G]) -> tuple[bool, int, bytes]:
            file, saved = item
            return not self._is_filed(file), -saved.recency, msgspec.json.encode(saved)

        return dict(sorted(copies.items(), key=preference)) if len(copies) > 1 else copies

    def _read_unfinished(self) -> dict[str, G]:
        games: dict[str, G] = {}
        for files in self.files_by_game().values():
            if len(files) > 1 or files[0].folder is self.open_files:
                games |= self.versions(self.read(files)).unfinished
        self.clock.follow(game.recency for game in games.values())
        return latest_first(games)


class TableGameStore(GameStore[T]):
    """Games for several players, which can also be deleted."""

    def __init__(self, folder: Path, kind: type[T], disk: Disk, clock: SaveClock) -> None:
        super().__init__(folder, kind, disk, clock)
        self.deletions = JsonFolder(folder / "deleted" / "games", Deleted, disk)
        self.folders.append(self.deletions)
        self.deleted_endings = EditableFolder(folder / "deleted" / "endings", DeletedEnding, disk)

    def delete(self, key: str) -> None:
        """Deletes an unfinished game with its earlier copies. A copy that holds other play stays.

        So does the ending of a short game that was played on, which returns to the record.
        """
        if not (saved := self.find(key) or self.open_files.read(key)):
            return
        self.deletions.write(key, mark := saved.deletion)
        for file, copy in self.read(self.files_by_game()[origin(key)]).items():
            if isinstance(copy, StoredGame) and (copy.history == saved.history or copy.is_deleted_by(mark)):
                file.folder.delete(file.key)


def not_deleted(files: Mapping[File, G | Deleted]) -> dict[File, G]:
    """Returns the copies of one game that no mark of deletion among them hides."""
    marks = [each for each in files.values() if isinstance(each, Deleted)]
    return {
        file: saved
        for file, saved in files.items()
        if not isinstance(saved, Deleted) and not any(map(saved.is_deleted_by, marks))
    }


def latest_first(games: Mapping[str, G]) -> dict[str, G]:
    return dict(sorted(games.items(), key=lambda item: item[1].recency, reverse=True))
