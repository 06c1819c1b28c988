"""The people who play at this computer, and the table they last sat at."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from fivecrowns.core.comfort import Comfort
from fivecrowns.core.rules import SEATS, Rules
from fivecrowns.game.players import Help, Player, Sorting
from fivecrowns.storage.copies import by_origin
from fivecrowns.storage.disk import Disk
from fivecrowns.storage.json_folder import CachedRead, JsonFolder, Stored


class Person(Stored, frozen=True):
    name: str
    portrait: str
    help: Help = Help.STANDARD
    sorting: Sorting = Sorting.NONE
    sorts_draws: bool = False
    feedback: bool = False
    comfort: Comfort = Comfort()

    def __post_init__(self) -> None:
        Player(self.name)  # a name is checked in one place

    def seated(self, key: str) -> Player:
        return Player(
            self.name,
            self.portrait,
            help=self.help,
            person=key,
            sorting=self.sorting,
            sorts_draws=self.sorts_draws,
            feedback=self.feedback,
            comfort=self.comfort,
        )


class People:
    """Each person once, under the key that they began with. A copy stands in only for a lost original."""

    def __init__(self, folder: Path, disk: Disk) -> None:
        self._folder = JsonFolder(folder / "people", Person, disk)
        self._deleted = JsonFolder(folder / "deleted" / "people", Stored, disk)
        self._files = CachedRead(self._folder.all, self._folder)
        self._gone = CachedRead(lambda: by_origin(self._deleted.keys()), self._deleted)

    def all(self) -> Mapping[str, Person]:
        files, gone = self._files(), self._gone()
        return {key: files[copies[0]] for key, copies in by_origin(files).items() if key not in gone}

    def read(self, key: str) -> Person | None:
        return self.all().get(key)

    def write(self, key: str, person: Person) -> None:
        self._folder.write(by_origin(self._files()).get(key, [key])[0], person)

    def change(self, key: str | None, **changes: object) -> None:
        """Does nothing for someone who is not remembered."""
        if key and (person := self.read(key)):
            self.write(key, replace(person, **changes))

    def delete(self, key: str) -> None:
        for copy in by_origin(self._files()).get(key, []):
            self._folder.delete(copy)
        self._deleted.write(key, Stored())  # a cloud folder may yet bring a copy


class LastTable(Stored, frozen=True):
    players: tuple[Player, ...] = ()
    rules: Rules = Rules()

    def __post_init__(self) -> None:
        if len(self.players) > SEATS[-1]:
            raise ValueError(f"a table has at most {SEATS[-1]} seats")
