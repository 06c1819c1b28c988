"""Where the margin between two seats came from."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from fivecrowns.coach.review import Review

# In points a round.
_ALIKE, _NEARLY = 0.25, 1.5


class Play(Enum):
    BETTER = auto()
    AS_WELL = auto()
    NEARLY_AS_WELL = auto()
    WORSE = auto()
    NOT_ALL_THEIRS = auto()


class Margin(Struct, frozen=True):
    """In whole points that add up, each positive if it is in `seat`'s favour."""

    seat: int
    rival: int
    lead: int
    play: int
    deals: int
    draws: int
    upcards: int
    rounds: int
    minded: bool = False  # whether the computer made moves for either

    @property
    def luck(self) -> int:
        return self.deals + self.draws + self.upcards

    @property
    def rest(self) -> int:
        return self.lead - self.play - self.luck

    @property
    def verdict(self) -> Play:
        if self.minded:
            return Play.NOT_ALL_THEIRS
        if abs(self.play) <= _ALIKE * self.rounds:
            return Play.AS_WELL
        if self.play > 0:
            return Play.BETTER
        return Play.NEARLY_AS_WELL if -self.play <= _NEARLY * self.rounds else Play.WORSE


def margin(review: Review, totals: Sequence[int], seat: int) -> Margin:
    """Against the best of the others."""
    rival = min((other for other in range(len(totals)) if other != seat), key=totals.__getitem__)
    mine, theirs = review.luck(seat), review.luck(rival)
    return Margin(
        seat,
        rival,
        lead=totals[rival] - totals[seat],
        play=round(review.points_lost(rival)) - round(review.points_lost(seat)),
        deals=round(mine.deals) - round(theirs.deals),
        draws=round(mine.draws) - round(theirs.draws),
        upcards=round(mine.upcards) - round(theirs.upcards),
        rounds=review.rules.last_round,
        minded=bool(review.minded & {seat, rival}),
    )
