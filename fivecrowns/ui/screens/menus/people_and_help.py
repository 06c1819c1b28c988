"""During a game: each person's help and sorting."""

import dataclasses
from collections.abc import Iterator
from enum import Enum
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from fivecrowns.game.players import Help, Sorting
from fivecrowns.play.command import Command, Item
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.render.typeset import RIGHT
from fivecrowns.ui.toolkit.buttons import Switch, choices
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel, labels
from fivecrowns.ui.toolkit.styles import BODY, SIDE_NOTE, STRONG
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import menus as words
from fivecrowns.words.setup import HELP, HELP_NAMES, HELP_NOTES
from fivecrowns.words.text import Text, verbatim

_Set = Enum("_Set", "HELP SORTING DRAWS FEEDBACK")
_ROWS, _ROW = 3, 128


class PeopleAndHelp(Dialog):
    pager: Pager

    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._seats = match.people
        self._rows = min(max(len(self._seats), 1), _ROWS)
        self.size = (960, 206 + (_ROW + theme.GAP) * self._rows)
        self.pager = Pager(_ROWS)

    def title(self) -> Text:
        return words.PEOPLE_AND_HELP()

    def body(self, area: FRect) -> Iterator[Widget]:
        *lines, pages = column(area, [*[_ROW] * self._rows, 30])
        for line, seat in zip(lines, self.pager.page_of(self._seats), strict=False):
            yield Panel(line)
            yield from self._person(line.inflate(-20, -14), seat)
        yield from self.pager.buttons(pages)

    def _person(self, area: FRect, seat: int) -> Iterator[Widget]:
        player, change = self._match.players[seat], partial(self._change, seat)
        who, *sides = row(area, [0, 110, 370, 290])
        captions, (help_, sorting, tips), (note, draws, _) = (column(side, [0] * 3, 4) for side in sides)
        face, name = column(who, [0, 42], gap=0)
        yield portrait_of(player, face)
        yield Label(name, verbatim(player.name), dataclasses.replace(STRONG, wrap=True))
        texts = HELP(), words.SORT_EACH_DEAL()
        yield from labels(captions[:2], texts, dataclasses.replace(BODY, align=RIGHT))
        levels = {level: said() for level, said in HELP_NAMES.items()}
        yield from choices(help_, _Set.HELP, levels, player.help, lambda level: change(help=level), of=seat)
        yield Label(note.inflate(-16, 4), HELP_NOTES[player.help](), SIDE_NOTE)
        ways = {way: said() for way, said in words.SORTINGS.items()}
        yield from choices(sorting, _Set.SORTING, ways, player.sorting, partial(self._sort, seat), of=seat)
        if player.sorting is not Sorting.NONE:
            too = partial(change, sorts_draws=not player.sorts_draws)
            yield Switch(
                draws, Command(Item(_Set.DRAWS, seat), words.DRAWS_TOO(), too), chosen=player.sorts_draws
            )
        tip = Command(
            Item(_Set.FEEDBACK, seat), words.FEEDBACK(), partial(change, feedback=not player.feedback)
        )
        yield Switch(tips, tip, chosen=player.feedback)

    def _sort(self, seat: int, sorting: Sorting) -> None:
        self._change(seat, sorting=sorting)
        self._match.seats[seat].sort(sorting)

    def _change(self, seat: int, **changes: Help | Sorting | bool) -> None:
        """For this game, and for the person from now on."""
        player, people = self._match.players[seat], self.app.store.people
        self._match.change_player(seat, replace(player, **changes))
        if player.person and (person := people.all().get(player.person)):
            people.write(player.person, replace(person, **changes))
