"""The classes that the challenge pages share."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from fivecrowns.game.players import Player, Setup
from fivecrowns.ui import toolkit as ui
from fivecrowns.words.language import current_code


class GameOpeners(NamedTuple):
    """The functions that open a game's table, passed in because the table's code imports these pages."""

    start: Callable[[ui.Host, Setup], object]
    resume: Callable[[ui.Host, str], object]  # The string is the game's key.


class PersonalPage(ui.Page):
    """A page about one person. It grades finished games while it is open, and refreshes as it goes."""

    def __init__(self, app: ui.Host, player: Player, tables: GameOpeners) -> None:
        super().__init__(app)
        self.player, self.tables = player, tables
        self._worked_out_from: object = None
        if not app.progress.tracker.unread:  # Otherwise `update` reads on, and once a frame is enough.
            app.progress.catch_up()

    def viewers(self) -> Sequence[Player]:
        return self.app.store.up_to_date([self.player])

    def follow(self) -> None:
        (self.player,) = self.viewers()
        if (sources := self.sources()) != self._worked_out_from:
            self._worked_out_from = sources
            self.work_out()

    def sources(self) -> object:
        """Returns a value that changes whenever the page's figures may have."""
        store, progress = self.app.store, self.app.progress
        games = progress.tracker.statistics, progress.ungraded, store.solitaire.finished_files.stamp()
        attempts = len(store.attempts.of(self.player.person or ""))
        return self.player, current_code(), date.today(), games, attempts

    def work_out(self) -> None:
        """Works out the page's figures. With many games, that is too slow to do after every input."""

    def update(self, seconds: float) -> bool:
        if self.app.progress.catch_up():
            self.app.refresh()
        return False
