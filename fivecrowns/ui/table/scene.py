"""The card table as a player uses it: its widgets, its keys and what the pointer does.

A game, a lesson, a puzzle and a retry each add their own buttons and words.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from fivecrowns.commands import Command, Confirmation, Id, Item, do_nothing, number_in
from fivecrowns.game.actions import Pile
from fivecrowns.play.lessons.topics import Topic
from fivecrowns.play.match import prompts, seat_commands
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.seat import Mark
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.play.seating import deals_again
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.room import room
from fivecrowns.ui.cards.piles import light_pile
from fivecrowns.ui.cards.scene import Draggable
from fivecrowns.ui.cards.widgets import PROMPT, Described
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.table.card_keys import card_keys
from fivecrowns.ui.table.discards import see_all_command
from fivecrowns.ui.table.draggables import HandDrag, PileDrag
from fivecrowns.ui.table.hand_painting import draw_dragged, draw_label
from fivecrowns.ui.table.hand_widgets import HandWidgets, InHand, cards_at, moved_with_its_card, piles
from fivecrowns.ui.table.header import header, plain_header
from fivecrowns.ui.table.laid_hands import more_hands_button
from fivecrowns.ui.table.live_table import LiveTable
from fivecrowns.ui.table.log import log_command
from fivecrowns.ui.table.marks import draw_gap_mark, draw_mark
from fivecrowns.ui.table.panel_choice import Panels, hint_panels
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.ui.table.plate import AtTable
from fivecrowns.ui.table.prompt_bar import PromptBar
from fivecrowns.ui.table.seats import bubble
from fivecrowns.ui.table.side_panels import SidePanel
from fivecrowns.ui.table.toolbar import toolbar
from fivecrowns.words.lists import listed
from fivecrowns.words.match import rules
from fivecrowns.words.match import table as words
from fivecrowns.words.match.seat import DISCARD, UNDO
from fivecrowns.words.match.seating import JOINING_NEXT
from fivecrowns.words.text import NOTHING, Text


class SlipQuestion(PartOfGame, ui.Question):
    """The question before a likely mistake. It is part of the turn, so the hand stays visible."""

    is_private = True

    def __init__(self, table: "CardTable", question: Confirmation) -> None:
        answers = [replace(each, run=partial(table.perform, each)) for each in question.answers]
        super().__init__(table.app, question.title, question.text, answers, art=ui.Icon.LAMP)
        self.flow = table.flow


class CardTable(LiveTable):
    def __init__(
        self, app: ui.Host, flow: Flow, *, show_the_deal: bool = False, hidden: Topic = Topic.NONE
    ) -> None:
        super().__init__(app, flow, show_the_deal=show_the_deal, hidden=hidden)
        self._hand = HandWidgets()
        self._panels = Panels(app, flow)
        self._said_in_parts = ui.LongText()

    @property
    def seat_widgets(self) -> Sequence[ui.Widget]:
        """The seats' widgets, which show nothing private."""
        return list(self.seats.with_expressions(self.seats.widgets, self.cards))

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

    def in_words(self) -> Iterator[Text]:
        """Yields what the voice should tell the shown seat, apart from the moves."""
        yield self._hinted() or self.prompt()
        yield from (panel.describe().holds for panel in self._panels.spoken)

    # These methods build and draw the screen.

    def update(self, seconds: float) -> bool:
        if (seat := self.seat) and (question := seat.question):
            seat.drop_question()
            self.app.open(SlipQuestion(self, question))
        if seat and seat.hints.poll():
            self.focus = self.marked()[0]
            self.app.refresh()
        return super().update(seconds)

    def follow(self) -> None:
        if reordered := self._hand.reordering(self.seat):
            self.forget_click()
            # The focus moves with its card, or after a sort Enter would discard a different one.
            self.focus = moved_with_its_card(self.focus, *reordered)
        super().follow()
        self._hand.follow(self.cards.fan, self.seat, self.seat_commands)
        # A hint puts the focus on its own card, which must not hide the rest of the hint.
        is_on_the_mark = self.app.by_keyboard and self.attended in self.marked()
        attended = None if is_on_the_mark else self.attended
        self._panels.follow(self.cards, list(self.side_panels()), attended, remembering=self.remembers())
        room = self._prompt_bar().room_for_a_message
        self._said_in_parts.follow(self._said(), room, PROMPT, self.app.canvas)

    def build(self) -> Iterator[ui.Widget]:
        cards, seat, commands = self.cards, self.seat, self.seat_commands()
        yield from piles(cards, seat, commands, self._see_all())
        yield from self._hand.widgets
        yield from self.prompt_row(commands)
        yield from self._panels.widgets()
        if not cards.layout.is_big_screen:
            yield from self.bottom_row(commands)
        elif (undo := self.undo(commands)).enabled:
            yield ui.Button(cards.layout.captions[1].move(0, cards.layout.captions[1].h + 4), undo)
        yield from self._header()
        yield from self.seat_widgets
        if seat and cards.layout.is_shared:
            own = replace(self.seats.plate(cards.layout.own, seat.number), news=NOTHING)
            yield from self.seats.with_expressions([own], cards)
        if remark := self.remark:
            yield from bubble(cards, remark.seat, remark.line)

    def _header(self) -> Iterator[ui.Widget]:
        (title, notes), table, layout = self.headings(), self.match.table, self.cards.layout
        if Topic.WILD in self.hidden:
            return plain_header(layout, title, self.menus())
        if sitting_out := words.sitting_out(table, self.match.names):
            notes = [sitting_out, *notes]
        if (joining := self.match.seat_changes.joining) and deals_again(self.match):
            notes = [JOINING_NEXT(len(joining), names=listed([each.name for each in joining])), *notes]
        return header(layout, table.wild, title, notes, self.menus())

    def bottom_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        undo, tools = self.undo(commands), self.tools(commands)
        return toolbar(self.cards, self.seat, commands, undo, tools, scored=Topic.POINTS not in self.hidden)

    def prompt_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        bar = self._prompt_bar()
        if self._said():
            yield from bar.message(self._said_in_parts, commands.get(Play.CLOSE_HINT))
        elif banner := self.announcements.banner.text:
            yield Described(bar.layout.banner, banner)
        elif prompt := self.prompt():
            yield bar.prompt(prompt, last_turn=self.match.table.last_turn)
        if not self._said():
            yield from more_hands_button(self.app, self.flow, self.cards)
        if bar.has_go_out:
            yield ui.Button(bar.layout.go_out, commands[Play.GO_OUT], primary=True, size=theme.TEXT_LARGE)

    def _prompt_bar(self) -> PromptBar:
        return PromptBar(self.cards.layout, self.seat, self._hand.widgets)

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
        fan = self.cards.fan
        self.cards.draw(canvas)
        for marked in self.marked():
            # A chosen card has its Discard button where the arrow would be.
            if Play.DISCARD not in self.controls or cards_at(fan.row, marked) != fan.selection:
                draw_mark(canvas, self.controls[marked].rect)
        for id_, control in self.controls.items():
            if number_in(id_, InHand.GAP) is not None:
                draw_gap_mark(canvas, control.rect, is_hovered=id_ == self.attended)

    def draw_on_top(self, canvas: Canvas) -> None:
        fan = self.cards.fan
        ringed = cards_at(fan.row, self.focus) if self.app.by_keyboard and not fan.drag else ()
        if fan.seat and ringed and (group := fan.row.block_of(ringed[0])) != ringed:
            draw_label(canvas, fan, fan.seat, group)  # The ring would strike through it.
        for widget in self._panels.drawn:
            widget.show(canvas, self.look(widget), may_postpone=False)
        if self.announcements.banner.text and not self._said():
            self.announcements.banner.draw(canvas, self.cards.layout.banner)
        draw_dragged(canvas, fan)

    def marked(self) -> list[Id]:
        """Returns the ids of the controls that the marks point at."""
        places = {held: Item(InHand.CARD, place) for place, held in enumerate(self.cards.fan.row.order)}
        marks = self.marks() if self.seat else ()
        return [mark if isinstance(mark, Pile) else places[mark] for mark in marks]

    # These methods handle input.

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
            cards_at(self.cards.fan.row, self.focus),
            partial(setattr, self, "focus"),
            by_ear=self.flow.is_by_ear and bool(self.flow.hands.for_voice),
            is_at_rest=not self.focused or (isinstance(self.focus, Pile) and not self.app.by_controller),
        )
        later = Play.PUT_BACK, Play.BY_RANK, Play.BY_SUIT, Play.ARRANGE, Play.GO_OUT
        yield from (commands[id_] for id_ in later if id_ in commands)
        yield from (self._see_all(), log_command(self.app, self.flow))

    def _see_all(self) -> Command:
        return see_all_command(self.app, self.flow, remembering=self.remembers())

    def resting_focus(self) -> Id:
        """Returns what is hinted, or else the drawn card or the draw pile. It is never a menu."""
        if (seat := self.seat) and seat.view.must_discard and (held := seat.hinted_card or seat.hand.drawn):
            return Item(InHand.CARD, seat.hand.order.index(held))
        return seat.hints.piles[0] if seat and seat.hints.piles else Pile.STOCK

    def adopt(self, widgets: list[ui.Widget]) -> None:
        """Arrange, Undo and gaps go away once they are used. The focus goes on to Sort, which is no move."""
        super().adopt(widgets)
        goes_away = self.focus in (Play.ARRANGE, Play.UNDO) or number_in(self.focus, InHand.GAP) is not None
        if goes_away and not self.focused and Play.SORT in self.controls:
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
        if carried := cards_at(self.cards.fan.row, self.hovered):
            return HandDrag(self.cards, seat, carried)
        if isinstance(self.hovered, Pile) and seat.view.must_draw:
            return PileDrag(self.cards, seat, self.hovered)
        return None
