"""The end of a game: the crowning, and the final standings."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.game.events import GameEnded
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import flourish
from fivecrowns.ui.art.pictures import crown
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import around, column, row
from fivecrowns.ui.motion.confetti import Confetti
from fivecrowns.ui.motion.sprite import ease_out
from fivecrowns.ui.scene import Scene
from fivecrowns.ui.scenes.review import ReviewPage
from fivecrowns.ui.scenes.score_sheet import ScoreSheet
from fivecrowns.ui.table.words import counted
from fivecrowns.ui.text.typeset import RIGHT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, button_row
from fivecrowns.ui.widgets.static import (
    BODY,
    HEADING,
    NAME,
    STRONG,
    Drawing,
    Label,
    Panel,
    Picture,
    portrait_of,
)
from fivecrowns.words.events import sentence

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class Winner(Scene):
    def __init__(self, app: "App", match: Match, play_again: Action) -> None:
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
        body, buttons = column(self.stage, [0, theme.BUTTON_HEIGHT + 4], gap=14)
        throne, standings = row(body, [520, 400], gap=30)
        _, faces, title, rule, note = column(throne, [90, 220, 90, 16, 28])
        winners = table.leaders
        width = min(faces.h, faces.w / len(winners) - 6)
        for seat, cell in zip(winners, row(faces, [width] * len(winners), gap=6), strict=True):
            picture = portrait_of(match.players[seat], cell)
            yield picture
            yield Drawing(picture.rect, self._draw_crown)
        yield Label(
            title, f"{sentence(GameEnded(winners), match.names)}!", replace(HEADING, size=40, wrap=True)
        )
        yield Picture(around(rule.center, 260, 18), flourish)
        how = ", after a tiebreak" if table.tiebreak else ""
        yield Label(
            note,
            f"with {counted(table.totals[winners[0]], 'point')}{how}",
            replace(BODY, size=theme.TEXT_LARGE),
        )
        yield from self._standings(standings)
        sheet = ScoreSheet(app, match.sheet)
        actions = {
            "Main menu": app.go_home,
            "Score sheet": lambda: app.open(sheet),
            "Review": lambda: app.open(ReviewPage(app, match.players, match.record)),
            "Play again": self._play_again,
        }
        yield from button_row(buttons, actions)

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
            yield Label(place, str(places[seat]), STRONG)
            yield portrait_of(self._match.players[seat], face)
            yield Label(name, self._match.names[seat], NAME)
            yield Label(total, str(table.totals[seat]), replace(STRONG, size=theme.TEXT_LARGE, align=RIGHT))

    def _draw_crown(self, canvas: Canvas, face: FRect) -> None:
        still_to_fall = (1 - ease_out(self._age / theme.CROWNING)) * 300
        canvas.art(crown, around((face.centerx, face.y - face.w * 0.13 - still_to_fall), face.w * 0.62, 1))
