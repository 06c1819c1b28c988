"""Everything that is kept for the player, and where."""

import os
from pathlib import Path
from typing import Any

import platformdirs
from msgspec.structs import replace

from fivecrowns.storage.settings import Settings
from fivecrowns.storage.shelf import Scribe, Shelf, new_key


def data_folder() -> Path:
    return Path(
        os.environ.get("FIVECROWNS_HOME") or platformdirs.user_data_dir("FiveCrowns", appauthor=False)
    )


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.scribe = Scribe()
        # A shelf for one file, so that a new one can stand beside one that cannot be read.
        self._settings = Shelf(folder / "settings", Settings, self.scribe)
        self._settings_key, self.settings = next(iter(self._settings.all().items()), (new_key(), Settings()))

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._settings.write(self._settings_key, self.settings)

    def close(self) -> None:
        self.scribe.finish()
