"""The score pads of games with real cards."""

from collections.abc import Hashable, Sequence
from typing import Self

from msgspec import field
from msgspec.structs import replace

from fivecrowns.core.rules import Rules
from fivecrowns.game.pad import dealt_by, with_line
from fivecrowns.game.players import SeatChanges, told_apart
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import POINTS, Tally
from fivecrowns.storage.files.copies import Edit, History, latest_edits
from fivecrowns.storage.files.save_clock import Time, time_after
from fivecrowns.storage.games.game_store import TableGameStore
from fivecrowns.storage.games.stored_game import Deleted, TableGame

_NOBODY = -1  # This is the seat that went out, in a round in which nobody did.


class SavedPad(TableGame, frozen=True, kw_only=True):
    rules: Rules
    dealer: int  # This seat deals the next round.
    ended_early: bool = False
    seat_changes: SeatChanges = field(default=SeatChanges(), name="comings")
    draft: dict[int, int] = field(default_factory=dict)  # This is each seat's score so far for the next line.
    edits: tuple[int, ...] = ()  # Each change adds a random number, which tells copies apart.
    corrected: dict[str, Time] = field(default_factory=dict)  # This is when each cell was last corrected.

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.dealer not in range(len(self.players) + len(self.seat_changes.joining)):
            raise ValueError("the dealer is not at the table")
        if not self.tally.allows(self.seat_changes.reseating):
            raise ValueError("those who come and go do not fit the table")
        if not all(points in POINTS for points in self.draft.values()):
            raise ValueError("a score is out of range")

    @property
    def tally(self) -> Tally:
        return self._tally(self.rules, ended_early=self.ended_early)

    @property
    def sheet(self) -> Sheet:
        """The score sheet, with the table as it will be for the next round."""
        tally = self.tally.changed(self.seat_changes.reseating)
        players = told_apart((*self.players, *self.seat_changes.joining))
        ended = self.saved if tally.over else None
        sheet = Sheet(**tally.fields, players=players, next_dealer=self.dealer, real_cards=True, ended=ended)
        return dealt_by(sheet, self.dealer)

    @property
    def history(self) -> History:
        return frozenset(self.edits)

    @property
    def play(self) -> Hashable:
        return self.scores, self.ended_early, self.rules, self.seat_changes, frozenset(self.draft.items())

    @property
    def deletion(self) -> Deleted:
        return Deleted(self.edits, rounds=len(self.rules.rounds))

    def is_deleted_by(self, mark: Deleted) -> bool:
        was_played_on = len(self.rules.rounds) < mark.rounds and self.tally.over
        return self.history <= frozenset(mark.actions) and not was_played_on

    def is_finished(self, *, filed: bool) -> bool:
        """Ignores `filed`, because another copy's correction can make or break a tie."""
        return self.tally.over

    def with_correction(self, line: int, points: dict[int, int], out: int | None) -> Self:
        new, old = self._with_line(line, points, out), self._cells
        now = time_after(max(self.corrected.values(), default=0))
        times = {name: now for name, value in new._cells.items() if value != old.get(name)}
        return replace(new, corrected=self.corrected | times)

    def corrected_before(self, line: int) -> dict[str, Time]:
        return {name: time for name, time in self.corrected.items() if _line_of(name) < line}

    def updated_from(self, copies: Sequence[Self]) -> Self:
        """Applies every copy's corrections, and absorbs the history of each copy that adds nothing else."""
        corrections = latest_edits(self._on_the_same_rounds(copy, copies) for copy in (self, *copies))
        mine = self._with_cells(corrections)
        edits = self.history.union(*(c.edits for c in copies if mine._includes(c._with_cells(corrections))))
        # A correction does not move a game in the record, so it keeps the order of its first ending.
        order = min(c.recency for c in (mine, *copies) if c is mine or self._corrects(c))
        return replace(
            mine, edits=tuple(sorted(edits, key=hash)), order=order if mine.tally.over else self.order
        )

    @property
    def _cells(self) -> dict[str, int]:
        """Each score under the key "LINE/SEAT", and the seat that went out under "LINE/out"."""
        return {
            f"{line}/{column}": value
            for line, score in enumerate(self.scores)
            for column, value in (
                *enumerate(score.points),
                ("out", _NOBODY if score.out is None else score.out),
            )
            if value is not None
        }

    def _corrections(self, copies: Sequence[Self]) -> dict[str, Edit]:
        """Returns the corrections. Format 2 did not record them, so they are found from the previous copy."""
        cells = self._cells
        earlier = (copy for copy in copies if copy.history < self.history)
        before = max(earlier, key=lambda copy: len(copy.edits), default=self)._cells
        times = {name: self.recency for name, value in before.items() if value != cells.get(name)}
        return {
            name: Edit(time, cells[name]) for name, time in (times | self.corrected).items() if name in cells
        }

    def _on_the_same_rounds(self, other: Self, copies: Sequence[Self]) -> dict[str, Edit]:
        """Returns another's corrections, except to a tiebreak whose line has since been played on."""
        pairs = enumerate(zip(self.scores, other.scores, strict=False))
        differing = {line for line, (ours, theirs) in pairs if ours.tiebreak != theirs.tiebreak}
        corrections = other._corrections(copies).items()
        return {name: edit for name, edit in corrections if _line_of(name) not in differing}

    def _with_cells(self, corrections: dict[str, Edit]) -> Self:
        cells = self._cells | {name: edit.value for name, edit in corrections.items()}
        pad = self
        for line, score in enumerate(self.scores):
            played = [seat for seat, points in enumerate(score.points) if points is not None]
            points, out = {seat: cells[f"{line}/{seat}"] for seat in played}, cells[f"{line}/out"]
            out_now = out if out in played else None if out == _NOBODY else score.out
            is_new = out_now != score.out or any(points[seat] != score.points[seat] for seat in played)
            if is_new and line < len(pad.scores):  # An earlier correction may have struck out a tiebreak.
                pad = pad._with_line(line, points, out_now)
        return replace(pad, corrected={name: edit.time for name, edit in sorted(corrections.items())})

    def _with_line(self, line: int, points: dict[int, int], out: int | None) -> Self:
        scores, seats = with_line(self.sheet, line, points, out).scores, len(self.players)
        # A latecomer has no column until their first round.
        return replace(self, scores=tuple(replace(each, points=each.points[:seats]) for each in scores))

    def _includes(self, other: Self) -> bool:
        """Returns whether all that is written on the other pad is on this one, or is superseded by it."""
        has_scores = other._cells.items() <= self._cells.items()
        if len(self.scores) > len(other.scores):
            return has_scores and (self.tally.over or not other.ended_early)
        return self.play == other.play

    def _corrects(self, other: Self) -> bool:
        return other.history < self.history and other.tally.over


def _line_of(cell: str) -> int:
    line, _, _ = cell.partition("/")
    return int(line) if line.isdecimal() else 0


class Pads(TableGameStore[SavedPad]):
    def claim(self, key: str) -> tuple[str, SavedPad] | None:
        """Opens a pad under a key of its own, even a finished one. Returns None if it cannot be read."""
        return (self._claim(key), saved) if (saved := self.find(key)) else None
