"""This phone needs no browser. The game runs while the phone waits."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor, wait
from http.client import HTTPConnection

from fivecrowns.phones.addresses import listen
from fivecrowns.ui.screens.phones.session import open_phone_table
from fivecrowns.words.match.seat import DISCARD
from tests.rows import ungrouped
from tests.seating import prepared, seated
from tests.ui.labels import label

FAMILY = "Ann", "Ben", "Cleo"
_waiting = ThreadPoolExecutor(4)


def run(user, seconds=0):
    """Runs one frame without painting it."""
    user.send(seconds=seconds)
    if user.app.service:
        user.app.service.after_frame(drawn=True)


def meanwhile(user, job, seconds=0):
    """Runs the game until `job` is done."""
    done = _waiting.submit(job)
    while not wait([done], 0.001).done:
        run(user, seconds)
    return done.result()


def with_phones(user):
    return open_phone_table(user.app, user.app.flow, listen("127.0.0.1", 0, or_another=False))


def table_of(user, hand="4H 9S QD", people=2, seats=3, **how):
    """Ann plays first, and holds this hand. Returns the match, and a phone for each person."""
    user.drawing = False
    match = user.sit(
        prepared(ungrouped(hand), seats=seats, **how), seated(seats, FAMILY[:people]), hand
    ).match
    link = with_phones(user).link
    phones = [Phone(user, link).tap(name) for name in FAMILY[:people]]
    user.wait(0.2)
    return match, *phones


class Phone:
    def __init__(self, user, link):
        self.user, self.token = user, secrets.token_hex(16)
        self.headers = {}  # Its browser always sends these.
        self.host, _, self.key = link.removeprefix("http://").partition("/")

    def fetch(self, method, path, body=None, **headers):
        """Returns the response, with its `body`. This alone does not run the game."""
        connection = HTTPConnection(self.host, timeout=10)
        headers = self.headers | {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, {"X-Key": self.key, "X-Token": self.token, **headers})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def request(self, *args, **headers):
        return meanwhile(self.user, lambda: self.fetch(*args, **headers))

    @property
    def raw(self):
        for _ in range(20):  # The views are made a few at a time.
            run(self.user)
        return self.fetch("GET", "/view").body

    @property
    def view(self):
        return json.loads(self.raw)

    @property
    def hand(self):
        return " ".join(held["card"] for held in self.view["hand"])

    @property
    def groups(self):
        """Returns the hand with its groups in brackets, as in "[8H 8S] KD"."""
        view = self.view
        cards = [held["card"] for held in view["hand"]]
        for group in view["groups"]:
            cards[group["first"]] = "[" + cards[group["first"]]
            cards[group["first"] + group["size"] - 1] += "]"
        return " ".join(cards)

    @property
    def captions(self):
        return [group["caption"] for group in self.view["groups"]]

    @property
    def tags(self):
        return [held["tag"] and held["tag"]["text"] for held in self.view["hand"]]

    def drop(self, *carried, before, onto=None, **more):
        return self.ask("move", drop={"carried": carried, "before": before, "onto": onto}, **more)

    def asking(self, do, **more):
        return json.dumps({"do": do, "seen": self.view["seen"], **more})

    def ask(self, do, **more):
        assert self.request("POST", "/do", self.asking(do, **more)).status == 200
        return self

    def buttons(self):
        view = self.view
        answers = view["question"]["answers"] if view["question"] else []
        shown = (*view["names"], *view["piles"], *view["toolbar"], *answers)
        cards = {held["card"]: held["select"] for held in view["hand"]}
        labeled = {button["label"].partition(":")[0]: button["do"] for button in shown}
        any_card = {DISCARD(): "discard"} if "discard" in labeled.values() else {}
        return cards | labeled | any_card

    def offers(self, name):
        return any(map(label(name).fullmatch, self.buttons()))

    def tap(self, *names):
        for name in names:
            buttons = self.buttons()
            found = next(filter(label(name).fullmatch, buttons), None)
            assert found, f"no button is {name!r} in: {list(buttons)}"
            self.ask(buttons[found])
        return self
