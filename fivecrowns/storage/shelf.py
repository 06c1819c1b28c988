"""A folder of JSON files of one kind. A file that cannot be read is never written to."""

import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from fivecrowns.storage.copies import origin
from fivecrowns.storage.scribe import Scribe

FORMAT = 1
LARGEST_FILE = 4_000_000  # bytes; a long game of 14 seats takes about 100,000
LOOK_AGAIN = 5.0  # seconds between looks at what would not open


class Stored(msgspec.Struct, frozen=True, kw_only=True):
    format: Annotated[int, msgspec.Meta(le=FORMAT)] = FORMAT


class _Version(msgspec.Struct):
    format: int


T = TypeVar("T", bound=Stored)
P = TypeVar("P", bound=Stored)
V = TypeVar("V")


class Shelf(Generic[T]):
    """Shows what has been written and deleted, whether or not the disk has taken it yet."""

    def __init__(self, folder: Path, kind: type[T], scribe: Scribe) -> None:
        self._folder, self._kind, self._scribe = folder, kind, scribe
        self._changes = 0
        self._rejected: dict[Path, object] = {}  # for what they hold, which stands until their mark changes
        self._shut: set[Path] = set()  # the system would not open them

    def path(self, key: str) -> Path:
        return self._folder / f"{key}.json"

    def stamp(self) -> object:
        """Differs whenever a fresh reading might. It opens nothing."""
        marks = [_mark(path) for path in (self._folder, *self._rejected)]
        return self._changes, marks, time.monotonic() // LOOK_AGAIN if self._shut else None

    def keys(self) -> list[str]:
        """An original comes before its copies."""
        owed = {path: content for path, content in self._scribe.owed().items() if path.parent == self._folder}
        paths = {*owed, *(self._open(self._folder, lambda: list(self._folder.iterdir())) or ())}
        for gone in {*self._rejected, *self._shut} - {self._folder, *paths}:
            self._forgive(gone)
        # A hidden file is the system's own, like the "._KEY.json" that macOS leaves on a shared disk.
        saves = (path for path in paths if path.suffix == ".json" and not path.name.startswith("."))
        keys = (path.stem for path in saves if path not in owed or owed[path])
        return sorted(keys, key=lambda key: (origin(key), len(key), key))

    def all(self) -> dict[str, T]:
        return self.skim(self._kind)

    def skim(self, part: type[P]) -> dict[str, P]:
        """Only some fields of every file, which is much quicker than reading all of each."""
        return {key: fields for key in self.keys() if (fields := self._load(key, part))}

    def read(self, key: str) -> T | None:
        """None if there is no such file, or if it cannot be read, which is then noted."""
        return self._load(key, self._kind)

    def reject(self, key: str, why: str) -> None:
        path = self.path(key)
        self._rejected[path], self._scribe.unreadable[path] = _mark(path), why

    def write(self, key: str, value: T) -> None:
        self._changes += 1
        self._scribe.write(self.path(key), msgspec.json.encode(value))

    def delete(self, key: str, after: Path | None = None) -> None:
        """The file stays on the disk until the file `after` is safely there."""
        self._changes += 1
        self._scribe.remove(self.path(key), after)

    def claim(self, key: str) -> str:
        """Returns a key for this file that no other running copy of the game writes to."""
        if self.path(key) in self._scribe.owed():
            return key
        mine = later_key(key)
        self._changes += 1
        with suppress(OSError):  # the old file then stays, as a copy that the next save leaves behind
            self._scribe.patiently(partial(self.path(key).replace, self.path(mine)))
        return mine

    def _load(self, key: str, kind: type[P]) -> P | None:
        path, owed = self.path(key), self._scribe.owed()
        if path in self._rejected and self._rejected[path] == _mark(path):
            return None
        content = owed[path] if path in owed else self._open(path, partial(_content, path))
        try:
            return None if content is None else _decode(content, kind)
        except _Unusable as error:
            self.reject(key, str(error))
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            self.reject(key, f"It is damaged: {error}.")
        return None

    def _open(self, path: Path, read: Callable[[], V]) -> V | None:
        """None for a file or folder that is not there, or that will not open, which is then noted."""
        waited_before = path in self._shut
        self._forgive(path)
        try:
            return read() if waited_before else self._scribe.patiently(read)
        except FileNotFoundError:
            return None
        except OSError as error:
            self._shut.add(path)
            what = "This folder" if path == self._folder else "It"
            self._scribe.unreadable[path] = f"{what} could not be opened: {error.strerror}."
            return None

    def _forgive(self, path: Path) -> None:
        self._shut.discard(path)
        self._rejected.pop(path, None)
        self._scribe.unreadable.pop(path, None)


class Listing(Generic[V]):
    """What `read` finds on these shelves, kept until they change. A screen may ask for it at every key."""

    def __init__(self, read: Callable[[], V], *shelves: Shelf[Any]) -> None:
        self._read, self._shelves = read, shelves
        self._kept: tuple[object, V] | None = None

    def __call__(self) -> V:
        stamps = [shelf.stamp() for shelf in self._shelves]
        if not self._kept or self._kept[0] != stamps:
            self._kept = stamps, self._read()
        return self._kept[1]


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


def later_key(key: str) -> str:
    """A new key with the same origin."""
    return f"{origin(key)}-{new_key()}"


class _Unusable(Exception):
    pass


def _mark(path: Path) -> object:
    """Changes when a file is written, or when a folder gains, loses or replaces one."""
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None


def _content(path: Path) -> bytes:
    if not path.stat().st_size:  # a pipe is as empty as this, and would never open
        return b""
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def _decode(content: bytes, kind: type[T]) -> T:
    if not content:
        raise _Unusable("It is empty.")
    if len(content) > LARGEST_FILE:
        raise _Unusable(f"It is larger than the limit of {LARGEST_FILE // 1_000_000} MB.")
    text = content.decode("utf-8-sig")
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.ValidationError:
        if msgspec.json.decode(text, type=_Version).format > FORMAT:
            raise _Unusable("It was saved by a newer version of the game.") from None
        raise
