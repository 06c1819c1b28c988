"""The order and timing in which a finished game's places are revealed. Times are in seconds."""

from fivecrowns.game.sheet import Sheet
from fivecrowns.ui import theme

_TICKS = 6  # A count has this many steps.


class Reveal:
    """The places come one by one from the last. The finalists come together, or one would betray another."""

    def __init__(self, sheet: Sheet) -> None:
        last, ranking = sheet.scores[-1], sheet.ranking
        in_tiebreak = [seat for seat in ranking if last.points[seat] is not None]
        finalists = in_tiebreak if last.tiebreak else ranking[: max(2, len(sheet.leaders))]
        self.finalists = sorted(finalists, key=sheet.clockwise.index)
        others = [seat for seat in reversed(sheet.listed_by_place) if seat not in self.finalists]
        step = min(theme.REVEAL_PLACE, theme.REVEAL_ALL_PLACES / max(len(others), 1))
        self.starts = {seat: theme.REVEAL_OPENING + step * number for number, seat in enumerate(others)}
        self.final_at = theme.REVEAL_OPENING + step * len(others)
        self.starts |= dict.fromkeys(self.finalists, self.final_at + theme.REVEAL_BEAT)
        self.crowning_at = self.final_at + theme.REVEAL_BEAT + theme.COUNT_UP + theme.REVEAL_PAUSE
        # A game that was finished early has already shown its last round's points.
        self.points = [None] * sheet.seats if sheet.ended_early else list(last.points)
        self._totals = sheet.totals
        if last.tiebreak and not sheet.ended_early:
            self._final_scores = tuple(points or 0 for points in last.points)
        else:
            self._final_scores = self._totals

    def is_counted(self, seat: int, age: float) -> bool:
        return self._ticks(seat, age) == _TICKS or not self.points[seat]

    def score(self, seat: int, age: float) -> int:
        """Returns the seat's total as counted so far, or a finalist's points in the tiebreak."""
        points = self.points[seat] or 0
        final = (self._final_scores if seat in self.finalists else self._totals)[seat]
        return final - points + points * self._ticks(seat, age) // _TICKS

    def _ticks(self, seat: int, age: float) -> int:
        length = theme.COUNT_UP if seat in self.finalists else theme.REVEAL_PLACE
        return int(_TICKS * min(max((age - self.starts[seat]) / length, 0), 1))
