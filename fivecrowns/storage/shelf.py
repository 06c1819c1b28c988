"""A folder of JSON files of one kind. A file that cannot be read is never written to."""

import uuid
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec

from fivecrowns.storage.scribe import Scribe, rename_file, write_file

FORMAT = 1
LARGEST_FILE = 4_000_000  # bytes; a long game of 14 seats takes about 100,000


class Stored(msgspec.Struct, frozen=True, kw_only=True):
    format: Annotated[int, msgspec.Meta(le=FORMAT)] = FORMAT


class _Version(msgspec.Struct):
    format: int


T = TypeVar("T", bound=Stored)
P = TypeVar("P", bound=Stored)


class Shelf(Generic[T]):
    def __init__(self, folder: Path, kind: type[T], scribe: Scribe) -> None:
        self._folder, self._kind, self._scribe = folder, kind, scribe
        self._unwritten: dict[str, T] = {}  # on its way to the disk, or refused by it
        self._jobs: dict[str, Future[None]] = {}  # the latest for each file

    def path(self, key: str) -> Path:
        return self._folder / f"{key}.json"

    def keys(self) -> list[str]:
        return sorted({*self._unwritten.copy(), *(path.stem for path in self._folder.glob("*.json"))})

    def all(self) -> dict[str, T]:
        return {key: value for key in self.keys() if (value := self.read(key))}

    def read(self, key: str) -> T | None:
        """None if there is no such file, or if it cannot be read, which is then noted."""
        return self._unwritten.get(key) or self._load(key, self._kind)

    def skim(self, part: type[P]) -> dict[str, P]:
        """Only some fields of every file, which is much quicker than reading all of each."""
        found = {}
        for key in self.keys():
            if value := self._unwritten.get(key):
                found[key] = msgspec.convert(msgspec.to_builtins(value), part)
            elif self.path(key) not in self._scribe.unreadable and (fields := self._load(key, part)):
                found[key] = fields
        return found

    def _load(self, key: str, kind: type[P]) -> P | None:
        try:
            return _decode(self.path(key), kind)
        except FileNotFoundError:
            return None
        except OSError as error:
            self.reject(key, f"It could not be opened: {error.strerror}.")
        except _Unusable as error:
            self.reject(key, str(error))
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            self.reject(key, f"It is damaged: {error}.")
        return None

    def reject(self, key: str, why: str) -> None:
        self._scribe.unreadable[self.path(key)] = why

    def write(self, key: str, value: T) -> None:
        """Waits only for this file's previous job, so that a crash loses one change at most."""
        self._wait_for(key)
        self._unwritten[key] = value
        self._jobs[key] = self._scribe.do(partial(self._flush, key), owed_to=self.path(key))

    def move(self, key: str, shelf: "Shelf[T]") -> None:
        """To another shelf, after any write that is under way. A stale file never gets there."""

        def job() -> None:
            if key in self._unwritten:
                shelf._unwritten[key] = self._unwritten.pop(key)
            if key in shelf._unwritten:
                shelf._flush(key)
                self.path(key).unlink(missing_ok=True)
            else:
                rename_file(self.path(key), shelf.path(key))

        self._jobs[key] = self._scribe.do(job, owed_to=self.path(key))

    def claim(self, key: str) -> str:
        """Gives a file a new key if the disk allows, and returns the key that it then has.

        No two running copies then write to one file: if both go on with a game, each keeps its own.
        """
        self._wait_for(key)
        if key in self._unwritten:
            return key
        mine = new_key()
        self._scribe.do(partial(rename_file, self.path(key), self.path(mine))).result()
        return mine if self.path(mine).exists() else key

    def delete(self, key: str) -> None:
        self._scribe.do(lambda: self.path(key).unlink(missing_ok=True)).result()
        self._unwritten.pop(key, None)

    def _wait_for(self, key: str) -> None:
        if job := self._jobs.get(key):
            job.result()

    def _flush(self, key: str) -> None:
        """Runs on the scribe's thread."""
        if value := self._unwritten.get(key):
            write_file(self.path(key), msgspec.json.encode(value))
            del self._unwritten[key]


class Slot(Generic[T]):
    """One value. It has a shelf to itself, so that a new file can stand beside one that cannot be read."""

    def __init__(self, folder: Path, default: T, scribe: Scribe) -> None:
        self._shelf = Shelf(folder, type(default), scribe)
        self._key, self.value = next(iter(self._shelf.all().items()), (new_key(), default))

    def change(self, **changes: object) -> None:
        self.value = msgspec.structs.replace(self.value, **changes)
        self._shelf.write(self._key, self.value)


def new_key() -> str:
    return uuid.uuid4().hex[:16]


class _Unusable(Exception):
    pass


def _decode(path: Path, kind: type[T]) -> T:
    size = path.stat().st_size
    if not size:
        raise _Unusable("It is empty.")
    if size > LARGEST_FILE:
        raise _Unusable(f"It is larger than the limit of {LARGEST_FILE // 1_000_000} MB.")
    text = path.read_text(encoding="utf-8-sig")
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.ValidationError:
        if msgspec.json.decode(text, type=_Version).format > FORMAT:
            raise _Unusable("It was saved by a newer version of the game.") from None
        raise
