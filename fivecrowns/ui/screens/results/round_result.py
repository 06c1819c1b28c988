"""After a round: everyone's melds and leftovers, counted into their totals."""

from collections.abc import Iterator, Sequence
from enum import Enum

from pygame import FRect

from fivecrowns.game.state import Phase
from fivecrowns.play.command import Action, Command
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import crown
from fivecrowns.ui.cards.open_hands import hand_rows
from fivecrowns.ui.cards.spread import Spread
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.screens.menus.pause import pause
from fivecrowns.ui.screens.scores.score_sheet import score_sheet
from fivecrowns.ui.toolkit.dialog import Page
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Picture
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import results as words
from fivecrowns.words.table import OUT
from fivecrowns.words.text import Text, verbatim

_Do = Enum("_Do", "GO_ON")
_TICKS = 12


class RoundResult(Page):
    def __init__(self, app: Host, match: Match, go_on: Action) -> None:
        super().__init__(app)
        self._match, self._go_on, table = match, go_on, match.table
        self._spreads = {seat: Spread(laid, table.wild) for seat, laid in sorted(table.laid)}
        self._age = -theme.MOVE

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

    def title(self) -> Text:
        return words.round_over(self._match.table, self._match.names, self._tied)

    def body(self, area: FRect) -> Iterator[Widget]:
        table = self._match.table
        score, lines = table.scores[-1], hand_rows(area, len(self._spreads))
        for (seat, spread), line in zip(self._spreads.items(), lines, strict=True):
            points = score.points[seat] or 0
            counted = points * self._ticks // _TICKS
            so_far = table.totals[seat] - (0 if score.tiebreak else points - counted)
            sums = OUT() if seat == score.out else verbatim(f"+{counted}"), words.TOTAL_SO_FAR(points=so_far)
            yield from line.widgets(self._match.players[seat], spread, sums, seat == score.out)
            if seat in table.leaders and len(table.leaders) < len(self._spreads):
                mark = around((line.face.x + 6, line.face.centery - line.face.w * 0.42), 24, 20)
                yield Picture(mark, crown, words.LEADER())

    def buttons(self) -> Sequence[Command]:
        if self._match.table.phase is Phase.OVER:
            onward = words.SEE_WHO_WON()
        else:
            onward = words.PLAY_THE_TIEBREAK() if self._tied else words.NEXT_ROUND()
        return [score_sheet(self.app, self._match.sheet), Command(_Do.GO_ON, onward, self._leave)]

    def escape(self) -> None:
        pause(self.app, self._match)

    def _leave(self) -> None:
        self.close()
        self._go_on()
