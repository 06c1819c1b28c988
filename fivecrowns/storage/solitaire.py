"""Games of solitaire: one file each, which moves to `finished` when the game ends or is given up."""

from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from fivecrowns.solitaire.record import Record, replay
from fivecrowns.solitaire.state import Move, Refusal
from fivecrowns.storage.scribe import Scribe
from fivecrowns.storage.shelf import Shelf, Slot, Stored


class Aid(StrEnum):
    UNDO = "undo"
    RESTART = "restart"
    HINT = "hint"


class SavedSolitaire(Stored, frozen=True):
    game: str  # stays the same when the file's key changes
    record: Record
    saved: Annotated[datetime, Meta(tz=True)]
    undone: tuple[Move, ...] = ()  # for redo, the next one first
    aids: tuple[Aid, ...] = ()
    winnable: bool = False  # dealt as a winnable deal
    score: Annotated[int, Meta(ge=0, lt=10_000)] | None = None  # once played out; 0 is a win

    @property
    def begun(self) -> bool:
        return bool(self.record.moves or self.undone)


class Dealing(Stored, frozen=True):
    winnable_only: bool = False
    spare: Record | None = None  # the next winnable deal with its winning line, found ahead of time


class Solitaires:
    def __init__(self, folder: Path, scribe: Scribe) -> None:
        self._scribe = scribe
        self._open = Shelf(folder / "games", SavedSolitaire, scribe)
        self._finished = Shelf(folder / "finished", SavedSolitaire, scribe)
        self.dealing = Slot(folder / "dealing", Dealing(), scribe)

    def unfinished(self) -> dict[str, SavedSolitaire]:
        """The latest first."""
        self._scribe.finish()
        legal = [item for item in self._open.all().items() if self._is_legal(*item)]
        return dict(sorted(legal, key=lambda item: item[1].saved, reverse=True))

    def finished(self) -> list[SavedSolitaire]:
        """The earliest first. A lost game that was taken up again counts once, as it last ended."""
        self._scribe.finish()
        endings = sorted(self._finished.all().values(), key=lambda saved: saved.saved)
        return list({saved.game: saved for saved in endings}.values())

    def save(self, key: str, saved: SavedSolitaire) -> None:
        self._open.write(key, saved)

    def put_away(self, key: str, saved: SavedSolitaire) -> None:
        """Files a game as finished, or forgets it if no move was ever made. Its key is then spent."""
        if saved.begun:
            self._open.move(key, self._finished)
        else:
            self._open.delete(key)

    def claim(self, key: str) -> tuple[str, SavedSolitaire] | None:
        """Opens an unfinished game under a key of its own, or returns None if it has gone."""
        saved = self.unfinished().get(key)
        return (self._open.claim(key), saved) if saved else None

    def _is_legal(self, key: str, saved: SavedSolitaire) -> bool:
        record = saved.record
        try:
            replay(Record(record.deal, record.cards, record.moves + saved.undone))
        except Refusal as refusal:
            self._open.reject(key, f"Its moves break the rules: {refusal}")
            return False
        return True
