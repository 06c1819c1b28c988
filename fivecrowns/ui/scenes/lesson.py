"""Learning to play: a prepared hand on the real table, with a note beside the piles."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from fivecrowns.bots.characters import character
from fivecrowns.core.solver import arrange
from fivecrowns.game.actions import Discard, Draw
from fivecrowns.game.events import Event
from fivecrowns.game.players import Level, Player
from fivecrowns.game.state import View
from fivecrowns.play.lessons import LESSONS, PUPIL
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.dialog import Question
from fivecrowns.ui.geometry import around, column
from fivecrowns.ui.scenes.new_game import NewGame
from fivecrowns.ui.table.card_table import CardTable
from fivecrowns.ui.table.pointers import spots_of_move
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.static import PARAGRAPH, SUBHEADING, Label, Panel
from fivecrowns.words.cards import named

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


def offer_lessons_once(app: "App") -> None:
    if not app.settings.lessons_offered:
        app.change_settings(lessons_offered=True)
        text = "Five short hands teach you the whole game in about five minutes."
        answers = {"I know the game": None, "Learn to play": lambda: app.go(LessonTable(app))}
        app.open(Question(app, "New to Five Crowns?", text, answers))


class LessonTable(CardTable):
    def __init__(self, app: "App", number: int = 0) -> None:
        self._number, self._lesson = number, LESSONS[number]
        players = Player("Pupil"), character(Level.CASUAL, [])
        super().__init__(app, Match(players, self._lesson.game(), app.thinker))
        self.show(self.match.log)

    @property
    def _view(self) -> View:
        assert self.match.view
        return self.match.view

    @property
    def _played(self) -> bool:
        return any(turn.seat == PUPIL for turn in self.match.table.history)

    @property
    def _strayed(self) -> bool:
        return self._view.must_discard and self._lesson.wanted not in self._view.hand

    @property
    def _gathering(self) -> bool:
        return bool(self._lesson.gather) and not self.cloth.hand.grouping.groups

    def show(self, happened: Sequence[Event]) -> None:
        super().show(happened)
        if self._played:
            self.focus = ""  # so that it goes to the note's button

    def move_on(self) -> None:
        if not self._played:
            super().move_on()

    def prompt(self) -> str:
        if self._played:
            return ""
        if self._strayed:
            way_back = "Put back" if self.match.table.taken else "Try again"
            return f"That is allowed, but this lesson needs the other pile. Click {way_back}"
        if self._view.must_draw:
            return self._lesson.draw
        if self._view.must_discard:
            return self._lesson.gather if self._gathering else self._lesson.discard
        return f"Watch {self.match.names[self.match.table.turn]} play first"

    def marked(self) -> list[str]:
        order = self.cloth.hand.order
        if self._view.must_draw and not self._played:
            return spots_of_move(Draw(PUPIL, self._lesson.pile), order)
        if self._view.must_discard and not self._strayed:
            return spots_of_move(
                Discard(PUPIL, self._lesson.wanted if self._gathering else self._lesson.spare), order
            )
        return []

    def facts(self) -> list[str]:
        return [f"Lesson {self._number + 1} of {len(LESSONS)}"]

    def menus(self) -> Mapping[str, Action]:
        return {"Rules": self.open_rules, "Skip": self._next, "Leave": self.escape}

    def escape(self) -> None:
        self.app.go_home()

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        title, text, buttons = self._note()
        note = self.cloth.layout.showcases[1].inflate(-8, 4)
        yield Panel(note, theme.PAPER, theme.GOLD_DEEP)
        heading, words, *foot = column(note.inflate(-28, -16), [28, 0, *[38] * len(buttons)], gap=4)
        yield Label(heading, title, replace(SUBHEADING, colour=theme.INK_RED))
        yield Label(words, text, replace(PARAGRAPH, colour=theme.INK))
        for rect, (name, action) in zip(foot, buttons.items(), strict=True):
            yield Button(around(rect.center, 190, rect.h), name, action, primary=True)

    def _note(self) -> tuple[str, str, dict[str, Action]]:
        lesson, again = self._lesson, partial(self._go_to, self._number)
        if not self._played:
            return lesson.title, lesson.idea, {"Try again": again} if self._strayed else {}
        hand = arrange(self._view.hand, self.match.table.wild)
        if not lesson.learnt(hand):
            advice = f"Keep {named(lesson.wanted)} with its meld, and discard {named(lesson.spare)}."
            return "Not quite", advice, {"Try again": again}
        onward = "Next lesson" if self._number + 1 < len(LESSONS) else "Play a real game"
        return "Well done!", lesson.praise.format(points=hand.penalty), {onward: self._next}

    def _next(self) -> None:
        self._go_to(self._number + 1)

    def _go_to(self, number: int) -> None:
        self.app.go(LessonTable(self.app, number) if number < len(LESSONS) else NewGame(self.app))
