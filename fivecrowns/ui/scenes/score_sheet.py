"""The score of a game, as a pad or as a chart."""

import io
from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from fivecrowns.game.sheet import Sheet
from fivecrowns.storage.store import save_picture
from fivecrowns.ui.art.felt import felt
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.dialog import Page, Question
from fivecrowns.ui.geometry import column
from fivecrowns.ui.widgets.base import Look, Widget
from fivecrowns.ui.widgets.buttons import Action
from fivecrowns.ui.widgets.race_chart import RaceChart
from fivecrowns.ui.widgets.score_pad import ScorePad
from fivecrowns.ui.widgets.static import HEADING, NOTE, Label
from fivecrowns.words.rules import in_force

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_PICTURE = (2048, 1280)


class ScoreSheet(Page):
    title = "Score sheet"

    def __init__(self, app: "App", sheet: Sheet, review: Action | None = None) -> None:
        super().__init__(app)
        self._rules, self._final = sheet.rules, len(sheet.scores) >= sheet.rules.last_round
        self._pad, self._chart = ScorePad(sheet), RaceChart(sheet)
        self._racing, self._review = False, review

    def body(self, area: FRect) -> Iterator[Widget]:
        return (self._chart if self._racing else self._pad).widgets(area)

    def actions(self) -> Mapping[str, Action]:
        turn = partial(setattr, self, "_racing", not self._racing)
        actions: dict[str, Action] = {"Show the pad" if self._racing else "Show the race": turn}
        if self._final:
            actions["Save a picture"] = self._save_picture
        if self._review:
            actions["Review"] = self._review
        return actions | {"Done": self.close}

    def _save_picture(self) -> None:
        canvas, png = Canvas(pygame.Surface(_PICTURE), self.app.settings), io.BytesIO()
        heading, body, rules = column(canvas.rect.inflate(-28, -20), [40, 0, 20], gap=6)
        canvas.backdrop(felt)
        labels = (
            Label(heading, "Five Crowns", HEADING),
            Label(rules, " · ".join(in_force(self._rules)), NOTE),
        )
        for widget in (*labels, *self.body(body)):
            widget.draw(canvas, Look())
        canvas.end_frame()
        pygame.image.save(canvas.surface, png, "sheet.png")
        try:
            title, text = "Picture saved", str(save_picture(png.getvalue()))
        except OSError as error:
            title, text = "The picture could not be saved", f"{error.strerror}: {error.filename}"
        self.app.open(Question(self.app, title, text, {"OK": None}))
