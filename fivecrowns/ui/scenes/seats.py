"""During a game: each person's help, and handing a seat to the computer."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from fivecrowns.game.players import Help
from fivecrowns.play.match import Match
from fivecrowns.ui.dialog import Dialog
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.scenes.people import HELP_NAMES
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Switch, choices
from fivecrowns.ui.widgets.pager import Pager
from fivecrowns.ui.widgets.static import NAME, Label, portrait_of

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_ROWS = 7


class Seats(Dialog):
    title = "People at the table"
    pager: Pager

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._seats = [seat for seat, player in enumerate(match.players) if not player.level]
        self._rows = min(max(len(self._seats), 1), _ROWS)
        self.size = (920, 206 + 54 * self._rows)
        self.pager = Pager(_ROWS)

    def body(self, area: FRect) -> Iterator[Widget]:
        *lines, pages = column(area, [*[44] * self._rows, 30])
        for line, seat in zip(lines, self.pager.page_of(self._seats), strict=False):
            player = self._match.players[seat]
            face, name, help_, away = row(line, [44, 0, 320, 230], gap=14)
            yield portrait_of(player, face)
            yield Label(name, player.name, NAME)
            yield from choices(help_, HELP_NAMES, player.help, partial(self._set_help, seat), of=player.name)
            hand_over = partial(self._match.change_player, seat, replace(player, away=not player.away))
            yield Switch(away, "Computer plays", hand_over, chosen=player.away, id=f"Away {player.name}")
        yield from self.pager.buttons(pages)

    def _set_help(self, seat: int, help_: Help) -> None:
        player, people = self._match.players[seat], self.app.store.people
        self._match.change_player(seat, replace(player, help=help_))
        if player.person and (person := people.all().get(player.person)):
            people.write(player.person, replace(person, help=help_))
