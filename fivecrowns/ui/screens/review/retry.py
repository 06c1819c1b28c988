"""The table on which a moment of a finished game is tried again."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.coach.review import Decision
from fivecrowns.commands import Action, Command, Id
from fivecrowns.game.players import Player
from fivecrowns.game.record import Game
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.seat import Mark
from fivecrowns.play.review.retry import RetryMode, Verdict
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.widgets import Prompt
from fivecrowns.ui.render.geometry import row
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.table.side_panels import Comment, Melds, SidePanel
from fivecrowns.words.coach import retry as words
from fivecrowns.words.coach.reasons import contrast
from fivecrowns.words.match.table import MELDS_TO_KEEP
from fivecrowns.words.text import Text

_Do = Enum("_Do", "ANSWER TRY_ONCE_MORE SEE_ALL_HANDS")
_BUTTON_WIDTHS = 150, 150, 110


class Retry(CardTable):
    def __init__(
        self, app: ui.Host, players: Sequence[Player], game: Game, decision: Decision, replay: Action
    ) -> None:
        self._mode, self._replay = RetryMode(players, game, decision, app.worker), replay
        super().__init__(app, Flow.of(self._mode))
        self._again = partial(Retry, app, players, game, decision, replay)
        self._shown_verdict: Verdict | None = None

    def update(self, seconds: float) -> bool:
        if self._mode.was_put_back:
            self._restart().refuse(words.ABOUT_THE_DISCARD())
            self.app.refresh()
            return True
        if self._mode.verdict is not self._shown_verdict:
            self.app.refresh()
        return super().update(seconds)

    def follow(self) -> None:
        before, self._shown_verdict = self._shown_verdict, self._mode.verdict
        super().follow()
        if self._shown_verdict and self._shown_verdict is not before:
            self.focus = ui.Common.DONE

    def prompt(self) -> Text:
        return self._mode.question

    def menus(self) -> Sequence[Command]:
        return (
            self.log_command(),
            Command(_Do.ANSWER, words.ANSWER(), self._mode.give_the_answer),
            ui.back(self.close),
        )

    def marks(self) -> Sequence[Mark]:
        return self._mode.marks()

    def side_panels(self) -> Iterator[SidePanel]:
        if verdict := self._shown_verdict:
            layout, (better, worse) = self.cards.layout, contrast(verdict.why)
            left, right = row(layout.verdict[1], [0, 0], gap=6) if layout.strip else layout.sides
            yield Comment(left, verdict.better_heading, better)
            # Three cards need no picture, but a long hand may have to be grouped anew.
            if len(melds := self._mode.melds_to_go_out) > 1 and not layout.strip:
                yield Melds(right, MELDS_TO_KEEP(), melds, self.match.table.wild)
            else:
                yield Comment(right, verdict.worse_heading, worse)

    def felt_in_use(self) -> Sequence[FRect]:
        return self.cards.layout.sides if self._shown_verdict else ()

    def in_words(self) -> Iterator[Text]:
        prompt, *side_panels = super().in_words()
        yield verdict.title if (verdict := self._shown_verdict) else prompt
        yield from side_panels

    def prompt_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        if not (verdict := self._shown_verdict):
            yield from super().prompt_row(commands)
            return
        layout = self.cards.layout
        title = layout.verdict[0] if layout.strip else row(layout.prompt, [0, *_BUTTON_WIDTHS])[0]
        yield Prompt(title, self.refusal or verdict.title, theme.IVORY, theme.INK)
        if not layout.strip:
            yield from self._buttons(row(layout.prompt, [0, *_BUTTON_WIDTHS])[1:])

    def bottom_row(self, commands: Mapping[Id, Command]) -> Iterator[ui.Widget]:
        """With larger text a verdict fills the felt, so its buttons go where Next round does in a game."""
        layout = self.cards.layout
        if not (self._shown_verdict and layout.strip):
            return super().bottom_row(commands)
        return self._buttons(row(layout.score.union(layout.toolbar), [0, 0, _BUTTON_WIDTHS[-1] * 1.5]))

    def _buttons(self, cells: Sequence[FRect]) -> Iterator[ui.Widget]:
        again, hands, leave = cells
        yield ui.Button(again, Command(_Do.TRY_ONCE_MORE, words.TRY_ONCE_MORE(), self._restart))
        yield ui.Button(hands, Command(_Do.SEE_ALL_HANDS, words.SEE_ALL_HANDS(), self._open_replay))
        yield ui.Button(leave, ui.done(self.close), primary=True)

    def _restart(self) -> "Retry":
        self.close()
        self.app.open(again := self._again())
        return again

    def _open_replay(self) -> None:
        self.close()
        self._replay()
