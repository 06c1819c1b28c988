"""On the way to a new deal of solitaire: giving up the old one, and waiting for a winnable one."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.play.solitaire_dealer import Dealer
from fivecrowns.play.solitaire_game import SolitaireGame
from fivecrowns.storage.solitaire import SavedSolitaire
from fivecrowns.ui.dialog import Dialog, Question
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action
from fivecrowns.ui.widgets.static import PARAGRAPH, Label

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

Start = Callable[[SolitaireGame], None]


def ask_to_give_up(app: "App", saved: SavedSolitaire | None, go_on: Action) -> None:
    """Goes on without asking if there is nothing to lose."""
    if saved and saved.begun and saved.score is None:
        text = "You have not finished it, so it will count as played and not won."
        app.open(Question(app, "Give up the game you began?", text, {"Give it up": go_on, "Keep it": None}))
    else:
        go_on()


def deal_next(app: "App", dealer: Dealer, start: Start) -> None:
    if sitting := dealer.next_deal():
        start(sitting)
    else:
        app.open(Shuffling(app, dealer, start))


class Shuffling(Dialog):
    title = "Shuffling…"

    def __init__(self, app: "App", dealer: Dealer, start: Start) -> None:
        super().__init__(app)
        self._dealer, self._start = dealer, start

    def body(self, area: FRect) -> Iterator[Widget]:
        yield Label(area, "Looking for a deal that can be won.", PARAGRAPH)

    def actions(self) -> Mapping[str, Action]:
        return {"Cancel": self.close}

    def update(self, seconds: float) -> bool:
        if sitting := self._dealer.next_deal():
            self._start(sitting)
        return False
