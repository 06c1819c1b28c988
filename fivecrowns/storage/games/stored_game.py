"""What games on the screen, score pads and games of solitaire have in common when they are stored."""

from collections.abc import Hashable, Sequence
from datetime import date
from typing import Self

from fivecrowns.game.actions import Action
from fivecrowns.game.players import Player
from fivecrowns.game.reseating import Change
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import RoundScore, Tally
from fivecrowns.storage.files.copies import History
from fivecrowns.storage.files.json_folder import Stored
from fivecrowns.storage.files.problems import FileFault, Unreadable
from fivecrowns.storage.files.save_clock import Dated


class Deleted(Stored, frozen=True):
    """A record of how far a deleted game got, so that a copy which turns up later is not offered."""

    actions: tuple[Action | int, ...]
    daily: date | None = None
    person: str | None = None  # It is given only for a daily game.
    rounds: int = 0  # A pad was to have this many, so an ending with fewer is one that it was played on from.


class StoredGame(Dated, frozen=True, kw_only=True):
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
