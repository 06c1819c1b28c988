"""Importing people. Two who only share a name are never joined unless somebody says so."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from fivecrowns.game.players import name_as_read
from fivecrowns.storage.aliases import Alias
from fivecrowns.storage.files.copies import by_origin, latest_edits
from fivecrowns.storage.files.editable import Editable, EditableFolder, merged_by_origin
from fivecrowns.storage.people import People, Person, Roster
from fivecrowns.storage.transfer.archive import Archive
from fivecrowns.storage.transfer.jobs import Job, with_progress


class Namesakes(NamedTuple):
    """The keys of someone here and of someone in the export, who may be one person."""

    ours: str
    theirs: str


class IncomingPeople:
    """The people in an export, compared with those here. Nothing is changed before `write`."""

    def __init__(self, archive: Archive, people: People) -> None:
        self._store, self.ours = people, people.roster()
        self._removals = by_origin(people.removals.keys())
        removed = by_origin(archive.keys(people.removals))
        theirs = merged_by_origin(archive.all(people.files))
        self.theirs = Roster(
            {key: person for key, person in theirs.items() if key not in removed},
            merged_by_origin(archive.all(people.aliases)),
        )
        self._people = {key: self._merged_person(key, each) for key, each in self.theirs.people.items()}
        self._aliases = {key: self._merged_alias(key, each) for key, each in self.theirs.aliases.items()}
        self._join_only_with_consent()

    @property
    def added(self) -> list[str]:
        """The names of those who are new to this computer."""
        return self._names_of_arrivals(were_removed=False)

    @property
    def restored(self) -> list[str]:
        """The names of those who had been removed here."""
        return self._names_of_arrivals(were_removed=True)

    @property
    def updated(self) -> list[str]:
        """The names of those here who were changed more recently on the other computer."""
        shown, stored = self.ours.shown, self.ours.people
        changed = (
            key for key, new in self._people.items() if key in shown and new.values != stored[key].values
        )
        return [shown[key].name for key in changed]

    def namesakes(self) -> list[Namesakes]:
        """Returns the pairs who are separate here, but share a name or are joined on the other computer."""
        together, here = self._together(), self.ours.people
        own_first = sorted(self.ours.shown, key=lambda key: here[key].imported)
        by_name = {name_as_read(here[key].name): key for key in reversed(own_first)}
        by_their_key = {self.theirs.key_of(key): key for key in reversed(own_first)}
        pairs = []
        for theirs, person in self._people.items():
            main = self.theirs.key_of(theirs)
            for ours in by_their_key.get(main), by_name.get(name_as_read(person.name)):
                # If the other computer has them as two people, a shared name does not make them one.
                if not ours or (ours in self.theirs.people and self.theirs.key_of(ours) != main):
                    continue
                if theirs == together.key_of(theirs) != together.key_of(ours):
                    pairs.append(Namesakes(ours, theirs))
                    break
        return pairs

    def join(self, pair: Namesakes) -> None:
        self._aliases[pair.theirs] = self._aliases.get(pair.theirs, Alias()).edited(person=pair.ours)

    def leave_removed(self) -> None:
        self._people = {key: person for key, person in self._people.items() if key not in self._removals}

    def names_of(self, keys: list[str]) -> list[str]:
        """Returns the names that these people will have here."""
        together = self._together()
        return [together.shown[together.key_of(key)].name for key in keys]

    def write(self) -> Job[None]:
        """Writes the aliases and then the people, so that an interrupted import shows nobody twice."""
        people, ours = self._store, self.ours
        writes: list[tuple[EditableFolder[Any], str, Editable]]
        writes = [
            (people.aliases, key, new) for key, new in self._aliases.items() if new != ours.aliases.get(key)
        ]
        writes += [
            (people.files, key, new) for key, new in self._people.items() if new != ours.people.get(key)
        ]
        for done, (folder, key, value) in with_progress(writes):
            folder.replace_now(key, value)
            yield done
        for key in self._people:
            for mark in self._removals.get(key, ()):
                people.removals.delete(mark)

    def _merged_person(self, key: str, theirs: Person) -> Person:
        marks = map(self._store.removals.read, self._removals.get(key, ()))
        if not (ours := self.ours.people.get(key) or next((mark.last for mark in marks if mark), None)):
            return replace(theirs.as_imported(), imported=True)
        if ours.imported:
            return ours.updated_from([theirs.as_imported()])
        # An edit with no time cannot be ordered, so it does not change one of this computer's own people.
        return ours.with_edits(
            latest_edits([ours.edits, {name: edit for name, edit in theirs.edits.items() if edit.time > 0}])
        )

    def _merged_alias(self, key: str, theirs: Alias) -> Alias:
        return self.ours.aliases.get(key, Alias()).updated_from([theirs.as_imported()])

    def _join_only_with_consent(self) -> None:
        """Drops each new alias that would join somebody to one of this computer's own people."""
        own = {self.ours.key_of(key) for key, person in self.ours.people.items() if not person.imported}
        for key, alias in list(self._aliases.items()):
            ends = {self.ours.key_of(key), self.ours.key_of(alias.person or key)}
            if len(ends) > 1 and ends & own:
                del self._aliases[key]

    def _together(self) -> Roster:
        return Roster({**self.ours.people, **self._people}, {**self.ours.aliases, **self._aliases})

    def _names_of_arrivals(self, *, were_removed: bool) -> list[str]:
        together = self._together()
        known = {together.key_of(key) for key in self.ours.people}
        return [
            person.name
            for key, person in together.shown.items()
            if key not in known and (key in self._removals) == were_removed
        ]
