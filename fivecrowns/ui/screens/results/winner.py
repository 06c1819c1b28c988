"""The end of a game: the winner in a laurel wreath, the game's story, and the final standings."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum

from pygame import FRect

from fivecrowns.game.standings import standings
from fivecrowns.game.story import highlights
from fivecrowns.play.command import Action, Command
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import flourish
from fivecrowns.ui.art.pictures import laurel
from fivecrowns.ui.cards.confetti import Confetti
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.cards.sprite import ease_out
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.render.typeset import LEFT, RIGHT
from fivecrowns.ui.screens.results.ceremony import Ceremony
from fivecrowns.ui.screens.results.place import Place
from fivecrowns.ui.screens.review.review import ReviewPage
from fivecrowns.ui.screens.scores.score_sheet import score_sheet
from fivecrowns.ui.toolkit.buttons import button_row
from fivecrowns.ui.toolkit.common import main_menu
from fivecrowns.ui.toolkit.dialog import FOOT
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Drawing, Label, Panel, Picture
from fivecrowns.ui.toolkit.styles import BODY, FIGURE, HEADING, NAME, NOTE, PARAGRAPH
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import descriptions
from fivecrowns.words import results as words
from fivecrowns.words.review import REVIEW
from fivecrowns.words.story import told
from fivecrowns.words.table import AIDED, DEAL
from fivecrowns.words.text import NOTHING, facts, verbatim

_Do = Enum("_Do", "REVIEW PLAY_AGAIN")
_THRONE, _STANDINGS, _BETWEEN = 560, 380, 30
_VERDICT, _POINTS, _FLOURISH, _SMALL_PRINT = 120, 28, 26, 22
_HIGHLIGHT, _STANDING, _ROW_GAP = 48, 60, 4
_FACE_IN_WREATH = 0.72
_WREATHS_IN_A_ROW = 5


class Winner(Ceremony):
    length = theme.CONFETTI

    def __init__(self, app: Host, match: Match, play_again: Action) -> None:
        super().__init__(app)
        self._match, self._play_again = match, play_again
        self._story, self._standings = highlights(match.sheet), standings(match.sheet)
        self._confetti = Confetti()
        app.sound("crown")

    def update(self, seconds: float) -> bool:
        self._match.analyse()
        before = self.age
        if moving := super().update(seconds):
            self._confetti.update(self.age - before)
        return moving

    def build(self) -> Iterator[Widget]:
        app, match = self.app, self._match
        body, buttons = column(self.stage, [0, FOOT], gap=14)
        left, right = row(body, [_THRONE, _STANDINGS], _BETWEEN)
        throne, verdict, story = column(left, [0, _VERDICT, len(self._story) * _HIGHLIGHT], _ROW_GAP)
        yield from self._verdict(verdict)
        parts = [*self._final_places(right), *self._throne(throne), *self._highlights(story)]
        yield from (part for number, part in enumerate(parts) if self.arrived(number, len(parts)) == 1)
        commands = (
            main_menu(app.go_home),
            score_sheet(app, match.sheet, match.deal),
            Command(_Do.REVIEW, REVIEW(), lambda: app.open(ReviewPage(app, match.sheet, match.analysis))),
            Command(_Do.PLAY_AGAIN, words.PLAY_AGAIN(), self._play_again),
        )
        yield from button_row(buttons, commands)

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        self._confetti.draw(canvas)

    def _verdict(self, area: FRect) -> Iterator[Widget]:
        match, table = self._match, self._match.table
        title, points, rule = column(area, [0, _POINTS, _FLOURISH], gap=2)
        crowning = words.crowning([match.names[seat] for seat in table.leaders])
        yield Label(title, crowning, replace(HEADING, size=40, wrap=True))
        how = words.WITH_POINTS_AFTER_TIEBREAK if table.tiebreak else words.WITH_POINTS
        yield Label(points, how(min(table.totals)), replace(BODY, size=theme.TEXT_LARGE))
        yield Picture(around(rule.center, 260, 18), flourish, NOTHING)

    def _throne(self, area: FRect) -> Iterator[Widget]:
        winners = self._match.table.leaders
        for seat, wreath in zip(winners, _wreaths(area, len(winners)), strict=True):
            yield portrait_of(self._match.players[seat], wreath.scale_by(_FACE_IN_WREATH))
            yield Drawing(wreath, self._draw_wreath, descriptions.LAUREL())

    def _draw_wreath(self, canvas: Canvas, wreath: FRect) -> None:
        """It grows from its bow, once all else is there."""
        if grown := ease_out((self.age - theme.ENTRANCE) / theme.CROWNING):
            with canvas.clipped(wreath.inflate(2, 2).move(0, wreath.h * (1 - grown))):
                canvas.art(laurel, wreath)

    def _highlights(self, area: FRect) -> Iterator[Widget]:
        match = self._match
        for highlight, line in zip(self._story, column(area, [0] * len(self._story), _ROW_GAP), strict=True):
            face, sentence = row(line.inflate(-2 * theme.GAP, 0), [line.h - 6, 0])
            yield Panel(line, self.app.canvas.room.panel)
            yield portrait_of(match.players[highlight.seat], face)
            yield Label(sentence, told(highlight, match.names), replace(PARAGRAPH, align=LEFT))

    def _final_places(self, area: FRect) -> Iterator[Widget]:
        match, table = self._match, self._match.table
        height = min(_STANDING, (area.h - _SMALL_PRINT) / table.seats - _ROW_GAP)
        *lines, small_print = column(area, [*[height] * table.seats, _SMALL_PRINT], _ROW_GAP)
        for standing, line in zip(self._standings, lines, strict=True):
            seat, inner = standing.seat, line.inflate(-2 * theme.GAP, -height / 10)
            place, face, name, total = row(inner, [min(inner.h, 38), inner.h, 0, 54])
            yield Panel(line, self.app.canvas.room.panel, theme.GOLD if standing.place == 1 else theme.CLEAR)
            yield Place(place, standing.place)
            yield portrait_of(match.players[seat], face)
            yield Label(name, verbatim(match.names[seat]), NAME)
            yield Label(total, verbatim(table.totals[seat]), replace(FIGURE, align=RIGHT))
        yield Label(small_print, facts([DEAL(number=match.deal), *[AIDED()] * match.aided]), NOTE)


def _wreaths(area: FRect, count: int) -> list[FRect]:
    """Squares as large as fit, in one row or two."""
    rows = [count] if count <= _WREATHS_IN_A_ROW else [count - count // 2, count // 2]
    size = min(area.h / len(rows), area.w / rows[0])
    lines = column(area, [size] * len(rows), gap=0)
    return [
        cell for line, across in zip(lines, rows, strict=True) for cell in row(line, [size] * across, gap=0)
    ]
