"""The unfinished games."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.play.command import Command, Item
from fivecrowns.play.pad import Pad
from fivecrowns.storage.shelf import Listed
from fivecrowns.storage.store import Store
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.screens.game.table import resume_match
from fivecrowns.ui.screens.home.game_row import GameRow
from fivecrowns.ui.screens.home.unreadable_files import UnreadableFiles
from fivecrowns.ui.screens.pad.board import show_pad
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import back, keep
from fivecrowns.ui.toolkit.dialog import Page, Question
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common
from fivecrowns.words import home as words
from fivecrowns.words.text import Text

_Do = Enum("_Do", "CONTINUE DELETE")
_ROWS = 7


def unfinished(store: Store) -> dict[str, Listed]:
    """On the screen and with real cards, the latest first."""
    games: dict[str, Listed] = {**store.games.unfinished(), **store.pads.unfinished()}
    return dict(sorted(games.items(), key=lambda item: item[1].recency, reverse=True))


def resume_game(app: Host, key: str) -> None:
    if pad := Pad.resume(key, app.store):
        show_pad(app, pad)
        return
    resume_match(app, key)
    if app.store.is_unreadable(key):
        app.go(UnreadableFiles(app))


class SavedGames(Page):
    pager: Pager

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._games = unfinished(app.store)
        self.pager = Pager(_ROWS)

    def title(self) -> Text:
        return words.UNFINISHED_GAMES()

    def body(self, area: FRect) -> Iterator[Widget]:
        *lines, pages = column(area, [*[0] * _ROWS, 34], gap=6)
        for line, key in zip(lines, self.pager.page_of(list(self._games)), strict=False):
            game, delete = row(line, [0, 90], gap=6)
            resume = Command(Item(_Do.CONTINUE, key), common.CONTINUE(), partial(resume_game, self.app, key))
            yield GameRow(game, resume, self._games[key])
            yield Button(
                delete, Command(Item(_Do.DELETE, key), words.DELETE(), partial(self._ask_to_delete, key))
            )
        yield from self.pager.buttons(pages)

    def buttons(self) -> Sequence[Command]:
        return [back(self.close)]

    def _ask_to_delete(self, key: str) -> None:
        answers = Command(_Do.DELETE, words.DELETE(), partial(self._delete, key)), keep()
        self.app.open(Question(self.app, words.DELETE_TITLE(), words.DELETE_TEXT(), answers))

    def _delete(self, key: str) -> None:
        store = self.app.store
        (store.pads if self._games[key].sheet.real_cards else store.games).delete(key)
        if self.app.store.is_unreadable(key):
            self.app.open(UnreadableFiles(self.app))
        self._games = unfinished(self.app.store)
