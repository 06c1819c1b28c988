"""The card table, which shows a game's flow and whichever hand the flow allows.

A game, a lesson, a puzzle and a retry each add their own buttons and words.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.commands import Command, Confirmation, Id, Item, Key, do_nothing, number_in
from fivecrowns.game.actions import Pile
from fivecrowns.game.events import Event
from fivecrowns.game.state import Phase
from fivecrowns.play.lessons.topics import Topic
from fivecrowns.play.match import prompts, seat_commands
from fivecrowns.play.match.expressions import Expression, Expressions
from fivecrowns.play.match.flow import Flow, Stage
from fivecrowns.play.match.public import NewsFeed
from fivecrowns.play.match.remarks import Remark
from fivecrowns.play.match.row import Row
from fivecrowns.play.match.seat import Mark, Seat
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.preferences import Viewer
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.room import room
from fivecrowns.ui.cards.painting import prepare_picture_cards
from fivecrowns.ui.cards.piles import light_pile
from fivecrowns.ui.cards.scene import CardScene, Draggable
from fivecrowns.ui.cards.widgets import PROMPT, Described
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.table import hand_widgets
from fivecrowns.ui.table.announcements import Announcements
from fivecrowns.ui.table.card_keys import card_keys
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.table.discards import SEE_ALL_KEY, Discards
from fivecrowns.ui.table.draggables import HandDrag, PileDrag
from fivecrowns.ui.table.hand_painting import draw_dragged
from fivecrowns.ui.table.hand_widgets import InHand, cards_at
from fivecrowns.ui.table.header import header, plain_header
from fivecrowns.ui.table.layout import TableLayout, table_layout
from fivecrowns.ui.table.log import Log
from fivecrowns.ui.table.marks import draw_gap_mark, draw_mark
from fivecrowns.ui.table.panel_choice import arrange_panels, close_up, hint_panels, with_figures
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.ui.table.plate import AtTable, Plate
from fivecrowns.ui.table.prompt_bar import PromptBar
from fivecrowns.ui.table.seats import Seats, bubble, with_expressions
from fivecrowns.ui.table.side_panels import SidePanel
from fivecrowns.ui.table.toolbar import toolbar
from fivecrowns.words.match import rules
from fivecrowns.words.match import table as words
from fivecrowns.words.match.seat import DISCARD, UNDO
from fivecrowns.words.text import NOTHING, Text

_Open = Enum("_Open", "LOG DISCARDS")


class SlipQuestion(PartOfGame, ui.Question):
    """The question before a likely mistake. It is part of the turn, so the hand stays visible."""

    def __init__(self, table: "CardTable", question: Confirmation) -> None:
        answers = [replace(each, run=partial(table.perform, each)) for each in question.answers]
        super().__init__(table.app, question.title, question.text, answers, art=ui.Icon.LAMP)
        self.table, self.flow = table, table.flow


class CardTable(PartOfGame, CardScene):
    def __init__(
        self, app: ui.Host, flow: Flow, *, show_the_deal: bool = False, hidden: Topic = Topic.NONE
    ) -> None:
        super().__init__(app)
        self.hidden = hidden
        self.flow, self.match = flow, flow.match
        self._news = NewsFeed(flow.match, from_the_deal=show_the_deal)
        self._built_for: object = None
        self._aimed_at: object = None
        self._prepared = self._has_waited = False
        self._hand_widgets: list[ui.Widget] = []
        self._hand_built_during: object = None  # This is the drag that was going on then.
        self._announcements = Announcements(flow.match, app.sound)
        self._seats = Seats(app.crowns.at_start, hidden)
        self._side_panels: list[SidePanel] = []
        self._drawn_panels: list[SidePanel] = []
        self._expressions = Expressions()
        self._said_in_parts = ui.LongText()
        self._row: Row | None = None
        self._expressions.notice((), flow.match.table)
        self.cards = self._new_cards(None)

    @property
    def seat(self) -> Seat | None:
        return self.flow.hands.on_screen

    @property
    def awaited(self) -> int | None:
        """The seat whose cards lie face down at the near edge, to be picked up."""
        return self.flow.hands.awaited if self.flow.stage is Stage.PASSING else None

    @property
    def remark(self) -> Remark | None:
        return self._announcements.remark if self.app.settings.remarks else None

    @property
    def seat_widgets(self) -> Sequence[ui.Widget]:
        """The seats' widgets, which show nothing private."""
        return with_expressions(self._seats.widgets, self._faces())

    def plate_of(self, seat: int) -> Plate:
        return self._seats.plate(self.cards.place_of(seat), self.match, seat)

    def fit_to_window(self) -> None:
        self._fit(self.cards)

    def viewers(self) -> Sequence[Viewer]:
        return self.flow.hands.viewers

    # A game, a lesson, a puzzle and a retry override these methods.

    def menus(self) -> Sequence[Command]:
        raise NotImplementedError

    def tools(self, commands: Mapping[Id, Command]) -> list[Command]:
        """Returns extra commands for the end of the toolbar. `commands` are the seat's."""
        return []

    def undo(self, commands: Mapping[Id, Command]) -> Command:
        """Returns the one button that takes something back."""
        return replace(commands[Play.PUT_BACK], label=UNDO())

    def headings(self) -> tuple[Text, list[Text]]:
        """Returns a title, and notes on the house rules that the title and the totals do not show."""
        table = self.match.table
        return words.round_name(table), rules.of_play(table.rules)

    def prompt(self) -> Text:
        if seat := self.seat:
            return self.worded(prompts.prompt(seat, self.app.by_keyboard, self.app.by_touch))
        return prompts.for_onlookers(self.match)

    def marks(self) -> Sequence[Mark]:
        return seat.marks() if (seat := self.seat) else ()

    def is_lit(self, pile: Pile) -> bool:
        """Returns whether the pile is lit, as one to use now."""
        seat = self.seat
        return bool(seat and (seat.view.must_draw if pile is Pile.STOCK else seat.view.on_turn))

    def side_panels(self) -> Iterator[SidePanel]:
        return hint_panels(self.cards, seat) if (seat := self.seat) else iter(())

    def felt_in_use(self) -> Sequence[FRect]:
        """Returns the places of any texts that stay on the felt, which hands laid down keep clear of."""
        return ()

    def remembers(self) -> bool:
        """Returns whether the table shows what has been taken and discarded."""
        return self.flow.hands.shows_past_cards

    def in_words(self) -> Iterator[Text]:
        """Yields what the voice should tell the shown seat, apart from the moves."""
        yield self._hinted() or self.prompt()
        yield from (side_panel.describe().holds for side_panel in self._side_panels)

    # These methods follow the match's public events, whoever made the move.

    def update(self, seconds: float) -> bool:
        if (seat := self.seat) and (question := seat.question):
            seat.drop_question()
            self.app.open(SlipQuestion(self, question))
        if seat and seat.hints.poll():
            self.focus = self.marked()[0]
            self.app.refresh()
        if self._news.has_news and not self._waits_a_frame():
            self.app.refresh()
        moving = super().update(seconds) | self._announcements.update(seconds)
        if self._expressions.update(seconds) and not self.app.settings.reduced_motion:
            self.widgets[:], moving = with_expressions(self.widgets, self._faces()), True
        if self._built_for != self._transient_state():
            self.app.refresh()
        elif (drag := self.cards.fan.drag) and self._aimed_at != (drag.landing, drag.is_over_hand):
            self._aimed_at = drag.landing, drag.is_over_hand  # No widget changes, so none is rebuilt.
            self.cards.fan.settle()
        if not moving and not self._prepared:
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
        self._keep_focus_on_its_card()
        self._fit(self.cards)  # A discard may just have switched to the big-screen layout.
        news = self._news.read()
        if news.is_new_round:
            self.cards = self._new_cards(self.cards.near)
        if news.was_undone:
            self.cards.go_back(self.match.table)
            self._announcements.end()
            self._expressions.notice((), self.match.table)
            self._await_a_move()
        elif news.events:
            self.show(news.events)
        # A hidden hand disappears at once.
        if not (seat := self.seat):
            self.cards.hide_hand()
            self.refusal = NOTHING  # The refusal may reveal a card.
        elif seat is not self.cards.fan.seat:
            self.cards = self._new_cards(seat.number)
            self._await_a_move(chime=self.flow.hands.is_shared)
        self._fit(self.cards)
        self.cards.lay_spreads(self.felt_in_use())
        self.cards.lay_face_down(self.awaited)
        self.cards.settle_hand(cards_at(self.cards.fan, self.attended) or (seat.partners if seat else ()))
        drag = self.cards.fan.drag
        # The hand's controls hold still in a drag.
        if seat and not (drag and drag is self._hand_built_during):
            self._hand_built_during = drag
            self._hand_widgets = list(hand_widgets.hand(self.cards.fan, seat, self.seat_commands()))
        self._seats.follow(self.cards, self.match, remembering=self.remembers())
        self._built_for, self._prepared, self._aimed_at = self._transient_state(), False, None
        self._choose_the_panels()
        self._said_in_parts.follow(
            self._said(), self._prompt_bar().room_for_a_message, PROMPT, self.app.canvas
        )

    def _choose_the_panels(self) -> None:
        cards, seat, attended = self.cards, self.seat, self.attended
        self._side_panels = drawn = list(self.side_panels())
        if seat and attended is Play.ARRANGE and not self._side_panels:
            self._side_panels += arrange_panels(cards, seat)
        if seat:
            # A hint puts the focus on its own card, which must not hide the rest of the hint.
            is_on_the_mark = self.app.by_keyboard and attended in self.marked()
            compared = () if is_on_the_mark else cards_at(cards.fan, attended)
            drawn = with_figures(self._side_panels, cards, seat, compared)
        self._drawn_panels = list(drawn)
        if (pointed_at := number_in(attended, AtTable.SEAT)) is not None:
            self._drawn_panels += close_up(cards, self.match, pointed_at, remembering=self.remembers())

    def _faces(self) -> dict[int, Expression]:
        seats = () if self.app.settings.reduced_motion else self.match.table.seated
        return {seat: self._expressions.of(seat) for seat in seats if not self.cards.is_near(seat)}

    def show(self, happened: Sequence[Event]) -> None:
        self.cards.show(happened, self.match.table)
        self._announcements.show(() if Topic.WILD in self.hidden else happened)  # The banner names the wild.
        self._expressions.notice(happened, self.match.table)
        self._await_a_move()

    def hurry(self) -> None:
        super().hurry()
        self._announcements.end()
        self.flow.hurry()

    def _keep_focus_on_its_card(self) -> None:
        """Moves the focus with its card, or after a sort Enter would discard a different one."""
        before, self._row = self._row, seat.hand.row if (seat := self.seat) else None
        if before and (row := self._row) and before != row and set(before.order) == set(row.order):
            self.forget_click()
            self.focus = hand_widgets.moved_with_its_card(self.focus, before, row)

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
        self._fit(cards)
        return cards

    def _fit(self, cards: TableCards) -> None:
        cards.fit(self._layout(), large_print=self.app.canvas.settings.large_print)

    def _layout(self) -> TableLayout:
        canvas, seats, is_big = self.app.canvas, len(self.match.table.seated), self.flow.hands.is_big_screen
        return table_layout(
            canvas.rect.size, seats, canvas.growth, is_shared=self.flow.hands.is_shared, is_big_screen=is_big
        )

    def _transient_state(self) -> object:
        """Returns the state that a drag or the passing of time can change without a move."""
        cards = self.cards
        hand = cards.fan.arriving, cards.about_to_discard, self.seat and self.seat.hand.row
        announced = self._announcements.banner.text, self._announcements.remark
        return hand, self.seat, self.awaited, cards.share_dealt, announced

    def build(self) -> Iterator[ui.Widget]:
        cards, seat, commands = self.cards, self.seat, self.seat_commands()
        yield from hand_widgets.piles(cards, seat, commands, self._see_all())
        if seat:
            yield from self._hand_widgets
        yield from self.prompt_row(commands)
        yield from (
            Described(side_panel.rect, side_panel.describe().holds) for side_panel in self._side_panels
        )
        if not cards.layout.is_big_screen:
            yield from self.bottom_row(commands)
        elif (undo := self.undo(commands)).enabled:
            yield ui.Button(cards.layout.captions[1].move(0, cards.layout.captions[1].h + 4), undo)
        title, notes = self.headings()
        if Topic.WILD in self.hidden:
            yield from plain_header(cards.layout, title, self.menus())
        else:
            yield from header(cards.layout, self.match.table.wild, title, notes, self.menus())
        yield from self.seat_widgets
        if seat and cards.layout.is_shared:
            own = replace(self._seats.plate(cards.layout.own, self.match, seat.number), news=NOTHING)
            yield from with_expressions([own], self._faces())
        if remark := self.remark:
            yield from bubble(cards, remark.seat, remark.line)

    def bottom_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        undo, tools = self.undo(commands), self.tools(commands)
        return toolbar(self.cards, self.seat, commands, undo, tools, scored=Topic.POINTS not in self.hidden)

    def prompt_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        bar = self._prompt_bar()
        if self._said():
            yield from bar.message(self._said_in_parts, commands.get(Play.CLOSE_HINT))
        elif banner := self._announcements.banner.text:
            yield bar.banner(banner)
        elif prompt := self.prompt():
            yield bar.prompt(prompt, last_turn=self.match.table.last_turn)
        if bar.has_go_out:
            yield ui.Button(bar.layout.go_out, commands[Play.GO_OUT], primary=True, size=theme.TEXT_LARGE)

    def _prompt_bar(self) -> PromptBar:
        return PromptBar(self.cards.layout, self.seat, self._hand_widgets)

    def _said(self) -> Text:
        """Returns the refusal or hint to show, which takes priority over the prompt and a banner."""
        return self.refusal or self._hinted()

    def _hinted(self) -> Text:
        return prompts.hinted(seat) if (seat := self.seat) else NOTHING

    def draw_backdrop(self, canvas: Canvas) -> None:
        cards = self.cards
        canvas.backdrop(room, cards.layout.rail, canvas.scale, is_slow=True)
        if self.is_lit(Pile.STOCK):
            light_pile(canvas, cards.layout.stock, self.hovered is Pile.STOCK)
        if self.is_lit(Pile.DISCARD):
            light_pile(canvas, cards.layout.discard, self.hovered is Pile.DISCARD or cards.about_to_discard)
        cards.draw_piles(canvas)

    def draw_cards(self, canvas: Canvas) -> None:
        self.cards.draw(canvas)
        for marked in self.marked():
            if (
                Play.DISCARD not in self.controls
                or cards_at(self.cards.fan, marked) != self.cards.fan.selection
            ):
                draw_mark(canvas, self.controls[marked].rect)
        for id_, control in self.controls.items():
            if number_in(id_, InHand.GAP) is not None:
                draw_gap_mark(canvas, control.rect, is_hovered=id_ == self.attended)

    def draw_on_top(self, canvas: Canvas) -> None:
        for widget in self._drawn_panels:
            widget.draw(canvas, ui.Look())
        if self._announcements.banner.text and not self._said():
            self._announcements.banner.draw(canvas, self.cards.layout.banner)
        draw_dragged(canvas, self.cards.fan)

    def marked(self) -> list[Id]:
        """Returns the ids of the controls that the marks point at."""
        places = {held: Item(InHand.CARD, place) for place, held in enumerate(self.cards.fan.row.order)}
        marks = self.marks() if self.seat else ()
        return [mark if isinstance(mark, Pile) else places[mark] for mark in marks]

    def seat_commands(self) -> Mapping[Id, Command]:
        """Returns the seat's commands. With no hand shown they are disabled, but their keys are listed."""
        if seat := self.seat:
            return seat_commands.commands(seat)
        commands = seat_commands.commands(self.flow.hands.blank(self.cards.near))
        return {id_: replace(command, run=do_nothing, enabled=False) for id_, command in commands.items()}

    def shortcuts(self) -> Iterator[Command]:
        commands = self.seat_commands()
        yield from (commands[Play.DRAW], commands[Play.TAKE])
        yield from card_keys(
            self.seat,
            cards_at(self.cards.fan, self.focus),
            partial(setattr, self, "focus"),
            by_ear=self.flow.is_by_ear and bool(self.flow.hands.for_voice),
            is_at_rest=not self.focused or (isinstance(self.focus, Pile) and not self.app.by_controller),
        )
        later = Play.PUT_BACK, Play.BY_RANK, Play.BY_SUIT, Play.ARRANGE, Play.GO_OUT
        yield from (commands[id_] for id_ in later if id_ in commands)
        yield from (self._see_all(), self.log_command())

    def _see_all(self) -> Command:
        table = self.match.table

        def fan_out() -> None:
            if enabled:
                self.app.open(Discards(self.app, self.flow))

        enabled = self.remembers() and len(table.discards) > 1
        label = words.SEE_ALL(size=len(table.discards))
        return Command(
            _Open.DISCARDS, label, fan_out, enabled=enabled, keys=(SEE_ALL_KEY,), help=words.SEE_ALL_KEY()
        )

    def log_command(self) -> Command:
        def open_log() -> None:
            self.app.open(Log(self.app, self.flow))

        return Command(_Open.LOG, words.LOG(), open_log, keys=(Key("l"),), help=words.LOG_KEY())

    def resting_focus(self) -> Id:
        """Returns the drawn card or the draw pile, and never a menu, even while no hand is shown."""
        if (seat := self.seat) and seat.view.must_discard and seat.hand.drawn:
            return Item(InHand.CARD, seat.hand.order.index(seat.hand.drawn))
        return Pile.STOCK

    def adopt(self, widgets: list[ui.Widget]) -> None:
        """Arrange and Undo go away once they are used. The focus goes on to a button that makes no move."""
        super().adopt(widgets)
        if self.focus in (Play.ARRANGE, Play.UNDO) and not self.focused and Play.SORT in self.controls:
            self.focus = Play.SORT

    def places(self) -> Mapping[Id, FRect]:
        """A gap's mark overlaps the cards beside it, and the arrow keys cannot step onto what overlaps."""
        places = dict(super().places())
        for id_, rect in places.items():
            if number_in(id_, InHand.GAP) is not None:
                places[id_] = FRect(rect.centerx, rect.bottom, 0, 0)
        return places

    def use_hint(self) -> Text:
        commands, seat = self.seat_commands(), self.seat
        if number_in(self.focus, InHand.CARD) is not None:
            return DISCARD() if seat and seat.view.must_discard else NOTHING
        if isinstance(self.focus, Pile):
            uses = [Play.DRAW] if self.focus is Pile.STOCK else [Play.TAKE, Play.DISCARD]
            return next((commands[id_].label for id_ in uses if commands[id_].enabled), NOTHING)
        return super().use_hint()

    def quick_use(self, control: Id | None) -> None:
        seat, place = self.seat, number_in(control, InHand.CARD)
        if seat and seat.view.must_discard and place is not None:
            discard = partial(seat.discard, seat.hand.order[place], hasty=True)
            self.perform(replace(self.seat_commands()[Play.DISCARD], run=discard))

    def press(self, at: Point, clicks: bool) -> None:
        on_button = self.hovered and isinstance(self.controls.get(self.hovered), ui.Button)
        if self.cards.share_dealt < 1 and clicks and not on_button:
            self.hurry()
        super().press(at, clicks)
        if not self.hovered and (seat := self.seat):
            seat.hand.selection = ()

    def shows_more(self, control: Id | None) -> bool:
        has_figures = self.seat and self.seat.hints.options and number_in(control, InHand.CARD) is not None
        return bool(has_figures) or number_in(control, AtTable.SEAT) is not None

    def draggable_at(self, at: Point) -> Draggable | None:
        if not (seat := self.seat):
            return None
        if carried := cards_at(self.cards.fan, self.hovered):
            return HandDrag(self.cards, seat, carried)
        if isinstance(self.hovered, Pile) and seat.view.must_draw:
            return PileDrag(self.cards, seat, self.hovered)
        return None
