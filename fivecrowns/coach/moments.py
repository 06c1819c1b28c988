"""The moves of a game that are most worth another look."""

from collections.abc import Container
from operator import attrgetter

from fivecrowns.coach.claims import Claim
from fivecrowns.coach.review import Decision, Review

_MOMENTS = 3


def moments(review: Review, seat: int, helped: Container[int] = ()) -> list[Decision]:
    """Returns the seat's best move and its costliest mistakes, in the order of play.

    More good moves fill the list if there were few mistakes, and the other way around.
    """
    good = (each for each in review.good_moves(seat, helped) if each.grade.resisted)
    best = sorted(good, key=lambda each: -each.grade.saved)
    found = sorted([*best[:1], *review.mistakes(seat), *best[1:]], key=_has_no_countable_reason)
    return sorted(found[:_MOMENTS], key=attrgetter("at"))


def _has_no_countable_reason(decision: Decision) -> bool:
    why = decision.grade.why
    return bool(why and why.better.claim is Claim.DISCARD_BETTER_LATER)
