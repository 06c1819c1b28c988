"""The player's own folders, for what they take out of the game and bring into it."""

import os
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

import platformdirs

from fivecrowns.storage.store import data_folder

_EXPORT = ".fivecrowns"


def save_picture(png: bytes, day: date) -> Path:
    return _write_new(_own("pictures") or platformdirs.user_pictures_path(), day, ".png", png)


def save_export(content: bytes) -> Path:
    return _write_new(_usual_folders()[0], date.today(), _EXPORT, content)


def exports() -> list[Path]:
    """Those that lie in the usual folders, the latest first."""
    found = {}
    for folder in _usual_folders():
        with suppress(OSError):
            for path in folder.glob(f"[!.]*{_EXPORT}"):
                with suppress(OSError):
                    found[path] = path.stat().st_mtime
    return sorted(found, key=found.__getitem__, reverse=True)


def export_folders() -> list[str]:
    """The names of those that are looked in."""
    return [str(own) if (own := _own("exports")) else folder.name for folder in _usual_folders()]


def _own(name: str) -> Path | None:
    return data_folder() / name if os.environ.get("FIVECROWNS_HOME") else None


def _usual_folders() -> list[Path]:
    if own := _own("exports"):
        return [own]
    return [
        platformdirs.user_documents_path(),
        platformdirs.user_downloads_path(),
        platformdirs.user_desktop_path(),
    ]


def _write_new(folder: Path, day: date, suffix: str, content: bytes) -> Path:
    """Never over another file, and never half of one."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / f"Five Crowns {day}{f' ({number})' * (number > 1)}{suffix}"
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        path.write_bytes(content)
    except OSError as error:
        path.unlink()
        raise OSError(error.errno, error.strerror, path) from None
    return path
