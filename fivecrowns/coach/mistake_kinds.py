"""The kinds of mistake that a child can tell apart, by what the coach says against each move."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto

from fivecrowns.coach.claims import Claim


class MistakeKind(Enum):
    STAYING_IN = auto()
    LOSING_A_WILD = auto()
    KEEPING_POINTS = auto()
    DISCARDING_A_KEEPER = auto()
    TAKING = auto()
    NOT_TAKING = auto()


_CLAIMS = {
    MistakeKind.STAYING_IN: (Claim.BAD_DISCARD_STAYS_IN, Claim.BAD_DRAW_MAY_STAY_IN),
    MistakeKind.LOSING_A_WILD: (Claim.BAD_DISCARD_LOSES_WILD,),
    MistakeKind.KEEPING_POINTS: (Claim.BAD_DISCARD_SCORES_MORE, Claim.BAD_DISCARD_MORE_OVER_CAP),
    MistakeKind.DISCARDING_A_KEEPER: (
        Claim.BAD_DISCARD_FEWER_CHANCES,
        Claim.BAD_DISCARD_FEEDS_NEXT,
        Claim.BAD_DISCARD_SPLITS_PAIR,
        Claim.BAD_DISCARD_WORSE_LATER,
    ),
    MistakeKind.TAKING: (Claim.BAD_TAKE_GIVES_UP_HOPE, Claim.BAD_TAKE_IS_NO_BETTER),
    MistakeKind.NOT_TAKING: (
        Claim.BAD_DRAW_MAY_SCORE,
        Claim.BAD_DRAW_CANNOT_BEAT,
        Claim.BAD_DRAW_SELDOM_BEATS,
        Claim.BAD_DRAW_PASSES_IT_UP,
    ),
}
KIND_OF = {claim.name: kind for kind, claims in _CLAIMS.items() for claim in claims}
"""The kind of mistake for the name of each claim against a move."""

_HABIT = 2  # A mistake must be made this many times to count as a habit.


def commonest(claims: Iterable[str]) -> tuple[MistakeKind, int] | None:
    """Returns the most common kind and its count, or None if none repeats. In a tie, the first wins."""
    counted = Counter(KIND_OF[claim] for claim in claims).most_common(1)
    return counted[0] if counted and counted[0][1] >= _HABIT else None
