"""The dialog that lists the unfinished games."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.commands import Command, Item
from fivecrowns.play.pad.pad import Pad
from fivecrowns.storage.games.game_store import latest_first
from fivecrowns.storage.games.stored_game import TableGame
from fivecrowns.storage.store import Store
from fivecrowns.ui import theme
from fivecrowns.ui.render.geometry import column, row, span
from fivecrowns.ui.screens.game.table import resume_match
from fivecrowns.ui.screens.home.game_row import MAX_ROW_HEIGHT, GameRow
from fivecrowns.ui.screens.home.unreadable_files import UnreadableFiles
from fivecrowns.ui.screens.pad.board import show_pad
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import keep
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.icons import Icon
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common
from fivecrowns.words.challenges.daily import SEEN_COUNTS_AS_HELP
from fivecrowns.words.home import title as words
from fivecrowns.words.text import NOTHING, Text, sentences

_Do = Enum("_Do", "CONTINUE DELETE")
_ROWS, _WIDTH = 7, 948


def unfinished(store: Store) -> dict[str, TableGame]:
    """Returns the unfinished games and score pads by key, the latest first."""
    games: dict[str, TableGame] = {**store.games.unfinished(), **store.pads.unfinished()}
    return latest_first(games)


def resume_game(app: Host, key: str) -> None:
    if pad := Pad.resume(key, app.store):
        show_pad(app, pad)
        return
    resume_match(app, key)
    if app.store.is_unreadable(key):
        app.go(UnreadableFiles(app))


class SavedGames(Dialog):
    pager: Pager

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._games = unfinished(app.store)
        self.pager = Pager(_ROWS)

    def follow(self) -> None:
        self._rows = self.pager.most_shown(list(self._games))
        self.fit(_WIDTH, span([MAX_ROW_HEIGHT] * self._rows, theme.LIST_GAP) + self.pager.height + theme.GAP)

    def title(self) -> Text:
        return words.SAVED_GAMES()

    def body(self, area: FRect) -> Iterator[Widget]:
        area, pages = self.pager.split(area.inflate(0, -theme.GAP))
        lines = column(area, [0] * self._rows, theme.LIST_GAP)
        for line, key in zip(lines, self.pager.page_of(list(self._games)), strict=False):
            game, delete = row(line, [0, 110], theme.LIST_GAP)
            resume = Command(Item(_Do.CONTINUE, key), common.CONTINUE(), partial(resume_game, self.app, key))
            yield GameRow(game, resume, self.app.store.with_present_names(self._games[key]))
            yield Button(
                delete, Command(Item(_Do.DELETE, key), words.DELETE(), partial(self._ask_to_delete, key))
            )
        yield from self.pager.buttons(pages)

    def _ask_to_delete(self, key: str) -> None:
        answers = Command(_Do.DELETE, words.DELETE(), partial(self._delete, key)), keep()
        text = sentences(
            words.DELETE_TEXT(), SEEN_COUNTS_AS_HELP() if self._games[key].sheet.daily else NOTHING
        )
        self.app.open(Question(self.app, words.DELETE_TITLE(), text, answers, art=Icon.BIN))

    def _delete(self, key: str) -> None:
        store = self.app.store
        (store.pads if self._games[key].sheet.real_cards else store.games).delete(key)
        if self.app.store.is_unreadable(key):
            self.app.open(UnreadableFiles(self.app))
        self._games = unfinished(self.app.store)
        if not self._games:
            self.close()
