"""All the data in one file: a zip of the data folder. The same checks hold going in and coming out."""

import io
import re
import zlib
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from fivecrowns.solitaire.record import Record, replay
from fivecrowns.solitaire.state import Refusal
from fivecrowns.storage.games import SavedGame, checked
from fivecrowns.storage.json_folder import LARGEST_FILE, Stored, decoded, later_key
from fivecrowns.storage.problems import BadExport, ExportFault, FileFault, Unreadable
from fivecrowns.storage.shelf import Whole
from fivecrowns.storage.solitaire import SavedSolitaire
from fivecrowns.storage.store import Store

# A full game of four seats takes 18,000 bytes, or 3,000 packed.
LARGEST_EXPORT = 50_000_000
LARGEST_UNPACKED = 400_000_000
MOST_FILES = 50_000

_LABEL = "five-crowns.json"  # it comes first, so that even a cut file is known for one of ours
_LABEL_AT = 30  # where a zip has its first file's name
_CHECKING = 0.9  # of the time that packing takes
_KEY = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\b)\w[\w .,()'-]{0,120}", re.ASCII | re.IGNORECASE)

T = TypeVar("T")
Job = Generator[float, None, T]
"""Work that may take seconds. Between its steps it yields how much is done, from 0 to 1."""


class _Label(Stored, frozen=True):
    files: int = 0  # a zip whose index is damaged can lose some without a word


class Packed(NamedTuple):
    content: bytes
    left_out: int  # files that could not be read


Files = dict[str, dict[str, bytes]]
"""By folder and key."""


def pack(store: Store) -> Job[Packed]:
    """Raises BadExport if it is more than could be brought in."""
    files = [(name, folder, key) for name, folder in store.folders.items() for key in folder.keys()]  # noqa: SIM118
    sound: dict[str, bytes] = {}
    for done, (name, folder, key) in enumerate(files):
        content, plain = folder.content(key), key if _KEY.fullmatch(key) else later_key(key)
        if content and _KEY.fullmatch(plain) and not _problem(content, name, folder.kind):
            sound[f"{name}/{plain}.json"] = content
        yield _CHECKING * done / len(files)
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_LABEL, msgspec.json.encode(_Label(len(sound))))
        for done, (name, content) in enumerate(sound.items()):
            archive.writestr(name, content)
            yield _CHECKING + (1 - _CHECKING) * done / len(sound)
    _require_room(len(packed.getvalue()), archive.infolist())
    return Packed(packed.getvalue(), len(files) - len(sound))


def unpack(path: Path, store: Store) -> Job[Files]:
    """Raises BadExport unless every file in it is sound. It changes nothing."""
    content = _content(path)
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            _require_room(len(content), archive.infolist())
            return (yield from _files(archive, store))
    except BadExport:
        raise
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        ours = content.startswith(_LABEL.encode(), _LABEL_AT)
        raise BadExport(ExportFault.DAMAGED if ours else ExportFault.NOT_AN_EXPORT) from None


def finish(job: Job[T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result


def _content(path: Path) -> bytes:
    try:
        _require_room(size := path.stat().st_size, ())
        return path.read_bytes() if size else b""  # a pipe is as empty as this, and would never open
    except OSError as error:
        raise BadExport(ExportFault.WILL_NOT_OPEN, str(error.strerror)) from None


def _require_room(size: int, files: Sequence[ZipInfo]) -> None:
    if size > LARGEST_EXPORT:
        raise BadExport(ExportFault.TOO_LARGE)
    if len(files) > MOST_FILES:
        raise BadExport(ExportFault.TOO_MANY_FILES)
    if sum(file.file_size for file in files) > LARGEST_UNPACKED:
        raise BadExport(ExportFault.UNPACKS_TOO_LARGE)


def _files(archive: ZipFile, store: Store) -> Job[Files]:
    if _LABEL not in archive.namelist():
        raise BadZipFile
    if isinstance(label := decoded(_read(archive, archive.getinfo(_LABEL)), _Label), Unreadable):
        newer = label.fault is FileFault.NEWER_FORMAT
        raise BadExport(ExportFault.NEWER_FORMAT if newer else ExportFault.DAMAGED)
    folders = store.folders
    files: Files = {name: {} for name in folders}
    inside = [
        each for each in archive.infolist() if each.filename != _LABEL and not each.filename.endswith("/")
    ]
    for done, file in enumerate(inside):
        folder, _, name = file.filename.rpartition("/")
        key = name.removesuffix(".json")
        if folder not in folders or key == name or not _KEY.fullmatch(key):
            raise BadExport(ExportFault.STRANGE_FILE, file.filename)
        content = files[folder][key] = _read(archive, file)
        if problem := _problem(content, folder, folders[folder].kind):
            raise BadExport(ExportFault.UNREADABLE_FILE, file.filename, problem)
        yield done / len(inside)
    if len(inside) < label.files:
        raise BadExport(ExportFault.DAMAGED)
    return files


def _read(archive: ZipFile, file: ZipInfo) -> bytes:
    if file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without a limit
        raise BadZipFile
    with archive.open(file) as opened:
        return opened.read(LARGEST_FILE + 1)


def _problem(content: bytes, folder: str, kind: type[Stored]) -> Unreadable | None:
    match saved := decoded(content, kind):
        case Unreadable():
            return saved
        case Whole() if folder.endswith("finished") and not saved.tally.over:
            return Unreadable(FileFault.NOT_OVER)
        case SavedGame():
            return found if isinstance(found := checked(saved), Unreadable) else None
        case SavedSolitaire():
            try:
                replay(Record(saved.record.deal, saved.record.cards, saved.record.moves + saved.undone))
            except Refusal as refusal:
                return Unreadable(FileFault.ILLEGAL_MOVES, refusal=refusal)
    return None
