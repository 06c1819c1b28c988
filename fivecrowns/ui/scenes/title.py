"""The first screen."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.art.poster import poster
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.scene import Scene
from fivecrowns.ui.scenes.family_record import FamilyRecord
from fivecrowns.ui.scenes.latest_game import latest_game
from fivecrowns.ui.scenes.lesson import LessonTable
from fivecrowns.ui.scenes.new_game import NewGame
from fivecrowns.ui.scenes.rule_book import RuleBook
from fivecrowns.ui.scenes.saved_games import SavedGames, Unreadable
from fivecrowns.ui.scenes.settings import SettingsPage
from fivecrowns.ui.scenes.solitaire_page import SolitairePage
from fivecrowns.ui.table.words import counted
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.static import Drawing

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class Title(Scene):
    def build(self) -> Iterator[Widget]:
        hero, menu = row(self.stage, [620, 300], gap=36)
        yield Drawing(hero, _draw_poster)
        lines = self._menu()
        for number, (rect, actions) in enumerate(
            zip(column(menu, [58, *[46] * (len(lines) - 1)]), lines, strict=True)
        ):
            for cell, (text, action) in zip(row(rect, [0] * len(actions)), actions.items(), strict=True):
                size = theme.TEXT_LARGE if len(actions) == 1 else theme.TEXT
                yield Button(cell, text, action, primary=not number, size=size)
        if paths := self.app.store.unreadable():
            notice = FRect(menu.x, menu.bottom - 34, menu.w, 34)
            folders = any(path.suffix != ".json" for path in paths)
            what = "Some saved files" if folders else counted(len(paths), "saved file")
            text = f"{what} could not be read"
            yield Button(notice, text, self._opener(Unreadable), size=theme.TEXT_SMALL, id="Unreadable")

    def _menu(self) -> list[dict[str, Action]]:
        app, opener = self.app, self._opener
        lines: list[dict[str, Action]] = [{"New game": opener(NewGame)}, {"Solitaire": opener(SolitairePage)}]
        if resume := latest_game(app):
            lines.insert(0, {"Continue": resume})
        if app.store.games.unfinished():
            lines.append({"Saved games": opener(SavedGames), "Family record": opener(FamilyRecord)})
        else:
            lines.append({"Family record": opener(FamilyRecord)})
        return [
            *lines,
            {"Learn to play": opener(LessonTable), "Rules": opener(RuleBook)},
            {"Settings": opener(SettingsPage), "Quit": app.quit},
        ]

    def _opener(self, kind: Callable[["App"], Scene]) -> Action:
        return lambda: self.app.open(kind(self.app))

    def interrupt(self) -> None:
        super().interrupt()
        self.focus = ""  # on coming back, Enter continues the game

    def escape(self) -> None:
        """There is nothing to go back to."""


def _draw_poster(canvas: Canvas, rect: FRect) -> None:
    canvas.place(canvas.picture(poster, canvas.px(rect.w), canvas.deck, canvas.room), rect.center)
