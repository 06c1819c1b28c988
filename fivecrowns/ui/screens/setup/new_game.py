"""The New Game page: who plays, in what order, and for how long."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.commands import Action, Command, Item, Refused
from fivecrowns.core.rules import SEATS
from fivecrowns.game.players import Level, Player
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.setup.length import Length, minutes
from fivecrowns.play.setup.lineup import Lineup
from fivecrowns.ui import theme
from fivecrowns.ui.cards.players import PlayerTile
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.pad.board import start_pad
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.ui.screens.people.picker import choose_a_person
from fivecrowns.ui.screens.phones.using import phones_command
from fivecrowns.ui.screens.setup.computers import ComputerPicker
from fivecrowns.ui.screens.setup.house_rules import HouseRules
from fivecrowns.ui.screens.setup.lengths import lengths
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import back
from fivecrowns.ui.toolkit.dialog import Page
from fivecrowns.ui.toolkit.icons import spare_room
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import NOTE, SUBHEADING, WARNING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import pad
from fivecrowns.words.home import setup as words
from fivecrowns.words.match.house_rules import AND_MORE, HOUSE_RULES, POINTS_AHEAD
from fivecrowns.words.match.rules import in_force
from fivecrowns.words.match.table import DEAL
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import NOTHING, Text, facts, verbatim

_Do = Enum("_Do", "CHANGE EARLIER UNSEAT ADD_A_PERSON ADD_A_COMPUTER HOUSE_RULES REAL_CARDS START")
_ROWS = 7


class NewGame(Page):
    def __init__(self, app: Host, *, real_cards: bool = False, level: Level = Level.CASUAL) -> None:
        super().__init__(app)
        self.lineup = Lineup(app.store, real_cards=real_cards, level=level)
        self._greeted = False

    def update(self, seconds: float) -> bool:
        if not self._greeted:
            self._greeted = True
            if not self.app.store.people.all():
                self._add_person()
        return False

    def follow(self) -> None:
        self.lineup.follow_people()
        if len(self.lineup.players) >= SEATS[0]:
            self.refusal = NOTHING

    def viewers(self) -> list[Player]:
        return [player for player in self.lineup.players if player.person]

    def title(self) -> Text:
        return pad.FOR_REAL_CARDS() if self.lineup.real_cards else words.PLAY_THE_COMPUTER()

    def body(self, area: FRect) -> Iterator[Widget]:
        left, right = row(area, [0, 354])
        yield from (Panel(left), Panel(right))
        yield from self._players(left.inflate(-24, -20))
        yield from self._rules(right.inflate(-28, -20))

    def buttons(self) -> Sequence[Command]:
        if self.lineup.real_cards:
            return [back(self.close), Command(_Do.START, pad.START(), self._start)]
        phones = phones_command(self.app, self._deal, self._check)
        phones.enabled = any(player.person for player in self.lineup.players)
        real_cards = Command(
            _Do.REAL_CARDS, words.WITH_REAL_CARDS(), lambda: self.app.go(NewGame(self.app, real_cards=True))
        )
        return [back(self.close), real_cards, phones, Command(_Do.START, words.DEAL(), self._start)]

    def _players(self, area: FRect) -> Iterator[Widget]:
        lineup = self.lineup
        heading, seats, adders = column(area, [26, 0, theme.BUTTON_HEIGHT], gap=8)
        yield Label(heading, words.PLAYERS(), SUBHEADING)
        sides = row(seats, [0, 0]) if len(lineup.players) > _ROWS else [seats.inflate(-120, 0)]
        cells = [cell for side in sides for cell in column(side, [0] * _ROWS, gap=6)]
        for seat, cell in enumerate(cells[: len(lineup.players)]):
            yield from self._seat(row(cell, [0, *[34 if len(sides) > 1 else 44] * 2], gap=3), seat)
        if self.refusal:
            yield Label(cells[-1], self.refusal, WARNING)
        elif len(lineup.players) < _ROWS:
            yield from spare_room(cells[len(lineup.players)].union(cells[-1]))
        adding = partial(Command, enabled=len(lineup.players) < SEATS[-1])
        commands = [adding(_Do.ADD_A_PERSON, words.ADD_A_PERSON(), self._add_person)]
        if not lineup.real_cards:
            commands.append(
                adding(_Do.ADD_A_COMPUTER, words.ADD_A_COMPUTER(), lineup.add_computer, repeats=True)
            )
        yield from map(Button, row(adders, [200] * len(commands)), commands)

    def _seat(self, cells: list[FRect], seat: int) -> Iterator[Widget]:
        lineup, player = self.lineup, self.lineup.players[seat]

        def command(kind: _Do, label: Phrase, run: Action) -> Command:
            # The id uses the player's name and not the seat, so that the focus moves with the player.
            return Command(Item(kind, player.name), label(name=player.name), run)

        tile, earlier, remove = cells
        kind = NOTHING if lineup.real_cards else words.KINDS[player.level]()
        by_touch = self.app.by_touch and not self.app.by_controller
        how = words.TAP_TO_CHANGE() if by_touch else self.worded(words.CLICK_TO_CHANGE())
        points = lineup.head_start(player)
        note = facts(filter(None, (kind, POINTS_AHEAD(points) if points else how)))
        yield PlayerTile(tile, command(_Do.CHANGE, words.CHANGE, partial(self._change, seat)), player, note)
        if seat:
            yield Button(
                earlier,
                command(_Do.EARLIER, words.EARLIER, partial(lineup.move_up, seat)),
                caption=verbatim("↑"),
            )
        unseat = command(_Do.UNSEAT, words.UNSEAT, partial(self._unseat, seat))
        yield Button(remove, unseat, caption=verbatim("×"), size=theme.TEXT_LARGE)

    def _rules(self, area: FRect) -> Iterator[Widget]:
        heading, games, note, button = column(area, [26, 0, 56, theme.BUTTON_HEIGHT], gap=8)
        yield Label(heading, words.HOW_LONG(), SUBHEADING)
        yield from lengths(games, self.lineup)
        yield Label(note, facts(self._unusual()) or AND_MORE(), replace(NOTE, wrap=True))
        choose = Command(
            _Do.HOUSE_RULES, HOUSE_RULES(), lambda: self.app.open(HouseRules(self.app, self.lineup))
        )
        yield Button(row(button, [200])[0], choose)

    def _unusual(self) -> list[Text]:
        """Returns descriptions of the chosen rules that the length buttons do not show."""
        lineup, rules = self.lineup, self.lineup.setup.rules
        deal = [DEAL(number=lineup.deal)] if lineup.deal else []
        if any(length.of(rules) == rules for length in Length):
            return [*in_force(Length.FULL.of(rules)), *deal]
        time = minutes(rules, lineup.players, real_cards=lineup.real_cards)
        return [*in_force(rules), *deal, words.ABOUT_MINUTES(time)]

    def _change(self, seat: int) -> None:
        player, names = self.lineup.players[seat], self.lineup.names
        if player.level:
            others = names[:seat] + names[seat + 1 :]
            self.app.open(ComputerPicker(self.app, player, others, partial(self._replace, seat)))
        else:
            self.app.open(PersonEditor(self.app, player.person))

    def _unseat(self, seat: int) -> None:
        self.lineup.remove(seat)
        if seat == len(self.lineup.players) and self.app.settings.speech == "full":
            self.focus = _Do.ADD_A_PERSON  # A listener cannot see that the focused button is gone.

    def _replace(self, seat: int, player: Player) -> None:
        self.lineup.players[seat] = player

    def _add_person(self) -> None:
        choose_a_person(self.app, self.lineup.players, self.lineup.add_person)

    def _start(self) -> None:
        if not self.app.store.people.all() and len(self.lineup.players) < SEATS[-1]:
            self._add_person()
        else:
            self._check()
            if self.lineup.real_cards:
                start_pad(self.app, self.lineup.setup)
            else:
                self._deal()

    def _deal(self) -> Flow:
        self.lineup.remember()
        return start_game(self.app, self.lineup.setup).flow

    def _check(self) -> None:
        if len(self.lineup.players) < SEATS[0]:
            raise Refused(words.TOO_FEW())
