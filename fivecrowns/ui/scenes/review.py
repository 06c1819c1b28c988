"""The review of a finished game: the costliest moves first, then play beside luck."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.coach.review import Decision, Review
from fivecrowns.core.grouping import arranged
from fivecrowns.game.actions import Draw
from fivecrowns.game.players import Player
from fivecrowns.game.record import Game, Record
from fivecrowns.game.sheet import Sheet
from fivecrowns.play.analysis import Analysis
from fivecrowns.ui import theme
from fivecrowns.ui.dialog import Page
from fivecrowns.ui.geometry import around, column, row
from fivecrowns.ui.scenes.replay import Replay
from fivecrowns.ui.scenes.retry import Retry
from fivecrowns.ui.table import words
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button, choices
from fivecrowns.ui.widgets.card_row import CardRow
from fivecrowns.ui.widgets.pager import Pager
from fivecrowns.ui.widgets.race_chart import RaceChart
from fivecrowns.ui.widgets.static import (
    BODY,
    FIGURE,
    NAME,
    NOTE,
    SIDE_NOTE,
    SUBHEADING,
    Label,
    Panel,
    labels,
    portrait_of,
)
from fivecrowns.ui.widgets.tiles import PlayerTile

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_TABS = ("Costliest moves", "Play and luck")
_MOMENTS = 3
_SUMMARY_ROWS = 7
_SEATS_WITH_CHART = 4
_COLUMNS = ("Score", "Points lost by play", "Wilds got", "Wilds expected", "Luck of the draws")
_KEY = (
    "Play is judged only by what each player could see. Luck of the draws is the points that cards from the "
    "draw pile saved (+) or cost (−), beside an average card. "
    "Computers see no more than you do."
)


class ReviewPage(Page):
    title = "Review"
    pager: Pager

    def __init__(self, app: "App", players: Sequence[Player], record: Record) -> None:
        super().__init__(app)
        self._players, self._analysis = players, Analysis(record, app.thinker)
        self._people = [seat for seat, player in enumerate(players) if not player.level] or [0]
        self._seat = self._people[0]
        self._choose_tab(_TABS[0])

    def update(self, seconds: float) -> bool:
        if self._analysis.poll():
            self.focus = ""
            self.app.refresh()
        return False

    def body(self, area: FRect) -> Iterator[Widget]:
        if not (review := self._analysis.review):
            yield from self._progress(area)
            return
        tabs, rest = column(area, [36, 0], gap=8)
        yield from choices(
            around(tabs.center, 380, tabs.h), {tab: tab for tab in _TABS}, self._tab, self._choose_tab
        )
        yield from self._moments(rest, review) if self._tab == _TABS[0] else self._summary(rest, review)

    def actions(self) -> Mapping[str, Action]:
        if not self._analysis.review:
            return {"Cancel": self.close}
        return {"Step through the game": partial(self._replay, (0, 0)), "Done": self.close}

    def _choose_tab(self, tab: str) -> None:
        self._tab, self.pager = tab, Pager(_MOMENTS if tab == _TABS[0] else _SUMMARY_ROWS)

    def _choose_seat(self, seat: int) -> None:
        self._seat = seat
        self._choose_tab(self._tab)

    def _progress(self, area: FRect) -> Iterator[Widget]:
        label, bar = column(around(area.center, 520, 90), [30, 22], gap=16)
        yield Label(label, "Going over every move…", SUBHEADING)
        yield Panel(bar, theme.SHADE, theme.HAIRLINE)
        yield Panel(
            FRect(bar.topleft, (max(bar.h, bar.w * self._analysis.progress), bar.h)), theme.GOLD_BRIGHT
        )

    def _moments(self, area: FRect, review: Review) -> Iterator[Widget]:
        people, *lines, pages = column(area, [46, *[0] * _MOMENTS, 32], gap=6)
        width = min(220, people.w / len(self._people) - 6)
        for cell, seat in zip(row(people, [width] * len(self._people), gap=6), self._people, strict=True):
            player = self._players[seat]
            yield PlayerTile(
                cell,
                "",
                partial(self._choose_seat, seat),
                player,
                id=f"Moves of {player.name}",
                chosen=seat == self._seat,
            )
        if not (mistakes := review.mistakes(self._seat)):
            yield Label(
                lines[1], f"{self._players[self._seat].name} made no costly move. Well played!", SUBHEADING
            )
        for line, decision in zip(lines, self.pager.page_of(mistakes), strict=False):
            yield from self._moment(line, decision)
        yield from self.pager.buttons(pages)

    def _moment(self, line: FRect, decision: Decision) -> Iterator[Widget]:
        game = self._analysis.rounds[decision.round][decision.step]
        table, hand = game.table, game.state.hands[decision.move.seat]
        yield Panel(line)
        about, cards, button = row(line.inflate(-28, -20), [210, 0, 130], gap=14)
        when, wild, cost = column(about, [26, 20, 24], gap=0)
        yield Label(when, words.round_name(table), replace(SUBHEADING, align=LEFT))
        yield Label(wild, words.wilds(table.wild), SIDE_NOTE)
        kind = "draw" if isinstance(decision.move, Draw) else "discard"
        yield Label(cost, f"This {kind} cost {decision.grade.lost:.1f} points", NAME)
        yield CardRow(cards, arranged(hand, table.wild, discarding=False), table.wild)
        retry = partial(self._retry, game, decision)
        yield Button(
            around(button.center, button.w, 46),
            "Try again",
            retry,
            primary=True,
            id=f"Try {decision.round}.{decision.step}",
        )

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
        widths = [44, 0, *[126] * len(_COLUMNS)]
        yield from labels(row(heading, widths)[2:], _COLUMNS, NOTE)
        for line, seat in zip(lines, shown, strict=False):
            (face, name, *cells), luck, player = row(line, widths), review.luck[seat], self._players[seat]
            yield Panel(line)
            yield portrait_of(player, face.inflate(-6, -6))
            yield Label(name, f"{player.name} ({player.level})" if player.level else player.name, NAME)
            draws = f"{round(luck.draws):+}".replace("-", "−")
            figures = [
                totals[seat],
                round(review.points_lost(seat)),
                luck.wilds,
                f"{luck.expected_wilds:.1f}",
                draws,
            ]
            yield from labels(cells, figures, FIGURE)
        yield Label(key, _KEY, replace(BODY, size=theme.TEXT_SMALL + 1, wrap=True))

    def _retry(self, game: Game, decision: Decision) -> None:
        replay = partial(self._replay, (decision.round, decision.step + 1))
        self.app.open(Retry(self.app, self._players, game, decision, replay))

    def _replay(self, at: tuple[int, int]) -> None:
        assert self._analysis.review
        self.app.open(Replay(self.app, self._players, self._analysis.rounds, self._analysis.review, at))
