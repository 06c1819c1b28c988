"""Taking in another computer's files. It only ever adds, and only what is not here already."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

import msgspec

from fivecrowns.storage.copies import History, by_origin, leads_to, origin
from fivecrowns.storage.export import Files
from fivecrowns.storage.json_folder import StoredValue, decoded
from fivecrowns.storage.namesakes import Household, Namesake, keys_here, rekeyed
from fivecrowns.storage.shelf import Deleted
from fivecrowns.storage.solitaire import SavedSolitaire
from fivecrowns.storage.store import Store

_PEOPLE, _REMOVED, _NAMESAKES = "people", "deleted/people", "namesakes"
_SHELF = "deleted/games", "finished", "games"


class Gain(Enum):
    FINISHED = auto()
    UNFINISHED = auto()
    SOLITAIRE = auto()
    FURTHER_ON = auto()  # a game that was here already


@dataclass
class Added:
    people: list[str] = field(default_factory=list)
    recognised: list[str] = field(default_factory=list)  # those whom both computers had added
    games: dict[str, Gain] = field(default_factory=dict)  # by origin
    settings: bool = False
    attempts: int = 0  # at puzzles


def merge(files: Files, store: Store) -> Added:
    """The files are those that `unpack` has passed."""
    return _Merge(files, store).carry_out()


class _Merge:
    def __init__(self, files: Files, store: Store) -> None:
        self._theirs, self._store, self._folders = files, store, store.folders
        self._ours = {name: by_origin(folder.keys()) for name, folder in self._folders.items()}
        self._new: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
        self._added = Added()

    def carry_out(self) -> Added:
        """People are written first, so that a merge which is cut short can be made again."""
        keys, rest = self._people(), self._folders.keys() - {_PEOPLE, _REMOVED, _NAMESAKES}
        attempts = self._store.attempts.count()
        for shelf in (name.removesuffix("finished") for name in self._folders if name.endswith("finished")):
            self._shelf(*(names := [shelf + part for part in _SHELF]))
            rest -= set(names)
        for name in rest:
            self._others(name)
        for name, files in self._new.items():
            folder = self._folders[name]
            for key, content in files.items():
                folder.write_content(key, content if name == _NAMESAKES else rekeyed(content, keys))
            if isinstance(folder, StoredValue):
                folder.read_again()
        self._added.settings = "settings" in self._new
        self._added.attempts = self._store.attempts.count() - attempts
        return self._added

    def _people(self) -> dict[str, str]:
        """Returns our key for each of theirs."""
        ours = Household(
            {key: person.name for key, person in self._store.people.all().items()},
            self._ours[_REMOVED],
            {origin(key): each.person for key, each in self._store.namesakes.all().items()},
        )
        removed = self._originals(_REMOVED)
        people = {person: key for person, key in self._originals(_PEOPLE).items() if person not in removed}
        theirs = Household(
            {person: self._their(_PEOPLE, key).name for person, key in people.items()},
            removed,
            {
                alias: self._their(_NAMESAKES, key).person
                for alias, key in self._originals(_NAMESAKES).items()
            },
        )
        keys = keys_here(theirs, ours)
        for key, own in keys.items():
            if key in ours.names or key in ours.removed or key in ours.namesakes:
                continue
            if key != own:
                self._add(_NAMESAKES, key, msgspec.json.encode(Namesake(own)))
                if key in people and own in ours.names:
                    self._added.recognised.append(ours.names[own])
            elif key in people:
                self._take(_PEOPLE, people[key])
                self._added.people.append(theirs.names[key])
            else:
                self._take(_REMOVED, removed[key])
        return keys

    def _shelf(self, deleted: str, finished: str, unfinished: str) -> None:
        """A file is taken if it holds play that none here does. The shelf then shows the furthest copy."""
        names = deleted, finished, unfinished
        theirs = {name: by_origin(self._theirs.get(name, ())) for name in names}
        for game in {game for name in names for game in theirs[name]}:
            here = {name: list(self._histories(name, game)) for name in names}
            playing, known = list(here[unfinished]), bool(here[unfinished] or here[finished])
            for name in names:
                files = {key: self._their(name, key) for key in theirs[name].get(game, ())}
                for key, saved in sorted(files.items(), key=lambda item: -len(_history(item[1]))):
                    history, rivals = _history(saved), names if name == unfinished else [name]
                    if any(leads_to(history, other) for rival in rivals for other in here[rival]):
                        continue
                    if name == deleted and any(leads_to(other, history) for other in playing):
                        continue  # the mark would hide a game that is wanted here
                    here[name].append(history)
                    self._take(name, key)
                    if name != deleted:
                        gain = Gain.FINISHED if name == finished else Gain.UNFINISHED
                        gain = Gain.SOLITAIRE if isinstance(saved, SavedSolitaire) else gain
                        self._added.games.setdefault(game, Gain.FURTHER_ON if known else gain)

    def _others(self, name: str) -> None:
        """A single value, such as the settings, is taken only by a computer that has none."""
        if not (isinstance(self._folders[name], StoredValue) and self._ours[name]):
            for thing, key in self._originals(name).items():
                if thing not in self._ours[name]:
                    self._take(name, key)

    def _histories(self, name: str, game: str) -> Iterator[History]:
        keys = self._ours.get(name, {}).get(game, ())  # solitaire has no marks of deletion
        return (_history(saved) for key in keys if (saved := self._folders[name].read(key)))

    def _originals(self, name: str) -> dict[str, str]:
        return {thing: min(keys, key=len) for thing, keys in by_origin(sorted(self._theirs[name])).items()}

    def _their(self, name: str, key: str) -> Any:
        return decoded(self._theirs[name][key], self._folders[name].kind)

    def _take(self, name: str, key: str) -> None:
        self._add(name, key, self._theirs[name][key])

    def _add(self, name: str, key: str, content: bytes) -> None:
        """If the name is taken, it goes beside that file as a copy."""
        folder = self._folders[name]
        for each in key, f"{origin(key)}-{hashlib.sha256(content).hexdigest()[:16]}":
            if not folder.has(each):
                self._new[name][each] = content
                return


def _history(saved: Any) -> History:
    if isinstance(saved, Deleted):
        return saved.actions
    history: History = saved.full_history if isinstance(saved, SavedSolitaire) else saved.history
    return history
