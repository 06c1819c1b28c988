"""These phones send the real server seeded requests: valid, stale and nonsensical."""

import json
import random
import secrets
import select
import socket
from collections import Counter, defaultdict
from contextlib import closing, suppress
from http.client import HTTPResponse

from fivecrowns.ui.screens.phones.session import phone_table_of
from fivecrowns.words.language import codes
from tests.phones.phone import run
from tests.stress.damage import damaged, torn

METHODS = "GET", "GET", "POST", "HEAD", "PUT", "OPTIONS", "get", ""
PATHS = (
    "/",
    "/view",
    "/do",
    "/view?x=%",
    "/page/",
    "/page/none.js",
    "/page/index.html",
    "/page/../do",
    "/%00",
    "/é",
    "*",
    "",
)
HEADERS = "Host", "Origin", "X-Key", "X-Token", "X-Shown", "Accept-Language", "Content-Length", "Content-Type"
MORE_HEADERS = "Transfer-Encoding", "Content-Encoding", "Expect", "Upgrade", "Connection", "Range"
VALUES = "", "0", "-1", "9" * 30, "null", "chunked", "gzip", "de;q=,,-", "李", "\udcff", "\0", "a" * 5000
ASKED_BLINDLY = "go-on", "take", "discard", "pile", "undo", "come-back", "dismiss", "hint", "discard-0"


class Callers:
    """A few phones call whichever phone table is open."""

    def __init__(self, user, seed):
        self.user, self.chance = user, random.Random(seed)
        self.statuses = Counter()
        self._tokens = [secrets.token_hex(16) for _ in range(3)]
        self._views, self._sent = {}, defaultdict(list)

    def call(self, meanwhile=None, nonsense=0.2):
        """Sends one request. `meanwhile` is done once it has arrived, before the game has seen it."""
        chance, phone_table = self.chance, phone_table_of(self.user.app)
        token = chance.choice(self._tokens)
        headers = {
            "Host": phone_table.server.host,
            "X-Key": phone_table.link.rpartition("/")[2],
            "X-Token": token,
            "Accept-Language": chance.choice(codes()),
        }
        body = self._body(token)
        line = "POST /do" if body else "GET /view"
        if sensible := chance.random() > nonsense:
            request = _written(line, headers, body)
        else:
            request = self._spoiled(line, headers, body)
        status, answer = self._send(phone_table, request, meanwhile, whole=sensible)
        self.statuses[status] += 1
        if phone_table_of(self.user.app) is phone_table:
            assert status == 200 if sensible else (status or 0) < 500, (status, request)
            if sensible:
                self._views[token] = json.loads(answer)

    def _body(self, token):
        """A request without a body asks for the view."""
        chance, view, sent = self.chance, self._views.get(token), self._sent[token]
        if not view or chance.random() < 0.2:
            return b""
        if sent and chance.random() < 0.15:
            return chance.choice([sent[-1], chance.choice(sent)])
        hand, answers = view["hand"], view["question"]["answers"] if view["question"] else []
        groups = view["names"], view["piles"], view["toolbar"], answers
        kinds = [[button["do"] for button in group] for group in groups]
        kinds += [[held[how] for held in hand] for how in ("select", "discard")]
        kinds.append([group["select"] for group in view["groups"]])
        do = chance.choice(chance.choice([*filter(None, kinds), ["move", chance.choice(ASKED_BLINDLY)]]))
        first, before, onto = (chance.randint(0, len(hand)) for _ in range(3))
        carried = list(range(first, min(first + chance.choice([1, 1, 2, 3]), len(hand)))) or [0]
        drop = {"carried": carried, "before": before, "onto": chance.choice([onto, None])}
        sent.append(json.dumps({"do": do, "seen": view["seen"], "drop": drop}).encode())
        return sent[-1]

    def _spoiled(self, line, headers, body):
        chance = self.chance
        match chance.choice(["line", "header", "bytes", *["body"] * 3 * bool(body)]):
            case "line":
                line = f"{chance.choice(METHODS)} {chance.choice(PATHS)}"
            case "header":
                headers[chance.choice(HEADERS + MORE_HEADERS)] = chance.choice(VALUES)
            case "body":
                body = damaged(body, chance)
            case "bytes":
                return torn(_written(line, headers, body), chance)
        return _written(line, headers, body)

    def _send(self, phone_table, request, meanwhile, whole):
        """The status is None if there was no answer: the server may be waiting for the rest."""
        app = self.user.app
        with closing(
            socket.create_connection((phone_table.address, phone_table.server.port), timeout=10)
        ) as line:
            line.sendall(request)
            for _ in range(10_000 if whole else 50):
                if select.select([line], [], [], 0.001)[0] or phone_table_of(app) is not phone_table:
                    with (
                        suppress(ConnectionError),
                        closing(HTTPResponse(line, method=_method(request))) as reply,
                    ):
                        reply.begin()
                        return reply.status, reply.read()
                    break
                if not phone_table.server.jobs.empty():
                    if meanwhile:
                        meanwhile()
                        meanwhile = None
                    run(self.user)
        return None, b""


def _written(line, headers, body):
    lines = (f"{name}: {value}" for name, value in {"Content-Length": len(body), **headers}.items())
    return "\r\n".join([f"{line} HTTP/1.1", *lines, "", ""]).encode(errors="surrogateescape") + body


def _method(request):
    return request.partition(b" ")[0].decode(errors="replace")
