"""The table for lessons, which shows a prepared hand with a note beside the piles."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.commands import Command, Gamepad, Id, Item
from fivecrowns.core.cards import parse_cards
from fivecrowns.core.solver import arrange
from fivecrowns.game.actions import Pile
from fivecrowns.game.events import Event
from fivecrowns.game.players import Level
from fivecrowns.play.lessons.attempt import LessonAttempt
from fivecrowns.play.lessons.lessons import LESSONS
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.seat import Mark
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.widgets import Prompt
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.render.typeset import LEFT, widths_for
from fivecrowns.ui.screens.setup.new_game import NewGame
from fivecrowns.ui.table.hand_painting import draw_dragged
from fivecrowns.ui.table.hand_widgets import InHand, cards_at
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.table.side_panels import Melds, SidePanel
from fivecrowns.words import lessons as words
from fivecrowns.words.devices.controller import MOVE_THE_CARD
from fivecrowns.words.text import Text

_Do = Enum("_Do", "START_OVER SKIP LEAVE READ GO_ON MOVE")
_BUMPERS = {Gamepad.LB: -1, Gamepad.RB: 1}
_OF_EVERY_SUIT = arrange(parse_cards("7S 7H 7C 7D 7T"), None).melds
_MAX_NOTE_HEIGHT, _MAX_LARGE_NOTE_HEIGHT = 210, 270
_LARGE_HEADING = 50
_INTO_THE_HAND = 4  # A large note borrows this much of the free room above the cards.
_NOTE_HEADING, _NOTE_TEXT = (
    replace(ui.SUBHEADING, color=theme.INK_RED),
    replace(ui.PARAGRAPH, color=theme.INK),
)


class LessonTable(CardTable):
    def __init__(self, app: ui.Host, number: int | None = None) -> None:
        """Without a `number`, the lessons resume where they were left."""
        number = app.settings.lesson % len(LESSONS) if number is None else number
        self._number, self._attempt = number, LessonAttempt(LESSONS[number], app.worker)
        self._has_read_intro = self._was_grouping = False
        flow = Flow(self._attempt.match, self._attempt.goes_on, from_the_deal=True)
        super().__init__(app, flow, show_the_deal=True, hidden=LESSONS[number].hidden)

    def show(self, happened: Sequence[Event]) -> None:
        super().show(happened)
        if self._attempt.has_played or self._note_replaces_the_prompt:
            self.focus = None  # The focus then goes to the note's button.
        self._focus_next_button()

    def resting_focus(self) -> Id:
        """Returns what the arrow points at, so that a first press does not fail the lesson."""
        if self.app.by_controller and (held := self._attempt.card_to_group):
            return Item(InHand.CARD, self._attempt.seat.hand.order.index(held))
        return next((mark for mark in self.marks() if isinstance(mark, Pile)), super().resting_focus())

    def follow(self) -> None:
        is_grouping = bool(self._attempt.card_to_group)
        if self._was_grouping and not is_grouping and self.app.by_controller and not self._attempt.has_drawn:
            self.focus = self.resting_focus()  # The pile is next.
        self._was_grouping = is_grouping
        super().follow()
        self._attempt.is_reading = self._note_replaces_the_prompt
        self._keep_the_place(self._number + self._attempt.has_passed)

    def prompt(self) -> Text:
        return self.worded(self._attempt.prompt(by_key=self._by_key))

    def in_words(self) -> Iterator[Text]:
        yield from self._attempt.note(by_ear=self._by_ear)
        yield from super().in_words()

    def marks(self) -> Sequence[Mark]:
        return self._attempt.marks()

    def is_lit(self, pile: Pile) -> bool:
        """Lights only the pile that the lesson asks for."""
        attempt = self._attempt
        if attempt.has_drawn:
            return pile is Pile.DISCARD and not attempt.has_strayed
        return pile in self.marks()

    def side_panels(self) -> Iterator[SidePanel]:
        layout = self.cards.layout
        if self._number == 0 and not layout.strip:
            yield Melds(layout.sides[0], words.FIVE_SUITS(), _OF_EVERY_SUIT, None)

    def felt_in_use(self) -> Sequence[FRect]:
        layout = self.cards.layout
        if self._note_replaces_the_prompt:
            return [layout.beside_the_piles]
        return [] if layout.strip else [layout.sides[1], *(panel.rect for panel in self.side_panels())]

    def headings(self) -> tuple[Text, list[Text]]:
        return words.WHICH(number=self._number + 1, total=len(LESSONS)), []

    def refuse(self, why: Text) -> None:
        """Replaces the usual reason, which would mislead a learner who has strayed or already played."""
        if self._attempt.has_played and (onward := self._next_command()):
            why = (words.OVER_BY_KEY if self._by_key else words.OVER)(button=onward.label)
        self._focus_next_button()
        super().refuse(self.prompt() if self._attempt.has_strayed else why)

    def menus(self) -> Sequence[Command]:
        skip = Command(_Do.SKIP, words.SKIP(), partial(self._go_to, self._number + 1))
        start_over = Command(_Do.START_OVER, words.START_OVER(), partial(self._go_to, 0))
        return (start_over, skip, self._leave()) if self._number else (skip, self._leave())

    def shortcuts(self) -> Iterator[Command]:
        for command in super().shortcuts():
            yield replace(command, button=None) if command.button in _BUMPERS else command
        yield from self._bumpers()
        # A controller's Start opens the menu, so that no single press leaves the lesson.
        yield ui.menu(self._pause)

    def _bumpers(self) -> Iterator[Command]:
        """They move the card that the prompt names, and an extra press cannot take it past its group."""
        hand, wanted = self._attempt.seat.hand, self._attempt.card_to_group
        carried = (wanted,) if wanted else cards_at(self.cards.fan.row, self.focus)

        def move(by: int) -> None:
            self.focus = self.marked()[0] if wanted else self.focus
            hand.step(carried, by, by_ear=self.flow.is_by_ear)

        if wanted or carried in hand.row.blocks:
            for button, by in _BUMPERS.items():
                yield Command(Item(_Do.MOVE, by), MOVE_THE_CARD(), partial(move, by), button=button)

    def escape(self) -> None:
        self.app.go_home()

    def _leave(self) -> Command:
        return Command(_Do.LEAVE, words.LEAVE(), self.escape)

    def _pause(self) -> None:
        app = self.app

        def groups() -> ui.MenuGroups:
            rules = ui.MenuItem(ui.Icon.BOOK, app.everywhere()[ui.Everywhere.RULES])
            return [rules, *ui.settings_and_keys(app)], [ui.MenuItem(ui.Icon.DOOR, self._leave())]

        app.open(ui.Menu(app, groups))

    @property
    def _note_replaces_the_prompt(self) -> bool:
        """With larger text, the note and the prompt take turns beside the piles."""
        attempt = self._attempt
        has_read = self._has_read_intro or self.app.settings.speech == "full"
        opening = not (has_read or self.refusal or self._attempt.has_drawn)
        return bool(self.cards.layout.strip) and (opening or attempt.has_played)

    def prompt_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        layout = self.cards.layout
        if not layout.strip:
            yield from super().prompt_row(commands)
        elif self._note_replaces_the_prompt:
            room = layout.beside_the_piles
            room.h = layout.hand.y + _INTO_THE_HAND - room.y
            yield from self._note(around(room.center, room.w, min(room.h, _MAX_LARGE_NOTE_HEIGHT)))
        elif onward := self._next_command():
            yield Prompt(layout.line, self.prompt())
            yield ui.Button(layout.go_out, onward, primary=True)
        else:
            yield from super().prompt_row(commands)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._note_replaces_the_prompt:  # A banner would cover the note.
            draw_dragged(canvas, self.cards.fan)
        else:
            super().draw_on_top(canvas)

    def build(self) -> Iterator[ui.Widget]:
        yield from super().build()
        if not (layout := self.cards.layout).strip:
            side = layout.sides[1]
            height = min(side.h, _MAX_NOTE_HEIGHT)
            note = FRect(side.x, side.bottom - height, side.w, height)
            yield from self._note(note.inflate(-theme.LIST_GAP, 0))

    def _note(self, note: FRect) -> Iterator[ui.Widget]:
        """Its button is under the text or, with larger text, beside the heading."""
        (title, text), onward, layout = self._attempt.note(), self._next_command(), self.cards.layout
        styles = _NOTE_HEADING, _NOTE_TEXT
        if layout.strip:
            onward = onward or Command(_Do.READ, words.START(), self._start)
            inside = note.inflate(-2 * theme.MARGIN, -theme.LIST_GAP)
            top, paragraph = column(inside, [_LARGE_HEADING, 0], gap=-theme.LIST_GAP)
            heading, button = row(
                top, [0, *widths_for([(onward.label, ui.STRONG)], layout.growth, top.w / 2)]
            )
            styles = replace(_NOTE_HEADING, align=LEFT), replace(_NOTE_TEXT, align=LEFT)
        else:
            inside = note.inflate(-2 * theme.MARGIN, -2 * theme.GAP)
            heights = [ui.Size.TINY, 0, theme.BUTTON_HEIGHT] if onward else [ui.Size.TINY, 0]
            heading, paragraph, *_ = cells = column(inside, heights, gap=0)
            (button,) = row(cells[-1], [theme.BUTTON_WIDTH])
        yield ui.Panel(note, theme.PAPER, theme.GOLD_DEEP)
        yield from map(ui.Label, (heading, paragraph), (title, text), styles)
        if onward:
            yield ui.Button(button, onward, primary=True)

    @property
    def _by_ear(self) -> bool:
        return self.app.settings.speech == "full" and not self.app.by_controller

    @property
    def _by_key(self) -> bool:
        return self._by_ear or (self.app.by_keyboard and not self.app.by_controller)

    def _keep_the_place(self, number: int) -> None:
        """Stores the lesson to resume at, which after the last one is the first again."""
        if (lesson := number % len(LESSONS)) != self.app.settings.lesson:
            self.app.store.settings.change(lesson=lesson)

    def _focus_next_button(self) -> None:
        """Focuses the next button for someone who is told to press Enter, unless a card can go back."""
        if self._by_key and (onward := self._next_command()) and not self.match.table.taken:
            self.focus = onward.id

    def _start(self) -> None:
        self._has_read_intro, self.focus = True, self.resting_focus()

    def _next_command(self) -> Command | None:
        attempt, following = self._attempt, self._number + 1
        if attempt.has_passed:
            label = words.NEXT_LESSON() if following < len(LESSONS) else words.REAL_GAME()
            return Command(_Do.GO_ON, label, partial(self._go_to, following))
        return (
            ui.try_again(partial(self._go_to, self._number))
            if attempt.has_played or attempt.has_strayed
            else None
        )

    def _go_to(self, number: int) -> None:
        app = self.app
        self._keep_the_place(number)
        app.go(LessonTable(app, number) if number < len(LESSONS) else NewGame(app, level=Level.BEGINNER))
