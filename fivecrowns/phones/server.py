"""The web server, on its own thread. It knows no rules, and only serves views and accepts requests."""

import asyncio
import re
import socket
import time
import zlib
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from hmac import compare_digest
from importlib import resources
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, NamedTuple

import msgspec

from fivecrowns.phones.http import LARGEST_HEAD, HttpRequest, HttpResponse, answer_requests
from fivecrowns.phones.messages import Request
from fivecrowns.phones.rate_limiter import RateLimiter
from fivecrowns.phones.spool import Spool
from fivecrowns.words.language import ENGLISH, first_known

LONGEST_WAIT = 5.0  # A request waits this many seconds for a view to change or for the game to answer.
LOBBY = ""  # This stands in for the token of phones that have no seat.
# A rate-limited reply waits this many seconds, so that a flood cannot keep this thread busy.
_SLOW_DOWN = 0.1
_END_OF_FRAME = 0.001  # The game's thread is asleep this many seconds after it has published a view.
_LAST_CALL = 1.0  # A phone that is between two polls has this many seconds to fetch its last view.
_TOKEN = re.compile(r"[0-9a-f]{32}")
_FRONT_PAGE = re.compile(r"/([0-9A-Za-z]+/?)?")  # The page reads the table's key from its own address.
_TYPES = {
    "html": "text/html",
    "js": "text/javascript",
    "css": "text/css",
    "png": "image/png",
    "otf": "font/otf",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Server": "Five Crowns",
}


class ServerCallbacks(NamedTuple):
    """What the server asks of the game. All but `wrong_key` are run on the game's own thread."""

    serve: Callable[[str, Request], object]  # This handles a token's request.
    greet: Callable[[str], object]  # This publishes the lobby in a language.
    reword: Callable[[str], object]  # This publishes a token's view once its browser's language is known.
    wrong_key: Callable[[str], bytes]  # This gives the notice for an outdated link, in a language.
    pictures: Mapping[str, Callable[[], bytes]]


class Server:
    def __init__(self, listener: socket.socket, key: str, callbacks: ServerCallbacks) -> None:
        address, self.port = listener.getsockname()
        self.host = address if self.port == 80 else f"{address}:{self.port}"
        self.views: dict[str, bytes] = {}  # These are keyed by token.
        # This holds the lobby in each language, and the default language.
        self._lobbies: tuple[Mapping[str, bytes], str] = {}, ENGLISH
        self.heard: dict[str, float] = {}  # This is the time of each seated phone's last request.
        # This is each seated phone's browser language, if the game has it.
        self.languages: dict[str, str] = {}
        self._painted = Spool()
        self.jobs: SimpleQueue[tuple[Callable[[], object], Future[Any]]] = SimpleQueue()
        self._key, self._callbacks = key, callbacks
        page = resources.files("fivecrowns.phones") / "page"
        self._page = {f"/page/{file.name}": file.read_bytes() for file in page.iterdir()}
        self._rate_limiter, self._loop = RateLimiter(), asyncio.SelectorEventLoop()
        self._changes: dict[str, asyncio.Event] = {}
        self._stop = asyncio.Event()
        self._has_stopped = Event()
        Thread(target=self._run, args=(listener,), daemon=True).start()

    def publish(self, token: str, view: bytes | None) -> None:
        """Sets a token's view, and wakes its poll. `view` is None for a phone that has lost its seat."""
        if view != self.views.get(token):
            newcomer = token not in self.views
            if view:
                self.views[token] = view
            else:
                del self.views[token]
            self._wake_after_the_frame(LOBBY if newcomer else token)

    def publish_lobbies(self, views: Mapping[str, bytes], usual: str) -> None:
        if (views, usual) != self._lobbies:
            self._lobbies = views, usual
            self._wake_after_the_frame(LOBBY)

    def close(self) -> None:
        """Returns once the port is free and the waiting polls are answered. Connections close soon after."""
        self._loop.call_soon_threadsafe(self._stop.set)
        self._has_stopped.wait(LONGEST_WAIT)

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))
        self._painted.close()

    async def _serve(self, listener: socket.socket) -> None:
        accepting = await asyncio.start_server(self._connect, sock=listener, limit=LARGEST_HEAD)
        while not self._stop.is_set():
            await _for_up_to(1, self._stop)
            self._rate_limiter.sweep()
        accepting.close()
        for token in list(self._changes):
            self._wake(token)
        await asyncio.sleep(_END_OF_FRAME)
        self._has_stopped.set()
        await asyncio.sleep(_LAST_CALL)
        self._rate_limiter.close()

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._rate_limiter.admit(connection := writer.transport)
        # Neither a client that vanishes nor the server's own stopping is an error.
        with suppress(OSError, asyncio.CancelledError):
            try:
                connection.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                await answer_requests(reader, writer, self._answer)
            finally:
                writer.close()
                await writer.wait_closed()  # Until then, the rate limiter can still cut it.
        self._rate_limiter.forget(connection)

    async def _answer(self, request: HttpRequest) -> HttpResponse:
        token, route = request.headers.get("x-token", ""), (request.method, request.path)
        knows_key = compare_digest(
            request.headers.get("x-key", "").lower().encode(errors="replace"), self._key.encode()
        )
        seated = knows_key and token in self.views
        if not self._rate_limiter.allows(request.connection, token if seated else None):
            await asyncio.sleep(_SLOW_DOWN)
            return _reply(429)
        is_from_our_page = request.headers.get("origin") in (None, f"http://{self.host}")
        if request.headers.get("host") != self.host or not is_from_our_page:
            return _reply(403)
        if route not in (("GET", "/view"), ("POST", "/do")):
            return await self._file(request.path) if request.method == "GET" else _reply(405)
        if not (knows_key and _TOKEN.fullmatch(token)):
            return _reply(403, self._callbacks.wrong_key(self._language(request)))
        if seated:
            self.heard[token] = time.monotonic()
            await self._note_language(request, token)
        elif (language := self._language(request)) not in self._lobbies[0]:
            await self._in_the_game(partial(self._callbacks.greet, language))
        return await (self._view if request.method == "GET" else self._do)(request, token)

    async def _file(self, path: str) -> HttpResponse:
        path = "/page/index.html" if _FRONT_PAGE.fullmatch(path) else path
        kind = _TYPES.get(path.rpartition(".")[2], "")
        if path in self._page:
            return _reply(200, self._page[path], kind)
        if path not in self._callbacks.pictures:
            return _reply(404)
        if path not in self._painted and not await self._in_the_game(partial(self.paint, path)):
            return _reply(503)
        return _reply(200, self._painted.get(path), kind, {"Cache-Control": "max-age=86400"})

    def paint(self, path: str) -> None:
        """Paints and caches a picture. It must run on the game's thread."""
        if path not in self._painted:
            self._painted.put(path, self._callbacks.pictures[path]())

    async def _view(self, request: HttpRequest, token: str) -> HttpResponse:
        """Answers a long poll with a view that differs from the phone's, or with 204 after a timeout."""
        had, until = request.headers.get("x-shown"), self._loop.time() + LONGEST_WAIT
        while _tag(self._view_for(request, token)) == had and (left := until - self._loop.time()) > 0:
            whose = token if token in self.views else LOBBY
            await _for_up_to(left, self._changes.setdefault(whose, asyncio.Event()))
        return _reply(204) if _tag(self._view_for(request, token)) == had else self._current(request, token)

    async def _do(self, request: HttpRequest, token: str) -> HttpResponse:
        if request.body is None:
            return _reply(413)
        try:
            asked = msgspec.json.decode(request.body, type=Request)
        except (ValueError, msgspec.DecodeError, RecursionError):
            return _reply(400)
        done = await self._in_the_game(partial(self._callbacks.serve, token, asked))
        if token in self.views:  # The phone may just have taken a seat.
            await self._note_language(request, token)
        return self._current(request, token) if done else _reply(503)

    async def _in_the_game(self, job: Callable[[], object]) -> bool:
        """Runs `job` on the game's thread, and returns whether it ran in time. If not, it is canceled."""
        if self._stop.is_set():
            return False
        self.jobs.put((job, done := Future[Any]()))
        await asyncio.wait([asyncio.wrap_future(done)], timeout=LONGEST_WAIT)
        return not done.cancel() and done.done()

    async def _note_language(self, request: HttpRequest, token: str) -> None:
        if (language := _browsers_language(request)) != self.languages.get(token, ""):
            self.languages[token] = language
            await self._in_the_game(partial(self._callbacks.reword, token))

    def _language(self, request: HttpRequest) -> str:
        return _browsers_language(request) or self._lobbies[1]

    def _view_for(self, request: HttpRequest, token: str) -> bytes:
        lobbies, usual = self._lobbies
        return self.views.get(token) or lobbies.get(self._language(request)) or lobbies.get(usual, b"")

    def _current(self, request: HttpRequest, token: str) -> HttpResponse:
        view = self._view_for(request, token)
        return _reply(200, view, more={"X-Shown": _tag(view)}) if view else _reply(503)

    def _wake_after_the_frame(self, token: str) -> None:
        """Replying at once would take the interpreter lock from the game just as it ends its frame."""
        self._loop.call_soon_threadsafe(self._loop.call_later, _END_OF_FRAME, self._wake, token)

    def _wake(self, token: str) -> None:
        if change := self._changes.pop(token, None):
            change.set()


async def _for_up_to(seconds: float, event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


def _browsers_language(request: HttpRequest) -> str:
    """Returns the browser's most preferred language that the game has, or an empty string."""
    return first_known(*request.headers.get("accept-language", "").split(","), otherwise="")


def _tag(view: bytes) -> str:
    """Returns a checksum of the view alone, so that the tag reveals nothing else."""
    return f"{zlib.crc32(view):08x}"


def _reply(
    status: int, body: bytes = b"", kind: str = "application/json", more: Mapping[str, str] | None = None
) -> HttpResponse:
    return HttpResponse(status, {**_HEADERS, "Content-Type": kind, **(more or {})}, body)
