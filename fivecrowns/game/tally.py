"""Keeping score: who is in the game, their totals and places, and what is played next.

It needs no cards, so the engine and the score pad share it. Nothing else decides who is ranked, in what
order, or who has won.
"""

from collections.abc import Container, Sequence
from itertools import zip_longest
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from fivecrowns.core.rules import ROUNDS, SEATS, TIEBREAK_ROUND, Rules
from fivecrowns.game.reseating import NO_RESEATING, Change, Reseating

POINTS = range(-9999, 10_000)  # A round's score, or a latecomer's total, is in this range.


class RoundScore(Struct, frozen=True):
    """A line of the score sheet."""

    round: int
    dealer: int
    out: int | None  # On a score pad, a round may be written in which nobody went out.
    points: tuple[int | None, ...]  # A seat that did not play the round has None.
    tiebreak: bool = False


class Tally(Struct, frozen=True, kw_only=True):
    """The scores of a game. A seat keeps its number for the whole game, wherever it sits."""

    rules: Rules
    seats: int
    scores: tuple[RoundScore, ...] = ()
    changes: tuple[Change, ...] = ()
    seating: tuple[int, ...] = ()  # This has every seat, clockwise. It is empty until somebody moves.
    ended_early: bool = False

    @property
    def fields(self) -> dict[str, Any]:
        """The fields of `Tally`, as keyword arguments for building a subclass."""
        return {name: getattr(self, name) for name in Tally.__struct_fields__}

    @property
    def clockwise(self) -> tuple[int, ...]:
        """Every seat in the order that they now sit in, with those who are sitting out."""
        return self.seating or tuple(range(self.seats))

    def starting_at(self, seat: int, among: Container[int]) -> tuple[int, ...]:
        """Returns these seats clockwise, from this one or else from the next on its left."""
        circle = self.clockwise
        place = circle.index(seat)
        return tuple(each for each in circle[place:] + circle[:place] if each in among)

    def left_of(self, seat: int, among: Container[int]) -> int:
        return next((each for each in self.starting_at(seat, among) if each != seat), seat)

    def seated_for(self, line: int) -> tuple[int, ...]:
        """Returns the seats that play this line, clockwise."""
        if not self.changes:  # Every frame asks many times, and in most games nobody joins or leaves.
            return self.clockwise
        is_in = {change.seat: not change.joins for change in reversed(self.changes)}
        is_in |= {change.seat: change.joins for change in self.changes if change.line <= line}
        return tuple(seat for seat in self.clockwise if is_in.get(seat, True))

    def arrival_of(self, seat: int) -> Change | None:
        """Returns the change by which a latecomer first joined."""
        first = next((change for change in self.changes if change.seat == seat), None)
        return first if first and first.joins else None

    def missed(self, line: int) -> dict[int, int]:
        """Returns the points that those who sat a line out take for it, which are its highest score."""
        latest = {change.seat: change for change in self.changes if change.line <= line}
        back = {change.seat for change in self.changes if change.joins and change.line > line}
        out = [seat for seat, each in latest.items() if not each.joins and (each.sits_out or seat in back)]
        if not out or line >= len(self.counted):
            return {}
        return dict.fromkeys(out, max(each for each in self.scores[line].points if each is not None))

    @property
    def seated(self) -> tuple[int, ...]:
        return self.seated_for(len(self.scores))

    @property
    def counted(self) -> tuple[RoundScore, ...]:
        """The lines that are in the totals: all but the tiebreaks."""
        return self.scores[: len(self.rules.rounds)]

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total. A latecomer who was given none starts on the highest of the round before."""
        rules, seats, counted = self.rules, range(self.seats), self.counted
        totals = [-rules.full_head_start(seat) for seat in seats]
        for line in range(len(counted) + 1):
            for change in self.changes:
                if change.line == line and change == self.arrival_of(change.seat):
                    highest = max(totals[seat] for seat in self.seated_for(line - 1))
                    totals[change.seat] = highest if change.total is None else change.total
            for seat, points in enumerate(counted[line].points if line < len(counted) else ()):
                totals[seat] += points or 0
            for seat, points in self.missed(line).items() if self.changes else ():
                totals[seat] += points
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
        return tuple(seat for seat in self.clockwise if seat in played or seat in self.contenders)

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

    def changed(self, reseating: Reseating) -> Self:
        """Returns the tally with these seat changes for the next deal."""
        line, new = len(self.scores), range(self.seats, self.seats + reseating.joining)
        changes = (
            *(Change(line, seat, joins=False) for seat in reseating.leaving),
            *(Change(line, seat, joins=False, sits_out=True) for seat in reseating.sitting_out),
            *(Change(line, seat, joins=True) for seat in reseating.returning),
            *(
                Change(line, seat, joins=True, total=total)
                for seat, total in zip_longest(new, reseating.starts)
            ),
        )
        scores = tuple(replace(score, points=score.points + (None,) * len(new)) for score in self.scores)
        seating = reseating.seating or (self.seating and (*self.seating, *new))
        return replace(self, seats=new.stop, scores=scores, changes=self.changes + changes, seating=seating)

    def allows(self, reseating: Reseating) -> bool:
        """Returns whether these seat changes would leave a table that can play."""
        going, back = reseating.leaving + reseating.sitting_out, reseating.returning
        seated, seats = set(self.seated), self.seats + reseating.joining
        return (
            len(reseating.starts) <= reseating.joining
            and all(total is None or total in POINTS for total in reseating.starts)
            and len(seated.intersection(going)) == len(going)
            and len(set(range(self.seats)).difference(seated).intersection(back)) == len(back)
            and seats in SEATS
            and len(seated) + reseating.joining + len(back) - len(going) in SEATS
            and _is_a_seating(reseating.seating, seats)
            and (reseating == NO_RESEATING or not self.all_rounds_played)
        )

    @property
    def is_consistent(self) -> bool:
        """Whether real play could have produced this tally. One read from a file may be inconsistent."""
        lines = range(len(self.scores) + 1)
        return (
            self.seats in SEATS
            and len(self.rules.head_starts) <= self.seats
            and bool(self.scores or not self.ended_early)
            and _is_a_seating(self.seating, self.seats)
            and self._has_possible_changes
            and all(len(self.seated_for(line)) in SEATS for line in (-1, *lines) if self.changes)
            and all(map(self._fits, lines, self.scores))
        )

    @property
    def _has_possible_changes(self) -> bool:
        """Whether each seat leaves and joins by turns, and only before rounds of the game."""
        last_line, latest = min(len(self.scores), len(self.rules.rounds) - 1), dict[int, Change]()
        for change in self.changes:
            before = latest.get(change.seat)
            if before and (before.joins == change.joins or before.line > change.line):
                return False
            if not (change.seat in range(self.seats) and 0 <= change.line <= last_line):
                return False
            latest[change.seat] = change
        return all((change.total or 0) in POINTS for change in self.changes)

    def _fits(self, line: int, score: RoundScore) -> bool:
        scored = {seat: points for seat, points in enumerate(score.points) if points is not None}
        seated = set(self.seated_for(line))
        return (
            len(score.points) == self.seats
            and (bool(scored) and scored.keys() <= seated if score.tiebreak else scored.keys() == seated)
            and all(points in POINTS for points in scored.values())
            and score.tiebreak == (line >= len(self.rules.rounds))
            and 1 <= score.round <= ROUNDS
            and score.dealer in range(self.seats)
            and (score.out is None or score.out in scored)
        )


def _is_a_seating(seating: Sequence[int], seats: int) -> bool:
    return not seating or sorted(seating) == list(range(seats))
