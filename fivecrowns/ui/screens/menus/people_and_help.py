"""During a game: each person's help, and handing a seat to the computer."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from fivecrowns.game.players import Help
from fivecrowns.play.command import Command, Item
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.toolkit.buttons import Switch, choices
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.styles import NAME
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import menus as words
from fivecrowns.words.setup import HELP_NAMES
from fivecrowns.words.text import Text, verbatim

_Set = Enum("_Set", "HELP AWAY")
_ROWS, _ROW = 7, 44


class PeopleAndHelp(Dialog):
    pager: Pager

    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._seats = [seat for seat, player in enumerate(match.players) if not player.level]
        self._rows = min(max(len(self._seats), 1), _ROWS)
        self.size = (920, 206 + (_ROW + theme.GAP) * self._rows)
        self.pager = Pager(_ROWS)

    def title(self) -> Text:
        return words.PEOPLE_AT_THE_TABLE()

    def body(self, area: FRect) -> Iterator[Widget]:
        *lines, pages = column(area, [*[_ROW] * self._rows, 30])
        levels = {level: name() for level, name in HELP_NAMES.items()}
        for line, seat in zip(lines, self.pager.page_of(self._seats), strict=False):
            player = self._match.players[seat]
            face, name, help_, away = row(line, [_ROW, 0, 320, 230], gap=14)
            yield portrait_of(player, face)
            yield Label(name, verbatim(player.name), NAME)
            yield from choices(help_, _Set.HELP, levels, player.help, partial(self._set_help, seat), of=seat)
            hand_over = partial(self._match.change_player, seat, replace(player, away=not player.away))
            command = Command(Item(_Set.AWAY, seat), words.COMPUTER_PLAYS_FOR(name=player.name), hand_over)
            yield Switch(away, command, chosen=player.away, caption=words.COMPUTER_PLAYS())
        yield from self.pager.buttons(pages)

    def _set_help(self, seat: int, help_: Help) -> None:
        player, people = self._match.players[seat], self.app.store.people
        self._match.change_player(seat, replace(player, help=help_))
        if player.person and (person := people.all().get(player.person)):
            people.write(player.person, replace(person, help=help_))
