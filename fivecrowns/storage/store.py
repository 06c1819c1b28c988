"""Everything that is kept for the players, and where."""

import os
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

import platformdirs
from msgspec.structs import replace

from fivecrowns.game.players import Player
from fivecrowns.storage.games import Games
from fivecrowns.storage.people import LastTable, Person
from fivecrowns.storage.scribe import Scribe
from fivecrowns.storage.settings import Settings
from fivecrowns.storage.shelf import Shelf, Slot
from fivecrowns.storage.solitaire import Solitaires


def data_folder() -> Path:
    return Path(
        os.environ.get("FIVECROWNS_HOME") or platformdirs.user_data_dir("FiveCrowns", appauthor=False)
    )


def save_picture(png: bytes) -> Path:
    """Writes a score sheet where the player keeps pictures, and returns its path."""
    folder = (
        data_folder() / "pictures" if os.environ.get("FIVECROWNS_HOME") else platformdirs.user_pictures_path()
    )
    path = folder / f"Five Crowns {datetime.now():%Y-%m-%d %H.%M.%S}.png"
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(png)
    return path


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.scribe = Scribe()
        self.settings = Slot(folder / "settings", Settings(), self.scribe)
        self.last_table = Slot(folder / "last-table", LastTable(), self.scribe)
        self.people = Shelf(folder / "people", Person, self.scribe)
        self.games = Games(folder, self.scribe)
        self.solitaire = Solitaires(folder / "solitaire", self.scribe)

    def up_to_date(self, players: Iterable[Player]) -> tuple[Player, ...]:
        """The players with the names, portraits and help that their people have now."""
        people = self.people.all()
        found = ((player, people.get(player.person or "")) for player in players)
        return tuple(
            replace(player, name=now.name, portrait=now.portrait, help=now.help) if now else player
            for player, now in found
        )

    def close(self) -> None:
        self.scribe.settle()
