"""The score of a game, as a pad or as a chart."""

import io
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import partial

import pygame
from pygame import FRect

from fivecrowns.game.sheet import Sheet
from fivecrowns.play.command import Command
from fivecrowns.storage.store import save_picture
from fivecrowns.ui.art.felt import felt
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import column
from fivecrowns.ui.screens.scores.race_chart import RaceChart
from fivecrowns.ui.screens.scores.score_pad import ScorePad
from fivecrowns.ui.toolkit.common import done, ok
from fivecrowns.ui.toolkit.dialog import Page, Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.styles import HEADING, NOTE
from fivecrowns.ui.toolkit.widget import Look, Widget
from fivecrowns.words import common
from fivecrowns.words import results as words
from fivecrowns.words.menus import FAILURE_AT
from fivecrowns.words.rules import in_force
from fivecrowns.words.table import DEAL
from fivecrowns.words.text import Text, facts, verbatim

_Do = Enum("_Do", "OPEN TURN_OVER SAVE_A_PICTURE")
_PICTURE = (2048, 1280)
_NOTES = 18


def score_sheet(app: Host, sheet: Sheet, deal: int) -> Command:
    return Command(_Do.OPEN, words.SCORE_SHEET(), lambda: app.open(ScoreSheet(app, sheet, deal=deal)))


class ScoreSheet(Page):
    def __init__(self, app: Host, sheet: Sheet, *more: Command, deal: int | None = None) -> None:
        super().__init__(app)
        self._sheet, self._more = sheet, more
        self._deal = deal if sheet.over else None  # until then it would give away the cards
        self._racing = False

    def title(self) -> Text:
        return words.SCORE_SHEET()

    def body(self, area: FRect) -> Iterator[Widget]:
        notes = facts([*in_force(self._sheet.rules), *([DEAL(number=self._deal)] if self._deal else [])])
        paper, *foot = column(area, [0, _NOTES] if notes else [0], gap=2)
        yield from (RaceChart if self._racing else ScorePad)(self._sheet).widgets(paper)
        yield from (Label(line, notes, NOTE) for line in foot)

    def buttons(self) -> Sequence[Command]:
        other_side = words.SHOW_THE_PAD() if self._racing else words.SHOW_THE_RACE()
        commands = [Command(_Do.TURN_OVER, other_side, partial(setattr, self, "_racing", not self._racing))]
        if len(self._sheet.scores) >= self._sheet.rules.last_round:
            commands.append(Command(_Do.SAVE_A_PICTURE, words.SAVE_A_PICTURE(), self._save_picture))
        return [*commands, *self._more, done(self.close)]

    def _save_picture(self) -> None:
        try:
            title, text = words.PICTURE_SAVED(), verbatim(save_picture(self._png()))
        except OSError as error:
            title, text = words.PICTURE_NOT_SAVED(), FAILURE_AT(reason=error.strerror, path=error.filename)
        self.app.open(Question(self.app, title, text, [ok()]))

    def _png(self) -> bytes:
        canvas, png = Canvas(pygame.Surface(_PICTURE), self.app.settings), io.BytesIO()
        heading, body = column(canvas.rect.inflate(-28, -20), [40, 0], gap=6)
        canvas.backdrop(felt)
        for widget in (Label(heading, common.FIVE_CROWNS(), HEADING), *self.body(body)):
            widget.draw(canvas, Look())
        canvas.end_frame()
        pygame.image.save(canvas.surface, png, "sheet.png")
        return png.getvalue()
