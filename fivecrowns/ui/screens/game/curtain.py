"""Between people: says who is next and what has happened, and shows nothing private."""

import math
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum

from pygame import FRect
from pygame.math import clamp

from fivecrowns.game.events import by_turn
from fivecrowns.play.command import Command, Id, Key
from fivecrowns.play.hot_seat import HotSeat
from fivecrowns.play.match import Match
from fivecrowns.play.prompts import why_last_turn
from fivecrowns.play.seat import Seat
from fivecrowns.play.seat_commands import take_back
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import curtain
from fivecrowns.ui.cards.card_row import CardRow
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point, around, column, row
from fivecrowns.ui.render.typeset import LEFT, RIGHT
from fivecrowns.ui.screens.menus.pause import pause
from fivecrowns.ui.table.turns import turn_rows
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import menu
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import BODY, HEADING, NAME, NOTE, STRONG
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import table as words
from fivecrowns.words.cards import named
from fivecrowns.words.text import sentences

_Do = Enum("_Do", "LIFT")
_ROWS = 7  # of the recap, in one column or two
_PANEL, _WHO, _TAKE_BACK = (990, 510), 270, 300
_TOP_DISCARD = 80, 210  # its least and greatest height: it takes the room that the turns leave
_HEADING, _TURN, _FOOT = 22, 110, 36


class Curtain(Scene):
    def __init__(self, app: Host, match: Match, hot_seat: HotSeat, seat: Seat) -> None:
        super().__init__(app)
        self._match, self._hot_seat, self._seat = match, hot_seat, seat
        self._quiet_since: float | None = None
        self._armed = False

    def update(self, seconds: float) -> bool:
        if self._hot_seat.awaited is not self._seat:
            self.close()  # the seat was handed to the computer, or a discard taken back
        elif self._quiet_since is None:
            self._quiet_since = self.app.now
        elif not self._armed and self.app.now - self._quiet_since >= theme.CURTAIN_GUARD:
            self._armed, self.focus = True, _Do.LIFT
            self.app.refresh()
        return False

    def build(self) -> Iterator[Widget]:
        panel = around(self.stage.move(0, 34).center, *_PANEL)
        yield Panel(panel, self.app.canvas.room.panel, theme.GOLD_DEEP)
        who, recap = row(panel.inflate(-32, -28), [_WHO, 0], gap=16)
        yield from self._who(who)
        yield from self._recap(recap)

    def shortcuts(self) -> Iterator[Command]:
        if back := self._take_back():
            yield back

    def _who(self, area: FRect) -> Iterator[Widget]:
        face, name, news, lift, foot = column(area, [0, 76, 92, 56, 36], gap=12)
        player = self._match.players[self._seat.number]
        yield portrait_of(player, face)
        yield Label(name, words.PASS_TO(name=player.name), replace(HEADING, wrap=True))
        if self._match.table.last_turn:
            yield Panel(news, theme.ALERT, theme.GOLD)
            yield Label(
                news.inflate(-16, -6),
                sentences(words.YOUR_LAST_TURN(), why_last_turn(self._seat)),
                replace(STRONG, wrap=True),
            )
        else:
            yield Label(news, words.LOOK_AWAY(), BODY)
        show = Command(_Do.LIFT, words.SHOW_MY_CARDS(), self._lift, enabled=self._armed)
        yield Button(lift, show, primary=True, size=theme.TEXT_LARGE)
        yield Button(around(foot.center, 120, foot.h), menu(self.escape))

    def _recap(self, area: FRect) -> Iterator[Widget]:
        turns = by_turn(self._seat.recap())[-2 * _ROWS :]
        height = clamp(area.h - _HEADING - _FOOT - max(len(turns), 1) * _TURN, *_TOP_DISCARD)
        top, heading, body, foot = column(area, [height, _HEADING, 0, _FOOT], gap=4)
        yield from self._state(top)
        yield Label(heading, words.SINCE_YOU_LOOKED(), replace(NOTE, align=LEFT, size=theme.TEXT_COMPACT))
        columns = 1 if len(turns) <= _ROWS else 2
        yield from turn_rows(body, turns, self._match, columns, math.ceil(len(turns) / columns) or 1)
        if command := self._take_back():
            _, corner = row(foot, [0, _TAKE_BACK])  # far from the button that the next person presses
            yield Button(corner, command, size=theme.TEXT_COMPACT)

    def _state(self, area: FRect) -> Iterator[Widget]:
        table = self._match.table
        state, label, card = row(area, [0, 110, area.h / theme.CARD_ASPECT])
        round_, wilds = column(state, [36, 28], gap=3)
        yield Label(round_, words.round_name(table), replace(HEADING, align=LEFT))
        yield Label(wilds, words.wilds(table.wild), replace(NAME, size=theme.TEXT_LARGE))
        if table.top:
            yield Label(label, words.TOP_DISCARD(), replace(STRONG, align=RIGHT, wrap=True))
            yield CardRow(card, [table.top], table.wild)

    def _take_back(self) -> Command | None:
        command, discard = take_back(self._match), self._match.open_discard
        if not (command and discard):
            return None

        def hand_back() -> None:
            self._hot_seat.hide()  # anyone may have pressed it, so their hand needs its own curtain
            command.run()

        label = words.TAKE_BACK(name=self._match.names[discard.seat], card=named(discard.card))
        return replace(command, label=label, run=hand_back)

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
