"""Between people: says who is next and what has happened, and shows nothing private."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum

from pygame import FRect

from fivecrowns.play.command import Command, Id, Key
from fivecrowns.play.hot_seat import HotSeat
from fivecrowns.play.match import Match
from fivecrowns.play.seat import Seat
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import curtain
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.cards.widgets import Prompt
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point, around, column, row
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.screens.menus.pause import pause
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import menu
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import BODY, HEADING, NOTE, SUBHEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import table as words
from fivecrowns.words.events import turns
from fivecrowns.words.text import facts

_Do = Enum("_Do", "LIFT")
_MOST_LINES, _FEWEST_LINES = 15, 8  # the recap has room for this many


class Curtain(Scene):
    def __init__(self, app: Host, match: Match, hot_seat: HotSeat, seat: Seat) -> None:
        super().__init__(app)
        self._match, self._hot_seat, self._seat = match, hot_seat, seat
        self._quiet_since: float | None = None
        self._armed = False

    def update(self, seconds: float) -> bool:
        if self._hot_seat.awaited is not self._seat:  # the seat was handed to the computer
            self.close()
        elif self._quiet_since is None:
            self._quiet_since = self.app.now
        elif not self._armed and self.app.now - self._quiet_since >= theme.CURTAIN_GUARD:
            self._armed, self.focus = True, _Do.LIFT
            self.app.refresh()
        return False

    def build(self) -> Iterator[Widget]:
        match, table = self._match, self._match.table
        panel = around(self.stage.move(0, 34).center, 940, 480)
        yield Panel(panel, self.app.canvas.room.panel, theme.GOLD_DEEP)
        who, recap = row(panel.inflate(-40, -32), [300, 0], gap=20)
        face, name, news, lift, foot = column(who, [150, 80, 38, 56, 36], gap=14)
        player = match.players[self._seat.number]
        yield portrait_of(player, face)
        yield Label(name, words.PASS_TO(name=player.name), replace(HEADING, wrap=True))
        if table.last_turn:
            yield Prompt(news, words.YOUR_LAST_TURN(), theme.ALERT, theme.IVORY)
        else:
            yield Label(news, words.LOOK_AWAY(), BODY)
        show = Command(_Do.LIFT, words.SHOW_MY_CARDS(), self._lift, enabled=self._armed)
        yield Button(lift, show, primary=True, size=theme.TEXT_LARGE)
        yield Button(around(foot.center, 120, foot.h), menu(self.escape))
        yield from self._recap(recap)

    def _recap(self, area: FRect) -> Iterator[Widget]:
        match, table = self._match, self._match.table
        yield Panel(area)
        heading, state, body = column(area.inflate(-28, -16), [26, 20, 0], gap=3)
        yield Label(heading, words.SINCE_YOU_LOOKED(), SUBHEADING)
        yield Label(state, facts([words.round_name(table), words.wilds(table.wild)]), NOTE)
        lines = turns(self._seat.recap(), match.names)[-_MOST_LINES:]
        for rect, line in zip(column(body, [0] * max(len(lines), _FEWEST_LINES), gap=0), lines, strict=False):
            yield Label(rect, line, replace(BODY, align=LEFT, wrap=True))

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(curtain)

    def resting_focus(self) -> Id:
        """Even before it can be lifted, or an early Enter would open the menu."""
        return _Do.LIFT

    def escape(self) -> None:
        pause(self.app, self._match)

    def interrupt(self) -> None:
        super().interrupt()
        self._quiet_since, self._armed, self.focus = None, False, _Do.LIFT

    def press(self, at: Point, clicks: bool) -> None:
        self._quiet_since = None
        super().press(at, clicks)

    def key(self, key: Key) -> None:
        self._quiet_since = None
        super().key(key)

    def _lift(self) -> None:
        self._hot_seat.reveal()
        self.close()
