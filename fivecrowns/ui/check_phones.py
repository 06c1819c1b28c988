"""The self-test's simulated phone. It talks only to this computer's loopback address."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor, wait
from http.client import HTTPConnection

from fivecrowns.game.players import Player, Setup
from fivecrowns.phones.addresses import home_addresses, listen
from fivecrowns.ui.app import App
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.phones.joining import PhonesPage
from fivecrowns.ui.screens.phones.session import open_phone_table

_TIMEOUT_SECONDS = 10


def join_by_phone(app: App) -> int:
    """Joins a game as a phone would, and returns how many cards the phone was shown."""
    home_addresses()  # This only checks that the network adapters can be listed.
    flow = start_game(app, Setup((Player("Ann"), Player("Ben")))).flow
    phone_table = open_phone_table(app, flow, listen("127.0.0.1", 0, or_another=False))
    app.open(PhonesPage(app, phone_table))
    with ThreadPoolExecutor(1) as phone:
        cards = phone.submit(_take_a_seat, phone_table.link)
        while not wait([cards], 0.01).done:
            app.frame([], 0.01)
    app.go_home()
    app.stop_service()
    return cards.result()


def _take_a_seat(link: str) -> int:
    host, _, key = link.removeprefix("http://").partition("/")
    connection = HTTPConnection(host, timeout=_TIMEOUT_SECONDS)
    headers = {"X-Key": key, "X-Token": secrets.token_hex(16)}

    def fetch(path: str, body: str | None = None) -> bytes:
        connection.request("POST" if body else "GET", path, body, headers)
        if (response := connection.getresponse()).status != 200:
            raise ConnectionError(f"a phone that asked for {path} got status {response.status}")
        return response.read()

    name = json.loads(fetch("/view"))["names"][0]
    hand = json.loads(fetch("/do", json.dumps({"do": name["do"]})))["hand"]
    for path in f"/{key}", "/page/main.js", "/art/bold.otf", name["picture"], hand[0]["small"]:
        fetch(path)
    connection.close()
    return len(hand)
