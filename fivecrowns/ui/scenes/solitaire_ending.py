"""The end of a game of solitaire: a crown for a win, or the score and another try."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.play.solitaire_game import SolitaireGame
from fivecrowns.solitaire.state import PILES
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import emblem
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.dialog import Dialog
from fivecrowns.ui.geometry import around, column, row
from fivecrowns.ui.motion.confetti import Confetti
from fivecrowns.ui.solitaire import words
from fivecrowns.ui.solitaire.trays import Medal
from fivecrowns.ui.table.words import counted
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action
from fivecrowns.ui.widgets.static import BODY, HEADING, NOTE, Label, Picture

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class SolitaireEnding(Dialog):
    def __init__(self, app: "App", sitting: SolitaireGame, restart: Action, new_deal: Action) -> None:
        super().__init__(app)
        self._state, self._saved = sitting.state, sitting.saved
        self._restart, self._new_deal = restart, new_deal
        self._confetti = Confetti() if sitting.state.won else None
        nearly = len(sitting.state.open_piles) == 1
        self.title = "You won!" if self._confetti else "So close!" if nearly else "Out of cards"
        self.size = (720, 480 if self._confetti else 380)
        app.sound("crown" if self._confetti else "count")

    def update(self, seconds: float) -> bool:
        return bool(self._confetti and self._confetti.update(self.app.motion(seconds)))

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        if self._confetti:
            self._confetti.draw(canvas)

    def body(self, area: FRect) -> Iterator[Widget]:
        state, aids = self._state, self._saved.aids
        top, news, medals, note = column(area, [0, 30, 68, 30])
        if state.won:
            yield Picture(around(top.center, 320, top.h), emblem)
            spare = len(state.stock)
            how = f"with {counted(spare, 'card')} to spare" if spare else "with the very last card"
        else:
            yield Label(top, f"{state.score} points left over", replace(HEADING, colour=theme.IVORY))
        line = f"Every pile closed, {how}" if state.won else words.progress(state)
        yield Label(news, line, replace(BODY, size=theme.TEXT_LARGE))
        for size, cell in zip(PILES, row(medals, [0] * len(PILES), gap=8), strict=True):
            yield Medal(cell, size, state.leftover(size))
        aided = f"Help used: {', '.join(aids)}" if aids else "No undo, restart or hints"
        yield Label(note, f"{words.deal_name(self._saved)} · {aided}", NOTE)

    def actions(self) -> Mapping[str, Action]:
        again = {} if self._state.won else {"Try again": self._try_again}
        return {
            "Main menu": self.app.go_home,
            "See the piles": self.close,
            **again,
            "New deal": self._new_deal,
        }

    def _try_again(self) -> None:
        self.close()
        self._restart()
