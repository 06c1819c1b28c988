"""One HTTP connection. h11 reads and writes the protocol, in a tenth of the memory of a web framework."""

from asyncio import StreamReader, StreamWriter, WriteTransport
from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from typing import NamedTuple

import h11

LARGEST_BODY = 1024  # These sizes are in bytes.
LARGEST_HEAD = 8192


class HttpRequest(NamedTuple):
    method: str
    path: str
    headers: Mapping[str, str]  # The names are in lower case.
    body: bytes | None  # This is None if it was left unread, being too long or of unknown length.
    connection: WriteTransport


class HttpResponse(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes = b""


async def answer_requests(
    reader: StreamReader, writer: StreamWriter, answer: Callable[[HttpRequest], Awaitable[HttpResponse]]
) -> None:
    """Answers each request in turn, until the client leaves or sends something that cannot be read."""
    http = h11.Connection(h11.SERVER, max_incomplete_event_size=LARGEST_HEAD)
    try:
        while isinstance(head := await _next_event(http, reader), h11.Request):
            headers = {name.decode(): value.decode("latin-1") for name, value in head.headers}
            body = await _body(http, reader) if _has_a_short_body(headers) else None
            path = head.target.decode().partition("?")[0]
            response = await answer(HttpRequest(head.method.decode(), path, headers, body, writer.transport))
            writer.write(_encoded(http, response, with_body=head.method != b"HEAD"))
            await writer.drain()
            if (http.our_state, http.their_state) != (h11.DONE, h11.DONE):
                return
            http.start_next_cycle()
    except h11.RemoteProtocolError:
        writer.write(_encoded(http, HttpResponse(HTTPStatus.BAD_REQUEST, {})))


def _has_a_short_body(headers: Mapping[str, str]) -> bool:
    return "transfer-encoding" not in headers and int(headers.get("content-length", 0)) <= LARGEST_BODY


async def _body(http: h11.Connection, reader: StreamReader) -> bytes:
    body = b""
    while isinstance(part := await _next_event(http, reader), h11.Data):
        body += part.data
    return body


async def _next_event(http: h11.Connection, reader: StreamReader) -> object:
    while (event := http.next_event()) is h11.NEED_DATA:
        http.receive_data(await reader.read(LARGEST_HEAD))
    return event


def _encoded(http: h11.Connection, response: HttpResponse, *, with_body: bool = False) -> bytes:
    status, headers, body = response
    length = [] if status == HTTPStatus.NO_CONTENT else [("Content-Length", str(len(body)))]
    head = h11.Response(
        status_code=status, reason=HTTPStatus(status).phrase, headers=[*headers.items(), *length]
    )
    events = head, *([h11.Data(body)] if with_body else []), h11.EndOfMessage()
    return b"".join(http.send(event) or b"" for event in events)
