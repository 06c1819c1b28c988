"""The table that poses one puzzle, then explains the answer and offers the next puzzle."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.coach.puzzles import Ask
from fivecrowns.commands import Command, Id, Item, Key
from fivecrowns.play.challenges.puzzle_chooser import ChosenPuzzle, PuzzleChooser
from fivecrowns.play.challenges.puzzle_position import Position
from fivecrowns.play.challenges.puzzles import solved
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.seat import Mark
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.widgets import Prompt
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.table.side_panels import Comment, Melds, SidePanel
from fivecrowns.words.cards import named
from fivecrowns.words.challenges import puzzles as words
from fivecrowns.words.coach.reasons import contrast
from fivecrowns.words.match.seat import LAST_TURN
from fivecrowns.words.text import NOTHING, Text, sentences

_Do = Enum("_Do", "YES NO NEXT")
_LINE_WIDTH, _BUTTON_WIDTH = 560, 150
_HIGH_BUTTON = 56  # This is a height with larger text.


class PuzzleTable(CardTable):
    def __init__(self, app: ui.Host, chooser: PuzzleChooser, posed: ChosenPuzzle) -> None:
        self._chooser, self._own, self.ask = chooser, posed.own, posed.puzzle.ask
        self._position = Position(posed.puzzle, posed.players, app.worker, self._answered)
        self._level, self._solved = self._level_and_solved(app)
        self._verdict_title = NOTHING
        self._wants_next = False
        super().__init__(app, Flow.of(self._position))

    @property
    def answered(self) -> bool:
        return bool(self._position.verdict)

    def headings(self) -> tuple[Text, list[Text]]:
        return words.LEVEL(level=self._level), [words.SOLVED_SO_FAR(self._solved), *super().headings()[1]]

    def menus(self) -> Sequence[Command]:
        return self.log_command(), ui.back(self.close)

    def remembers(self) -> bool:
        return True  # The best move may depend on the cards that were seen.

    def prompt(self) -> Text:
        last = LAST_TURN() if self.match.table.last_turn else NOTHING
        return sentences(words.YOUR_OWN() if self._own else NOTHING, last, words.QUESTIONS[self.ask]())

    def marks(self) -> Sequence[Mark]:
        return self._position.marks()

    def side_panels(self) -> Iterator[SidePanel]:
        verdict, plan, layout = self._position.verdict, self._position.plan, self.cards.layout
        wide = layout.strip and layout.verdict[1]
        left, right = row(wide, [wide.w * 0.58, 0], gap=6) if wide else layout.sides
        if verdict and verdict.why:
            better, worse = contrast(verdict.why)
            other = words.IN_YOUR_GAME() if self._own else words.A_WORSE_MOVE()
            yield Comment(left, words.WHY_IT_IS_RIGHT() if verdict.right else words.THE_BEST_MOVE(), better)
            yield Comment(right, other if verdict.right else words.WHAT_YOU_CHOSE(), worse)
        elif plan:
            heading = words.CANNOT_GO_OUT() if plan.loose else words.CAN_GO_OUT()
            yield Comment(wide or left, heading, words.going_out(plan))
            if plan.melds and not layout.strip:
                yield Melds(right, words.YOUR_MELDS(), plan.melds, self.match.table.wild)

    def felt_in_use(self) -> Sequence[FRect]:
        layout = self.cards.layout
        if layout.strip and (self.answered or self.ask is Ask.GO_OUT):
            return layout.sides
        return [panel.rect for panel in self.side_panels()]

    def in_words(self) -> Iterator[Text]:
        question, *reasons = super().in_words()
        yield from (self._verdict_title or question, *reasons)

    def prompt_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        if verdict := self._position.verdict:
            line, cell = self._cells(1)
            yield Prompt(
                line,
                self.refusal or self._verdict_title,
                theme.RUN if verdict.right else theme.IVORY,
                theme.INK,
            )
            yield ui.Button(cell, self._next(), primary=True)
        elif self.ask is Ask.GO_OUT:
            line, *cells = self._cells(2)
            yield (
                Prompt(line, self.refusal, theme.IVORY, theme.INK)
                if self.refusal
                else Prompt(line, self.prompt())
            )
            yield from (
                ui.Button(cell, each, primary=True) for cell, each in zip(cells, self._yes_no(), strict=True)
            )
        else:
            yield from super().prompt_row(commands)

    def seat_commands(self) -> Mapping[Id, Command]:
        """Disables commands that cannot answer. They get no button, but their keys still explain why."""
        idle = [Play.PUT_BACK, *[Play.DISCARD] * bool(self._position.verdict or self.ask is Ask.GO_OUT)]
        commands = super().seat_commands().items()
        return {id_: replace(command, enabled=False) if id_ in idle else command for id_, command in commands}

    def shortcuts(self) -> Iterator[Command]:
        yield from super().shortcuts()
        if self.ask is Ask.GO_OUT and not self._position.verdict:
            yield from self._yes_no()

    def first_focus(self) -> Id | None:
        drawn = Item(InHand.CARD, self.match.table.hand_size)
        return drawn if self.ask is Ask.DISCARD else super().first_focus()

    def update(self, seconds: float) -> bool:
        self._chooser.look_ahead()
        if self._wants_next and not self.app.speaking and (posed := self._chooser.pose()):
            self.close()
            self.app.open(PuzzleTable(self.app, self._chooser, posed))
            return True
        return super().update(seconds)

    def _cells(self, buttons: int) -> list[FRect]:
        """Returns cells for the text and buttons. With larger text, a verdict makes way for the reasons."""
        layout = self.cards.layout
        widths = [_BUTTON_WIDTH * layout.growth**0.5] * buttons
        if not layout.strip:
            return row(layout.prompt, [_LINE_WIDTH, *widths])
        if self._position.verdict:
            return row(layout.verdict[0], [0, *widths])
        line, under = column(layout.beside_the_piles, [0, _HIGH_BUTTON], gap=6)
        return [line, *row(under, widths)]

    def _yes_no(self) -> Iterator[Command]:
        for id_, label, key, said in (_Do.YES, words.YES(), "y", True), (_Do.NO, words.NO(), "n", False):
            answer = partial(self._position.answer, said)
            yield Command(id_, label, answer, keys=(Key(key),), help=words.YES_OR_NO_KEYS())

    def _next(self) -> Command:
        label = words.FINDING() if self._wants_next else words.NEXT()
        return Command(_Do.NEXT, label, partial(setattr, self, "_wants_next", True))

    def _level_and_solved(self, app: ui.Host) -> tuple[int, int]:
        return self._chooser.level, solved(app.store, self._chooser.person)

    def _answered(self, right: bool) -> None:
        self._chooser.note(right)
        before, (self._level, self._solved) = self._level, self._level_and_solved(self.app)
        if self._level != before:
            self._verdict_title = (words.LEVEL_UP if right else words.LEVEL_DOWN)(level=self._level)
        elif right:
            equal = self._position.equal_discard
            self._verdict_title = words.AS_GOOD(card=named(equal)) if equal else words.RIGHT()
        else:
            self._verdict_title = words.WILL_COME_BACK() if self._own else words.WRONG()
        self.app.sound("crown" if self._level > before else "out" if right else "place")
        self.refresh()
        self.focus = _Do.NEXT
