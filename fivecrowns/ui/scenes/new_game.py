"""Setting the table: who plays, in what order, and by which rules."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.core.deal_number import BadDealNumber, deal_number
from fivecrowns.core.rules import SEATS
from fivecrowns.game.players import Player, Setup
from fivecrowns.play.lineup import Lineup
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.dialog import Page
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.scenes.computers import ComputerPicker
from fivecrowns.ui.scenes.people import PersonEditor, PersonPicker
from fivecrowns.ui.scenes.table import start_game
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.house_rules import house_rules
from fivecrowns.ui.widgets.static import NAME, NOTE, SUBHEADING, WARNING, Label, Panel
from fivecrowns.ui.widgets.text_field import Entry, TextField
from fivecrowns.ui.widgets.tiles import PlayerTile
from fivecrowns.words.refusals import why

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_ROWS = 7


class NewGame(Page):
    title = "New game"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.lineup = Lineup(app.store, PEOPLE_PORTRAITS)
        self._rules = app.store.last_table.value.rules
        self._deal = Entry()
        self._objection = ""

    def body(self, area: FRect) -> Iterator[Widget]:
        self.lineup.follow_people()
        left, right = row(area, [0, 330], gap=12)
        yield from (Panel(left), Panel(right))
        heading, seats, adders = column(left.inflate(-24, -20), [26, 0, theme.BUTTON_HEIGHT], gap=8)
        yield Label(heading, "Players, in the order of play", SUBHEADING)
        yield from self._seats(seats)
        room = len(self.lineup.players) < SEATS[-1]
        person, computer = row(adders, [200, 200])
        yield Button(person, "Add a person", self._add_person, enabled=room)
        yield Button(computer, "Add a computer", self.lineup.add_computer, enabled=room, repeats=True)
        heading, rules, deal, note = column(right.inflate(-20, -20), [26, 0, 38, 40], gap=8)
        yield Label(heading, "House rules", SUBHEADING)
        yield from house_rules(rules, self._rules, partial(setattr, self, "_rules"))
        label, field = row(deal.inflate(-16, 0), [0, 150])
        yield Label(label, "Deal number", NAME)
        yield TextField(field, "Deal number", self._deal, "Any", self._start, self.focus == "Deal number")
        if self._objection:
            yield Label(note, self._objection, WARNING)
        else:
            yield Label(note, "The same number deals the same cards.", NOTE)

    def _seats(self, area: FRect) -> Iterator[Widget]:
        players = self.lineup.players
        sides = row(area, [0, 0]) if len(players) > _ROWS else [area.inflate(-120, 0)]
        cells = [cell for side in sides for cell in column(side, [0] * _ROWS, gap=6)]
        for seat, (cell, player) in enumerate(zip(cells, players, strict=False)):
            tile, *tools = row(cell, [0, *[28 if len(sides) > 1 else 40] * 3], gap=3)
            kind = f"{player.level.title()} computer" if player.level else "Person"
            note = f"{kind} · click to change"
            yield PlayerTile(tile, "", partial(self._change, seat), player, note, id=f"Change {player.name}")
            earlier, later, remove = tools
            yield Button(earlier, "↑", partial(self.lineup.move, seat, -1), id=f"Earlier {player.name}")
            yield Button(later, "↓", partial(self.lineup.move, seat, 1), id=f"Later {player.name}")
            yield Button(
                remove,
                "×",
                partial(self.lineup.remove, seat),
                id=f"Unseat {player.name}",
                size=theme.TEXT_LARGE,
            )

    def actions(self) -> Mapping[str, Action]:
        return {"Back": self.close, "Deal": self._start}

    def _change(self, seat: int) -> None:
        player, names = self.lineup.players[seat], self.lineup.names
        if player.level:
            others = names[:seat] + names[seat + 1 :]
            self.app.open(ComputerPicker(self.app, player, others, partial(self._replace, seat)))
        else:
            self.app.open(PersonEditor(self.app, player.person))

    def _replace(self, seat: int, player: Player) -> None:
        self.lineup.players[seat] = player

    def _add_person(self) -> None:
        app, seated, add = self.app, [player.person for player in self.lineup.players], self.lineup.add_person
        waiting = [person.seated(key) for key, person in app.store.people.all().items() if key not in seated]
        app.open(PersonPicker(app, waiting, add) if waiting else PersonEditor(app, None, add))

    def _start(self) -> None:
        try:
            if len(self.lineup.players) < SEATS[0]:
                raise ValueError("A game needs at least two players.")
            setup = Setup(tuple(self.lineup.players), self._rules, deal_number(self._deal.text))
        except ValueError as error:
            objection = why(error) if isinstance(error, BadDealNumber) else error
            self._objection = str(objection)
            self.app.refuse()
        else:
            start_game(self.app, setup)
