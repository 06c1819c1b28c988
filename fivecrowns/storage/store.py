"""Everything that is kept for the players, and where."""

import os
from collections.abc import Iterable, Mapping
from itertools import combinations
from pathlib import Path
from typing import Any

import platformdirs
from msgspec.structs import replace

from fivecrowns.game.players import Player, same_name
from fivecrowns.storage.attempts import Attempts
from fivecrowns.storage.copies import origin
from fivecrowns.storage.disk import Disk
from fivecrowns.storage.games import Games
from fivecrowns.storage.json_folder import JsonFolder, StoredValue
from fivecrowns.storage.namesakes import Namesake
from fivecrowns.storage.pads import Pads
from fivecrowns.storage.people import LastTable, People
from fivecrowns.storage.phones import Phones
from fivecrowns.storage.problems import Unreadable, WriteFailure
from fivecrowns.storage.save_clock import SaveClock
from fivecrowns.storage.settings import Settings
from fivecrowns.storage.solitaire import Solitaires


def data_folder() -> Path:
    return Path(
        os.environ.get("FIVECROWNS_HOME") or platformdirs.user_data_dir("FiveCrowns", appauthor=False)
    )


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._disk = disk = Disk()
        self.writer = disk.writer
        self.settings = StoredValue(folder / "settings", Settings(), disk)
        self.last_table = StoredValue(folder / "last-table", LastTable(), disk)
        self.last_pad = StoredValue(folder / "real-cards" / "last-table", LastTable(), disk)
        self.phones = StoredValue(folder / "phones", Phones(), disk)
        self.people = People(folder, disk)
        self.namesakes = JsonFolder(folder / "namesakes", Namesake, disk)
        clock = SaveClock()
        self.games = Games(folder, disk, clock)
        self.pads = Pads(folder / "real-cards", disk, clock)
        self.solitaire = Solitaires(folder / "solitaire", disk, clock)
        self.attempts = Attempts(folder / "puzzles", disk)
        self.unreadable()  # the clock must have seen the games before another is saved

    @property
    def folders(self) -> dict[str, JsonFolder[Any]]:
        """By names such as "solitaire/games". The phones' keys are not among them: they stay here."""
        folders = self._disk.folders.items()
        return {
            path.relative_to(self.folder).as_posix(): each
            for path, each in folders
            if each is not self.phones
        }

    def unreadable(self) -> Mapping[Path, Unreadable]:
        """Files and folders, with the reason. A finished game is judged only once it has been asked for."""
        self.people.all()
        self.games.unfinished()
        self.pads.unfinished()
        self.solitaire.unfinished()
        return self._disk.unreadable

    def is_unreadable(self, key: str) -> bool:
        """By what has been read so far. It opens nothing."""
        return any(path.stem == key for path in self._disk.unreadable)

    def up_to_date(self, players: Iterable[Player]) -> tuple[Player, ...]:
        """The players with the names, portraits and help that their people have now."""
        people = self.people.all()
        keyed = ((player, origin(player.person or "")) for player in players)
        return tuple(
            replace(people[key].seated(key), away=player.away, took_over=player.took_over)
            if key in people
            else player
            for player, key in keyed
        )

    def as_they_are_now(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """A game keeps the names that it began with if the new ones would not tell its players apart."""
        now = self.up_to_date(players)
        if any(same_name(one.name, other.name) for one, other in combinations(now, 2)):
            return tuple(replace(new, name=old.name) for new, old in zip(now, players, strict=True))
        return now

    def settle(self) -> WriteFailure | None:
        """Tries once more to write all that is pending. Returns the reason if any is left."""
        return self.writer.finish()

    def close(self) -> None:
        self.settle()
