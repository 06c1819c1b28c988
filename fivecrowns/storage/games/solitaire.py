"""Games of solitaire. Each has one file, which moves to `finished` when the game ends or is given up."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from fivecrowns.solitaire.record import Record, day_of, replay
from fivecrowns.solitaire.state import Move, Refusal
from fivecrowns.storage.files.copies import History
from fivecrowns.storage.files.editable import Editable, StoredValue
from fivecrowns.storage.files.json_folder import CachedRead, Disk, later_key
from fivecrowns.storage.files.problems import FileFault, Unreadable
from fivecrowns.storage.files.save_clock import SaveClock
from fivecrowns.storage.games.game_store import File, GameStore
from fivecrowns.storage.games.stored_game import StoredGame
from fivecrowns.storage.people import People


class Aid(StrEnum):
    UNDO = "undo"
    RESTART = "restart"
    HINT = "hint"


class SavedSolitaire(StoredGame, frozen=True):
    game: str  # This stays the same when the file's key changes.
    record: Record
    undone: tuple[Move, ...] = ()  # Redo makes these, starting with the first.
    aids: tuple[Aid, ...] = ()
    winnable: bool = False  # This is true if it was dealt as a winnable deal.
    score: Annotated[int, Meta(ge=0, lt=10_000)] | None = None  # It is set once played out, and 0 is a win.
    log: tuple[Move | None, ...] = field(default=(), name="history")  # None is a move taken back.
    person: str | None = None  # This is the player's key, if they gave a name.

    @property
    def steps(self) -> tuple[Move | None, ...]:
        """The log, or for a file without one, the shortest log that leads here."""
        return self.log or (*self.record.moves, *self.undone, *[None] * len(self.undone))

    @property
    def history(self) -> History:
        """Every step of play. The ending is a step too, so a lost game still counts while it is retried."""
        ending = () if self.cut_short else [("ended after", len(self.steps))]
        return frozenset((*enumerate(self.steps), *ending))

    @property
    def cut_short(self) -> bool:
        return self.score is None

    @property
    def rank(self) -> tuple[int, ...]:
        """A sort key that puts the best score first, and then the latest game."""
        return self.cut_short, self.score or 0, -self.recency

    @property
    def begun(self) -> bool:
        return bool(self.record.moves or self.undone)

    def problem(self, *, filed: bool) -> Unreadable | None:
        """Checks the moves of an unfinished game only, since a finished one is never played again."""
        try:
            if not filed:
                replay(replace(self.record, moves=self.record.moves + self.undone))
        except Refusal as refusal:
            return Unreadable(FileFault.ILLEGAL_MOVES, refusal=refusal.with_traceback(None))
        return None


class Dealing(Editable, frozen=True):
    winnable_only: bool = False
    spare: Record | None = None  # This is the next winnable deal with its winning moves, found in advance.
    person: str | None = None  # This is the key of whoever is playing.


class Solitaires(GameStore[SavedSolitaire]):
    def __init__(self, folder: Path, disk: Disk, clock: SaveClock, people: People) -> None:
        super().__init__(folder, SavedSolitaire, disk, clock)
        self._people = people
        self._endings = CachedRead(self.finished_files.all, [self.finished_files])
        self.dealing = StoredValue(folder / "dealing", Dealing(), disk)

    def played_by(self, saved: SavedSolitaire) -> str | None:
        """Returns the player's key, or None if they gave no name or have since been removed."""
        key = self._people.key_of(saved.person)
        return key if key in self._people.all() else None

    def endings_of(self, person: str | None) -> list[SavedSolitaire]:
        """Returns the ending that counts of each of their games, with the earliest first."""
        games: defaultdict[str, dict[File, SavedSolitaire]] = defaultdict(dict)
        # Version 1.0.0 gave each ending an unrelated key, so only `game` shows which are copies.
        for key, saved in self._endings_by(person).items():
            games[saved.game][File(self.finished_files, key)] = saved
        endings = [next(iter(self.versions(copies).endings.values())) for copies in games.values()]
        self.clock.follow(saved.recency for saved in endings)
        return sorted(endings, key=lambda saved: saved.recency)

    def dailies(self, person: str | None) -> Mapping[date, int]:
        """Returns their lowest score in each day's deal that they have played out."""
        lowest: dict[date, int] = {}
        for saved in self._endings_by(person).values() if person else ():
            if saved.score is not None and (day := day_of(saved.record.deal)):
                lowest[day] = min(saved.score, lowest.get(day, saved.score))
        return lowest

    def days_played(self, person: str | None) -> set[date]:
        """Returns the days on which they played a game out."""
        endings = self._endings_by(person).values() if person else ()
        return {saved.day_played(day_of(saved.record.deal)) for saved in endings if not saved.cut_short}

    def has_played(self, person: str | None, record: Record) -> bool:
        """Returns whether the person has made a move with these cards before."""
        games = *self._endings().values(), *self.unfinished().values()
        same_cards = (saved for saved in games if saved.begun and saved.record.cards == record.cards)
        return any(self.played_by(saved) == self._people.key_of(person) for saved in same_cards)

    def put_away(self, key: str, saved: SavedSolitaire) -> None:
        """Files a game as finished, or forgets it if no move was ever made."""
        saved = self.open_files.read(key) or saved  # Another window may have played on.
        if saved.begun:
            self._file_as_finished(key, replace(saved, order=self.clock.next()), later_key(key))
            return
        for copy, other in self.open_files.all().items():
            if other.game == saved.game and not other.begun:
                self.open_files.delete(copy)

    def claim(self, key: str) -> tuple[str, SavedSolitaire] | None:
        """Opens an unfinished game under a key of its own, or returns None if it has gone."""
        file = File(self.open_files, key)
        return (self._claim(key), saved) if (saved := self.read([file]).get(file)) else None

    def _endings_by(self, person: str | None) -> dict[str, SavedSolitaire]:
        endings, person = self._endings(), self._people.key_of(person)
        one_each = {saved.person: saved for saved in endings.values()}
        keys = {key for key, saved in one_each.items() if self.played_by(saved) == person}
        return {key: saved for key, saved in endings.items() if saved.person in keys}
