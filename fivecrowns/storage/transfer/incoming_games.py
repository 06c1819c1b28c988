"""Importing games: their files are put beside those that are here, and the rule for copies does the rest."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.files.editable import EditableFolder, merged_by_origin
from fivecrowns.storage.games.game_store import File, GameStore, Versions, not_deleted
from fivecrowns.storage.games.stored_game import Deleted, DeletedEnding, TableGame
from fivecrowns.storage.store import Store
from fivecrowns.storage.transfer.archive import Archive
from fivecrowns.storage.transfer.jobs import Job, with_progress


class Gain(Enum):
    FINISHED = auto()
    UNFINISHED = auto()
    SOLITAIRE = auto()
    UPDATED = auto()  # The game was here already, with less play.
    RESTORED = auto()  # The game had been deleted here.
    DELETED = auto()  # The other computer has deleted it from the record, which can be undone.


class _Plan(NamedTuple):
    """What importing one game, or one mark of its deletion from the record, will do."""

    gain: Gain | None
    write: Callable[[], None]


class IncomingGames:
    def __init__(self, archive: Archive, store: Store) -> None:
        self._archive, self._store = archive, store
        self._plans: list[_Plan] = []
        self._their_marks: dict[str, DeletedEnding] = {}
        self.played = Counter[str]()  # This counts the export's finished games by a person's key.
        # This splits that count by the other players' names.
        self.played_with = defaultdict[str, Counter[str]](Counter)

    @property
    def gains(self) -> Counter[Gain]:
        return Counter(plan.gain for plan in self._plans if plan.gain)

    def compare(self) -> Job[None]:
        """Works out what is new, and changes nothing."""
        self._compare_marks(self._store.games.deleted_endings)
        self._compare_marks(self._store.pads.deleted_endings)
        games = []
        for kind in self._store.games, self._store.pads, self._store.solitaire:
            yield 0
            ours, theirs = kind.files_by_game(), defaultdict(list)
            for folder in kind.folders:
                for key in self._archive.keys(folder):
                    theirs[origin(key)].append(File(folder, key))
            games += [(kind, files, ours.get(game, [])) for game, files in theirs.items()]
        for done, (kind, their_files, our_files) in with_progress(games):
            if plan := self._plan(kind, their_files, our_files):
                self._plans.append(plan)
            yield done

    def leave_deleted(self) -> None:
        self._plans = [plan for plan in self._plans if plan.gain is not Gain.RESTORED]

    def write(self) -> Job[None]:
        for done, plan in with_progress(self._plans):
            plan.write()
            yield done

    def _compare_marks(self, marks: EditableFolder[DeletedEnding]) -> None:
        here, incoming = marks.merged(), merged_by_origin(self._archive.all(marks))
        self._their_marks |= incoming
        for game, theirs in incoming.items():
            ours = here.get(game, DeletedEnding())
            if (mark := ours.updated_from([theirs.as_imported()])) != ours:
                gain = Gain.RESTORED if mark.rounds is None else Gain.DELETED
                is_news = (mark.rounds is None) != (ours.rounds is None)
                self._plans.append(_Plan(gain if is_news else None, partial(marks.replace_now, game, mark)))

    def _plan(self, kind: GameStore[Any], their_files: list[File], our_files: list[File]) -> _Plan | None:
        theirs = {file: self._archive.read(*file) for file in their_files}
        wanted = kind.versions(theirs)
        self._count_players(wanted)
        # The marks of their unfinished games stay behind, because such a deletion cannot be undone.
        theirs = not_deleted(theirs)
        ours = kind.read(our_files)
        shown = *wanted.unfinished.values(), *wanted.endings.values()
        marks = [
            file
            for file, mark in ours.items()
            if isinstance(mark, Deleted) and any(game.is_deleted_by(mark) for game in shown)
        ]
        new = {
            file: saved
            for file, saved in theirs.items()
            if not any(saved == copy for here, copy in ours.items() if here.folder is file.folder)
        }
        if not (new or marks):
            return None
        # Our files and theirs can have the same key, so theirs are renamed for the comparison.
        both = ours | {File(folder, f"{key} (theirs)"): saved for (folder, key), saved in new.items()}
        before = _visible_play(kind.versions(ours))
        after = _visible_play(versions := kind.versions(both))
        unmarked = {file: each for file, each in both.items() if file not in marks}
        if marks and _visible_play(kind.versions(unmarked)) != after:
            gain: Gain | None = Gain.RESTORED
        elif after == before:
            gain = None
        elif before:
            gain = Gain.UPDATED
        elif kind is self._store.solitaire:
            gain = Gain.SOLITAIRE
        else:
            gain = Gain.FINISHED if versions.endings else Gain.UNFINISHED
        marks_to_remove = marks if gain is Gain.RESTORED else []
        return _Plan(gain, partial(self._write_game, _worth_keeping(kind, new, ours), marks_to_remove))

    def _write_game(self, new_files: list[File], marks_to_remove: list[File]) -> None:
        for folder, key in new_files:
            folder.write_now(folder.free_key(key), self._archive.content(folder, key))
        for folder, key in marks_to_remove:
            folder.delete(key)

    def _count_players(self, versions: Versions[Any]) -> None:
        game_key, game = next(iter(versions.endings.items()), ("", None))
        mark = self._their_marks.get(origin(game_key))
        if isinstance(game, TableGame) and not (mark and mark.hides(len(game.tally.counted))):
            names = {origin(player.person): player.name for player in game.players if player.person}
            self.played.update(names.keys())
            for key in names:
                self.played_with[key].update(name for other, name in names.items() if other != key)


def _visible_play(versions: Versions[Any]) -> set[tuple[bool, Hashable]]:
    """Returns what the players can see of a game. A solitaire in which no move was made is only a deal."""
    return {
        (games is versions.endings, game.play)
        for games in versions
        for game in games.values()
        if game.history
    }


def _worth_keeping(kind: GameStore[Any], new: dict[File, Any], ours: dict[File, Any]) -> list[File]:
    """Leaves out stale copies of an unfinished game, or each import would add another."""
    here = [saved.history for saved in not_deleted(ours).values()]
    return [
        file
        for file, saved in new.items()
        if file.folder is kind.finished_files or not any(saved.history < history for history in here)
    ]
