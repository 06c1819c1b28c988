"""Tracks which phone holds which seat, and what each is shown. It runs on the game's own thread."""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256
from queue import Empty
from socket import socket

import msgspec
from msgspec.structs import replace

from fivecrowns.commands import Refused
from fivecrowns.game.players import Player
from fivecrowns.phones import presenter
from fivecrowns.phones.hand import preview
from fivecrowns.phones.lobby import NOT_ME, lobby, name_to_tap, with_not_me
from fivecrowns.phones.messages import Request, Seen, View
from fivecrowns.phones.offers import asked_for, is_own, offers, selected_place, version_of
from fivecrowns.phones.pictures import deck
from fivecrowns.phones.server import LOBBY, LONGEST_WAIT, Server, ServerCallbacks
from fivecrowns.play import seating
from fivecrowns.play.match.flow import Flow, Stage
from fivecrowns.play.match.seat import Seat
from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.store import Store
from fivecrowns.words.devices import phones as words
from fivecrowns.words.language import catalog, current_code, first_known, using_language
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import NOTHING, Text

_KEY_LETTERS, _KEY_LENGTH = "23456789abcdefghjkmnpqrstuvwxyz", 12  # No two of these look alike.
_SILENCE_SECONDS = LONGEST_WAIT + 3
_WORK_IN_A_FRAME = 0.001  # After this many seconds, remaining requests wait for the next frame.


class PhoneTable:
    def __init__(
        self,
        store: Store,
        flow: Flow,
        pictures: Mapping[str, Callable[[], bytes]],
        listener: socket,
        system_language: str,
    ) -> None:
        self._store, kept, (address, _) = store, store.phones.value, listener.getsockname()
        self._key = kept.key or "".join(secrets.choice(_KEY_LETTERS) for _ in range(_KEY_LENGTH))
        self._system_language = system_language
        self._greeted: set[str] = set()  # Browsers have asked for these languages.
        callbacks = ServerCallbacks(self._serve, self._greet, self._publish, self._wrong_key, pictures)
        self.server = Server(listener, self._key, callbacks)
        self.address, self._opened = address, time.monotonic()
        same_game = kept.game == origin(flow.match.key)
        self.has_moved = same_game and (kept.address, kept.port) != (address, self.server.port)
        self._holders = dict(kept.holders) if same_game and not self.has_moved else {}
        self._asked = Counter[str]()  # This counts each token's requests.
        self._refusals: dict[str, Text] = {}
        self._lifted: dict[str, int] = {}  # This is the place of the card that each phone is dragging.
        self._shared: dict[str, View] = {}  # These are keyed by language.
        self._stale: list[str] = []  # These tokens' views are out of date.
        # Each deck style is (large print, color-safe, language).
        self._styles: set[tuple[bool, bool, str]] = set()
        self._to_paint: list[str] = []
        # No phone may take their seats.
        self._at_the_laptop = frozenset(kept.at_the_laptop if same_game else ())
        self._just_seated: set[str] = set()  # These tokens have not yet used their new seats.
        self.awaits_the_crowning = False  # A window sets this until it has shown who won.
        self.why_closed: Phrase | None = None  # This is set if the server stops while the game goes on.
        self._farewell: Phrase | None = None  # This is set once it stops.
        self.sit(flow)

    @property
    def _in_suspense(self) -> bool:
        return self.match.table.over and (self.flow.stage is not Stage.WINNER or self.awaits_the_crowning)

    @property
    def link(self) -> str:
        return f"http://{self.server.host}/{self._key}"

    @property
    def people(self) -> dict[int, Player]:
        """The people by seat, clockwise, with latecomers and those who are sitting out."""
        everyone, order = seating.everyone(self.match), seating.planned(self.match).clockwise
        return {seat: everyone[seat] for seat in order if not everyone[seat].level}

    def sit(self, flow: Flow) -> None:
        """Attaches to a game's flow. Each phone stays with its person."""
        self.flow, self.match, self._game = flow, flow.match, secrets.token_hex(4)
        self._pick_ups = len(flow.hands.pick_ups)  # Only a later one keeps a seat for the laptop.
        self._shown_for: object = None
        self._keep()
        for token in LOBBY, *self._holders:
            self._publish(token)

    def keep_for_the_laptop(self, seat: int) -> None:
        """Reserves the seat for the laptop, in this game and the next, until `offer_to_phones`."""
        if (person := _who(self.match.players[seat])) not in self._at_the_laptop:
            self._at_the_laptop |= {person}
            self._keep()

    def offer_to_phones(self, seat: int) -> None:
        self._at_the_laptop -= {_who(self.people[seat])}
        self._keep()

    def is_at_the_laptop(self, seat: int) -> bool:
        return _who(self.people[seat]) in self._at_the_laptop

    def has_phone(self, seat: int) -> bool:
        return seat in self.flow.hands.on_phones

    def is_silent(self, seat: int) -> bool:
        """Returns whether the seat has a phone that has stopped polling."""
        if not (token := self._token_of(seat)):
            return False
        return time.monotonic() - self.server.heard.get(token, self._opened) > _SILENCE_SECONDS

    def free(self, seat: int) -> None:
        if token := self._token_of(seat):
            self._unseat(token)

    def update(self) -> None:
        """Answers the phones that are waiting. Call it once per frame."""
        for seat in self.flow.hands.pick_ups[self._pick_ups :]:
            self._pick_ups += 1
            self.keep_for_the_laptop(seat)
        until = time.perf_counter() + _WORK_IN_A_FRAME
        with suppress(Empty):
            while time.perf_counter() < until:
                job, done = self.server.jobs.get_nowait()
                if done.set_running_or_notify_cancel():
                    done.set_result(job())
        self._follow_the_match()

    def send_a_view(self) -> bool:
        """Publishes one stale view, the phone on turn first. Returns whether there was one."""
        if not self._stale:
            return False
        self._publish(self._stale[0])
        return True

    def paint_ahead(self) -> None:
        """Paints one card in a spare frame. Painting on demand would let timing reveal who holds a card."""
        self._plan_painting()
        if self._to_paint:
            self.server.paint(self._to_paint.pop())

    def close(self) -> None:
        """Tells every phone why the server stops, since its silence alone looks like a fault of the Wi-Fi."""
        is_won = self.match.table.over and not self._in_suspense
        self._farewell = self.why_closed or (words.THANKS if is_won else words.CLOSED)
        for token in *self._holders, LOBBY:
            self._publish(token)
        self.server.close()
        self.flow.hands.on_phones = frozenset()

    def forget_seats(self) -> None:
        self._store.phones.change(game="", holders={}, at_the_laptop=())

    def _keep(self) -> None:
        self._follow_the_match()
        where = {"key": self._key, "address": self.address, "port": self.server.port}
        seats = {"holders": dict(self._holders), "at_the_laptop": tuple(sorted(self._at_the_laptop))}
        self._store.phones.change(**where, **seats, game=origin(self.match.key))

    def _unseat(self, token: str) -> None:
        if seat := self._seat_of(token):
            seat.start_afresh()
        del self._holders[token]
        self._keep()
        self.server.publish(token, None)

    def _drop_strangers(self) -> None:
        """Sends any phone whose person is not in this game back to the list of names."""
        people = {_who(player) for player in seating.everyone(self.match)}
        for gone in [token for token, person in self._holders.items() if person not in people]:
            del self._holders[gone]
            self.server.publish(gone, None)

    def _follow_the_match(self) -> None:
        match, settings = self.match, self._store.settings.value
        held, flow = tuple(self._holders.values()), self.flow
        shown = (
            match.table,
            match.open_discard,
            match.players,
            match.seat_changes,
            settings,
            held,
            flow.stage,
            flow.pause,
            flow.scores_are_read,
            self._in_suspense,
            self._at_the_laptop,
        )
        if shown != self._shown_for:
            self._drop_strangers()
            self._shown_for, self._refusals, self._shared = shown, {}, {}
            flow.hands.on_phones = frozenset(
                seat for seat, player in enumerate(seating.everyone(self.match)) if _who(player) in held
            )
            on_turn = self._token_of(match.table.turn)
            self._stale = sorted([*self._holders, LOBBY], key=lambda token: token != on_turn)
        for number in flow.hands.on_phones:
            if (seat := flow.hands.on_phone(number)) and seat.hints.poll():
                self._stale.insert(0, self._token_of(number) or LOBBY)

    def _plan_painting(self) -> None:
        settings, tokens = self._store.settings.value, {who: token for token, who in self._holders.items()}
        people = self.people.values()
        unlike = {(each.comfort, self._language_of(each, tokens.get(_who(each)))): each for each in people}
        suited = ((settings.suiting([player]), code) for (_, code), player in unlike.items())
        styles = {
            (large, each.colour_safe, code) for each, code in suited for large in (each.large_print, True)
        }
        if styles != self._styles:
            self._styles = styles
            self._to_paint = [
                face.path for large, safe, code in sorted(styles) for face in deck(safe, large, code)
            ]

    def _serve(self, token: str, request: Request) -> None:
        if token not in self._holders:
            self._seat_phone(token, request)
        elif request.do == NOT_ME:
            self._unseat(token)
        elif request.lifted is not None:
            self._lifted[token] = request.lifted
        elif (seat := self._seat_of(token)) and request.seen.hand == self._seen(token).hand:
            with using_language(catalog(self._holders_language(token))):
                self._act(token, seat, request)
        self._publish(token if token in self._holders else LOBBY)

    def _seat_phone(self, token: str, request: Request) -> None:
        for seat, player in self.people.items():
            if request.do == _seat_request(player) and self._is_free(seat):
                self._just_seated.add(token)
                self._holders[token], self.server.heard[token] = _who(player), time.monotonic()
                self._keep()

    def _act(self, token: str, seat: Seat, request: Request) -> None:
        refusal = NOTHING
        try:
            command = asked_for(request, self.flow, seat)
            if command and (is_own(command) or request.seen.table == self._seen(token).table):
                command.run()
        except Refused as refused:
            refusal = refused.why
        self._lifted.pop(token, None)
        self._asked[token] += 1
        self._just_seated.discard(token)
        self._follow_the_match()
        self._refusals[token] = refusal

    def _publish(self, token: str) -> None:
        self._stale = [each for each in self._stale if each != token]
        view, usual = partial(self._view, token), self._usual_language
        if token == LOBBY:
            self.server.publish_lobbies(
                {code: _encoded(view, code) for code in {*self._greeted, usual}}, usual
            )
        elif token in self._holders:
            self.server.publish(token, _encoded(view, self._holders_language(token)))

    def _greet(self, language: str) -> None:
        self._greeted.add(language)
        self._publish(LOBBY)

    def _wrong_key(self, language: str) -> bytes:
        """Returns the notice for an outdated link. This runs on the server's thread."""
        settings = self._store.settings.value
        return _encoded(lambda: presenter.notice(words.OLD_LINK(), settings), language)

    @property
    def _usual_language(self) -> str:
        return first_known(self._store.settings.value.language, otherwise=self._system_language)

    def _language_of(self, player: Player, token: str | None) -> str:
        """Returns the player's chosen language, or else their phone's, or else the game's."""
        wishes = player.comfort.language or "", self.server.languages.get(token or "", "")
        return first_known(*wishes, otherwise=self._usual_language)

    def _holder(self, token: str) -> Player | None:
        return next(
            (each for each in seating.everyone(self.match) if _who(each) == self._holders[token]), None
        )

    def _holders_language(self, token: str) -> str:
        holder = self._holder(token)
        return self._language_of(holder, token) if holder else self._usual_language

    def _lobby(self) -> View:
        people = self.people.items()
        names = [
            name_to_tap(_seat_request(player), player, free=self._is_free(seat)) for seat, player in people
        ]
        return lobby(names, self._store.settings.value)

    def _view(self, token: str) -> View:
        view = self._lobby() if token == LOBBY else self._holders_view(token)
        return presenter.farewell(view, self._farewell()) if self._farewell else view

    def _holders_view(self, token: str) -> View:
        view, seat, holder = self._seat_view(token), self._seat_of(token), self._holder(token)
        not_playing = token in self._just_seated or not seat or seat.number not in self.match.table.seated
        return with_not_me(view, holder, in_plain_view=not_playing) if holder else view

    def _seat_view(self, token: str) -> View:
        settings = self._store.settings.value
        if not (seat := self._seat_of(token)):
            return presenter.notice(words.JOINING(), settings)
        offered, refusal = offers(self.flow, seat), self._refusals.get(token, NOTHING)
        if (language := current_code()) not in self._shared:
            self._shared[language] = presenter.shared_view(
                self.match, settings, in_suspense=self._in_suspense
            )
        suited = settings.suiting([self.match.players[seat.number]])
        view = presenter.seat_view(
            self._shared[language], seat, offered, self.flow, refusal, suited, in_suspense=self._in_suspense
        )
        row, lifted = seat.hand.row, self._lifted.get(token)
        return replace(
            view,
            seen=replace(self._seen(token), row=version_of(row), selected=selected_place(seat)),
            preview=preview(row, lifted) if lifted is not None and lifted < len(row.order) else None,
        )

    def _seen(self, token: str) -> Seen:
        match = self.match
        moment = match.deals, len(match.log), len(match.log_sizes_after_undo), self.flow.stage is Stage.RESULT
        return Seen(f"{self._game}-{self._asked[token]}", "-".join(map(str, map(int, moment))))

    def _is_free(self, seat: int) -> bool:
        return seat not in self.flow.hands.on_phones and not self.is_at_the_laptop(seat)

    def _token_of(self, seat: int) -> str | None:
        who = (player := self.people.get(seat)) and _who(player)
        return next((token for token, person in self._holders.items() if person == who), None)

    def _seat_of(self, token: str) -> Seat | None:
        """Returns the token's seat, or None for a latecomer who has yet to be dealt in."""
        seats = (
            seat
            for seat, player in enumerate(seating.everyone(self.match))
            if _who(player) == self._holders[token]
        )
        return next(map(self.flow.hands.on_phone, seats), None)


def _encoded(view: Callable[[], View], language: str) -> bytes:
    with using_language(catalog(language)):
        return msgspec.json.encode(view(), enc_hook=str)  # Some texts are not plain strings.


def _seat_request(player: Player) -> str:
    """Returns the request for this person's seat, which stays the same however the seats change."""
    return f"sit-{sha256(_who(player).encode()).hexdigest()[:16]}"


def _who(player: Player) -> str:
    return "" if player.level else origin(player.person) if player.person else player.name
