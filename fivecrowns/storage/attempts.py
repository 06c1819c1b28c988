"""Every answer to a puzzle, in files that never change, so that copies and imports can only repeat them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.files.json_folder import CachedRead, Disk, JsonFolder, Stored, new_key
from fivecrowns.storage.files.save_clock import time_after
from fivecrowns.storage.people import People

_FULL = 100  # A file holds up to this many attempts, so that thousands take few files.


class Attempt(Struct, frozen=True, order=True, gc=False):
    """One answer to a puzzle. Equal attempts count once, however many files hold them."""

    order: int  # This is the time in microseconds, raised above the person's last if the clock went back.
    puzzle: str
    difficulty: int
    right: bool
    chosen_level: int = 0  # The person had just chosen this level, if it is not 0.


class Batch(Stored, frozen=True):
    person: str
    attempts: tuple[Attempt, ...]


class Attempts:
    def __init__(self, folder: Path, disk: Disk, people: People) -> None:
        self.files, self._people = JsonFolder(folder, Batch, disk), people
        self._batches = CachedRead(self.files.all, [self.files])
        self._by_person = CachedRead(self._read_by_person, [self.files, people.aliases, people.files])

    def of(self, person: str) -> Sequence[Attempt]:
        """Returns the person's attempts, the earliest first."""
        return self._by_person().get(self._people.key_of(person), ())

    def add(self, person: str, puzzle: str, difficulty: int, *, right: bool, chosen_level: int = 0) -> None:
        """Writes a new file that absorbs the person's partly full ones, which go once it is saved."""
        earlier = self.of(person)
        attempt = Attempt(
            time_after(earlier[-1].order if earlier else 0), puzzle, difficulty, right, chosen_level
        )
        unfilled = {
            key: batch
            for key, batch in self._batches().items()
            if origin(batch.person) == origin(person) and len(batch.attempts) < _FULL
        }
        together, key = {attempt}.union(*(batch.attempts for batch in unfilled.values())), new_key()
        self.files.write(key, Batch(person, tuple(sorted(together))))
        for old in unfilled:
            self.files.delete(old, after=self.files.path(key))

    def _read_by_person(self) -> dict[str, list[Attempt]]:
        found: defaultdict[str, set[Attempt]] = defaultdict(set)
        for batch in self._batches().values():
            found[self._people.key_of(batch.person)].update(batch.attempts)
        return {person: sorted(attempts) for person, attempts in found.items()}


def first_tries(attempts: Iterable[Attempt]) -> list[Attempt]:
    firsts: dict[str, Attempt] = {}
    for attempt in attempts:
        firsts.setdefault(attempt.puzzle, attempt)
    return list(firsts.values())
