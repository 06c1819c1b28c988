"""A folder of JSON files of one kind. A file that cannot be read is never written to."""

import os
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from fivecrowns.game.players import BadName
from fivecrowns.storage.files.copies import origin, originals_first
from fivecrowns.storage.files.problems import FileFault, Unreadable
from fivecrowns.storage.files.retrier import Retrier
from fivecrowns.storage.files.writer import Writer, remove_drafts, write_file

FORMAT = 3
LARGEST_FILE = 4_000_000  # This is in bytes. A long game of 14 seats takes about 100,000.
LOOK_AGAIN = 5.0  # A file that would not open is tried again after this many seconds.


class Stored(msgspec.Struct, frozen=True, kw_only=True):
    format: Annotated[int, msgspec.Meta(le=FORMAT)] = FORMAT


class _Version(msgspec.Struct):
    format: int


T = TypeVar("T", bound=Stored)
V = TypeVar("V")
FileStamp = tuple[int, int] | None


class Disk:
    """What all the folders of one store share."""

    def __init__(self) -> None:
        self.writer = Writer()
        self.retrying = Retrier()  # This is for reading. The writing thread has its own.
        self.unreadable: dict[Path, Unreadable] = {}  # This lists both files and folders.
        self.folders: list[JsonFolder[Any]] = []  # Each adds itself, so that an export misses none.


class JsonFolder(Generic[T]):
    """A folder that reflects every write and deletion at once, even before the disk has taken it.

    Every folder but the phones' is exported and checked with no further code (see `Store.folders`).
    """

    def __init__(self, folder: Path, kind: type[T], disk: Disk) -> None:
        self.folder, self.kind, self._disk = folder, kind, disk
        disk.folders.append(self)
        self._changes = 0
        self._rejected: dict[Path, object] = {}  # A file with bad content stays rejected until it changes.
        self._unopenable: set[Path] = set()
        remove_drafts(folder, "")

    @property
    def listing_problem(self) -> Unreadable | None:
        """The reason why the folder could not be listed at the last try, or None."""
        return self._disk.unreadable.get(self.folder)

    def path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def stamp(self) -> object:
        """Returns a value that changes whenever the contents may have changed. It opens no file."""
        stamps = [_file_stamp(path) for path in (self.folder, *self._rejected)]
        return self._changes, stamps, time.monotonic() // LOOK_AGAIN if self._unopenable else None

    def keys(self) -> list[str]:
        """Returns the keys of the files, with each original before its copies."""
        return originals_first(self._files())

    def stamps(self) -> Iterator[tuple[str, FileStamp]]:
        """Yields each file's key and stamp, by key. A file that is still waiting to be written has None."""
        return ((key, file and _file_stamp(file)) for key, file in sorted(self._files().items()))

    def all(self) -> dict[str, T]:
        return {key: value for key in self.keys() if (value := self.read(key))}

    def read(self, key: str) -> T | None:
        """Returns None if there is no such file, or if it cannot be read, which is then recorded."""
        content = self.content(key)
        found = None if content is None else decoded(content, self.kind)
        if isinstance(found, Unreadable):
            self.reject(key, found)
            return None
        return found

    def content(self, key: str) -> bytes | None:
        """Returns the raw bytes, or None if there is no such file or it is known to be unreadable."""
        path, pending = self.path(key), self._disk.writer.pending()
        if path in self._rejected and self._rejected[path] == _file_stamp(path):
            return None
        return pending[path] if path in pending else self._open(path, partial(_content, path))

    def is_unreadable(self, key: str) -> bool:
        return self.path(key) in self._disk.unreadable

    def reject(self, key: str, why: Unreadable) -> None:
        path = self.path(key)
        self._rejected[path], self._disk.unreadable[path] = _file_stamp(path), why

    def free_key(self, key: str) -> str:
        """Returns this key, or the key of a new copy if a file has it already, even an unreadable one."""
        path = self.path(key)
        return later_key(key) if path in self._disk.writer.pending() or os.path.lexists(path) else key

    def key_to_write(self, key: str) -> str:
        """Returns this key, or the key of a new copy if its file cannot be read."""
        return later_key(key) if self.is_unreadable(key) else key

    def write(self, key: str, value: T) -> None:
        self._changes += 1
        self._disk.writer.write(self.path(key), msgspec.json.encode(value))

    def write_now(self, key: str, content: bytes) -> None:
        """Waits for the disk, so that an import holds one file at a time. Raises OSError."""
        self._changes += 1
        self.folder.mkdir(parents=True, exist_ok=True)
        write_file(self.path(key), content, self._disk.retrying)

    def delete(self, key: str, after: Path | None = None) -> None:
        """Deletes a file. It stays on the disk until the file `after` has been written."""
        self._changes += 1
        self._disk.writer.remove(self.path(key), after)

    def claim(self, key: str) -> str:
        """Returns a key for this file that no other running copy of the game writes to."""
        if self.path(key) in self._disk.writer.pending():
            return key
        mine = later_key(key)
        self._changes += 1
        with suppress(OSError):  # On failure the old file stays, as a copy that the next save supersedes.
            self._disk.retrying(partial(self.path(key).replace, self.path(mine)))
        return mine

    def _files(self) -> dict[str, os.DirEntry[str] | None]:
        """Lists the folder by key. A file that is still waiting to be written has None."""
        everywhere = self._disk.writer.pending().items()
        pending = {path.stem: content for path, content in everywhere if path.parent == self.folder}
        listed = self._open(self.folder, lambda: list(os.scandir(self.folder))) or ()
        files = {file.name.removesuffix(".json"): file for file in listed if _is_a_save(file.name)}
        for path in {*self._rejected, *self._unopenable} - {self.folder}:
            if path.stem not in files and path.stem not in pending:
                self._forget_problem(path)
        on_disk = {key: file for key, file in files.items() if key not in pending}
        return on_disk | {key: None for key, content in pending.items() if content}

    def _open(self, path: Path, read: Callable[[], V]) -> V | None:
        """Calls `read`. Returns None if the path is missing, or will not open, which is then recorded."""
        waited_before = path in self._unopenable
        self._forget_problem(path)
        try:
            return read() if waited_before else self._disk.retrying(read)
        except FileNotFoundError:
            return None
        except OSError as error:
            self._unopenable.add(path)
            fault = FileFault.FOLDER_WILL_NOT_OPEN if path == self.folder else FileFault.WILL_NOT_OPEN
            self._disk.unreadable[path] = Unreadable(fault, str(error.strerror))
            return None

    def _forget_problem(self, path: Path) -> None:
        self._unopenable.discard(path)
        self._rejected.pop(path, None)
        self._disk.unreadable.pop(path, None)


class CachedRead(Generic[V]):
    """The result of `read`, cached until these folders change. A screen may ask at every key press."""

    def __init__(self, read: Callable[[], V], folders: Sequence[JsonFolder[Any]]) -> None:
        self._read, self.folders = read, folders
        self._kept: tuple[object, V] | None = None

    def __call__(self) -> V:
        stamps = [folder.stamp() for folder in self.folders]
        if not self._kept or self._kept[0] != stamps:
            self._kept = stamps, self._read()
        return self._kept[1]


def new_key() -> str:
    return uuid.uuid4().hex[:16]


def later_key(key: str) -> str:
    """Returns a new key with the same origin."""
    return f"{origin(key)}-{new_key()}"


def load(path: Path, kind: type[T]) -> T | Unreadable:
    """Reads a file from any path, even one outside the data folder."""
    try:
        return decoded(_content(path), kind)
    except OSError as error:
        return Unreadable(FileFault.WILL_NOT_OPEN, str(error.strerror))


def _damage(error: Exception) -> Unreadable:
    if isinstance(name := error.__cause__, BadName):  # The decoder quotes it and adds its location.
        return Unreadable(FileFault.DAMAGED, str(error).removeprefix(str(name)), name.with_traceback(None))
    return Unreadable(FileFault.DAMAGED, str(error))


def _is_a_save(name: str) -> bool:
    """Excludes hidden files, like the "._KEY.json" that macOS leaves on a shared disk."""
    return name.endswith(".json") and not name.startswith(".")


def _file_stamp(path: Path | os.DirEntry[str]) -> FileStamp:
    """Returns a value that changes when a file is written, or a folder gains, loses or replaces one."""
    try:  # `suppress` would take half as long again, for each of a thousand games.
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _content(path: Path) -> bytes:
    if not path.stat().st_size:  # A pipe also has no size, and opening one would block forever.
        return b""
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def decoded(content: bytes, kind: type[T]) -> T | Unreadable:
    if not content or len(content) > LARGEST_FILE:
        return Unreadable(FileFault.TOO_LARGE if content else FileFault.EMPTY)
    try:
        text = content.decode("utf-8-sig")
        try:
            found = msgspec.json.decode(text, type=kind)
            msgspec.structs.force_setattr(found, "format", FORMAT)  # Decoding has migrated any older format.
            return found
        except msgspec.ValidationError:
            if msgspec.json.decode(text, type=_Version).format > FORMAT:
                return Unreadable(FileFault.NEWER_FORMAT)
            raise
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        return _damage(error)
