"""Keeps the cards, seats and announcements of a table in step with a match, whoever makes the moves."""

from collections.abc import Sequence

from pygame import FRect

from fivecrowns.game.events import Event
from fivecrowns.game.state import Phase
from fivecrowns.play.lessons.topics import Topic
from fivecrowns.play.match.flow import Flow, Stage
from fivecrowns.play.match.public import NewsFeed
from fivecrowns.play.match.remarks import Remark
from fivecrowns.play.match.seat import Seat
from fivecrowns.preferences import Viewer
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.painting import prepare_picture_cards
from fivecrowns.ui.cards.scene import CardScene
from fivecrowns.ui.table.announcements import Announcements
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.table.hand_widgets import cards_at
from fivecrowns.ui.table.layout import TableLayout, table_layout
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.ui.table.seats import Seats
from fivecrowns.words.text import NOTHING


class LiveTable(PartOfGame, CardScene):
    """It has no controls of its own. `CardTable` adds them."""

    def __init__(self, app: ui.Host, flow: Flow, *, show_the_deal: bool, hidden: Topic) -> None:
        super().__init__(app)
        self.flow, self.match, self.hidden = flow, flow.match, hidden
        self.cards = self._new_cards(None)
        self.seats = Seats(app, flow.match, hidden)
        self.announcements = Announcements(flow.match, app.sound)
        self._news = NewsFeed(flow.match, from_the_deal=show_the_deal)
        self._built_for: object = None
        self._aimed_at: object = None
        self._prepared = self._has_waited = False

    @property
    def seat(self) -> Seat | None:
        return self.flow.hands.on_screen

    @property
    def awaited(self) -> int | None:
        """The seat whose cards lie face down at the near edge, to be picked up."""
        return self.flow.hands.awaited if self.flow.stage is Stage.PASSING else None

    @property
    def remark(self) -> Remark | None:
        return self.announcements.remark if self.app.settings.remarks else None

    def viewers(self) -> Sequence[Viewer]:
        return self.flow.hands.viewers

    def remembers(self) -> bool:
        """Returns whether the table shows what has been taken and discarded."""
        return self.flow.hands.shows_past_cards

    def felt_in_use(self) -> Sequence[FRect]:
        """Returns the places of any texts that stay on the felt, which hands laid down keep clear of."""
        return ()

    def update(self, seconds: float) -> bool:
        if self._news.has_news and not self._waits_a_frame():
            self.app.refresh()
        moving = super().update(seconds) | self.announcements.update(seconds)
        if self.seats.expressions.update(seconds) and not self.app.settings.reduced_motion:
            self.widgets[:], moving = list(self.seats.with_expressions(self.widgets, self.cards)), True
        if self._built_for != self._transient_state():
            self.app.refresh()
        elif (drag := self.cards.fan.drag) and self._aimed_at != (drag.landing, drag.is_over_hand):
            self._aimed_at = drag.landing, drag.is_over_hand  # No widget changes, so none is rebuilt.
            self.cards.fan.settle()
        # The big screen's cards are so large that a whole set of them would take too much memory.
        if not (self._prepared or self.cards.layout.is_big_screen):
            in_the_hand = [] if self.awaited is None else [self.cards.fan.arc.card_width]
            widths = *in_the_hand, self.cards.layout.discard.w
            self._prepared = prepare_picture_cards(self.app.canvas, widths, self.match.table.wild)
        return moving

    def _waits_a_frame(self) -> bool:
        """During a drag, a move is made in one frame and shown in the next, so that both are quick."""
        self._has_waited = self.dragging and not self._has_waited
        return self._has_waited

    def move_cards(self, seconds: float) -> bool:
        return self.cards.update(seconds)

    def follow(self) -> None:
        self.fit_to_window()  # A discard may just have switched to the big-screen layout.
        news = self._news.read()
        if news.is_new_round:
            self.cards = self._new_cards(self.cards.near)
        if news.was_undone:
            self.cards.go_back(self.match.table)
            self.announcements.take_back()
            self.seats.expressions.notice((), self.match.table)
            self._await_a_move()
        elif news.events:
            self.show(news.events)
        # A hidden hand disappears at once.
        if not (seat := self.seat):
            self.cards.hide_hand()
            self.refusal = NOTHING  # The refusal may reveal a card.
        elif seat is not self.cards.fan.seat:
            self.cards, focus = self._new_cards(seat.number), self.focus
            self._await_a_move(chime=self.flow.hands.is_shared)
            if not self.flow.hands.is_shared and cards_at(seat.hand.row, focus):
                self.focus = focus  # A lone person is back from a menu, and expects the ring where it was.
        self.fit_to_window()
        self.cards.lay_spreads(self.felt_in_use())
        self.cards.lay_face_down(self.awaited)
        self.cards.settle_hand((cards_at(seat.hand.row, self.attended) or seat.partners) if seat else ())
        self.seats.follow(self.cards, remembering=self.remembers())
        self._built_for, self._prepared, self._aimed_at = self._transient_state(), False, None

    def show(self, happened: Sequence[Event]) -> None:
        self.cards.show(happened, self.match.table)
        self.announcements.show(() if Topic.WILD in self.hidden else happened)  # The banner names the wild.
        self.seats.expressions.notice(happened, self.match.table)
        self._await_a_move()

    def hurry(self) -> None:
        super().hurry()
        self.announcements.end()
        self.flow.hurry()

    def fit_to_window(self) -> None:
        self.cards.fit(self._layout(), large_print=self.app.canvas.settings.large_print)

    def _await_a_move(self, *, chime: bool = True) -> None:
        self.refusal, seat, table = NOTHING, self.seat, self.match.table
        if seat and seat.view.on_turn:
            self.focus = self.resting_focus()
        # A phone may be muted, so the computer chimes for it.
        on_a_phone = table.phase is Phase.DRAW and table.turn in self.flow.hands.on_phones
        if chime and ((seat and seat.view.must_draw) or on_a_phone):
            self.app.sound("last-turn" if table.last_turn else "turn")

    def _new_cards(self, near: int | None) -> TableCards:
        if near is None or near not in self.match.table.seated:
            near = (self.match.people or self.match.table.seated)[0]
        cards = TableCards(self._layout(), self.match.table, near, self.seat, self.app.sound)
        cards.fit(cards.layout, large_print=self.app.canvas.settings.large_print)
        return cards

    def _layout(self) -> TableLayout:
        canvas, seats, is_big = self.app.canvas, len(self.match.table.seated), self.flow.hands.is_big_screen
        return table_layout(
            canvas.rect.size, seats, canvas.growth, is_shared=self.flow.hands.is_shared, is_big_screen=is_big
        )

    def _transient_state(self) -> object:
        """Returns the state that a drag or the passing of time can change without a move."""
        cards = self.cards
        hand = cards.fan.arriving, cards.about_to_discard, self.seat and self.seat.hand.row
        announced = self.announcements.banner.text, self.announcements.remark
        return hand, self.seat, self.awaited, cards.share_dealt, announced
