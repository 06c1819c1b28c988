"""The table between two people's turns: the next person's cards lie face down until they pick them up."""

import math
from collections.abc import Iterator
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.commands import Command
from fivecrowns.play.match import prompts
from fivecrowns.play.match.flow import Flow
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.cards.widgets import Spot
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point, around
from fivecrowns.ui.screens.game.moves_again import MovesAgain, turns_in
from fivecrowns.ui.screens.game.pick_up_guard import PickUpGuard
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.words import descriptions
from fivecrowns.words.match import table as words
from fivecrowns.words.match.events import told
from fivecrowns.words.text import Text

Passing = Enum("Passing", "PICK_UP WATCH_AGAIN")
_PORTRAIT_SHARE = 0.7  # The next person's portrait has this share of the cards' height.


class PassingTable(CardTable):
    def __init__(self, app: ui.Host, flow: Flow) -> None:
        super().__init__(app, flow)
        self._guard, self._again, self._can_pick_up = PickUpGuard(), MovesAgain(), False
        self._guarded: object = None

    def update(self, seconds: float) -> bool:
        self._follow_the_passing(seconds)
        return super().update(seconds)

    def prompt(self) -> Text:
        if self._again.turn:
            return told(self._again.turn, self.match.names)
        return super().prompt() if self.awaited is None else prompts.while_passing(self.match)

    def build(self) -> Iterator[ui.Widget]:
        yield from super().build()
        if (seat := self.awaited) is None:
            return
        layout, cards = self.cards.layout, self.cards.face_down.rect
        side = cards.h * _PORTRAIT_SHARE
        face = around((cards.x - cards.h / 2, cards.centery), side, side)
        yield portrait_of(self.match.players[seat], face)
        pick_up = Command(Passing.PICK_UP, words.SHOW_MY_CARDS(), self._pick_up)
        yield Spot(self._around_the_cards, pick_up, descriptions.BUTTON())
        if turns_in(missed := prompts.recap(self.match, seat)):
            again = Command(Passing.WATCH_AGAIN, words.WATCH_AGAIN(), partial(self._again.start, missed))
            yield ui.Button(
                FRect(layout.own.face.x, layout.toolbar.y, layout.own.whole.w, layout.toolbar.h), again
            )

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        if self._can_pick_up:
            fill = theme.INLAY if self.hovered is Passing.PICK_UP else theme.INLAY_FAINT
            canvas.box(self._around_the_cards, fill, theme.GOLD, line=2, radius=2 * theme.CORNER)

    @property
    def _around_the_cards(self) -> FRect:
        return self.cards.face_down.rect.inflate(2 * theme.GAP, 2 * theme.GAP)

    def press(self, at: Point, clicks: bool) -> None:
        self._guard.notice_the_pointer(at)
        self._guard.notice_a_press(self.app.now, at)
        is_meant = self._guard.is_open(self.app.now)
        super().press(at, clicks and (is_meant or self.control_at(at) is not Passing.PICK_UP))

    def move(self, at: Point) -> bool:
        self._guard.notice_the_pointer(at)
        return super().move(at)

    def interrupt(self) -> None:
        super().interrupt()
        self._guard.stop()
        self._again.stop()

    def use_hint(self) -> Text:
        is_on_the_cards = self.focus is Passing.PICK_UP and self.awaited is not None
        return words.SHOW_MY_CARDS() if is_on_the_cards else super().use_hint()

    def _follow_the_passing(self, seconds: float) -> None:
        turn = self.awaited, len(self.match.table.scores), len(self.match.table.history)
        if self.awaited is None:
            self._guard.stop()
            self._again.stop()
        elif not self._guard.is_started or turn != self._guarded:  # An undo changes who is awaited.
            # A listener who is back from a menu cannot see the guard, and has been told to press Enter.
            is_back = self.flow.is_by_ear and turn == self._guarded
            self._guard.start(-math.inf if is_back else self.app.now)
            self.focus, self._guarded = Passing.PICK_UP, turn
        can_pick_up = self._guard.is_open(self.app.now)
        if self._again.update(seconds, self.cards) or can_pick_up != self._can_pick_up:
            self._can_pick_up = can_pick_up
            self.app.refresh()

    def _pick_up(self) -> None:
        if self._guard.is_open(self.app.now):
            self.flow.hands.pick_up()
        else:
            self._guard.notice_a_press(self.app.now)
            self.app.debouncer.allow_another()
