"""Games of solitaire: one file each, which moves to `finished` when the game ends or is given up."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from fivecrowns.solitaire.record import Record, day_of, replay
from fivecrowns.solitaire.state import Move, Refusal
from fivecrowns.storage.copies import History, by_origin, furthest, origin
from fivecrowns.storage.disk import Disk
from fivecrowns.storage.json_folder import CachedRead, JsonFolder, Stored, StoredValue, later_key
from fivecrowns.storage.problems import FileFault, Unreadable
from fivecrowns.storage.save_clock import Dated, SaveClock


class Aid(StrEnum):
    UNDO = "undo"
    RESTART = "restart"
    HINT = "hint"


class SavedSolitaire(Dated, frozen=True):
    game: str  # stays the same when the file's key changes
    record: Record
    undone: tuple[Move, ...] = ()  # for redo, the next one first
    aids: tuple[Aid, ...] = ()
    winnable: bool = False  # dealt as a winnable deal
    score: Annotated[int, Meta(ge=0, lt=10_000)] | None = None  # once played out; 0 is a win
    history: tuple[Move | None, ...] = ()  # every move made, and None for each one taken back
    person: str | None = None  # the key of whoever plays it, if they gave a name

    @property
    def full_history(self) -> tuple[Move | None, ...]:
        """The history, or for a file without one, the shortest that leads here."""
        return self.history or (*self.record.moves, *self.undone, *[None] * len(self.undone))

    @property
    def begun(self) -> bool:
        return bool(self.record.moves or self.undone)


class Dealing(Stored, frozen=True):
    winnable_only: bool = False
    spare: Record | None = None  # the next winnable deal with its winning line, found ahead of time
    person: str | None = None  # who is playing


class Solitaires:
    """Lists each game once, however many copies of it there are."""

    def __init__(self, folder: Path, disk: Disk, clock: SaveClock) -> None:
        self._clock = clock
        self._open = JsonFolder(folder / "games", SavedSolitaire, disk)
        self._finished = JsonFolder(folder / "finished", SavedSolitaire, disk)
        self._unfinished = CachedRead(self._read_unfinished, self._open, self._finished)
        self._dailies = CachedRead(self._read_dailies, self._finished)
        self.dealing = StoredValue(folder / "dealing", Dealing(), disk)

    def unfinished(self) -> Mapping[str, SavedSolitaire]:
        """The latest first."""
        return self._unfinished()

    def finished(self) -> list[SavedSolitaire]:
        """The earliest first. A lost game that was taken up again counts once, as it last ended."""
        endings = sorted(self._finished.all().values(), key=lambda saved: saved.recency)
        self._clock.follow(endings)
        return list({saved.game: saved for saved in endings}.values())

    def dailies(self, person: str | None) -> Mapping[date, int]:
        """Their lowest score in each day's deal that they have played out."""
        return self._dailies().get(person or "", {})

    def save(self, key: str, saved: SavedSolitaire) -> None:
        self._open.write(key, replace(saved, order=self._clock.next()))

    def put_away(self, key: str, saved: SavedSolitaire) -> None:
        """Files a game as finished, or forgets it if no move was ever made."""
        saved = self._open.read(key) or saved  # another window may have played on
        if saved.begun:
            ending = later_key(key)
            self._finished.write(ending, replace(saved, order=self._clock.next()))
            self._open.delete(key, after=self._finished.path(ending))
            return
        for copy, other in self._open.all().items():
            if other.game == saved.game and not other.begun:
                self._open.delete(copy)

    def claim(self, key: str) -> tuple[str, SavedSolitaire] | None:
        """Opens an unfinished game under a key of its own, or returns None if it has gone."""
        saved = self._open.read(key)
        return (self._open.claim(key), saved) if saved and self._is_legal(key, saved) else None

    def _read_dailies(self) -> dict[str, dict[date, int]]:
        found: defaultdict[str, dict[date, int]] = defaultdict(dict)
        for saved in self._finished.all().values():
            if saved.person and saved.score is not None and (day := day_of(saved.record.deal)):
                found[saved.person][day] = min(saved.score, found[saved.person].get(day, saved.score))
        return found

    def _read_unfinished(self) -> dict[str, SavedSolitaire]:
        legal = [item for item in self._open.all().items() if self._is_legal(*item)]
        legal.sort(key=lambda item: item[1].recency, reverse=True)
        self._clock.follow(saved for _, saved in legal)
        histories: defaultdict[str, dict[str, History]] = defaultdict(dict)
        for key, saved in legal:
            histories[saved.game][key] = saved.full_history
        finished = by_origin(self._finished.keys())
        kept: set[str] = set()
        for copies in histories.values():
            endings = {ending for key in copies for ending in finished.get(origin(key), [])}
            ended = (end.full_history for end in map(self._finished.read, endings) if end)
            kept.update(furthest(copies, ended))
        return {key: saved for key, saved in legal if key in kept}

    def _is_legal(self, key: str, saved: SavedSolitaire) -> bool:
        record = saved.record
        try:
            replay(Record(record.deal, record.cards, record.moves + saved.undone))
        except Refusal as refusal:
            self._open.reject(key, Unreadable(FileFault.ILLEGAL_MOVES, refusal=refusal.with_traceback(None)))
            return False
        return True
