"""The set-up page: who plays, in what order, and for how long."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Item, Refused
from fivecrowns.core.rules import SEATS
from fivecrowns.game.players import Level, Player
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.setup.lineup import Lineup
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait, portrait
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.pad.board import start_pad
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.ui.screens.phones.using import phones_command
from fivecrowns.ui.screens.setup.computers import opponents
from fivecrowns.ui.screens.setup.house_rules import HouseRules
from fivecrowns.ui.screens.setup.lengths import chosen_length, lengths, other_rules
from fivecrowns.words import pad
from fivecrowns.words.home import setup as words
from fivecrowns.words.lists import commas
from fivecrowns.words.match.house_rules import HOUSE_RULES, POINTS_AHEAD
from fivecrowns.words.players import level_name
from fivecrowns.words.text import NOTHING, Text, verbatim

_Do = Enum("_Do", "PERSON CHANGE UNSEAT ADD_A_PERSON ADD_A_COMPUTER HOUSE_RULES REAL_CARDS START")
_LARGE_SEATS = 5  # With more seats than this, the portraits are small.


def play_the_computer(app: ui.Host) -> None:
    """Opens the set-up page. The very first person is only asked their name, and is then dealt to."""

    def deal_to(player: Player) -> None:
        lineup = Lineup(app.store)
        lineup.add_person(player)
        lineup.remember()
        start_game(app, lineup.setup).explains_the_aim = True

    app.open(NewGame(app) if app.store.people.all() else PersonEditor(app, None, deal_to))


def _deal(app: ui.Host, lineup: Lineup) -> Flow:
    lineup.remember()
    return start_game(app, lineup.setup).flow


class NewGame(ui.Page):
    def __init__(self, app: ui.Host, lineup: Lineup | None = None, *, level: Level | None = None) -> None:
        """Without a `lineup`, it sets up a game against the computer."""
        super().__init__(app)
        self.lineup = lineup or Lineup(app.store, level=level)
        self._changing: int | None = None  # This is the seat of the computer whose choices are shown.
        self._greeted = False

    def update(self, seconds: float) -> bool:
        if not (self._greeted or self.app.store.people.all()):
            self._add_person()
        self._greeted = True
        return False

    def follow(self) -> None:
        self.lineup.follow_people()
        self._known = sorted(self.app.store.people.players(), key=lambda player: player.name.casefold())
        if len(self.lineup.players) >= SEATS[0]:
            self.refusal = NOTHING

    def viewers(self) -> list[Player]:
        return self.lineup.people

    def title(self) -> Text:
        if self.lineup.real_cards:
            return pad.FOR_REAL_CARDS()
        return words.PLAY_TOGETHER() if self.lineup.together else words.PLAY_THE_COMPUTER()

    def body(self) -> ui.Node:
        players = ui.column(self._people(), self._table())
        return ui.row(ui.at_least(ui.Size.HUGE, players, times=3), ui.snug(self._length()))

    def foot(self) -> ui.Node:
        """The length is repeated over the button that deals, because its choices may be out of view."""
        return ui.column(ui.text(chosen_length(self.lineup), ui.NOTE), super().foot(), gap=ui.Gap.TIGHT)

    def buttons(self) -> Sequence[Command]:
        back, deal = ui.back(self.close), Command(_Do.START, words.DEAL(), self._start)
        if self.lineup.real_cards:
            return [back, Command(_Do.START, pad.START(), self._start)]
        if not self.lineup.together:
            return [back, deal]
        phones = phones_command(self.app, partial(_deal, self.app, self.lineup), self._check)
        phones.enabled = bool(self.lineup.people)
        return [back, Command(_Do.REAL_CARDS, words.WITH_REAL_CARDS(), self._use_real_cards), phones, deal]

    def _people(self) -> ui.Node:
        """Returns everyone who is known. They keep their places when seated, so no click goes astray."""
        seats = {player.person: seat for seat, player in enumerate(self.lineup.players)}

        def tile(player: Player) -> ui.Node:
            seat = seats.get(player.person)
            run = partial(self._seat, player)
            if seat is not None and self.lineup.together:
                run = partial(self._unseat, seat)
            enabled = seat is not None or self.lineup.has_room_for_a_person
            command = Command(Item(_Do.PERSON, player.person), verbatim(player.name), run, enabled=enabled)
            return ui.snug(ui.tile(command, named_portrait(player), chosen=seat is not None))

        add = Command(
            _Do.ADD_A_PERSON,
            words.ADD_A_PERSON(),
            self._add_person,
            enabled=self.lineup.has_room_for_a_person,
        )
        return ui.flow([*map(tile, self._known), ui.snug(ui.button(add))], ui.Gap.TIGHT)

    def _table(self) -> ui.Node:
        lineup, count = self.lineup, len(self.lineup.players)
        heading = ui.text(words.PLAYERS(), ui.SUBHEADING, spoken=commas(lineup.names))
        empty = ui.column(ui.art(ui.Icon.PEOPLE, ui.Size.LARGE), ui.text(words.CHOOSE_THE_PLAYERS()))
        seats = ui.grid(map(self._seat_at, range(count)), ui.Gap.TIGHT) if count else empty
        add = Command(
            _Do.ADD_A_COMPUTER,
            words.ADD_A_COMPUTER(),
            lineup.add_computer,
            enabled=count < SEATS[-1],
            repeats=True,
        )
        below = None if lineup.real_cards else self._opponents() or ui.snug(ui.button(add))
        return ui.panel(heading, ui.stretched(ui.column(seats)), below)

    def _seat_at(self, seat: int) -> ui.Node:
        player = self.lineup.players[seat]
        points, name = self.lineup.head_start(player), player.name
        note = level_name(player.level) if player.level else POINTS_AHEAD(points) if points else NOTHING
        change = Command(Item(_Do.CHANGE, seat), words.CHANGE(name=name), partial(self._change, seat))
        unseat = Command(Item(_Do.UNSEAT, name), words.UNSEAT(name=name), partial(self._unseat, seat))
        tile = partial(ui.tile, change, chosen=seat == self._changing, reading=note)
        remove = ui.sign_button(unseat, "×")
        if len(self.lineup.players) > _LARGE_SEATS:
            return ui.line(tile(named_portrait(player, note, size=ui.Size.TINY)), remove, gap=ui.Gap.NONE)
        about = ui.text(verbatim(name), ui.STRONG), ui.text(note, ui.NOTE)
        face = ui.column(portrait(player, ui.Size.MEDIUM, up_to=ui.Size.HUGE), *about, gap=ui.Gap.NONE)
        return ui.column(tile(face), remove, gap=ui.Gap.TIGHT)

    def _opponents(self) -> ui.Node | None:
        players, seat = self.lineup.players, self._changing
        if seat is None or not (level := players[seat].level):
            return None
        taken = [player.name for player in players if player is not players[seat]]
        return opponents(players[seat], level, taken, partial(players.__setitem__, seat))

    def _length(self) -> ui.Node:
        rules = Command(
            _Do.HOUSE_RULES, HOUSE_RULES(), lambda: self.app.open(HouseRules(self.app, self.lineup))
        )
        note = ui.text(others, ui.NOTE) if (others := other_rules(self.lineup)) else None
        choices = ui.column(*lengths(self.lineup), gap=ui.Gap.TIGHT)
        return ui.panel(choices, note, ui.button(rules), title=words.HOW_LONG())

    def _change(self, seat: int) -> None:
        player = self.lineup.players[seat]
        self._changing = seat if player.level and seat != self._changing else None
        if not player.level:
            self.app.open(PersonEditor(self.app, player.person))

    def _seat(self, player: Player) -> None:
        self._changing = None
        self.lineup.bring_own_table(player, self.app.progress.tracker)
        if self.focus is _Do.START and len(self.lineup.players) < SEATS[0]:
            self.focus = _Do.ADD_A_PERSON

    def _unseat(self, seat: int) -> None:
        self._changing, name = None, self.lineup.names[seat]
        self.lineup.remove(seat)
        if self.focus == Item(_Do.UNSEAT, name) and self.app.settings.speech == "full":
            self.focus = _Do.ADD_A_PERSON  # A listener cannot see that the focused button is gone.

    def _add_person(self) -> None:
        self.app.open(PersonEditor(self.app, None, self._seat))

    def _use_real_cards(self) -> None:
        self.app.open(NewGame(self.app, self.lineup.with_real_cards()))

    def _start(self) -> None:
        if not self._known and self.lineup.has_room_for_a_person:
            self._add_person()
            return
        self._check()
        if self.lineup.real_cards:
            start_pad(self.app, self.lineup.setup)
        else:
            _deal(self.app, self.lineup)

    def _check(self) -> None:
        if len(self.lineup.players) < SEATS[0]:
            raise Refused(words.TOO_FEW())
