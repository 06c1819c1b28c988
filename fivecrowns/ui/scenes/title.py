"""The first screen."""

from collections.abc import Iterator

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.art.poster import poster
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.scene import Scene
from fivecrowns.ui.scenes.new_game import NewGame
from fivecrowns.ui.scenes.settings import SettingsPage
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.static import Drawing


class Title(Scene):
    def build(self) -> Iterator[Widget]:
        app = self.app
        hero, menu = row(self.stage, [620, 270], gap=40)
        yield Drawing(hero, _draw_poster)
        actions: dict[str, Action] = {
            "New game": lambda: app.open(NewGame(app)),
            "Settings": lambda: app.open(SettingsPage(app)),
            "Quit": app.quit,
        }
        cells = column(menu, [58, *[46] * (len(actions) - 1)])
        for cell, (text, action) in zip(cells, actions.items(), strict=True):
            yield Button(cell, text, action, primary=cell is cells[0], size=theme.TEXT_LARGE)

    def escape(self) -> None:
        """There is nothing to go back to."""


def _draw_poster(canvas: Canvas, rect: FRect) -> None:
    canvas.place(canvas.picture(poster, canvas.px(rect.w), canvas.deck, canvas.room), rect.center)
