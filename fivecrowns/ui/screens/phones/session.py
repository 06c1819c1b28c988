"""The service that keeps serving phones while their game is open, whichever screen is on top."""

from socket import socket
from threading import Lock
from typing import TYPE_CHECKING

from fivecrowns.phones.openssl import without_openssl
from fivecrowns.play.match.flow import Flow
from fivecrowns.ui.screens.phones.art import phone_art
from fivecrowns.ui.toolkit.scene import Host

if TYPE_CHECKING:
    from fivecrowns.phones.phone_table import PhoneTable

_loading = Lock()


class _Session:
    def __init__(self, app: Host, phones: "PhoneTable") -> None:
        self._app, self.phones = app, phones

    def update(self) -> None:
        match, hands = self.phones.match, self.phones.flow.hands
        table, players, on_phones = match.table, match.players, hands.on_phones
        self.phones.awaits_the_crowning = not any(scene.shows_the_winner for scene in self._app.scenes)
        self.phones.update()
        if hands.on_phones - on_phones:
            self._app.sound("meld")
        if match.table is not table or (match.players, hands.on_phones) != (players, on_phones):
            self._app.refresh()

    def after_frame(self, drawn: bool) -> None:
        if not self.phones.send_a_view() and not drawn:
            self.phones.paint_ahead()

    def served(self) -> set[str]:
        return {player.name for seat, player in self.phones.people.items() if self.phones.has_phone(seat)}

    def close(self) -> None:
        self.phones.close()


def phone_table_of(app: Host) -> "PhoneTable | None":
    return app.service.phones if isinstance(app.service, _Session) else None


def load_phones() -> None:
    """Loads what only a game with phones needs. It takes several frames, and any thread may call it."""
    with _loading, without_openssl():
        import ifaddr  # noqa: F401
        import segno  # noqa: F401

        import fivecrowns.phones.phone_table  # noqa: F401

        phone_art()


def open_phone_table(app: Host, flow: Flow, listener: socket) -> "PhoneTable":
    load_phones()
    from fivecrowns.phones.phone_table import PhoneTable

    app.stop_service()
    phones = PhoneTable(app.store, flow, phone_art(), listener, app.system_language)
    app.service = _Session(app, phones)
    return phones
