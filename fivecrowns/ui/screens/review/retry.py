"""The table on which a moment of a finished game is tried again."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum

from pygame import FRect

from fivecrowns.coach.review import Decision
from fivecrowns.commands import Action, Command, Id
from fivecrowns.game.players import Player
from fivecrowns.game.record import Game
from fivecrowns.play.review.retry import RetryPosition
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.widgets import Prompt
from fivecrowns.ui.render.geometry import row
from fivecrowns.ui.screens.review.position_table import PositionTable
from fivecrowns.ui.table.log import log_command
from fivecrowns.ui.table.side_panels import Comment, Melds, SidePanel
from fivecrowns.words.coach import retry as words
from fivecrowns.words.coach.reasons import contrast
from fivecrowns.words.match.table import MELDS_TO_KEEP
from fivecrowns.words.text import NOTHING, Text

_Do = Enum("_Do", "ANSWER TRY_ONCE_MORE SEE_ALL_HANDS")


class Retry(PositionTable):
    def __init__(
        self, app: ui.Host, players: Sequence[Player], game: Game, decision: Decision, replay: Action
    ) -> None:
        self._position = RetryPosition(players, game, decision, app.worker, self._judged)
        self._replay = replay
        super().__init__(app, self._position)
        self._opens_on_the_answer = not decision.grade.why  # A good move has nothing to put right.

    def follow(self) -> None:
        if self._opens_on_the_answer:  # The language is the player's own only once the table is open.
            self._opens_on_the_answer = False
            self._position.give_the_answer()
        super().follow()

    def prompt(self) -> Text:
        return self._position.question

    def menus(self) -> Sequence[Command]:
        answer = Command(_Do.ANSWER, words.ANSWER(), self._position.give_the_answer)
        return log_command(self.app, self.flow), answer, ui.back(self.close)

    def side_panels(self) -> Iterator[SidePanel]:
        if verdict := self._position.verdict:
            (left, right), (better, worse) = self.reason_cells(), contrast(verdict.why)
            yield Comment(left, verdict.better_heading, better)
            # Three cards need no picture, but a long hand may have to be grouped anew.
            if len(melds := self._position.melds_to_go_out) > 1 and not self.cards.layout.strip:
                yield Melds(right, MELDS_TO_KEEP(), melds, self.match.table.wild)
            else:
                yield Comment(right, verdict.worse_heading, worse)

    def felt_in_use(self) -> Sequence[FRect]:
        return self.cards.layout.sides if self.verdict_title else ()

    def prompt_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        layout, title = self.cards.layout, self.refusal or self.verdict_title
        if not self.verdict_title:
            yield from super().prompt_row(commands)
        elif layout.strip:
            yield Prompt(layout.verdict[0], title, theme.IVORY, theme.INK)
        else:
            line, *cells = self.with_buttons(layout.prompt, self._ways_on())
            yield Prompt(line, title, theme.IVORY, theme.INK)
            yield from self._buttons(cells)

    def bottom_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        """With larger text a verdict fills the felt, so its buttons go where Next round does in a game."""
        layout = self.cards.layout
        if not (self.verdict_title and layout.strip):
            return super().bottom_row(commands)
        return self._buttons(row(layout.score.union(layout.toolbar), [0, 0, theme.BUTTON_WIDTH]))

    def _ways_on(self) -> Sequence[Command]:
        return (
            Command(_Do.TRY_ONCE_MORE, words.TRY_ONCE_MORE(), self._position.hide_the_answer),
            Command(_Do.SEE_ALL_HANDS, words.SEE_ALL_HANDS(), self._open_replay),
            ui.done(self.close),
        )

    def _buttons(self, cells: Sequence[FRect]) -> Iterator[ui.Widget]:
        for cell, command in zip(cells, self._ways_on(), strict=True):
            yield ui.Button(cell, command, primary=command.id is ui.Common.DONE)

    def _judged(self) -> None:
        verdict = self._position.verdict
        self.verdict_title, self.refusal = verdict.title if verdict else NOTHING, NOTHING
        self.focus = ui.Common.DONE if verdict else self.resting_focus()

    def _open_replay(self) -> None:
        self.close()
        self._replay()
