"""After a round: everyone's melds and leftovers, counted into their totals."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.game.state import Phase
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import crown
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.dialog import Page
from fivecrowns.ui.geometry import around, column, row
from fivecrowns.ui.scenes.pause import Pause
from fivecrowns.ui.scenes.score_sheet import ScoreSheet
from fivecrowns.ui.table.spread import Spread
from fivecrowns.ui.text.typeset import LEFT, RIGHT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action
from fivecrowns.ui.widgets.static import NAME, NOTE, STRONG, Label, Panel, Picture, portrait_of

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_ONE_COLUMN = 7
_TICKS = 12


class RoundResult(Page):
    def __init__(self, app: "App", match: Match, go_on: Callable[[], None]) -> None:
        super().__init__(app)
        self._match, self._go_on, table = match, go_on, match.table
        self._spreads = {seat: Spread(laid, table.wild) for seat, laid in sorted(table.laid)}
        self._age = -theme.MOVE
        name = "Tiebreak" if table.tiebreak else f"Round {table.round}"
        self.title = f"{name}: {match.names[table.scores[-1].out]} went out"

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
        count = len(self._spreads)
        sides = [area] if count <= _ONE_COLUMN else row(area, [0, 0], gap=8)
        lines = -(-count // len(sides))
        height = min(136, (area.h + 4) / lines - 4)
        cells = [cell for side in sides for cell in column(side, [height] * lines, gap=4)]
        for seat, cell in zip(self._spreads, cells, strict=False):
            yield from self._line(seat, cell, narrow=len(sides) > 1)

    def _line(self, seat: int, cell: FRect, narrow: bool) -> Iterator[Widget]:
        table, player = self._match.table, self._match.players[seat]
        score, inner = table.scores[-1], cell.inflate(-14, -6)
        yield Panel(cell, theme.SHADE, theme.GOLD if seat == score.out else theme.CLEAR)
        if narrow:
            face, middle, sums = row(inner, [42, 0, 66], gap=6)
            name, cards = column(middle, [15, 0], gap=0)
        else:
            face, name, cards, sums = row(inner, [min(inner.h, 76), 150, 0, 90])
            cards.inflate_ip(0, -inner.h * 0.06)
        yield (picture := portrait_of(player, face))
        if seat in table.leaders and len(table.leaders) < len(self._spreads):
            yield Picture(around((picture.rect.x + 6, picture.rect.y + 6), 24, 20), crown)
        yield Label(name, player.name, replace(NAME, size=theme.TEXT_SMALL if narrow else 19, wrap=True))
        self._spreads[seat].lay(cards, widest=90, align=LEFT)
        points = score.points[seat] or 0
        counted = points * self._ticks // _TICKS
        gained, total = column(sums, [28, 20], gap=0)
        news = "Out!" if seat == score.out else f"+{counted}"
        yield Label(gained, news, replace(STRONG, size=24, colour=theme.GOLD_LIGHT, align=RIGHT))
        so_far = table.totals[seat] - (0 if score.tiebreak else points - counted)
        yield Label(total, f"Total {so_far}", replace(NOTE, size=theme.TEXT, colour=theme.IVORY, align=RIGHT))

    def actions(self) -> Mapping[str, Action]:
        table = self._match.table
        if table.phase is Phase.OVER:
            onward = "See who won"
        else:
            onward = "Next round" if len(table.scores) < table.rules.last_round else "Play the tiebreak"
        sheet = ScoreSheet(self.app, self._match.players, table.rules, table.scores)
        return {"Score sheet": lambda: self.app.open(sheet), onward: self._leave}

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for spread in self._spreads.values():
            spread.draw(canvas)

    def escape(self) -> None:
        self.app.open(Pause(self.app, self._match, {}))

    def _leave(self) -> None:
        self.close()
        self._go_on()
