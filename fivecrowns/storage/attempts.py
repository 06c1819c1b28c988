"""Every answer to a puzzle, in files that never change, so that copies and imports can only repeat them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from fivecrowns.storage.copies import origin
from fivecrowns.storage.disk import Disk
from fivecrowns.storage.json_folder import CachedRead, JsonFolder, Stored, new_key

_FULL = 100  # attempts in a file, so that thousands take few files


class Attempt(Struct, frozen=True, order=True, gc=False):
    """Equal ones are one, in however many files."""

    order: int  # the time in microseconds, raised above the person's last if the clock has gone back
    puzzle: str
    difficulty: int
    right: bool


class Batch(Stored, frozen=True):
    person: str
    attempts: tuple[Attempt, ...]


class Attempts:
    def __init__(self, folder: Path, disk: Disk) -> None:
        self._folder = JsonFolder(folder, Batch, disk)
        self._batches = CachedRead(self._folder.all, self._folder)
        self._by_person = CachedRead(lambda: _by_person(self._batches().values()), self._folder)

    def of(self, person: str) -> Sequence[Attempt]:
        """The earliest first."""
        return self._by_person().get(origin(person), ())

    def count(self) -> int:
        return sum(map(len, self._by_person().values()))

    def add(self, person: str, puzzle: str, difficulty: int, *, right: bool) -> None:
        """A new file takes over from the person's files that are not full. They go once it is on the disk."""
        now, earlier = round(datetime.now(UTC).timestamp() * 1_000_000), self.of(person)
        attempt = Attempt(max(now, earlier[-1].order + 1) if earlier else now, puzzle, difficulty, right)
        unfilled = {
            key: batch
            for key, batch in self._batches().items()
            if origin(batch.person) == origin(person) and len(batch.attempts) < _FULL
        }
        together, key = {attempt}.union(*(batch.attempts for batch in unfilled.values())), new_key()
        self._folder.write(key, Batch(person, tuple(sorted(together))))
        for old in unfilled:
            self._folder.delete(old, after=self._folder.path(key))


def first_tries(attempts: Iterable[Attempt]) -> list[Attempt]:
    firsts: dict[str, Attempt] = {}
    for attempt in attempts:
        firsts.setdefault(attempt.puzzle, attempt)
    return list(firsts.values())


def _by_person(batches: Iterable[Batch]) -> dict[str, list[Attempt]]:
    found: defaultdict[str, set[Attempt]] = defaultdict(set)
    for batch in batches:
        found[origin(batch.person)].update(batch.attempts)
    return {person: sorted(attempts) for person, attempts in found.items()}
