"""The page for joining by phone: the QR code, who has joined, and what to try if nobody can."""

from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from fivecrowns.commands import Command, Item
from fivecrowns.game.players import Player
from fivecrowns.phones.addresses import CannotListen, home_addresses, listen
from fivecrowns.play.match.flow import Pause
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait
from fivecrowns.ui.screens.phones.firewall import firewall_help
from fivecrowns.ui.screens.phones.qr_code import qr_code
from fivecrowns.ui.screens.phones.session import open_phone_table
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.words.devices import phones as words
from fivecrowns.words.text import NOTHING, Text, verbatim

if TYPE_CHECKING:
    from fivecrowns.phones.phone_table import PhoneTable

_Do = Enum("_Do", "FREE OFFER STOP TROUBLE PLAY ADDRESS")
_IN_ONE_COLUMN, _WITH_LARGE_FACES = 6, 4


def explain(app: ui.Host, error: CannotListen) -> None:
    app.open(ui.notice(app, words.NO_PHONES(), error.why, art=ui.Icon.TROUBLE))


class PhonesPage(PartOfGame, ui.Page):
    pause = Pause.PHONES

    def __init__(self, app: ui.Host, phones: "PhoneTable") -> None:
        super().__init__(app)
        self.phones, self._opened = phones, app.now
        self.flow = phones.flow
        self._built_for: object = None
        self._helping = False  # While this is true, the tips take the people's place beside the code.
        self._other_addresses: list[str] = []

    def viewers(self) -> list[Player]:
        return list(self.phones.people.values())

    def update(self, seconds: float) -> bool:
        if (state := ([self._state(seat) for seat in self.phones.people], self._advice())) != self._built_for:
            self._built_for = state
            self.app.refresh()
        return False

    def title(self) -> Text:
        return words.WHAT_TO_TRY() if self._helping else words.SCAN()

    def body(self) -> ui.Node:
        short = verbatim(self.phones.link.removeprefix("http://"))
        code = qr_code(self.phones.link, words.QR_CODE(address=short))
        typed = ui.column(ui.text(words.OR_TYPE(), ui.NOTE), ui.text(short, ui.FIGURE), gap=ui.Gap.NONE)
        beside = self._tips() if self._helping else self._people()
        return ui.row(ui.column(code, ui.read_as_one(typed)), beside, gap=ui.Gap.WIDE)

    def buttons(self) -> Sequence[Command]:
        if self._helping:
            return [*firewall_help(self.app), ui.back(self.escape)]
        return [
            Command(_Do.STOP, words.STOP(), self._stop),
            Command(_Do.TROUBLE, words.TROUBLE(), self._help),
            Command(_Do.PLAY, words.PLAY(), self.close),
        ]

    def escape(self) -> None:
        if self._helping:
            self._helping, self.focus = False, _Do.TROUBLE
        else:
            self.close()

    def _help(self) -> None:
        self._other_addresses = [each for each in home_addresses() if each != self.phones.address]
        self._helping, self.focus = True, None

    def _people(self) -> ui.Node:
        people, advice = self.phones.people, self._advice()
        columns = 1 if len(people) <= _IN_ONE_COLUMN else 2
        rows = ui.grid(map(self._person, people), ui.Gap.TIGHT, most=columns)
        return ui.column(rows, ui.text(advice, ui.WARNING) if advice else ui.text(words.THE_REST()))

    def _person(self, seat: int) -> ui.Node:
        phones, button = self.phones, None
        player, count, joined = phones.people[seat], len(phones.people), phones.has_phone(seat)
        if joined:
            button = Command(Item(_Do.FREE, seat), words.FREE(), partial(phones.free, seat)), "×"
        elif phones.is_at_the_laptop(seat):
            button = Command(Item(_Do.OFFER, seat), words.OFFER(), partial(phones.offer_to_phones, seat)), "+"
        shown = button and (
            ui.sign_button(*button) if count > _IN_ONE_COLUMN else ui.snug(ui.button(button[0]))
        )
        size = ui.Size.MEDIUM if count <= _WITH_LARGE_FACES else ui.Size.SMALL
        about = ui.read_as_one(named_portrait(player, self._state(seat), size=size))
        line = ui.line(about, ui.captioned(verbatim(player.name), shown) if shown else None)
        return ui.unstretched(ui.panel(line, edge=theme.GOLD if joined else theme.CLEAR))

    def _tips(self) -> ui.Node:
        tips = (
            ui.read_as_one(ui.line(ui.snug(ui.number(number)), ui.text(tip(), ui.SIDE_TEXT)))
            for number, tip in enumerate(words.TIPS, 1)
        )
        if not self._other_addresses:
            return ui.column(ui.paper(*tips))
        addresses = ui.flow(
            ui.button(Command(Item(_Do.ADDRESS, each), verbatim(each), partial(self._move_to, each)))
            for each in self._other_addresses
        )
        return ui.column(ui.paper(*tips), ui.text(words.OTHER_ADDRESSES()), addresses)

    def _state(self, seat: int) -> Text:
        if not self.phones.has_phone(seat):
            return words.AT_THE_LAPTOP() if self.phones.is_at_the_laptop(seat) else words.NO_PHONE_YET()
        return words.NOT_ANSWERING() if self.phones.is_silent(seat) else words.ON_A_PHONE()

    def _advice(self) -> Text:
        if self.flow.hands.on_phones:
            return NOTHING
        if self.app.now - self._opened > theme.NOBODY_JOINS:
            return words.NOBODY_YET()
        return words.NEW_LINK() if self.phones.has_moved else NOTHING

    def _stop(self) -> None:
        self.phones.forget_seats()
        self.phones.why_closed = words.PUT_AWAY
        self.app.stop_service()
        self.close()

    def _move_to(self, address: str) -> None:
        app, phones = self.app, self.phones
        try:
            listener = listen(address, phones.server.port, or_another=True)
        except CannotListen as error:
            explain(app, error)
            return
        phones.why_closed = words.NEW_LINK
        self.close()
        app.open(PhonesPage(app, open_phone_table(app, phones.flow, listener)))
