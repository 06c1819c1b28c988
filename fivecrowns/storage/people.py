"""The people who play at this computer, and the table they last sat at."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self, overload

from msgspec.structs import replace

from fivecrowns.core.characters import characters
from fivecrowns.core.rules import SEATS, Rules
from fivecrowns.game.players import LONGEST_NAME, Help, Player, Sorting, name_as_read
from fivecrowns.preferences import DisplayPreferences
from fivecrowns.storage.aliases import Alias, groups
from fivecrowns.storage.files.copies import by_origin, origin
from fivecrowns.storage.files.editable import Editable, EditableFolder
from fivecrowns.storage.files.json_folder import CachedRead, Disk, JsonFolder, Stored


class Person(Editable, frozen=True):
    name: str
    portrait: str
    help: Help = Help.STANDARD
    sorting: Sorting = Sorting.NONE
    sorts_draws: bool = False
    feedback: bool = False
    comfort: DisplayPreferences = DisplayPreferences()
    imported: bool = False  # This is true if they came to this computer in an import.

    @classmethod
    def new(cls, name: str, portrait: str) -> Self:
        return cls(name, portrait, sorting=Sorting.BY_RANK)

    def __post_init__(self) -> None:
        Player(self.name)  # This raises BadName for an invalid name.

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


class Removal(Stored, frozen=True):
    """Hides any copy of a removed person that turns up later."""

    last: Person | None = None  # A backup that brings them back may be older than this.


class Roster:
    """Who is who, once copies are merged and aliases are followed."""

    def __init__(self, people: Mapping[str, Person], aliases: Mapping[str, Alias]) -> None:
        """`people` has those who are not removed, whether or not they are joined to someone."""
        self.people, self.aliases = people, aliases
        self._main_keys: dict[str, str] = {}
        for group in groups(aliases):
            main = min(group, key=self._precedence)
            self._main_keys |= dict.fromkeys(group, main)
        self.shown = self._with_distinct_names()

    def key_of(self, key: str) -> str:
        return self._main_keys.get(key, key)

    def joined_to(self, key: str) -> list[str]:
        """Returns the other keys of the same person."""
        return [other for other, main in self._main_keys.items() if main == key != other]

    def _precedence(self, key: str) -> tuple[bool, bool, bool, str]:
        person, alias = self.people.get(key), self.aliases.get(key)
        return not person, bool(alias and alias.person), bool(person and person.imported), key

    def _with_distinct_names(self) -> dict[str, Person]:
        """Returns each person once. Namesakes can meet at a table, so the second is shown as "Mom (2)"."""
        people = {key: self.people[key] for key in sorted(self.people) if self.key_of(key) == key}
        taken = {name_as_read(person.name) for person in people.values()}
        numbers: dict[str, int] = {}
        for key in sorted(people, key=self._precedence):
            name = name_as_read(people[key].name)
            numbers[name] = numbers.get(name, 0) + 1
            if numbers[name] > 1:
                while name_as_read(numbered := _numbered(people[key].name, numbers[name])) in taken:
                    numbers[name] += 1
                taken.add(name_as_read(numbered))
                people[key] = replace(people[key], name=numbered)
        return people


class People:
    """The stored people, each listed once under the key that they began with."""

    def __init__(self, folder: Path, disk: Disk) -> None:
        self.files = EditableFolder(folder / "people", Person, disk)
        self.removals = JsonFolder(folder / "deleted" / "people", Removal, disk)
        self.aliases = EditableFolder(folder / "namesakes", Alias, disk)
        self.roster = CachedRead(self._read_roster, [self.files, self.removals, self.aliases])

    def all(self) -> Mapping[str, Person]:
        return self.roster().shown

    def players(self) -> list[Player]:
        return [person.seated(key) for key, person in self.all().items()]

    @overload
    def key_of(self, key: str) -> str: ...
    @overload
    def key_of(self, key: str | None) -> str | None: ...
    def key_of(self, key: str | None) -> str | None:
        """Returns the key under which `all` lists the person whom a game knows by this one."""
        return key and self.roster().key_of(origin(key))

    def read(self, key: str) -> Person | None:
        return self.all().get(self.key_of(key))

    def add(self, key: str, person: Person) -> None:
        self.files.write(key, person)

    def change(self, key: str | None, **changes: object) -> None:
        """Changes a person's stored values. Does nothing if the key is None or unknown."""
        key = self.key_of(key)
        if key and key in self.roster().people:
            self.files.change(key, **changes)

    def remove(self, key: str) -> None:
        """Removes a person, and everyone who is joined to them."""
        copies, roster = by_origin(self.files.all()), self.roster()
        for each in key, *roster.joined_to(key):
            self.removals.write(each, Removal(roster.people.get(each)))
            for copy in copies.get(each, []):
                self.files.delete(copy)

    def join(self, other: str, key: str) -> None:
        """Makes the games of `other` count as those of the person `key`. No game is changed."""
        other, key = self.key_of(other), self.key_of(key)
        if other != key:
            self.aliases.change(other, person=key)

    def separate(self, other: str) -> None:
        """Undoes the joining of `other` to someone. Anyone who was joined to `other` stays with them."""
        main = self.roster().key_of(other)
        self.aliases.change(other, person=None)
        # Two computers may each have joined them, in opposite directions.
        if self.key_of(other) == self.key_of(main):
            self.aliases.change(main, person=None)

    def _read_roster(self) -> Roster:
        removed = by_origin(self.removals.keys())
        people = {key: each for key, each in self.files.merged().items() if key not in removed}
        return Roster(people, self.aliases.merged())


class LastTable(Editable, frozen=True):
    players: tuple[Player, ...] = ()
    rules: Rules = Rules()

    def __post_init__(self) -> None:
        if len(self.players) > SEATS[-1]:
            raise ValueError(f"a table has at most {SEATS[-1]} seats")

    @property
    def is_together(self) -> bool:
        return sum(not player.level for player in self.players) > 1


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})"
    return "".join(characters(name)[: LONGEST_NAME - len(suffix)]) + suffix
