"""Importing an export. It adds and updates, and destroys nothing."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from fivecrowns.storage.attempts import Batch
from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.files.editable import StoredValue, merged
from fivecrowns.storage.store import Store
from fivecrowns.storage.transfer.archive import Archive
from fivecrowns.storage.transfer.incoming_games import Gain, IncomingGames
from fivecrowns.storage.transfer.incoming_people import IncomingPeople, Namesakes
from fivecrowns.storage.transfer.jobs import Job, part_of


@dataclass
class Added:
    """What an import changes. People are given by name."""

    people: list[str] = field(default_factory=list)
    restored: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    joined: list[str] = field(default_factory=list)
    kept_apart: list[str] = field(default_factory=list)
    games: Counter[Gain] = field(default_factory=Counter)
    attempts: int = 0
    settings: bool = False


class Importer:
    """An import in progress. Nothing changes before `write`, so the player can be asked questions first."""

    def __init__(self, archive: Archive, store: Store) -> None:
        self._archive, self._store = archive, store
        self.games = IncomingGames(archive, store)
        self.people = IncomingPeople(archive, store.people)
        self._joined: list[str] = []
        self._settings = self._incoming_settings()
        self._batches, self._attempts = self._incoming_attempts()

    @classmethod
    def open(cls, path: Path, store: Store) -> Job[Self]:
        """Raises BadExport unless every file in the export is sound."""
        archive = Archive(path, store)
        yield from part_of(archive.check(), 0, 0.5)
        importer = cls(archive, store)
        yield from part_of(importer.games.compare(), 0.5, 1)
        return importer

    @property
    def added(self) -> Added:
        people, settings = self.people, self._settings.items()
        return Added(
            people.added,
            people.restored,
            people.updated,
            joined=people.names_of(self._joined),
            kept_apart=people.names_of([pair.theirs for pair in people.namesakes()]),
            games=self.games.gains,
            attempts=self._attempts,
            settings=any(
                ours.value.updated_from([new]).values != ours.value.values for ours, new in settings
            ),
        )

    def played(self, key: str) -> int:
        """Returns how many finished games the export has of one of its people."""
        return sum(self.games.played[each] for each in (key, *self.people.theirs.joined_to(key)))

    def join(self, pair: Namesakes) -> None:
        self.people.join(pair)
        self._joined.append(pair.ours)

    def leave_deleted(self) -> None:
        """Keeps out the people and games that were removed here."""
        self.people.leave_removed()
        self.games.leave_deleted()

    def write(self) -> Job[Added]:
        """Writes the import. Raises OSError if the disk refuses. An interrupted import can be run again."""
        added, attempts = self.added, self._store.attempts.files
        self._store.settle()  # A write that is still pending would land on top of the import's.
        yield from part_of(self.people.write(), 0, 0.1)
        yield from part_of(self.games.write(), 0.1, 1)
        for key in self._batches:
            attempts.write_now(attempts.free_key(key), self._archive.content(attempts, key))
        for folder, value in self._settings.items():
            folder.merge_in(value)
        return added

    def _incoming_settings(self) -> dict[StoredValue[Any], Any]:
        """Returns the settings to import. They only fill gaps, on a computer where nobody has played yet."""
        store = self._store
        if store.has_been_played_on():
            return {}
        folders: tuple[StoredValue[Any], ...]
        folders = store.settings, store.last_table, store.other_table, store.last_pad, store.solitaire.dealing
        found = {folder: self._archive.all(folder) for folder in folders}
        return {folder: merged(files).as_imported(yielding=True) for folder, files in found.items() if files}

    def _incoming_attempts(self) -> tuple[list[str], int]:
        """Returns the keys of the files that hold new answers to puzzles, and the number of those answers."""
        folder, keys = self._store.attempts.files, []
        known = {each for batch in folder.all().values() for each in _answers(batch)}
        before = len(known)
        for key in self._archive.keys(folder):
            if not (answers := _answers(self._archive.read(folder, key))) <= known:
                known |= answers
                keys.append(key)
        return keys, len(known) - before


def _answers(batch: Batch) -> set[tuple[str, object]]:
    person = origin(batch.person)
    return {(person, attempt) for attempt in batch.attempts}
