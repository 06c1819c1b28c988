"""Saved games: one file each, which moves from `games` to `finished` when the game ends."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from fivecrowns.core.cards import Cards
from fivecrowns.core.rules import ROUNDS, SEATS, Rules
from fivecrowns.game.players import Player
from fivecrowns.game.record import Game, Record, replay
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.state import RoundScore
from fivecrowns.storage.scribe import Scribe
from fivecrowns.storage.shelf import Shelf, Stored

_YEARS = range(1971, 3000)  # that every system can turn into local time


class _Cover(Stored, frozen=True):
    players: tuple[Player, ...]
    scores: tuple[RoundScore, ...]  # follows from the record, and is here so that lists need no replay
    saved: Annotated[datetime, Meta(tz=True)]

    def __post_init__(self) -> None:
        seats = len(self.players)
        if seats not in SEATS or not all(_fits(score, seats) for score in self.scores):
            raise ValueError("the scores do not fit the players")
        if self.saved.year not in _YEARS:
            raise ValueError("the date is out of range")


class SavedGame(_Cover, frozen=True):
    record: Record
    orders: tuple[Cards, ...]  # how each seat holds its cards


class _Start(Struct, frozen=True):
    rules: Rules
    deal: int
    first_dealer: int


class Summary(_Cover, frozen=True):
    """A saved game less its actions."""

    record: _Start

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.players, self.record.rules, self.record.first_dealer, self.scores)


class Games:
    def __init__(self, folder: Path, scribe: Scribe) -> None:
        self._scribe = scribe
        self._open = Shelf(folder / "games", SavedGame, scribe)
        self._finished = Shelf(folder / "finished", SavedGame, scribe)

    def unfinished(self) -> dict[str, Summary]:
        self._scribe.finish()
        return _latest_first(self._open.skim(Summary))

    def finished(self) -> dict[str, Summary]:
        self._scribe.finish()
        return _latest_first(self._finished.skim(Summary))

    def save(self, key: str, saved: SavedGame, *, over: bool) -> None:
        self._open.write(key, saved)
        if over:
            self._open.move(key, self._finished)

    def claim(self, key: str) -> tuple[str, SavedGame, Game] | None:
        """Opens an unfinished game under a key of its own, or returns None if it cannot be read."""
        if not _replayed(self._open, key):  # an unreadable file is not even renamed
            return None
        mine = self._open.claim(key)
        found = _replayed(self._open, mine)
        return (mine, *found) if found else None

    def record_of(self, key: str) -> Record | None:
        """Of a finished game, or None if it cannot be read."""
        found = _replayed(self._finished, key)
        return found[0].record if found else None

    def delete(self, key: str) -> None:
        self._open.delete(key)


def _replayed(shelf: Shelf[SavedGame], key: str) -> tuple[SavedGame, Game] | None:
    if not (saved := shelf.read(key)):
        return None
    try:
        game = replay(saved.record)
    except ValueError as error:
        shelf.reject(key, f"Its moves break the rules: {error}")
        return None
    same_cards = list(map(sorted, saved.orders)) == list(map(sorted, game.state.hands))
    if not same_cards or saved.scores != game.table.scores or len(saved.players) != game.table.seats:
        shelf.reject(key, "Its players, hands or scores do not follow from its moves.")
        return None
    return saved, game


def _fits(score: RoundScore, seats: int) -> bool:
    scored = [points for points in score.points if points is not None]
    whole = len(score.points) == seats and bool(scored) and all(0 <= points < 1000 for points in scored)
    return whole and 1 <= score.round <= ROUNDS and score.out in range(seats)


def _latest_first(games: dict[str, Summary]) -> dict[str, Summary]:
    return dict(sorted(games.items(), key=lambda item: item[1].saved, reverse=True))
