"""The page for joining by phone: the QR code, who has joined, and what to try if nobody can."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from fivecrowns.commands import Command, Item
from fivecrowns.game.players import Player
from fivecrowns.phones.addresses import CannotListen, home_addresses, listen
from fivecrowns.phones.openssl import without_openssl
from fivecrowns.play.match.flow import Pause
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import tick
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.geometry import around, column, grid, row
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.screens.phones.firewall import firewall_help
from fivecrowns.ui.screens.phones.session import open_phone_table
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import ok
from fivecrowns.ui.toolkit.dialog import Dialog, Page
from fivecrowns.ui.toolkit.icons import Icon
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel, Picture
from fivecrowns.ui.toolkit.styles import FIGURE, NAME, NOTE, PARAGRAPH, SIDE_NOTE, STRONG, WARNING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.devices import phones as words
from fivecrowns.words.text import NOTHING, Text, verbatim

if TYPE_CHECKING:
    from fivecrowns.phones.phone_table import PhoneTable

_Do = Enum("_Do", "FREE OFFER STOP TROUBLE PLAY ADDRESS")
_IN_ONE_COLUMN, _MAX_ROW_HEIGHT = 7, 72
_MOST_ADDRESSES = 4


def explain(app: Host, error: CannotListen) -> None:
    app.open(Question(app, words.NO_PHONES(), error.why, [ok()], art=Icon.TROUBLE))


class Joining(PartOfGame, Page):
    pause = Pause.PHONES

    def __init__(self, app: Host, phones: "PhoneTable") -> None:
        super().__init__(app)
        self.phones, self._opened = phones, app.now
        self.flow = phones.flow
        self._built_for: object = None

    def viewers(self) -> list[Player]:
        return list(self.phones.people.values())

    def update(self, seconds: float) -> bool:
        if (state := ([self._state(seat) for seat in self.phones.people], self._advice())) != self._built_for:
            self._built_for = state
            self.app.refresh()
        return False

    def title(self) -> Text:
        return words.SCAN()

    def body(self, area: FRect) -> Iterator[Widget]:
        left, right = row(area, [400, 0], gap=16)
        code, how, address = column(left, [0, 28, 40], gap=2)
        short = verbatim(self.phones.link.removeprefix("http://"))
        size = min(code.size) - 8
        yield Picture(
            around(code.center, size, size), _qr_code, words.QR_CODE(address=short), (self.phones.link,)
        )
        yield Label(how, words.OR_TYPE(), NOTE)
        yield Label(address, short, replace(FIGURE, size=theme.HEADING))
        people, note = column(right, [0, 70], gap=4)
        yield from self._people(people)
        advice = self._advice()
        yield (
            Label(note, advice, replace(WARNING, size=theme.TEXT_LARGE))
            if advice
            else Label(note, words.THE_REST(), PARAGRAPH)
        )

    def buttons(self) -> Sequence[Command]:
        return [
            Command(_Do.STOP, words.STOP(), self._stop),
            Command(_Do.TROUBLE, words.TROUBLE(), lambda: self.app.open(_Trouble(self.app, self))),
            Command(_Do.PLAY, words.PLAY(), self.close),
        ]

    def _people(self, area: FRect) -> Iterator[Widget]:
        people = self.phones.people
        columns = 1 if len(people) <= _IN_ONE_COLUMN else 2
        rows = max(math.ceil(len(people) / columns), 1)
        area = around(area.center, area.w, min(area.h, rows * _MAX_ROW_HEIGHT))
        for cell, (seat, player) in zip(grid(area, columns, rows, gap=5), people.items(), strict=False):
            inner, joined = cell.inflate(-12, -8), self.phones.has_phone(seat)
            face, about, button = row(inner, [inner.h, 0, 140 if columns == 1 else inner.h], gap=8)
            name, state = column(about, [inner.h * 0.52, inner.h * 0.4], gap=0)
            yield Panel(cell, theme.SHADE, theme.GOLD if joined else theme.CLEAR)
            yield portrait_of(player, face)
            yield Label(name, verbatim(player.name), replace(NAME, size=theme.TEXT_LARGE))
            yield Label(state, self._state(seat), SIDE_NOTE)
            button = around(button.center, button.w, min(button.h, 44))
            if joined:
                free = Command(
                    Item(_Do.FREE, seat), words.FREE_OF(name=player.name), partial(self.phones.free, seat)
                )
                yield Picture(around(face.move(-6, -6).bottomright, 22, 22), tick, NOTHING)
                yield Button(button, free, caption=words.FREE() if columns == 1 else verbatim("×"))
            elif self.phones.is_at_the_laptop(seat):
                give = partial(self.phones.offer_to_phones, seat)
                offer = Command(Item(_Do.OFFER, seat), words.OFFER_OF(name=player.name), give)
                yield Button(button, offer, caption=words.OFFER() if columns == 1 else verbatim("+"))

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
        self.app.stop_service()
        self.close()


class _Trouble(Dialog):
    def __init__(self, app: Host, joining: Joining) -> None:
        super().__init__(app)
        self._joining = joining
        self._others = [each for each in home_addresses() if each != joining.phones.address][:_MOST_ADDRESSES]
        self.size = (860, 400 + 110 * bool(self._others))

    def title(self) -> Text:
        return words.WHAT_TO_TRY()

    def body(self, area: FRect) -> Iterator[Widget]:
        lines = column(area, [0] * (len(words.TIPS) + 2 * bool(self._others)), gap=6)
        for number, (line, tip) in enumerate(zip(lines, words.TIPS, strict=False), 1):
            figure, text = row(line, [40, 0])
            yield Panel(line)
            yield Label(figure, verbatim(number), FIGURE)
            yield Label(text, tip(), replace(PARAGRAPH, align=LEFT))
        if self._others:
            yield Label(lines[-2], words.OTHER_ADDRESSES(), replace(STRONG, wrap=True))
            for cell, address in zip(row(lines[-1], [180] * len(self._others)), self._others, strict=True):
                yield Button(
                    cell,
                    Command(Item(_Do.ADDRESS, address), verbatim(address), partial(self._move_to, address)),
                )

    def buttons(self) -> Sequence[Command]:
        return [*firewall_help(self.app), *super().buttons()]

    def _move_to(self, address: str) -> None:
        app, phones = self.app, self._joining.phones
        try:
            listener = listen(address, phones.server.port, or_another=True)
        except CannotListen as error:
            explain(app, error)
            return
        self._joining.close()
        app.open(Joining(app, open_phone_table(app, phones.flow, listener)))


def _qr_code(link: str, width: int) -> pygame.Surface:
    """Paints the code as cameras need it: whole pixels per square, black on white, with a margin."""
    with without_openssl():
        import segno

    squares = list(map(list, segno.make(link, error="m", micro=False).matrix_iter(border=4)))
    code = pygame.Surface((len(squares),) * 2)
    for y, line in enumerate(squares):
        for x, dark in enumerate(line):
            code.set_at((x, y), theme.BLACK if dark else theme.WHITE)
    return pygame.transform.scale_by(code, max(width // len(squares), 1))
