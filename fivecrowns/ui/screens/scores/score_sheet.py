"""The score of a game, as a pad or as a chart."""

import io
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial

import pygame
from msgspec import structs
from pygame import FRect

from fivecrowns.game.players import Player, people_at
from fivecrowns.game.sheet import Sheet
from fivecrowns.play.command import Command
from fivecrowns.storage.store import save_picture
from fivecrowns.ui.art.felt import felt
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import column
from fivecrowns.ui.screens.scores.paper import Paper
from fivecrowns.ui.screens.scores.race_chart import RaceChart
from fivecrowns.ui.toolkit.common import done, ok
from fivecrowns.ui.toolkit.dialog import Page, Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.styles import HEADING, NOTE
from fivecrowns.ui.toolkit.widget import Look, Widget
from fivecrowns.words import common
from fivecrowns.words import results as words
from fivecrowns.words.menus import FAILURE_AT
from fivecrowns.words.pad import TAP_TO_CORRECT
from fivecrowns.words.rules import in_force, marks
from fivecrowns.words.table import DEAL
from fivecrowns.words.text import Text, facts, verbatim

_Do = Enum("_Do", "OPEN TURN_OVER SAVE_A_PICTURE")
_PICTURE = (2048, 1280)
_NOTES = 18


def score_sheet(app: Host, sheet: Sheet) -> Command:
    return Command(_Do.OPEN, words.SCORE_SHEET(), lambda: app.open(ScoreSheet(app, sheet)))


class ScoreSheet(Page):
    def __init__(
        self, app: Host, sheet: Sheet, *more: Command, correct: Callable[[int, int], object] | None = None
    ) -> None:
        super().__init__(app)
        self.sheet, self._more = sheet, more
        self._correct = correct
        self._racing = False

    def viewers(self) -> list[Player]:
        return people_at(self.app.store.up_to_date(self.sheet.players), self.sheet.seated)

    def title(self) -> Text:
        correcting = self._correct and self.sheet.scores and not self._racing
        return TAP_TO_CORRECT() if correcting else words.SCORE_SHEET()

    def body(self, area: FRect) -> Iterator[Widget]:
        sheet = self.sheet
        notes = facts(
            [*marks(sheet), *in_force(sheet.rules), *([DEAL(number=sheet.deal)] if sheet.deal else [])]
        )
        paper, *foot = column(area, [0, _NOTES] if notes else [0], gap=2)
        yield from (RaceChart(sheet) if self._racing else Paper(sheet, self._correct)).widgets(paper)
        yield from (Label(line, notes, NOTE) for line in foot)

    def buttons(self) -> Sequence[Command]:
        other_side = words.SHOW_THE_PAD() if self._racing else words.SHOW_THE_RACE()
        commands = [Command(_Do.TURN_OVER, other_side, partial(setattr, self, "_racing", not self._racing))]
        if self.sheet.over:
            commands.append(Command(_Do.SAVE_A_PICTURE, words.SAVE_A_PICTURE(), self._save_picture))
        return [*commands, *self._more, done(self.close)]

    def _save_picture(self) -> None:
        try:
            title, text = words.PICTURE_SAVED(), verbatim(save_picture(self._png()))
        except OSError as error:
            title, text = words.PICTURE_NOT_SAVED(), FAILURE_AT(reason=error.strerror, path=error.filename)
        self.app.open(Question(self.app, title, text, [ok()]))

    def _png(self) -> bytes:
        settings = structs.replace(self.app.settings, text_size=100)  # a picture can be enlarged
        canvas, png = Canvas(pygame.Surface(_PICTURE), settings), io.BytesIO()
        heading, body = column(canvas.rect.inflate(-28, -20), [40, 0], gap=6)
        canvas.backdrop(felt)
        for widget in (Label(heading, common.FIVE_CROWNS(), HEADING), *self.body(body)):
            widget.draw(canvas, Look())
        canvas.end_frame()
        pygame.image.save(canvas.surface, png, "sheet.png")
        return png.getvalue()
