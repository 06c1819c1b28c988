"""The handling of a phone that has stopped answering on its turn."""

from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from fivecrowns.commands import Command, do_nothing
from fivecrowns.play.match.pace import SPEEDS
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.screens.phones.joining import PhonesPage
from fivecrowns.ui.screens.phones.session import phone_table_of
from fivecrowns.words.devices import phones as words
from fivecrowns.words.match.seating import COMPUTER_PLAYS

if TYPE_CHECKING:
    from fivecrowns.phones.phone_table import PhoneTable

_Do = Enum("_Do", "PLAY_HERE ANOTHER_PHONE COMPUTER_PLAYS WAIT")


class SilentPhoneTimer:
    """Waits a while before asking what to do about a silent phone, since it may only be asleep."""

    def __init__(self, app: ui.Host) -> None:
        self._app, self._waited = app, 0.0
        self.seat: int | None = None

    def update(self, seconds: float) -> None:
        """Counts the wait. Call it only while the table is on top, so time in a dialog does not count."""
        app, phones = self._app, phone_table_of(self._app)
        self._waited += seconds / SPEEDS[app.settings.speed]
        if (seat := _silent_on_turn(phones) if phones else None) != self.seat:
            self.seat, self._waited = seat, 0
            app.refresh()
        if phones and seat is not None and self._waited > theme.SILENT_PHONE:
            self._waited = -theme.SILENT_PHONE
            app.open(_SilentPhoneQuestion(app, phones, seat))


class _SilentPhoneQuestion(ui.Question):
    def __init__(self, app: ui.Host, phones: "PhoneTable", seat: int) -> None:
        self._phones, self._seat, player = phones, seat, phones.match.players[seat]
        stand_in = partial(phones.match.change_player, seat, replace(player, away=True))
        answers = (
            Command(_Do.PLAY_HERE, words.PLAY_HERE(), self._play_here),
            Command(_Do.ANOTHER_PHONE, words.ANOTHER_PHONE(), self._show_the_code),
            Command(_Do.COMPUTER_PLAYS, COMPUTER_PLAYS(), stand_in),
            Command(_Do.WAIT, words.WAIT(), do_nothing),
        )
        super().__init__(
            app,
            words.SILENT(name=player.name),
            words.NO_BATTERY_OR_WIFI(name=player.name),
            answers,
            art=partial(portrait_of, player),
        )

    def update(self, seconds: float) -> bool:
        if _silent_on_turn(self._phones) != self._seat:
            self.close()
        return False

    def _play_here(self) -> None:
        self._phones.free(self._seat)
        self._phones.keep_for_the_laptop(self._seat)

    def _show_the_code(self) -> None:
        self._phones.free(self._seat)
        self.app.open(PhonesPage(self.app, self._phones))


def _silent_on_turn(phones: "PhoneTable") -> int | None:
    match, turn = phones.match, phones.match.table.turn
    return turn if match.table.in_play and match.is_present(turn) and phones.is_silent(turn) else None
