"""The format of an export: a zip of the data folder, with a label. It is read one file at a time."""

import io
import re
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from fivecrowns.storage.files.copies import by_origin, originals_first
from fivecrowns.storage.files.json_folder import LARGEST_FILE, JsonFolder, Stored, decoded, later_key
from fivecrowns.storage.files.problems import BadExport, ExportFault, FileFault, Unreadable
from fivecrowns.storage.games.screen_games import SavedGame, checked
from fivecrowns.storage.games.stored_game import StoredGame
from fivecrowns.storage.store import Store
from fivecrowns.storage.transfer.jobs import Job, with_progress

# These sizes are in bytes. A full game of four seats takes 18,000, or 3,000 compressed.
LARGEST_EXPORT = 50_000_000
LARGEST_UNPACKED = 400_000_000
LARGEST_WITHOUT_GAMES = 20_000_000  # The game holds all but the finished games in memory.
MOST_FILES = 50_000

_LABEL = "five-crowns.json"
_MARKER = "five-crowns/"  # This empty folder comes first, so that even a truncated export is recognized.
_FIRST_NAME_AT = 30
_INDEX_ENTRY = b"PK\1\2"
_KEY = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\b)\w[\w .,()'-]{0,120}", re.ASCII | re.IGNORECASE)
# Operating systems add these files to a folder that they zip.
_SYSTEM_FILE = re.compile(r"(^|/)(__MACOSX/|\.[^./][^/]*$|thumbs\.db$|desktop\.ini$)|/$", re.IGNORECASE)
_ZIP_ERRORS = BadZipFile, zlib.error, EOFError, RuntimeError, ValueError


class _Label(Stored, frozen=True):
    files: int = 0  # A zip whose index is damaged can silently lose files.
    checksum: int | None = None  # It shows whether the files are still as the game exported them.


class Packed(NamedTuple):
    content: bytes
    left_out: int  # This many files could not be read.


def pack(store: Store) -> Job[Packed]:
    """Builds an export. Raises BadExport if a folder cannot be listed, or it is too large to import."""
    files = [(name, folder, key) for name, folder in store.folders.items() for key in folder.keys()]  # noqa: SIM118
    for folder in store.folders.values():
        if problem := folder.listing_problem:
            raise BadExport(ExportFault.FOLDER_WILL_NOT_OPEN, str(folder.folder), problem)
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        archive.writestr(_entry(_MARKER), b"")
        for done, (name, folder, key) in with_progress(files):
            content, plain_key = folder.content(key), key if _KEY.fullmatch(key) else later_key(key)
            if content and _KEY.fullmatch(plain_key) and not _problem(content, folder, replay=False):
                archive.writestr(_entry(f"{name}/{plain_key}.json"), content)
            yield done
        entries = archive.infolist()[1:]
        archive.writestr(_entry(_LABEL), msgspec.json.encode(_Label(len(entries), _checksum(entries))))
    _require_room(packed.getbuffer().nbytes, len(archive.infolist()))
    _require_room_unpacked({entry.filename: entry for entry in entries})
    return Packed(packed.getvalue(), len(files) - len(entries))


class Archive:
    """An export that is open for reading. Its methods raise BadExport, and change nothing."""

    def __init__(self, path: Path, store: Store) -> None:
        content = _content(path)
        # Python takes long over a huge index, so its entries are counted first.
        _require_room(len(content), content.count(_INDEX_ENTRY))
        try:
            self._zip = ZipFile(io.BytesIO(content))
        except _ZIP_ERRORS:
            is_ours = content.startswith(b"five-crowns", _FIRST_NAME_AT)
            raise BadExport(ExportFault.DAMAGED if is_ours else ExportFault.NOT_AN_EXPORT) from None
        entries = _entries_by_name(self._zip)
        _require_room_unpacked(entries)
        label = self._label(entries.pop(_LABEL))
        self._names = {folder: name for name, folder in store.folders.items()}
        self._entries = _entries_by_folder(entries, store.folders)
        if len(entries) < label.files:
            raise BadExport(ExportFault.DAMAGED)
        self._is_unaltered = label.checksum == _checksum(entries.values())

    def check(self) -> Job[None]:
        """Checks each file. Replays take minutes, so an unaltered export's finished games are only read."""
        files = [(folder, key) for folder, entries in self._entries.items() for key in entries]
        for done, (folder, key) in with_progress(files):
            if problem := _problem(self.content(folder, key), folder, replay=not self._is_unaltered):
                raise BadExport(ExportFault.UNREADABLE_FILE, f"{self._names[folder]}/{key}.json", problem)
            yield done

    def keys(self, folder: JsonFolder[Any]) -> list[str]:
        """Returns the keys that the export has for this folder of the store."""
        return originals_first(self._entries[folder])

    def content(self, folder: JsonFolder[Any], key: str) -> bytes:
        return self._read(self._entries[folder][key])

    def read(self, folder: JsonFolder[Any], key: str) -> Any:
        if isinstance(value := decoded(self.content(folder, key), folder.kind), Unreadable):
            raise BadExport(ExportFault.UNREADABLE_FILE, f"{self._names[folder]}/{key}.json", value)
        return value

    def all(self, folder: JsonFolder[Any]) -> dict[str, Any]:
        return {key: self.read(folder, key) for key in self.keys(folder)}

    def _label(self, entry: ZipInfo) -> _Label:
        if isinstance(label := decoded(self._read(entry), _Label), Unreadable):
            is_newer = label.fault is FileFault.NEWER_FORMAT
            raise BadExport(ExportFault.NEWER_FORMAT if is_newer else ExportFault.DAMAGED)
        return label

    def _read(self, entry: ZipInfo) -> bytes:
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others unpack without a limit.
            raise BadExport(ExportFault.DAMAGED)
        try:
            with self._zip.open(entry) as file:
                return file.read(entry.file_size + 1)
        except _ZIP_ERRORS:
            raise BadExport(ExportFault.DAMAGED) from None


def _entry(name: str) -> ZipInfo:
    """Returns an entry with the zip format's earliest date, since it cannot hold every clock's date."""
    entry = ZipInfo(name)
    entry.compress_type, entry.external_attr = ZIP_DEFLATED, 0o755 << 16 if name == _MARKER else 0o644 << 16
    return entry


def _checksum(entries: Iterable[ZipInfo]) -> int:
    return sum(entry.CRC for entry in entries)


def _content(path: Path) -> bytes:
    try:
        _require_room(size := path.stat().st_size, 0)
        return path.read_bytes() if size else b""  # A pipe has no size either, and would block.
    except OSError as error:
        raise BadExport(ExportFault.WILL_NOT_OPEN, str(error.strerror)) from None


def _entries_by_name(archive: ZipFile) -> dict[str, ZipInfo]:
    """Names the entries relative to the label, since a rezipped export may have gained a top folder."""
    named = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist()}
    entries = {name: entry for name, entry in named.items() if not _SYSTEM_FILE.search(name)}
    if not (labels := [name for name in entries if name.rpartition("/")[2] == _LABEL]):
        raise BadExport(ExportFault.NOT_AN_EXPORT)
    top = min(labels, key=len).removesuffix(_LABEL)
    return {name.removeprefix(top): entry for name, entry in entries.items()}


def _entries_by_folder(
    entries: Mapping[str, ZipInfo], folders: Mapping[str, JsonFolder[Any]]
) -> dict[JsonFolder[Any], dict[str, ZipInfo]]:
    found: dict[JsonFolder[Any], dict[str, ZipInfo]] = {folder: {} for folder in folders.values()}
    for name, entry in entries.items():
        folder, _, file = name.rpartition("/")
        key = file.removesuffix(".json")
        if folder not in folders or key == file or not _KEY.fullmatch(key):
            raise BadExport(ExportFault.STRANGE_FILE, name)
        found[folders[folder]][key] = entry
    return found


def _require_room(size: int, files: int) -> None:
    if size > LARGEST_EXPORT:
        raise BadExport(ExportFault.TOO_LARGE)
    if files > MOST_FILES:
        raise BadExport(ExportFault.TOO_MANY_FILES)


def _require_room_unpacked(entries: Mapping[str, ZipInfo]) -> None:
    sizes = {name: entry.file_size for name, entry in entries.items()}
    if sum(sizes.values()) > LARGEST_UNPACKED:
        raise BadExport(ExportFault.UNPACKS_TOO_LARGE)
    if sum(size for name, size in sizes.items() if "finished/" not in name) > LARGEST_WITHOUT_GAMES:
        raise BadExport(ExportFault.TOO_LARGE_WITHOUT_GAMES)
    for copies in by_origin(sizes).values():  # The copies of one game are merged in memory.
        if sum(sizes[name] for name in copies) > LARGEST_FILE:
            raise BadExport(ExportFault.UNREADABLE_FILE, copies[0], Unreadable(FileFault.TOO_LARGE))


def _problem(content: bytes, folder: JsonFolder[Any], *, replay: bool) -> Unreadable | None:
    """Returns what is wrong with a file, or None. Unfinished games are few, so they are always replayed."""
    saved, filed = decoded(content, folder.kind), folder.folder.name == "finished"
    if not isinstance(saved, StoredGame):
        return saved if isinstance(saved, Unreadable) else None
    if problem := saved.problem(filed=filed):
        return problem
    if isinstance(saved, SavedGame) and (replay or not filed):
        return found if isinstance(found := checked(saved), Unreadable) else None
    return None
