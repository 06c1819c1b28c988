"""After a round: everyone's melds and leftovers, counted into their totals."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.game.state import Phase
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import crown
from fivecrowns.ui.dialog import Page
from fivecrowns.ui.geometry import around
from fivecrowns.ui.scenes.pause import Pause
from fivecrowns.ui.scenes.score_sheet import ScoreSheet
from fivecrowns.ui.table.open_hands import hand_rows
from fivecrowns.ui.table.spread import Spread
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action
from fivecrowns.ui.widgets.static import Picture

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_TICKS = 12


class RoundResult(Page):
    def __init__(self, app: "App", match: Match, go_on: Callable[[], None]) -> None:
        super().__init__(app)
        self._match, self._go_on, table = match, go_on, match.table
        self._spreads = {seat: Spread(laid, table.wild) for seat, laid in sorted(table.laid)}
        self._age = -theme.MOVE
        name = "Tiebreak" if table.tiebreak else f"Round {table.round}"
        self.title = f"{name}: {match.names[table.scores[-1].out]} went out"
        if self._tied:
            self.title += ", and the lead is tied!"

    @property
    def _tied(self) -> bool:
        """Whether a tiebreak comes next."""
        table = self._match.table
        return table.phase is not Phase.OVER and len(table.scores) >= table.rules.last_round

    @property
    def _ticks(self) -> int:
        return int(_TICKS * min(max(self._age / theme.COUNT_UP, 0), 1))

    def update(self, seconds: float) -> bool:
        before = self._ticks
        self._age += self.app.motion(seconds)
        if self._ticks != before:
            self.app.sound("count")
            self.app.refresh()
        return False

    def body(self, area: FRect) -> Iterator[Widget]:
        table = self._match.table
        score = table.scores[-1]
        for (seat, spread), line in zip(
            self._spreads.items(), hand_rows(area, len(self._spreads)), strict=True
        ):
            points = score.points[seat] or 0
            counted = points * self._ticks // _TICKS
            so_far = table.totals[seat] - (0 if score.tiebreak else points - counted)
            sums = "Out!" if seat == score.out else f"+{counted}", f"Total {so_far}"
            yield from line.widgets(self._match.players[seat], spread, sums, seat == score.out)
            if seat in table.leaders and len(table.leaders) < len(self._spreads):
                yield Picture(
                    around((line.face.x + 6, line.face.centery - line.face.w * 0.42), 24, 20), crown
                )

    def actions(self) -> Mapping[str, Action]:
        if self._match.table.phase is Phase.OVER:
            onward = "See who won"
        else:
            onward = "Play the tiebreak" if self._tied else "Next round"
        sheet = ScoreSheet(self.app, self._match.sheet)
        return {"Score sheet": lambda: self.app.open(sheet), onward: self._leave}

    def escape(self) -> None:
        self.app.open(Pause(self.app, self._match, {}))

    def _leave(self) -> None:
        self.close()
        self._go_on()
