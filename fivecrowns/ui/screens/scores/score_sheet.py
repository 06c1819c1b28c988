"""The page that shows a game's scores as a paper pad or as a chart."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Gamepad, Key
from fivecrowns.game.players import Player, people_at
from fivecrowns.game.sheet import Sheet
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.screens.scores.paper import score_paper
from fivecrowns.ui.screens.scores.race_chart import race_chart
from fivecrowns.ui.screens.scores.saved_picture import save_a_picture
from fivecrowns.words.language import current_code
from fivecrowns.words.match import results as words
from fivecrowns.words.match.rules import in_force, marks
from fivecrowns.words.match.table import DEAL, SCORES_BUTTON
from fivecrowns.words.pad import TAP_TO_CORRECT
from fivecrowns.words.text import Text, facts

_Do = Enum("_Do", "OPEN TURN_OVER")


def score_sheet(app: ui.Host, sheet: Sheet) -> Command:
    return _open_command(app, lambda: sheet)


def scores_at_the_table(app: ui.Host, match: PublicMatch) -> Command:
    """The match works out its sheet whenever it is asked, so that waits until the command runs."""
    return replace(_open_command(app, lambda: match.sheet), label=SCORES_BUTTON())


def _open_command(app: ui.Host, sheet: Callable[[], Sheet]) -> Command:
    name = words.SCORE_SHEET()
    return Command(
        _Do.OPEN,
        name,
        lambda: app.open(ScoreSheet(app, sheet())),
        keys=(Key("p"),),
        help=name,
        button=Gamepad.SELECT,
    )


class ScoreSheet(ui.Page):
    def __init__(
        self, app: ui.Host, sheet: Sheet, *more: Command, correct: Callable[[int, int], object] | None = None
    ) -> None:
        super().__init__(app)
        self.sheet, self._more = sheet, more
        self._correct = correct
        self._charted = False
        self._paper: tuple[object, ui.Node] | None = None

    def viewers(self) -> list[Player]:
        return people_at(self.app.store.up_to_date(self.sheet.at_the_table), self.sheet.seated)

    def title(self) -> Text:
        correcting = self._correct and self.sheet.scores and not self._charted
        return TAP_TO_CORRECT() if correcting else words.SCORE_SHEET()

    def body(self) -> ui.Node:
        sheet = self.sheet
        deal = [DEAL(number=sheet.deal)] if sheet.deal else []
        notes = facts([*(marks(sheet) if sheet.over else ()), *in_force(sheet.rules), *deal])
        lines = filter(None, (words.sitting_out_note(sheet), notes if self._charted else None))
        paper = race_chart(sheet) if self._charted else self._kept_paper(notes)
        return ui.column(paper, *(ui.text(line, ui.NOTE) for line in lines), gap=ui.Gap.NONE)

    def _kept_paper(self, notes: Text) -> ui.Node:
        """Returns the same node while nothing changes, because a full sheet takes long to measure."""
        made_for = self.sheet, self.metrics, current_code()
        if not self._paper or self._paper[0] != made_for:
            self._paper = made_for, score_paper(self.sheet, self._correct, notes)
        return self._paper[1]

    def buttons(self) -> Sequence[Command]:
        other_side = words.SHOW_THE_SCORES() if self._charted else words.SHOW_THE_RACE()
        commands = [Command(_Do.TURN_OVER, other_side, partial(setattr, self, "_charted", not self._charted))]
        if self.sheet.over:
            commands.append(save_a_picture(self.app, self.sheet))
        return [*commands, *self._more, *super().buttons()]
