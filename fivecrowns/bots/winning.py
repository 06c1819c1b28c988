"""The chance of winning, in a game's last round. A win that is shared, or goes to a tiebreak, is split."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, inf
from statistics import fmean

from fivecrowns.bots.counting import drawable
from fivecrowns.bots.prospects import points_after_drawing
from fivecrowns.game.actions import Pile
from fivecrowns.game.state import View
from fivecrowns.game.to_win import is_last_round, totals_at_stake

WORTH = 15
"""The points that a win is worth, where its chance can only be estimated or must be weighed as a cost."""

# A last turn leaves some points seven times in ten, and ever more rarely as they grow.
_LEAVES_POINTS, _USUAL_POINTS, _UNHEARD_OF = 0.7, 14, 80


def by_pile(view: View) -> dict[Pile, float] | None:
    """Returns the chance that each pile gives on the game's last turn, or None if it is not that choice.

    It is exact for the last seat to play. The scores of any who are still to play are estimated.
    """
    table = view.table
    if not (view.must_draw and table.last_turn and is_last_round(table)):
        return None
    totals, laid = totals_at_stake(table), table.laid_score.points
    rivals = [seat for seat in table.playing if seat != view.seat]
    finished = tuple(totals[seat] + points for seat in rivals if (points := laid[seat]) is not None)
    to_play = tuple(totals[seat] for seat in rivals if laid[seat] is None)
    chances = {
        card: _share(totals[view.seat] + table.rules.score(left), finished, to_play, table.rules.cap)
        for card, left in points_after_drawing(view.hand, table.wild).items()
    }
    stock = fmean(chances[card] for card in drawable(view).elements())
    # Rounding keeps the error of a sum from telling equal chances apart.
    return {Pile.STOCK: round(stock, 9), Pile.DISCARD: round(chances[table.discards[-1]], 9)}


def better_pile(view: View) -> Pile | None:
    """Returns the pile that gives the better chance of winning, or None if neither is known to."""
    chances = by_pile(view)
    return max(chances, key=chances.__getitem__) if chances and len({*chances.values()}) > 1 else None


def if_it_ends_on(view: View, points: int) -> float:
    """Estimates the chance if the seat goes out, or else is left with these points when a rival does."""
    table, totals = view.table, totals_at_stake(view.table)
    rivals, cap = tuple(totals[seat] for seat in table.playing if seat != view.seat), table.rules.cap
    total = totals[view.seat] + table.rules.score(points)
    if not points:
        return _share(total, (), rivals, cap)
    return fmean(_share(total, (out,), rivals[:at] + rivals[at + 1 :], cap) for at, out in enumerate(rivals))


@lru_cache(maxsize=1 << 9)
def _share(total: int, finished: Sequence[int], to_play: Sequence[int], cap: int | None) -> float:
    """Returns the expected share of the win, against final totals and against totals with a turn to come."""
    if total > min(finished, default=inf):
        return 0
    by_ties = [0.0] * finished.count(total) + [1.0]  # Each is the chance of being first with that many ties.
    for rival in to_play:
        above, not_below = _scores_over(total - rival, cap), _scores_over(total - rival - 1, cap)
        by_ties = [
            same * above + fewer * (not_below - above)
            for same, fewer in zip([*by_ties, 0], [0, *by_ties], strict=True)
        ]
    return sum(chance / (1 + ties) for ties, chance in enumerate(by_ties))


def _scores_over(points: int, cap: int | None) -> float:
    if points < 0:
        return 1
    return _LEAVES_POINTS * exp(-points / _USUAL_POINTS) if points < (cap or _UNHEARD_OF) else 0
