"""The end of a game: the crowning, and the final standings."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum

from pygame import FRect

from fivecrowns.play.command import Action, Command
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import flourish
from fivecrowns.ui.art.pictures import crown
from fivecrowns.ui.cards.confetti import Confetti
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.cards.sprite import ease_out
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.render.typeset import RIGHT
from fivecrowns.ui.screens.review.review import ReviewPage
from fivecrowns.ui.screens.scores.score_sheet import score_sheet
from fivecrowns.ui.toolkit.buttons import button_row
from fivecrowns.ui.toolkit.common import main_menu
from fivecrowns.ui.toolkit.dialog import FOOT
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Drawing, Label, Panel, Picture
from fivecrowns.ui.toolkit.styles import BODY, HEADING, NAME, STRONG
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import descriptions
from fivecrowns.words import results as words
from fivecrowns.words.review import REVIEW
from fivecrowns.words.text import NOTHING, verbatim

_Do = Enum("_Do", "REVIEW PLAY_AGAIN")


class Winner(Scene):
    def __init__(self, app: Host, match: Match, play_again: Action) -> None:
        super().__init__(app)
        self._match, self._play_again = match, play_again
        self._confetti = Confetti()
        self._age = 0.0
        app.sound("crown")

    def update(self, seconds: float) -> bool:
        self._age += self.app.motion(seconds)
        return self._confetti.update(self.app.motion(seconds))

    def build(self) -> Iterator[Widget]:
        app, match, table = self.app, self._match, self._match.table
        body, buttons = column(self.stage, [0, FOOT], gap=14)
        throne, standings = row(body, [520, 400], gap=30)
        _, faces, title, rule, note = column(throne, [90, 220, 90, 16, 28])
        winners = table.leaders
        width = min(faces.h, faces.w / len(winners) - 6)
        for seat, cell in zip(winners, row(faces, [width] * len(winners), gap=6), strict=True):
            picture = portrait_of(match.players[seat], cell)
            yield picture
            yield Drawing(picture.rect, self._draw_crown, descriptions.CROWN())
        crowning = words.crowning([match.names[seat] for seat in winners])
        yield Label(title, crowning, replace(HEADING, size=40, wrap=True))
        yield Picture(around(rule.center, 260, 18), flourish, NOTHING)
        how = words.WITH_POINTS_AFTER_TIEBREAK if table.tiebreak else words.WITH_POINTS
        yield Label(note, how(table.totals[winners[0]]), replace(BODY, size=theme.TEXT_LARGE))
        yield from self._standings(standings)
        commands = (
            main_menu(app.go_home),
            score_sheet(app, match.sheet),
            Command(_Do.REVIEW, REVIEW(), lambda: app.open(ReviewPage(app, match.players, match.record))),
            Command(_Do.PLAY_AGAIN, words.PLAY_AGAIN(), self._play_again),
        )
        yield from button_row(buttons, commands)

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        self._confetti.draw(canvas)

    def _standings(self, area: FRect) -> Iterator[Widget]:
        table, places = self._match.table, self._match.sheet.places
        order = sorted(range(table.seats), key=places.__getitem__)
        height = min(60, area.h / table.seats - 4)
        for seat, line in zip(order, column(area, [height] * table.seats, gap=4), strict=True):
            yield Panel(
                line, self.app.canvas.room.panel, theme.GOLD if seat in table.leaders else theme.CLEAR
            )
            place, face, name, total = row(line.inflate(-20, -6), [26, height - 6, 0, 60])
            yield Label(place, verbatim(places[seat]), STRONG)
            yield portrait_of(self._match.players[seat], face)
            yield Label(name, verbatim(self._match.names[seat]), NAME)
            yield Label(
                total, verbatim(table.totals[seat]), replace(STRONG, size=theme.TEXT_LARGE, align=RIGHT)
            )

    def _draw_crown(self, canvas: Canvas, face: FRect) -> None:
        still_to_fall = (1 - ease_out(self._age / theme.CROWNING)) * 300
        canvas.art(crown, around((face.centerx, face.y - face.w * 0.13 - still_to_fall), face.w * 0.62, 1))
