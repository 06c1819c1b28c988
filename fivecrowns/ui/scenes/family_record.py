"""Each person's record, and the history of finished games."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.game.players import Player
from fivecrowns.storage.statistics import Career, careers
from fivecrowns.ui.dialog import Dialog, Page
from fivecrowns.ui.geometry import around, column, row
from fivecrowns.ui.scenes.people import PersonEditor
from fivecrowns.ui.scenes.review import ReviewPage
from fivecrowns.ui.scenes.saved_games import Unreadable
from fivecrowns.ui.scenes.score_sheet import ScoreSheet
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Button, choices
from fivecrowns.ui.widgets.game_row import GameRow
from fivecrowns.ui.widgets.pager import Pager
from fivecrowns.ui.widgets.static import (
    BODY,
    FIGURE,
    NAME,
    NOTE,
    SUBHEADING,
    Label,
    Panel,
    labels,
    portrait_of,
)
from fivecrowns.ui.widgets.tiles import PlayerTile

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_ROWS = 7
_COLUMNS = ("Games", "Wins", "Average*", "Best game*", "Out first")


class FamilyRecord(Page):
    title = "Family record"
    pager: Pager

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._games = app.store.games.finished()
        self._careers = careers(self._games.values())
        self._choose_tab("People")

    def body(self, area: FRect) -> Iterator[Widget]:
        tabs, list_, pages = column(area, [36, 0, 32], gap=6)
        names = {name: name for name in ("People", "Games")}
        yield from choices(around(tabs.center, 320, tabs.h), names, self._tab, self._choose_tab)
        yield from self._people(list_, pages) if self._tab == "People" else self._history(list_)
        yield from self.pager.buttons(pages)

    def _choose_tab(self, tab: str) -> None:
        self._tab, self.pager = tab, Pager(_ROWS)

    def _people(self, area: FRect, foot: FRect) -> Iterator[Widget]:
        app = self.app
        people = [(key, person.seated(key)) for key, person in app.store.people.all().items()]
        if not people:
            yield Label(area, "Nobody has played yet.", BODY)
            return
        people.sort(key=lambda item: (-self._careers[item[0]].wins, item[1].name))
        widths = [0, *[100] * len(_COLUMNS), 130]
        heading, *lines = column(area, [20, *[0] * _ROWS], gap=4)
        yield from labels(row(heading, widths)[1:-1], _COLUMNS, NOTE)
        for line, (key, player) in zip(lines, self.pager.page_of(people), strict=False):
            career, (name, *figures, rivals) = self._careers[key], row(line, widths)
            yield Panel(line)
            yield PlayerTile(name, "", partial(self._edit, key), player, id=f"Change {player.name}")
            average = None if career.average is None else round(career.average)
            yield from labels(figures, [career.games, career.wins, average, career.best, career.outs], FIGURE)
            compare = partial(app.open, HeadToHead(app, player, career))
            yield Button(
                rivals, "Head to head", compare, id=f"Rivals of {player.name}", enabled=bool(career.games)
            )
        spare = lines[len(people) :]
        if self._games and len(spare) > 1:
            yield Label(spare[0].move(0, 8), "Latest games", SUBHEADING)
            yield from self._game_rows(spare[1:], self._games)
        yield Label(row(foot, [0, 340])[1], "* Standard games only: 11 rounds, no house rules", NOTE)

    def _history(self, area: FRect) -> Iterator[Widget]:
        if not self._games:
            yield Label(area, "No game has been finished yet.", BODY)
        yield from self._game_rows(column(area, [0] * _ROWS, gap=4), self.pager.page_of(list(self._games)))

    def _game_rows(self, lines: list[FRect], keys: Iterable[str]) -> Iterator[Widget]:
        for line, key in zip(lines, keys, strict=False):
            yield GameRow(line, "", partial(self._open_game, key), self._games[key], id=f"Game {key}")

    def _edit(self, key: str) -> None:
        self.app.open(PersonEditor(self.app, key))

    def _open_game(self, key: str) -> None:
        self.app.open(ScoreSheet(self.app, self._games[key].sheet, partial(self._review, key)))

    def _review(self, key: str) -> None:
        app, record = self.app, self.app.store.games.record_of(key)
        app.open(ReviewPage(app, self._games[key].players, record) if record else Unreadable(app))


class HeadToHead(Dialog):
    pager: Pager

    def __init__(self, app: "App", player: Player, career: Career) -> None:
        super().__init__(app)
        self.title, self._career = f"{player.name}, head to head", career
        self._rows = min(len(career.rivalries), _ROWS)
        self.size = (760, 216 + 52 * self._rows)
        self.pager = Pager(_ROWS)

    def body(self, area: FRect) -> Iterator[Widget]:
        heading, *lines, pages = column(area, [20, *[0] * self._rows, 32], gap=4)
        widths = [48, 0, 130, 130, 80]
        yield from labels(row(heading, widths)[2:], ["Finished ahead", "Finished behind", "Tied"], NOTE)
        rivalries = sorted(
            self._career.rivalries.values(), key=lambda each: -each.ahead - each.behind - each.level
        )
        shown = self.pager.page_of(rivalries)
        for line, each, rival in zip(
            lines, shown, self.app.store.up_to_date(e.rival for e in shown), strict=False
        ):
            face, name, *figures = row(line, widths)
            yield Panel(line)
            yield portrait_of(rival, face.inflate(-6, -6))
            yield Label(name, rival.name, NAME)
            yield from labels(figures, [each.ahead, each.behind, each.level], FIGURE)
        yield from self.pager.buttons(pages)
