"""A rating based on decisions, which show in a few games what results would take hundreds to show."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Self

from msgspec import Struct

from fivecrowns.game.players import Level

if TYPE_CHECKING:  # Importing it would load the computer players before the title screen is drawn.
    from fivecrowns.coach.grades import Grade

TOP = 1800  # This is the rating for no mistakes. Nothing but blunders gets about 400.
LANDMARKS = {Level.BEGINNER: 910, Level.CASUAL: 1230, Level.STRONG: 1390, Level.EXPERT: TOP}
"""Each level's rating on the ladder. See docs/strength.md."""

_WORST = 4.0  # A loss counts up to this many points. A larger one says more about the cards than the player.
_STEP, _SLIGHT = 270, 0.025  # These spread the levels evenly.
_HALF_LIFE_DECISIONS = 300  # This is between four and five full games.
_DECISIONS_TO_SETTLE = 200


class Choices(Struct, frozen=True, array_like=True):
    """Some decisions, summed up."""

    count: float = 0
    lost: float = 0

    @classmethod
    def of(cls, grades: Iterable["Grade"]) -> Self:
        losses = [min(grade.lost, _WORST) if grade.why else 0 for grade in grades]
        return cls(len(losses), sum(losses))

    @property
    def rating(self) -> int | None:
        return _rating(self.lost / self.count) if self.count else None

    @property
    def accuracy(self) -> int | None:
        """The accuracy in percent: 100 with no mistake, and 50 for a point lost at every decision."""
        return math.floor(100 / (1 + self.lost / self.count)) if self.count else None

    def then(self, later: "Choices") -> "Choices":
        """Adds later decisions. The more of them there are, the less the earlier ones count."""
        fade = 0.5 ** (later.count / _HALF_LIFE_DECISIONS)
        return Choices(self.count * fade + later.count, self.lost * fade + later.lost)


class Rating(Struct, frozen=True):
    points: int
    settled: bool  # This is true once the rating rests on enough decisions.


# A first guess counts these too, or a few faultless moves would seem to prove an expert.
_ORDINARY_PLAY = Choices(20, 4)


def ratings(games: Iterable[Choices]) -> list[Rating]:
    """Returns the rating after each game that had a decision in it, the earliest first."""
    found, recent, decisions = [], Choices(), 0.0
    for game in games:
        if game.count:
            recent, decisions = recent.then(game), decisions + game.count
            found.append(_estimate(recent, decisions))
    return found


def _estimate(choices: Choices, decisions: float) -> Rating:
    doubt = max(1 - decisions / _DECISIONS_TO_SETTLE, 0)
    lost, count = choices.lost + doubt * _ORDINARY_PLAY.lost, choices.count + doubt * _ORDINARY_PLAY.count
    return Rating(_rating(lost / count), settled=not doubt)


def _rating(lost_each: float) -> int:
    """Converts the mean loss to a rating, on a roughly logarithmic scale."""
    return round(TOP - _STEP * math.log1p(lost_each / _SLIGHT))
