"""Setting the table: who plays, in what order, and by which rules."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from fivecrowns.core.deal_number import BadDealNumber, deal_number
from fivecrowns.core.rules import SEATS
from fivecrowns.game.players import Player, Setup
from fivecrowns.play.command import Action, Command, Item, Refused
from fivecrowns.play.lineup import Lineup
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.cards.players import PlayerTile
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.setup.computers import ComputerPicker
from fivecrowns.ui.screens.setup.house_rules import house_rules
from fivecrowns.ui.screens.setup.people import PersonEditor, PersonPicker
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import back
from fivecrowns.ui.toolkit.dialog import Page
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import NAME, NOTE, SUBHEADING, WARNING
from fivecrowns.ui.toolkit.text_field import Entry, TextField
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common
from fivecrowns.words import setup as words
from fivecrowns.words.house_rules import HOUSE_RULES
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.refusals import why
from fivecrowns.words.text import Text, facts, verbatim

_ROWS = 7


class _Do(Enum):
    CHANGE = auto()
    EARLIER = auto()
    LATER = auto()
    UNSEAT = auto()
    ADD_A_PERSON = auto()
    ADD_A_COMPUTER = auto()
    NUMBER = auto()
    DEAL = auto()


class NewGame(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.lineup = Lineup(app.store, PEOPLE_PORTRAITS)
        self._rules = app.store.last_table.value.rules
        self._deal = Entry()

    def follow(self) -> None:
        self.lineup.follow_people()

    def title(self) -> Text:
        return words.NEW_GAME()

    def body(self, area: FRect) -> Iterator[Widget]:
        left, right = row(area, [0, 354], gap=12)
        yield from (Panel(left), Panel(right))
        yield from self._players(left.inflate(-24, -20))
        yield from self._house_rules(right.inflate(-20, -20))

    def buttons(self) -> Sequence[Command]:
        return [back(self.close), Command(_Do.DEAL, words.DEAL(), self._start)]

    def _players(self, area: FRect) -> Iterator[Widget]:
        heading, seats, adders = column(area, [26, 0, theme.BUTTON_HEIGHT], gap=8)
        yield Label(heading, words.PLAYERS(), SUBHEADING)
        sides = row(seats, [0, 0]) if len(self.lineup.players) > _ROWS else [seats.inflate(-120, 0)]
        cells = [cell for side in sides for cell in column(side, [0] * _ROWS, gap=6)]
        for seat, cell in enumerate(cells[: len(self.lineup.players)]):
            yield from self._seat(row(cell, [0, *[28 if len(sides) > 1 else 40] * 3], gap=3), seat)
        adding = partial(Command, enabled=len(self.lineup.players) < SEATS[-1])
        person, computer = row(adders, [200, 200])
        yield Button(person, adding(_Do.ADD_A_PERSON, words.ADD_A_PERSON(), self._add_person))
        yield Button(
            computer,
            adding(_Do.ADD_A_COMPUTER, words.ADD_A_COMPUTER(), self.lineup.add_computer, repeats=True),
        )

    def _seat(self, cells: list[FRect], seat: int) -> Iterator[Widget]:
        lineup, player = self.lineup, self.lineup.players[seat]

        def command(kind: _Do, label: Phrase, run: Action) -> Command:
            # Known by the player and not the seat, so that the focus moves with them.
            return Command(Item(kind, player.name), label(name=player.name), run)

        tile, earlier, later, remove = cells
        note = facts([words.KINDS[player.level](), words.CLICK_TO_CHANGE()])
        yield PlayerTile(tile, command(_Do.CHANGE, words.CHANGE, partial(self._change, seat)), player, note)
        up = command(_Do.EARLIER, words.EARLIER, partial(lineup.move, seat, -1))
        yield Button(earlier, up, caption=verbatim("↑"))
        down = command(_Do.LATER, words.LATER, partial(lineup.move, seat, 1))
        yield Button(later, down, caption=verbatim("↓"))
        unseat = command(_Do.UNSEAT, words.UNSEAT, partial(lineup.remove, seat))
        yield Button(remove, unseat, caption=verbatim("×"), size=theme.TEXT_LARGE)

    def _house_rules(self, area: FRect) -> Iterator[Widget]:
        heading, rules, deal, note = column(area, [26, 0, 38, 40], gap=8)
        yield Label(heading, HOUSE_RULES(), SUBHEADING)
        yield from house_rules(rules, self._rules, partial(setattr, self, "_rules"))
        label, field = row(deal.inflate(-16, 0), [0, 150])
        yield Label(label, common.DEAL_NUMBER(), NAME)
        yield TextField(
            field, Command(_Do.NUMBER, common.DEAL_NUMBER(), self._start), self._deal, words.ANY_DEAL()
        )
        yield Label(note, self.refusal, WARNING) if self.refusal else Label(note, common.SAME_NUMBER(), NOTE)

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
        if len(self.lineup.players) < SEATS[0]:
            raise Refused(words.TOO_FEW())
        try:
            deal = deal_number(self._deal.text)
        except BadDealNumber as error:
            raise Refused(why(error)) from None
        start_game(self.app, Setup(tuple(self.lineup.players), self._rules, deal))
