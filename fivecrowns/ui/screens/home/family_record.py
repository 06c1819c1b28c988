"""Each person's record, and the history of finished games."""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.game.players import Player, told_apart
from fivecrowns.play.analysis import Analysis
from fivecrowns.play.command import Command, Item
from fivecrowns.storage.statistics import Career, careers
from fivecrowns.ui.cards.players import PlayerTile, portrait_of
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.screens.home.game_row import GameRow
from fivecrowns.ui.screens.home.unreadable_files import UnreadableFiles
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.ui.screens.review.review import ReviewPage
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.ui.toolkit.buttons import Button, choices
from fivecrowns.ui.toolkit.dialog import Dialog, Page
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel, figures, labels
from fivecrowns.ui.toolkit.styles import BODY, NAME, NOTE, SUBHEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import home as words
from fivecrowns.words.results import SCORE_SHEET
from fivecrowns.words.review import REVIEW
from fivecrowns.words.setup import CHANGE
from fivecrowns.words.text import Text, verbatim

_ROWS = 7
_Tab = Enum("_Tab", "PEOPLE GAMES")
_Do = Enum("_Do", "CHOOSE_TAB CHANGE COMPARE OPEN REVIEW")


class FamilyRecord(Page):
    pager: Pager

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._games = app.store.games.finished()
        self._careers = careers(self._games.values())
        self._choose_tab(_Tab.PEOPLE)

    def title(self) -> Text:
        return words.FAMILY_RECORD()

    def body(self, area: FRect) -> Iterator[Widget]:
        tabs, list_, pages = column(area, [36, 0, 32], gap=6)
        names = {_Tab.PEOPLE: words.PEOPLE(), _Tab.GAMES: words.GAMES()}
        yield from choices(
            around(tabs.center, 320, tabs.h), _Do.CHOOSE_TAB, names, self._tab, self._choose_tab
        )
        yield from self._people(list_, pages) if self._tab is _Tab.PEOPLE else self._history(list_)
        yield from self.pager.buttons(pages)

    def _choose_tab(self, tab: _Tab) -> None:
        self._tab, self.pager = tab, Pager(_ROWS)

    def _people(self, area: FRect, foot: FRect) -> Iterator[Widget]:
        app = self.app
        people = [(key, person.seated(key)) for key, person in app.store.people.all().items()]
        if not people:
            yield Label(area, words.NOBODY_YET(), BODY)
            return
        people.sort(key=lambda item: (-self._careers[item[0]].wins, item[1].name))
        widths = [0, *[100] * len(words.COLUMNS), 130]
        heading, *lines = column(area, [20, *[0] * _ROWS], gap=4)
        yield from labels(row(heading, widths)[1:-1], (name() for name in words.COLUMNS), NOTE)
        for line, (key, player) in zip(lines, self.pager.page_of(people), strict=False):
            career, (name, *cells, rivals) = self._careers[key], row(line, widths)
            yield Panel(line)
            change = Command(Item(_Do.CHANGE, key), CHANGE(name=player.name), partial(self._edit, key))
            yield PlayerTile(name, change, player)
            average = None if career.average is None else round(career.average)
            yield from figures(cells, [career.games, career.wins, average, career.best, career.outs])
            label, compare = (
                words.HEAD_TO_HEAD_OF(name=player.name),
                partial(app.open, HeadToHead(app, player, career)),
            )
            command = Command(Item(_Do.COMPARE, key), label, compare, enabled=bool(career.games))
            yield Button(rivals, command, caption=words.HEAD_TO_HEAD())
        spare = lines[len(people) :]
        if self._games and len(spare) > 1:
            yield Label(spare[0].move(0, 8), words.LATEST_GAMES(), SUBHEADING)
            yield from self._game_rows(spare[1:], self._games)
        yield Label(row(foot, [0, 340])[1], words.STANDARD_ONLY(), NOTE)

    def _history(self, area: FRect) -> Iterator[Widget]:
        if not self._games:
            yield Label(area, words.NO_GAME_YET(), BODY)
        yield from self._game_rows(column(area, [0] * _ROWS, gap=4), self.pager.page_of(list(self._games)))

    def _game_rows(self, lines: list[FRect], keys: Iterable[str]) -> Iterator[Widget]:
        for line, key in zip(lines, keys, strict=False):
            command = Command(Item(_Do.OPEN, key), SCORE_SHEET(), partial(self._open_game, key))
            yield GameRow(line, command, self._games[key])

    def _edit(self, key: str) -> None:
        self.app.open(PersonEditor(self.app, key))

    def _open_game(self, key: str) -> None:
        review = Command(_Do.REVIEW, REVIEW(), partial(self._review, key))
        self.app.open(ScoreSheet(self.app, self._games[key].sheet, review))

    def _review(self, key: str) -> None:
        app, record = self.app, self.app.store.games.record_of(key)
        if record:
            app.open(ReviewPage(app, self._games[key].sheet, Analysis(record, app.thinker)))
        else:
            app.open(UnreadableFiles(app))


class HeadToHead(Dialog):
    pager: Pager

    def __init__(self, app: Host, player: Player, career: Career) -> None:
        super().__init__(app)
        self._player, self._career = player, career
        self._rows = min(len(career.rivalries), _ROWS)
        self.size = (760, 216 + 52 * self._rows)
        self.pager = Pager(_ROWS)

    def title(self) -> Text:
        return words.HEAD_TO_HEAD_OF(name=self._player.name)

    def body(self, area: FRect) -> Iterator[Widget]:
        heading, *lines, pages = column(area, [20, *[0] * self._rows, 32], gap=4)
        widths = [48, 0, 130, 130, 80]
        yield from labels(row(heading, widths)[2:], (name() for name in words.RIVALRY_COLUMNS), NOTE)
        rivalries = sorted(
            self._career.rivalries.values(), key=lambda each: -each.ahead - each.behind - each.level
        )
        shown = self.pager.page_of(rivalries)
        rivals = told_apart(self.app.store.up_to_date(each.rival for each in shown))
        for line, each, rival in zip(lines, shown, rivals, strict=False):
            face, name, *cells = row(line, widths)
            yield Panel(line)
            yield portrait_of(rival, face.inflate(-6, -6))
            yield Label(name, verbatim(rival.name), NAME)
            yield from figures(cells, [each.ahead, each.behind, each.level])
        yield from self.pager.buttons(pages)
