"""Keeps the phones served while a game that uses them is open, whichever screen is on top."""

from socket import socket
from typing import TYPE_CHECKING

from fivecrowns.phones.big_screen import BigScreen, Stage, Watched
from fivecrowns.play.match import Match
from fivecrowns.ui.screens.phones.art import phone_art
from fivecrowns.ui.toolkit.scene import Host

if TYPE_CHECKING:
    from fivecrowns.phones.room import Room


class _Session:
    def __init__(self, app: Host, room: "Room") -> None:
        self._app, self.room = app, room

    def update(self) -> None:
        match = self.room.match
        table, players, on_phones = match.table, match.players, match.on_phones
        self.room.update(self._big_screen())
        if match.on_phones - on_phones:
            self._app.sound("meld")
        if match.table is not table or (match.players, match.on_phones) != (players, on_phones):
            self._app.refresh()

    def after_frame(self, drawn: bool) -> None:
        if not self.room.send_a_view() and not drawn:
            self.room.paint_ahead()

    def served(self) -> set[str]:
        return {player.name for seat, player in self.room.people.items() if self.room.has_phone(seat)}

    def close(self) -> None:
        self.room.close()

    def _big_screen(self) -> BigScreen:
        for scene in reversed(self._app.scenes):
            if isinstance(scene, Watched):
                showing = scene.for_phones()
                if scene is self._app.scene or showing.stage is Stage.CROWNING:
                    return showing
        return BigScreen(Stage.PAUSED)


def room_of(app: Host) -> "Room | None":
    return app.service.room if isinstance(app.service, _Session) else None


def open_room(app: Host, match: Match, listener: socket) -> "Room":
    from fivecrowns.phones.room import Room  # and with it the server, which no other game needs

    app.stop_service()
    room = Room(app.store, match, phone_art(), listener, app.system_language)
    app.service = _Session(app, room)
    return room
