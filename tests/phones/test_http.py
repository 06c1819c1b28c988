import re
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from fivecrowns.phones import spool
from fivecrowns.phones.spool import Spool
from fivecrowns.ui.screens.phones.session import phone_table_of
from tests.phones.phone import table_of


def statuses(user, sent):
    """Sends the text on one connection, and returns each reply's status once the server has closed it."""
    server = phone_table_of(user.app).server
    with closing(socket.create_connection(("127.0.0.1", server.port), 5)) as line:
        line.sendall(sent.replace("HOST", f"Host: {server.host}").replace("\n", "\r\n").encode())
        with line.makefile("rb") as replies:
            return list(map(int, re.findall(rb"HTTP/1.1 (\d+)", replies.read())))


def test_one_connection_serves_requests_in_order_until_one_cannot_be_read(user):
    table_of(user)
    requests = "GET /?from=camera", "GET /no/such", "HEAD /", "GET /view"
    sent = "".join(f"{each} HTTP/1.1\nHOST\n\n" for each in requests)
    assert statuses(user, sent + "nonsense\n\n") == [200, 404, 405, 403, 400]


@pytest.mark.parametrize("length", ["Content-Length: 1025", "Transfer-Encoding: chunked"])
def test_a_body_that_may_be_too_long_is_refused_before_it_is_sent(user, length):
    _, ann, _ = table_of(user)
    sent = f"POST /do HTTP/1.1\nHOST\nX-Key: {ann.key}\nX-Token: {ann.token}\n{length}\n\n"
    assert statuses(user, sent) == [413]


def test_a_head_that_never_ends_is_refused(user):
    table_of(user)
    assert statuses(user, "GET / HTTP/1.1\nHOST\nCookie: " + "a" * 8200) == [400]


@pytest.mark.parametrize("disk_is_full", [False, True])
def test_painted_pictures_come_back_whole(monkeypatch, disk_is_full):
    def refuse(**how):
        raise OSError("No space left on device")

    with closing(Spool()) as pictures:
        if disk_is_full:
            monkeypatch.setattr(spool, "TemporaryFile", refuse)
        pictures.put("king", b"a king")
        pictures.put("queen", b"the queen")
        assert pictures.get("king") == b"a king"
        pictures.put("jack", b"jack")
        assert [pictures.get(name) for name in ("queen", "jack")] == [b"the queen", b"jack"]
        assert "king" in pictures and "joker" not in pictures


def test_the_server_loads_without_tls_and_leaves_it_importable():
    program = """
import sys
from fivecrowns.phones.openssl import without_openssl
with without_openssl():
    import fivecrowns.phones.phone_table
assert "_ssl" not in sys.modules
import ssl
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
