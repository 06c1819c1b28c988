"""The table that poses one puzzle, then explains the answer and offers the next puzzle."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.coach.puzzles import Ask
from fivecrowns.commands import Command, Id, Item, Key
from fivecrowns.play.challenges.puzzle_chooser import ChosenPuzzle, PuzzleChooser
from fivecrowns.play.challenges.puzzle_position import PuzzlePosition
from fivecrowns.play.challenges.puzzles import solved
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.widgets import Prompt
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.screens.review.position_table import PositionTable
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.ui.table.log import log_command
from fivecrowns.ui.table.side_panels import Comment, Melds, SidePanel
from fivecrowns.words.cards import named
from fivecrowns.words.challenges import puzzles as words
from fivecrowns.words.coach.reasons import contrast
from fivecrowns.words.match.seat import LAST_TURN
from fivecrowns.words.text import NOTHING, Text, sentences

_Do = Enum("_Do", "YES NO NEXT")


class PuzzleTable(PositionTable):
    def __init__(self, app: ui.Host, chooser: PuzzleChooser, posed: ChosenPuzzle) -> None:
        self._chooser, self._own, self.ask = chooser, posed.own, posed.puzzle.ask
        self._position = PuzzlePosition(posed.puzzle, posed.players, app.worker, self._answered)
        self._level, self._solved = self._level_and_solved(app)
        self._wants_next = False
        super().__init__(app, self._position)

    @property
    def answered(self) -> bool:
        return bool(self._position.verdict)

    def headings(self) -> tuple[Text, list[Text]]:
        return words.LEVEL(level=self._level), [words.SOLVED_SO_FAR(self._solved), *super().headings()[1]]

    def menus(self) -> Sequence[Command]:
        return log_command(self.app, self.flow), ui.back(self.close)

    def remembers(self) -> bool:
        return True  # The best move may depend on the cards that were seen.

    def prompt(self) -> Text:
        last = LAST_TURN() if self.match.table.last_turn else NOTHING
        return sentences(words.YOUR_OWN() if self._own else NOTHING, last, words.QUESTIONS[self.ask]())

    def side_panels(self) -> Iterator[SidePanel]:
        verdict, plan, layout = self._position.verdict, self._position.plan, self.cards.layout
        left, right = self.reason_cells()
        if verdict and verdict.why:
            better, worse = contrast(verdict.why)
            other = words.IN_YOUR_GAME() if self._own else words.A_WORSE_MOVE()
            yield Comment(left, words.WHY_IT_IS_RIGHT() if verdict.right else words.THE_BEST_MOVE(), better)
            yield Comment(right, other if verdict.right else words.WHAT_YOU_CHOSE(), worse)
        elif plan:
            heading = words.CANNOT_GO_OUT() if plan.loose else words.CAN_GO_OUT()
            yield Comment(left.union(right) if layout.strip else left, heading, words.going_out(plan))
            if plan.melds and not layout.strip:
                yield Melds(right, words.YOUR_MELDS(), plan.melds, self.match.table.wild)

    def felt_in_use(self) -> Sequence[FRect]:
        layout = self.cards.layout
        if layout.strip and (self.answered or self.ask is Ask.GO_OUT):
            return layout.sides
        return [panel.rect for panel in self.side_panels()]

    def prompt_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        verdict = self._position.verdict
        if not (verdict or self.ask is Ask.GO_OUT):
            yield from super().prompt_row(commands)
            return
        answers = [self._next()] if verdict else list(self._yes_no())
        line, *cells = self._cells(answers)
        if said := self.refusal or self.verdict_title:
            yield Prompt(line, said, theme.RUN if verdict and verdict.right else theme.IVORY, theme.INK)
        else:
            yield Prompt(line, self.prompt())
        yield from (ui.Button(cell, each, primary=True) for cell, each in zip(cells, answers, strict=True))

    def seat_commands(self) -> Mapping[Id, Command]:
        """Discard gets no button while it cannot answer, but its key still explains why."""
        commands = dict(super().seat_commands())
        if self.answered or self.ask is Ask.GO_OUT:
            commands[Play.DISCARD] = replace(commands[Play.DISCARD], enabled=False)
        return commands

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
            self.app.replace(self, PuzzleTable(self.app, self._chooser, posed))
            return True
        return super().update(seconds)

    def _cells(self, answers: Sequence[Command]) -> list[FRect]:
        """Returns cells for the text and buttons. With larger text, a verdict makes way for the reasons."""
        layout = self.cards.layout
        if not layout.strip:
            return self.with_buttons(layout.line.union(layout.go_out), answers)
        if self.answered:
            return self.with_buttons(layout.verdict[0], answers)
        line, under = column(layout.beside_the_piles, [0, layout.toolbar.h], theme.LIST_GAP)
        return [line, *row(under, [theme.BUTTON_WIDTH] * len(answers))]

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
            self.verdict_title = (words.LEVEL_UP if right else words.LEVEL_DOWN)(level=self._level)
        elif right:
            equal = self._position.equal_discard
            self.verdict_title = words.AS_GOOD(card=named(equal)) if equal else words.RIGHT()
        else:
            self.verdict_title = words.WILL_COME_BACK() if self._own else words.WRONG()
        self.app.sound("crown" if self._level > before else "out" if right else "place")
        self.focus = _Do.NEXT
