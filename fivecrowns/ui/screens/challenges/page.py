"""The classes that the challenge pages share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fivecrowns.game.players import Player, Setup
from fivecrowns.ui import toolkit as ui


class GameOpeners(NamedTuple):
    """The functions that open a game's table, passed in because the table's code imports these pages."""

    start: Callable[[ui.Host, Setup], object]
    resume: Callable[[ui.Host, str], object]  # The string is the game's key.


class PersonalPage(ui.Page):
    """A page about one person. It grades finished games while it is open, and refreshes as it goes."""

    def __init__(self, app: ui.Host, player: Player) -> None:
        super().__init__(app)
        self.player = player
        app.progress.catch_up()

    def viewers(self) -> Sequence[Player]:
        return self.app.store.up_to_date([self.player])

    def follow(self) -> None:
        (self.player,) = self.viewers()

    def update(self, seconds: float) -> bool:
        if self.app.progress.catch_up():
            self.app.refresh()
        return False
