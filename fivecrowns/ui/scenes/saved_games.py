"""The unfinished games, and the files that could not be read."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.play.match import Match
from fivecrowns.ui.dialog import Dialog, Page, Question
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.scenes.table import TableScene
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.game_row import GameRow
from fivecrowns.ui.widgets.pager import Pager
from fivecrowns.ui.widgets.static import NAME, PARAGRAPH, SIDE_NOTE, Label
from fivecrowns.words.storage import unreadable

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_ROWS = 7


def resume_game(app: "App", key: str) -> None:
    if match := Match.resume(key, app.thinker, app.store):
        app.go(TableScene(app, match))
    elif app.store.is_unreadable(key):
        app.go(Unreadable(app))
    else:
        text = "Another window of Five Crowns has just continued or deleted it."
        app.go(Question(app, "That game has moved", text, {"OK": None}))


class SavedGames(Page):
    title = "Unfinished games"
    pager: Pager

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._games = app.store.games.unfinished()
        self.pager = Pager(_ROWS)

    def body(self, area: FRect) -> Iterator[Widget]:
        *lines, pages = column(area, [*[0] * _ROWS, 34], gap=6)
        for line, key in zip(lines, self.pager.page_of(list(self._games)), strict=False):
            game, delete = row(line, [0, 90], gap=6)
            yield GameRow(
                game, "", partial(resume_game, self.app, key), self._games[key], id=f"Continue {key}"
            )
            yield Button(delete, "Delete", partial(self._ask_to_delete, key), id=f"Delete {key}")
        yield from self.pager.buttons(pages)

    def actions(self) -> Mapping[str, Action]:
        return {"Back": self.close}

    def _ask_to_delete(self, key: str) -> None:
        answers = {"Delete": partial(self._delete, key), "Keep": None}
        self.app.open(Question(self.app, "Delete this game?", "It cannot be brought back.", answers))

    def _delete(self, key: str) -> None:
        self.app.store.games.delete(key)
        if self.app.store.is_unreadable(key):
            self.app.open(Unreadable(self.app))
        self._games = self.app.store.games.unfinished()


class Unreadable(Dialog):
    title = "Files that could not be read"
    size = (820, 540)
    pager: Pager

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.pager = Pager(4)

    def body(self, area: FRect) -> Iterator[Widget]:
        store = self.app.store
        where, *lines, pages = column(area, [66, 0, 0, 0, 0, 32], gap=6)
        text = f"They are left as they were, and all else works as usual. They are in {store.folder}"
        yield Label(where, text, PARAGRAPH)
        files = list(store.unreadable().items())[::-1]
        for line, (path, why) in zip(lines, self.pager.page_of(files), strict=False):
            name, reason = column(line, [22, 0], gap=0)
            yield Label(name, str(path.relative_to(store.folder)), NAME)
            yield Label(reason, unreadable(why)[:240], SIDE_NOTE)
        yield from self.pager.buttons(pages)
