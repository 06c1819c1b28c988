"""Between people: says who is next and what has happened, and shows nothing private."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import curtain
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import Point, around, column, row
from fivecrowns.ui.platform.keyboard import Key
from fivecrowns.ui.scene import Scene
from fivecrowns.ui.scenes.pause import Pause
from fivecrowns.ui.table import words
from fivecrowns.ui.table.furniture import Prompt
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Button
from fivecrowns.ui.widgets.static import BODY, HEADING, NOTE, SUBHEADING, Label, Panel, portrait_of
from fivecrowns.words.events import turns

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_LIFT = "Show my cards"
_MOST_LINES = 15


class Curtain(Scene):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._match, self._seat = match, match.table.turn
        self._quiet_since: float | None = None
        self._armed = False
        self.focus = _LIFT

    def update(self, seconds: float) -> bool:
        if self._match.awaited != self._seat:  # the seat was handed to the computer
            self.close()
        elif self._quiet_since is None:
            self._quiet_since = self.app.now
        elif not self._armed and self.app.now - self._quiet_since >= theme.CURTAIN_GUARD:
            self._armed, self.focus = True, _LIFT
            self.app.refresh()
        return False

    def build(self) -> Iterator[Widget]:
        match, table = self._match, self._match.table
        panel = around(self.stage.move(0, 34).center, 940, 480)
        yield Panel(panel, self.app.canvas.room.panel, theme.GOLD_DEEP)
        who, recap = row(panel.inflate(-40, -32), [300, 0], gap=20)
        face, name, news, lift, menu = column(who, [150, 80, 38, 56, 36], gap=14)
        yield portrait_of(match.players[self._seat], face)
        yield Label(name, f"Pass to {match.names[self._seat]}", replace(HEADING, wrap=True))
        if table.last_turn:
            yield Prompt(news, "This is your last turn!", theme.ALERT, theme.IVORY)
        else:
            yield Label(news, "Everyone else, look away", BODY)
        yield Button(lift, _LIFT, self._lift, primary=True, enabled=self._armed, size=theme.TEXT_LARGE)
        yield Button(around(menu.center, 120, menu.h), "Menu", self.escape)
        yield from self._recap(recap)

    def _recap(self, area: FRect) -> Iterator[Widget]:
        match, table = self._match, self._match.table
        yield Panel(area)
        heading, state, body = column(area.inflate(-28, -16), [26, 20, 0], gap=3)
        yield Label(heading, "Since you last looked", SUBHEADING)
        yield Label(state, f"{words.round_name(table)} · {words.wilds(table.wild)}", NOTE)
        lines = turns(match.recap(self._seat), match.names)[-_MOST_LINES:]
        for rect, line in zip(column(body, [0] * max(len(lines), 8), gap=0), lines, strict=False):
            yield Label(rect, line, replace(BODY, align=LEFT, wrap=True))

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(curtain)

    def escape(self) -> None:
        self.app.open(Pause(self.app, self._match, {}))

    def interrupt(self) -> None:
        super().interrupt()
        self._quiet_since, self._armed, self.focus = None, False, _LIFT

    def press(self, at: Point, clicks: bool) -> None:
        self._quiet_since = None
        super().press(at, clicks)

    def key(self, key: Key) -> bool:
        self._quiet_since = None
        return super().key(key)

    def _lift(self) -> None:
        self._match.reveal()
        self.close()
