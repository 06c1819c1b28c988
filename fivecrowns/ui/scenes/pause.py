"""The menu at the table."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.play.match import Match
from fivecrowns.ui.dialog import Dialog
from fivecrowns.ui.geometry import column
from fivecrowns.ui.scenes.keys import KeyList
from fivecrowns.ui.scenes.rule_book import RuleBook
from fivecrowns.ui.scenes.seats import Seats
from fivecrowns.ui.scenes.settings import SettingsPage
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class Menu(Dialog):
    title = "Paused"

    def __init__(self, app: "App", items: Mapping[str, Action]) -> None:
        super().__init__(app)
        self._items = items
        self.size = (360, 160 + 52 * len(self._items))

    def body(self, area: FRect) -> Iterator[Widget]:
        for cell, (text, action) in zip(
            column(area, [42] * len(self._items)), self._items.items(), strict=True
        ):
            yield Button(cell, text, action)

    def actions(self) -> Mapping[str, Action]:
        return {"Back to the game": self.close}


class Pause(Menu):
    def __init__(self, app: "App", match: Match, keys: Mapping[str, str]) -> None:
        items: dict[str, Action] = {
            "People and help": lambda: app.open(Seats(app, match)),
            "Rules": lambda: app.open(RuleBook(app)),
            "Settings": lambda: app.open(SettingsPage(app)),
            "Keys": lambda: app.open(KeyList(app, keys)),
            "Save and leave": app.go_home,
        }
        super().__init__(app, items)
