"""What games on the screen, score pads and games of solitaire have in common when they are stored."""

from collections.abc import Hashable, Sequence
from datetime import date, datetime
from typing import Annotated, Self

from msgspec import Meta

from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Action
from fivecrowns.game.players import Player
from fivecrowns.game.reseating import Change
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import RoundScore, Tally
from fivecrowns.storage.files.copies import History
from fivecrowns.storage.files.editable import Editable
from fivecrowns.storage.files.json_folder import Stored
from fivecrowns.storage.files.problems import FileFault, Unreadable
from fivecrowns.storage.files.save_clock import microseconds


class Deleted(Stored, frozen=True):
    """A record of how far a deleted game got, so that a copy which turns up later is not offered."""

    actions: tuple[Action | int, ...]
    daily: date | None = None
    person: str | None = None  # It is given only for a daily game.
    rounds: int = 0  # A pad was to have this many, so an ending with fewer is one that it was played on from.


class DeletedEnding(Editable, frozen=True):
    """Deleting a finished game only stores this mark under its key, so that it can always be brought back."""

    rounds: int | None = None  # The game had this many rounds. It is None once the game is brought back.

    def hides(self, rounds: int) -> bool:
        """A correction does not bring the game back, but a copy that was played on for longer counts."""
        return self.rounds is not None and rounds <= self.rounds


class StoredGame(Stored, frozen=True, kw_only=True):
    saved: Annotated[datetime, Meta(tz=True)]
    order: int | None = None  # The SaveClock gives it when the game is stored.
    day: date | None = None  # This is the date where the last move was made. Version 1.1.0 did not store it.

    def day_played(self, daily: date | None) -> date:
        """Returns the day that counts for a streak. In 1.1.0 that was the `daily` date of its cards."""
        return self.day or daily or self.saved.date()

    @property
    def recency(self) -> int:
        return microseconds(self.saved) if self.order is None else self.order

    @property
    def history(self) -> History:
        raise NotImplementedError

    @property
    def rank(self) -> tuple[int, ...]:
        """A sort key. Of several endings of one game, the one with the lowest rank counts."""
        raise NotImplementedError

    @property
    def play(self) -> Hashable:
        """A value that is equal for two copies if they look the same to the players."""
        return self.history

    @property
    def cut_short(self) -> bool:
        """Whether the game was ended or given up before its last turn."""
        raise NotImplementedError

    def updated_from(self, copies: Sequence[Self]) -> Self:
        """Returns the game unchanged, since moves are never edited."""
        return self

    def is_deleted_by(self, mark: Deleted) -> bool:
        """Returns whether this copy holds no play beyond that of the deleted game."""
        return False

    def is_finished(self, *, filed: bool) -> bool:
        """Returns whether the game is over. `filed` says whether its file is among the finished games."""
        return filed

    def problem(self, *, filed: bool) -> Unreadable | None:
        """Returns what a quick check finds wrong with the game, or None."""
        raise NotImplementedError


class TableGame(StoredGame, frozen=True, kw_only=True):
    """A game for several players, on the screen or with real cards."""

    players: tuple[Player, ...]
    scores: tuple[RoundScore, ...]
    changes: tuple[Change, ...] = ()
    seating: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not self.tally.is_consistent:
            raise ValueError("the scores do not fit the players")

    @property
    def tally(self) -> Tally:
        raise NotImplementedError

    @property
    def sheet(self) -> Sheet:
        raise NotImplementedError

    @property
    def deletion(self) -> Deleted:
        """The mark that the game leaves when it is deleted."""
        raise NotImplementedError

    @property
    def cut_short(self) -> bool:
        return self.tally.ended_early

    @property
    def rank(self) -> tuple[int, ...]:
        """A sort key that puts a whole game first, then the longest, and then the earliest finished."""
        return self.cut_short, -len(self.scores) * self.cut_short, self.recency

    def problem(self, *, filed: bool) -> Unreadable | None:
        return Unreadable(FileFault.NOT_OVER) if filed and not self.tally.over else None

    def _tally(self, rules: Rules, *, ended_early: bool) -> Tally:
        return Tally(
            rules=rules,
            seats=len(self.players),
            scores=self.scores,
            changes=self.changes,
            seating=self.seating,
            ended_early=ended_early,
        )
