"""A rating from decisions, which tell in a few games what results would take hundreds to tell."""

import math
from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from fivecrowns.coach.grades import Grade
from fivecrowns.game.players import Level

BOTTOM, TOP = 400, 1800  # for nothing but blunders, and for play without a mistake
LANDMARKS = {Level.BEGINNER: 910, Level.CASUAL: 1230, Level.STRONG: 1390, Level.EXPERT: TOP}
"""What each level is rated on the ladder: see docs/strength.md."""

_WORST = 4.0  # points. A dearer mistake says more about the cards than about the player
_STEP, _SLIGHT = 270, 0.025  # these spread the levels evenly
_HALF_LIFE = 300  # decisions, or between four and five full games
_SETTLED = 200  # decisions
_NORMAL_95 = 1.96


class Choices(Struct, frozen=True, array_like=True):
    """Some decisions, summed up."""

    count: float = 0
    lost: float = 0
    squares: float = 0  # of each loss

    @classmethod
    def of(cls, grades: Iterable[Grade]) -> Self:
        losses = [min(grade.lost, _WORST) if grade.why else 0 for grade in grades]
        return cls(len(losses), sum(losses), sum(lost**2 for lost in losses))

    @property
    def rating(self) -> int | None:
        return _rating(self.lost / self.count) if self.count else None

    @property
    def accuracy(self) -> int | None:
        """In per cent: 100 with no mistake, and 50 for a point lost at every decision."""
        return math.floor(100 / (1 + self.lost / self.count)) if self.count else None

    def then(self, later: "Choices") -> "Choices":
        """These count for less, by as much as has been played since."""
        fade = 0.5 ** (later.count / _HALF_LIFE)
        return Choices(
            self.count * fade + later.count,
            self.lost * fade + later.lost,
            self.squares * fade + later.squares,
        )


class Rating(Struct, frozen=True):
    points: int
    low: int  # with `high`, the 95% range
    high: int
    settled: bool  # whether it rests on enough decisions


def ratings(games: Iterable[Choices]) -> list[Rating]:
    """After each game that had a decision in it. The earliest comes first."""
    found, recent, decisions = [], Choices(), 0.0
    for game in games:
        if game.count:
            recent, decisions = recent.then(game), decisions + game.count
            found.append(_estimate(recent, settled=decisions >= _SETTLED))
    return found


def _estimate(choices: Choices, *, settled: bool) -> Rating:
    mean = choices.lost / choices.count
    # A blunder may be just round the corner, or a few faultless moves would seem to prove an expert.
    spread = math.sqrt((choices.squares + _WORST**2) / choices.count - mean**2)
    margin = _NORMAL_95 * spread / math.sqrt(choices.count)
    return Rating(_rating(mean), _rating(min(mean + margin, _WORST)), _rating(max(mean - margin, 0)), settled)


def _rating(lost_each: float) -> int:
    """Equal steps are about equal shares of the points that are being lost."""
    return round(TOP - _STEP * math.log1p(lost_each / _SLIGHT))
