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
from fivecrowns.storage.files.editable import StoredValue
from fivecrowns.storage.files.json_folder import Disk, JsonFolder
from fivecrowns.storage.files.problems import Unreadable, WriteFailure
from fivecrowns.storage.files.save_clock import SaveClock
from fivecrowns.storage.games.pads import Pads, SavedPad
from fivecrowns.storage.games.screen_games import Games, SavedGame
from fivecrowns.storage.games.solitaire import Solitaires
from fivecrowns.storage.games.stored_game import TableGame
from fivecrowns.storage.people import LastTable, People
from fivecrowns.storage.phones import Phones
from fivecrowns.storage.settings import Settings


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
        self.other_table = StoredValue(folder / "other-table", LastTable(), disk)
        self.last_pad = StoredValue(folder / "real-cards" / "last-table", LastTable(), disk)
        self.phones = StoredValue(folder / "phones", Phones(), disk)
        self.people = People(folder, disk)
        clock = SaveClock(folder)
        self.games = Games(folder, SavedGame, disk, clock)
        self.pads = Pads(folder / "real-cards", SavedPad, disk, clock)
        self.solitaire = Solitaires(folder / "solitaire", disk, clock, self.people)
        self.attempts = Attempts(folder / "puzzles", disk, self.people)
        self.unreadable()  # This reads the unfinished games, which the clock must see before any save.

    @property
    def folders(self) -> dict[str, JsonFolder[Any]]:
        """The folders to export, by names such as "solitaire/games". The phones' keys are left out."""
        exported = (each for each in self._disk.folders if each is not self.phones)
        return {each.folder.relative_to(self.folder).as_posix(): each for each in exported}

    def unreadable(self) -> Mapping[Path, Unreadable]:
        """Returns unreadable files and folders, with reasons. A finished game is listed only once read."""
        self.people.all()
        self.games.unfinished()
        self.pads.unfinished()
        self.solitaire.unfinished()
        return self._disk.unreadable

    def is_unreadable(self, key: str) -> bool:
        """Returns whether the file with this key has been found unreadable so far. It opens nothing."""
        return any(path.stem == key for path in self._disk.unreadable)

    def has_been_played_on(self) -> bool:
        """Returns whether anyone has sat down to play at this computer. Imported data does not count."""
        seated = (
            self.last_table.value.edits.get("players"),
            self.last_pad.value.edits.get("players"),
            self.solitaire.dealing.value.edits.get("person"),
        )
        return any(edit and edit.time >= 0 for edit in seated)

    def table_for(self, *, together: bool) -> LastTable:
        """Returns the latest table of several people, or the latest of one against the computer."""
        tables = self.last_table.value, self.other_table.value
        return next((each for each in tables if each.players and each.is_together == together), LastTable())

    def remember_table(self, table: LastTable) -> None:
        """Stores the latest table. If the one before it was of the other kind, that is kept too."""
        last = self.last_table.value
        if last.players and last.is_together != table.is_together:
            self.other_table.change(players=last.players, rules=last.rules)
        self.last_table.change(players=table.players, rules=table.rules)

    def challenges_of(self, person: str | None) -> dict[str, SavedGame]:
        """Returns the unfinished games in which they have the first seat, as they do in a challenge."""
        games, key_of = self.games.unfinished().items(), self.people.key_of
        return {key: game for key, game in games if key_of(game.players[0].person) == key_of(person)}

    def up_to_date(self, players: Iterable[Player]) -> tuple[Player, ...]:
        """Returns the players with the keys, names, portraits and help that their people have now."""
        people = self.people.all()
        keyed = ((player, self.people.key_of(player.person or "")) for player in players)
        return tuple(
            replace(people[key].seated(key), away=player.away, took_over=player.took_over)
            if key in people
            else player
            for player, key in keyed
        )

    def as_they_are_now(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """Updates the players of a stored game, which keep their keys so that a joining can be undone.

        They keep their names too, if the new ones would not tell them apart.
        """
        now = self.up_to_date(players)
        clash = any(same_name(one.name, other.name) for one, other in combinations(now, 2))
        return tuple(
            replace(new, person=old.person, name=old.name if clash else new.name)
            for new, old in zip(now, players, strict=True)
        )

    def with_present_names(self, game: TableGame) -> TableGame:
        return replace(game, players=self.as_they_are_now(game.players))

    def settle(self) -> WriteFailure | None:
        """Tries once more to write all that is pending. Returns the reason if any is left."""
        return self.writer.finish()

    def close(self) -> None:
        self.settle()
