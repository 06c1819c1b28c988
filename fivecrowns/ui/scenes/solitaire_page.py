"""The way in to solitaire: the kinds of deal, and the statistics."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.core.deal_number import BadDealNumber, deal_number
from fivecrowns.play.solitaire_dealer import Dealer
from fivecrowns.play.solitaire_game import SolitaireGame
from fivecrowns.solitaire.record import deal_of_the_day, replay
from fivecrowns.storage.solitaire_statistics import Tally, tally
from fivecrowns.ui import theme
from fivecrowns.ui.dialog import Page, Question
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.scenes.solitaire_dealing import ask_to_give_up, deal_next
from fivecrowns.ui.scenes.solitaire_table import sit_down
from fivecrowns.ui.solitaire import words
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button, Switch
from fivecrowns.ui.widgets.static import (
    BODY,
    FIGURE,
    NAME,
    NOTE,
    PARAGRAPH,
    SUBHEADING,
    WARNING,
    Label,
    Panel,
)
from fivecrowns.ui.widgets.text_field import Entry, TextField
from fivecrowns.words.refusals import why

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_HOW = (
    "Eleven piles lie face up, each with its own wild rank. Add the turned card to a pile, then discard one "
    "card from that pile. When all its cards are in books and runs, a pile closes. Close all eleven to win."
)


def resume_solitaire(app: "App", key: str) -> None:
    if sitting := SolitaireGame.resume(app.store.solitaire, key):
        sit_down(app, sitting)
    else:
        text = "Another window of Five Crowns has just continued it or given it up."
        app.go(Question(app, "That game has moved", text, {"OK": None}))


class SolitairePage(Page):
    title = "Solitaire"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._shelf = app.store.solitaire
        self._dealer = Dealer(self._shelf, app.thinker)
        self._unfinished = next(iter(self._shelf.unfinished().items()), None)
        self._finished = self._shelf.finished()
        self._number, self._objection = Entry(), ""

    def update(self, seconds: float) -> bool:
        self._dealer.look_ahead()
        return False

    def body(self, area: FRect) -> Iterator[Widget]:
        how, panels = column(area, [56, 0])
        yield Label(how.inflate(-100, 0), _HOW, PARAGRAPH)
        deals, statistics = row(panels, [420, 0], gap=12)
        yield from (Panel(deals), Panel(statistics))
        yield from self._deals(deals.inflate(-40, -20))
        yield from self._statistics(statistics.inflate(-40, -28))

    def actions(self) -> Mapping[str, Action]:
        return {}

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        *_, buttons = column(self.area, [0, theme.BUTTON_HEIGHT + 4])
        yield Button(row(buttons, [190])[0], "Back", self.close)

    def _deals(self, area: FRect) -> Iterator[Widget]:
        heights = [70] * bool(self._unfinished) + [48, 54, 70, 40, 26]
        *top, new, winnable, daily, numbered, note = column(area, heights, gap=12 if self._unfinished else 22)
        if self._unfinished:
            key, saved = self._unfinished
            about = f"{words.deal_name(saved)} · {words.progress(replay(saved.record))}"
            yield from _noted(
                top[0], "Continue", partial(resume_solitaire, self.app, key), about, primary=True
            )
        yield Button(new, "New deal", self._deal_next, primary=not top, size=theme.TEXT_LARGE)
        only = self._dealer.winnable_only
        toggle = partial(self._shelf.dealing.change, winnable_only=not only)
        yield Switch(winnable, "Winnable deals only", toggle, "New deals that can surely be won", chosen=only)
        today = deal_of_the_day(date.today())
        won = any(game.record.deal == today and game.score == 0 for game in self._finished)
        about = "You have won today's deal!" if won else "The same cards for everyone today"
        yield from _noted(daily, "Deal of the day", partial(self._deal, today), about)
        label, field, go = row(numbered, [0, 150, 84], gap=8)
        yield Label(label.move(8, 0), "Deal number", NAME)
        yield TextField(
            field, "Deal number", self._number, "1234", self._deal_typed, self.focus == "Deal number"
        )
        yield Button(go, "Play it", self._deal_typed)
        if self._objection:
            yield Label(note.inflate(20, 14), self._objection, WARNING)
        else:
            yield Label(note, "The same number deals the same cards.", NOTE)

    def _statistics(self, area: FRect) -> Iterator[Widget]:
        kinds = [[game for game in self._finished if game.winnable is kind] for kind in (False, True)]
        ordinary, winnable = (_figures(tally(games)) for games in kinds)
        heading, titles, *lines = column(area, [30, 36, *[0] * len(ordinary)], gap=6)
        yield Label(heading, "Your record", SUBHEADING)
        for cell, text in zip(row(titles, [0, 110, 110])[1:], ["Any deal", "Winnable deals"], strict=True):
            yield Label(cell, text, NOTE)
        for line, name in zip(lines, ordinary, strict=True):
            yield Panel(line, theme.SHADE_FAINT)
            label, *cells = row(line, [0, 110, 110])
            yield Label(label.inflate(-24, 0), name, replace(BODY, align=LEFT, wrap=True))
            for cell, figures in zip(cells, (ordinary, winnable), strict=True):
                yield Label(cell, figures[name], FIGURE)

    def _deal_next(self) -> None:
        self._leave_old_game(lambda: deal_next(self.app, self._dealer, self._start))

    def _deal(self, number: int) -> None:
        if self._unfinished and self._unfinished[1].record.deal == number:
            resume_solitaire(self.app, self._unfinished[0])
        else:
            self._leave_old_game(lambda: self._start(self._dealer.numbered(number)))

    def _deal_typed(self) -> None:
        try:
            if not (number := deal_number(self._number.text)):
                raise ValueError("First type a deal number.")
        except ValueError as error:
            objection = why(error) if isinstance(error, BadDealNumber) else error
            self._objection, self.focus = str(objection), "Deal number"
            self.app.refuse()
        else:
            self._deal(number)

    def _leave_old_game(self, go_on: Action) -> None:
        ask_to_give_up(self.app, self._unfinished[1] if self._unfinished else None, go_on)

    def _start(self, sitting: SolitaireGame) -> None:
        if self._unfinished:
            self._shelf.put_away(*self._unfinished)
        sit_down(self.app, sitting)


def _noted(rect: FRect, text: str, action: Action, note: str, *, primary: bool = False) -> Iterator[Widget]:
    button, under = column(rect, [48, 0], gap=2)
    yield Button(button, text, action, primary=primary, size=theme.TEXT_LARGE)
    yield Label(under, note, NOTE)


def _figures(games: Tally) -> dict[str, str]:
    return {
        "Games played": str(games.played),
        "Won on your own": str(games.won_alone),
        "Won with undo, restart or hints": str(games.won_aided),
        "Most wins in a row, on your own": str(games.longest_streak),
        "Average score, on your own": "–" if games.average_score is None else f"{games.average_score:.0f}",
    }
