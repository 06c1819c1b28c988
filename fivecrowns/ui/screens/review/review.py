"""The review of a finished game: the costliest moves first, then play beside luck."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.coach.review import Decision, Review
from fivecrowns.core.arranging import arranged
from fivecrowns.game.actions import Draw
from fivecrowns.game.players import Player
from fivecrowns.game.record import Game, Record
from fivecrowns.game.sheet import Sheet
from fivecrowns.play.analysis import Analysis
from fivecrowns.play.command import Command, Item
from fivecrowns.ui import theme
from fivecrowns.ui.cards.card_row import CardRow
from fivecrowns.ui.cards.players import PlayerTile, portrait_of
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.screens.review.replay import Replay
from fivecrowns.ui.screens.review.retry import Retry
from fivecrowns.ui.screens.scores.race_chart import RaceChart
from fivecrowns.ui.toolkit.buttons import Button, choices
from fivecrowns.ui.toolkit.common import cancel, done
from fivecrowns.ui.toolkit.dialog import Page
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel, figures, labels
from fivecrowns.ui.toolkit.styles import BODY, NAME, NOTE, SIDE_NOTE, SUBHEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common
from fivecrowns.words import review as words
from fivecrowns.words.table import round_name, wilds
from fivecrowns.words.text import Text, verbatim

_Tab = Enum("_Tab", "MOMENTS SUMMARY")
_Do = Enum("_Do", "CHOOSE_TAB CHOOSE_SEAT RETRY STEP_THROUGH")
_MOMENTS = 3
_SUMMARY_ROWS = 7
_SEATS_WITH_CHART = 4


class ReviewPage(Page):
    pager: Pager

    def __init__(self, app: Host, players: Sequence[Player], record: Record) -> None:
        super().__init__(app)
        self._players, self._analysis = players, Analysis(record, app.thinker)
        self._people = [seat for seat, player in enumerate(players) if not player.level] or [0]
        self._seat = self._people[0]
        self._choose_tab(_Tab.MOMENTS)

    def update(self, seconds: float) -> bool:
        if self._analysis.poll():
            self.focus = None
            self.app.refresh()
        return False

    def title(self) -> Text:
        return words.REVIEW()

    def body(self, area: FRect) -> Iterator[Widget]:
        if not (review := self._analysis.review):
            yield from self._progress(area)
            return
        tabs, rest = column(area, [36, 0], gap=8)
        names = {_Tab.MOMENTS: words.COSTLIEST_MOVES(), _Tab.SUMMARY: words.PLAY_AND_LUCK()}
        yield from choices(
            around(tabs.center, 380, tabs.h), _Do.CHOOSE_TAB, names, self._tab, self._choose_tab
        )
        yield from self._moments(rest, review) if self._tab is _Tab.MOMENTS else self._summary(rest, review)

    def buttons(self) -> Sequence[Command]:
        if not self._analysis.review:
            return [cancel(self.close)]
        return [
            Command(_Do.STEP_THROUGH, words.STEP_THROUGH(), partial(self._replay, (0, 0))),
            done(self.close),
        ]

    def _choose_tab(self, tab: _Tab) -> None:
        self._tab, self.pager = tab, Pager(_MOMENTS if tab is _Tab.MOMENTS else _SUMMARY_ROWS)

    def _choose_seat(self, seat: int) -> None:
        self._seat = seat
        self._choose_tab(self._tab)

    def _progress(self, area: FRect) -> Iterator[Widget]:
        label, bar = column(around(area.center, 520, 90), [30, 22], gap=16)
        yield Label(label, words.GOING_OVER(), SUBHEADING)
        yield Panel(bar, theme.SHADE, theme.HAIRLINE)
        yield Panel(
            FRect(bar.topleft, (max(bar.h, bar.w * self._analysis.progress), bar.h)), theme.GOLD_BRIGHT
        )

    def _moments(self, area: FRect, review: Review) -> Iterator[Widget]:
        people, *lines, pages = column(area, [46, *[0] * _MOMENTS, 32], gap=6)
        width = min(220, people.w / len(self._people) - 6)
        for cell, seat in zip(row(people, [width] * len(self._people), gap=6), self._people, strict=True):
            player = self._players[seat]
            choose = partial(self._choose_seat, seat)
            command = Command(Item(_Do.CHOOSE_SEAT, seat), words.MOVES_OF(name=player.name), choose)
            yield PlayerTile(cell, command, player, chosen=seat == self._seat)
        if not (mistakes := review.mistakes(self._seat)):
            yield Label(lines[1], words.NO_COSTLY_MOVE(name=self._players[self._seat].name), SUBHEADING)
        for line, decision in zip(lines, self.pager.page_of(mistakes), strict=False):
            yield from self._moment(line, decision)
        yield from self.pager.buttons(pages)

    def _moment(self, line: FRect, decision: Decision) -> Iterator[Widget]:
        game = self._analysis.rounds[decision.round][decision.step]
        table, hand = game.table, game.state.hands[decision.move.seat]
        yield Panel(line)
        about, cards, button = row(line.inflate(-28, -20), [250, 0, 130], gap=14)
        when, wild, cost = column(about, [26, 20, 24], gap=0)
        yield Label(when, round_name(table), replace(SUBHEADING, align=LEFT))
        yield Label(wild, wilds(table.wild), SIDE_NOTE)
        what = words.DRAW_COST if isinstance(decision.move, Draw) else words.DISCARD_COST
        yield Label(cost, what(points=decision.grade.lost), NAME)
        yield CardRow(cards, arranged(hand, table.wild), table.wild)
        retry = partial(self._retry, game, decision)
        command = Command(Item(_Do.RETRY, (decision.round, decision.step)), common.TRY_AGAIN(), retry)
        yield Button(around(button.center, button.w, 46), command, primary=True)

    def _summary(self, area: FRect, review: Review) -> Iterator[Widget]:
        game, count = self._analysis.rounds[-1][-1], len(self._players)
        totals = game.table.totals
        shown = self.pager.page_of(sorted(range(count), key=totals.__getitem__))
        if count <= _SEATS_WITH_CHART:
            heading, *lines, key, chart = column(area, [20, *[42] * count, 44, 0], gap=4)
            sheet = Sheet(tuple(self._players), game.table.rules, game.record.first_dealer, game.table.scores)
            yield from RaceChart(sheet).widgets(chart)
        else:
            heading, *lines, pages, key = column(area, [20, *[0] * min(count, _SUMMARY_ROWS), 30, 40], gap=4)
            yield from self.pager.buttons(pages)
        widths = [44, 0, *[126] * len(words.COLUMNS)]
        yield from labels(row(heading, widths)[2:], (name() for name in words.COLUMNS), NOTE)
        for line, seat in zip(lines, shown, strict=False):
            (face, name, *cells), luck, player = row(line, widths), review.luck[seat], self._players[seat]
            yield Panel(line)
            yield portrait_of(player, face.inflate(-6, -6))
            yield Label(
                name,
                words.COMPUTERS[player.level](name=player.name) if player.level else verbatim(player.name),
                NAME,
            )
            draws = f"{round(luck.draws):+}".replace("-", "−")
            lost = round(review.points_lost(seat))
            yield from figures(cells, [totals[seat], lost, luck.wilds, f"{luck.expected_wilds:.1f}", draws])
        yield Label(key, words.KEY(), replace(BODY, size=theme.TEXT_COMPACT, wrap=True))

    def _retry(self, game: Game, decision: Decision) -> None:
        replay = partial(self._replay, (decision.round, decision.step + 1))
        self.app.open(Retry(self.app, self._players, game, decision, replay))

    def _replay(self, at: tuple[int, int]) -> None:
        assert self._analysis.review
        self.app.open(Replay(self.app, self._players, self._analysis.rounds, self._analysis.review, at))
