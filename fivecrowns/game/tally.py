"""Keeping score: who is in the game, their totals and places, and what is played next.

It needs no cards, so the engine and the score pad share it. Nothing else decides who is ranked, in what
order, or who has won.
"""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from fivecrowns.core.rules import ROUNDS, SEATS, TIEBREAK_ROUND, Rules

_MOST_ROUND_POINTS = 999


class RoundScore(Struct, frozen=True):
    """A line of the score sheet."""

    round: int
    dealer: int
    out: int
    points: tuple[int | None, ...]  # A seat that did not play the round has None.
    tiebreak: bool = False


class Change(Struct, frozen=True):
    """A seat's joining or leaving, before the deal of this line of the score sheet."""

    line: int
    seat: int
    joins: bool


class Tally(Struct, frozen=True, kw_only=True):
    """The scores of a game. A seat keeps its number for the whole game, even after it drops out."""

    rules: Rules
    seats: int
    scores: tuple[RoundScore, ...] = ()
    changes: tuple[Change, ...] = ()
    ended_early: bool = False

    @property
    def fields(self) -> dict[str, Any]:
        """The fields of `Tally`, as keyword arguments for building a subclass."""
        return {name: getattr(self, name) for name in Tally.__struct_fields__}

    def seated_for(self, line: int) -> tuple[int, ...]:
        if not self.changes:  # Every frame asks many times, and in most games nobody joins or leaves.
            return tuple(range(self.seats))
        absent = {change.seat for change in self.changes if (change.line > line) == change.joins}
        return tuple(seat for seat in range(self.seats) if seat not in absent)

    @property
    def seated(self) -> tuple[int, ...]:
        return self.seated_for(len(self.scores))

    @property
    def counted(self) -> tuple[RoundScore, ...]:
        """The lines that are in the totals: all but the tiebreaks."""
        return self.scores[: len(self.rules.rounds)]

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total. A latecomer starts on the highest total of those who played the round before."""
        rules, seats, counted = self.rules, range(self.seats), self.counted
        totals = [-rules.full_head_start(seat) for seat in seats]
        for line in range(len(counted) + 1):
            for change in self.changes:
                if change.joins and change.line == line:
                    totals[change.seat] = max(totals[seat] for seat in self.seated_for(line - 1))
            for seat, points in enumerate(counted[line].points if line < len(counted) else ()):
                totals[seat] += points or 0
        # Head starts are cut down last, so that finishing early leaves a latecomer's start as it was.
        return tuple(totals[seat] + rules.full_head_start(seat) - rules.head_start(seat) for seat in seats)

    @property
    def contenders(self) -> tuple[int, ...]:
        """The seats that have a place. Finishing early cancels joining and leaving since the last round."""
        return self.seated_for(len(self.scores) - 1) if self.ended_early else self.seated

    @property
    def listed(self) -> tuple[int, ...]:
        """The seats on the score sheet: the contenders, and those who played but have left."""
        played = {seat for line in range(len(self.scores)) for seat in self.seated_for(line)}
        return tuple(sorted(played.union(self.contenders)))

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the lowest total, or with the lowest points in the latest tiebreak."""
        latest = self.scores[-1].points if self.scores and self.scores[-1].tiebreak else self.totals
        return self._lowest(latest)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Equal totals share a place, unless a tiebreak has told them apart.

        Seats that are not contenders share the place after the last.
        """
        leaders, totals = self.leaders, self.totals
        sort_keys = {seat: (totals[seat], seat not in leaders) for seat in self.contenders}
        best_first = sorted(sort_keys.values())
        return tuple(
            1 + (best_first.index(sort_keys[seat]) if seat in sort_keys else len(sort_keys))
            for seat in range(self.seats)
        )

    @property
    def ranking(self) -> tuple[int, ...]:
        """The contenders, the best first."""
        return tuple(sorted(self.contenders, key=self.places.__getitem__))

    @property
    def listed_by_place(self) -> tuple[int, ...]:
        """The ranking, and then those who have left."""
        return tuple(sorted(self.listed, key=self.places.__getitem__))

    @property
    def decided_by_head_start(self) -> bool:
        """Whether a winner had a head start, and the result would have been different without head starts."""
        head_start, totals, winners = self.rules.head_start, self.totals, self.leaders
        without = self._lowest([total + head_start(seat) for seat, total in enumerate(totals)])
        return any(map(head_start, winners)) and without not in (winners, self._lowest(totals))

    def _lowest(self, points: Sequence[int | None]) -> tuple[int, ...]:
        rivals = {seat: each for seat in self.contenders if (each := points[seat]) is not None}
        return tuple(seat for seat, each in rivals.items() if each == min(rivals.values()))

    @property
    def all_rounds_played(self) -> bool:
        return len(self.scores) >= len(self.rules.rounds)

    @property
    def over(self) -> bool:
        tied = self.all_rounds_played and self.rules.tiebreak and len(self.leaders) > 1
        return self.ended_early or (self.all_rounds_played and not tied)

    @property
    def next_round(self) -> int:
        """The round of the first line that has no scores."""
        return TIEBREAK_ROUND if self.all_rounds_played else self.rules.rounds[len(self.scores)]

    @property
    def next_players(self) -> tuple[int, ...]:
        return self.leaders if self.all_rounds_played else self.seated

    def after(self, lines: int) -> Self:
        """Returns the tally as it stood after this many lines."""
        return replace(self, scores=self.scores[:lines], ended_early=False)

    def changed(self, joining: int, leaving: Sequence[int]) -> Self:
        """Returns the tally with these seat changes for the next deal. New seats come after the last."""
        line, new = len(self.scores), range(self.seats, self.seats + joining)
        changes = (Change(line, seat, joins=seat in new) for seat in (*leaving, *new))
        scores = tuple(replace(score, points=score.points + (None,) * joining) for score in self.scores)
        return replace(self, seats=new.stop, scores=scores, changes=(*self.changes, *changes))

    def allows(self, joining: int, leaving: Sequence[int]) -> bool:
        """Returns whether these seat changes would leave a table that can play."""
        seated = self.seated
        known = len(set(leaving).intersection(seated)) == len(leaving)
        fits = (
            joining >= 0 and self.seats + joining in SEATS and len(seated) + joining - len(leaving) in SEATS
        )
        return known and fits and not (self.all_rounds_played and (joining or leaving))

    @property
    def is_consistent(self) -> bool:
        """Whether real play could have produced this tally. One read from a file may be inconsistent."""
        lines, everyone = range(len(self.scores) + 1), range(self.seats)
        last_change = min(lines[-1], len(self.rules.rounds) - 1)
        return (
            self.seats in SEATS
            and len(self.rules.head_starts) <= self.seats
            and bool(self.scores or not self.ended_early)
            and len({(change.seat, change.joins) for change in self.changes}) == len(self.changes)
            and all(change.seat in everyone and 0 <= change.line <= last_change for change in self.changes)
            and all(len(self.seated_for(line)) in SEATS for line in (-1, *lines) if self.changes)
            and all(map(self._fits, lines, self.scores))
        )

    def _fits(self, line: int, score: RoundScore) -> bool:
        scored = {seat: points for seat, points in enumerate(score.points) if points is not None}
        seated = self.seated_for(line)
        return (
            len(score.points) == self.seats
            and (set(scored) <= set(seated) if score.tiebreak else tuple(scored) == seated)
            and all(0 <= points <= _MOST_ROUND_POINTS for points in scored.values())
            and score.tiebreak == (line >= len(self.rules.rounds))
            and 1 <= score.round <= ROUNDS
            and score.out in scored
        )


def left_of(seat: int, playing: Sequence[int]) -> int:
    return next((other for other in playing if other > seat), playing[0])
