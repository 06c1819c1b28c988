"""A phone makes a moment of each ending, and is told why the server stops."""

import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from fivecrowns.core.rules import Rules
from fivecrowns.phones.addresses import listen
from fivecrowns.ui.screens.phones.session import open_phone_table, phone_table_of
from fivecrowns.words.common import MENU
from fivecrowns.words.devices import phones as words
from fivecrowns.words.match.results import SEE_WHO_WON
from fivecrowns.words.match.seat import DISCARD, GO_OUT
from fivecrowns.words.match.table import DRAW_PILE
from tests.phones.phone import table_of


def moments(*phones):
    return [(each.view["moment"]["title"], each.view["moment"]["confetti"]) for each in phones]


def won_by_ann(user):
    _, ann, ben = table_of(user, "5H 6H 7H", seats=2, stock="KC KD", rules=Rules(last_round=1))
    ann.tap(DRAW_PILE, GO_OUT)
    ben.tap(DRAW_PILE, "KD", DISCARD)
    user.wait(16)
    ben.tap(SEE_WHO_WON)
    return ann, ben


def last_view(phone, stop):
    """Returns what a phone that is between two polls gets once `stop` has stopped the server."""
    headers = {"X-Key": phone.key, "X-Token": phone.token}
    with closing(HTTPConnection(phone.host, timeout=5)) as connection:
        connection.request("GET", "/view", headers=headers)
        connection.getresponse().read()
        stop()
        phone.user.send()
        assert not phone.user.app.service
        connection.request("GET", "/view", headers=headers)
        return json.load(connection.getresponse())


def test_going_out_and_the_rounds_end_are_moments(user):
    _, ann, ben = table_of(user, "5H 6H 7H", seats=2, stock="KC KD")
    assert not ann.tap(DRAW_PILE).view["moment"]
    ann.tap(GO_OUT)
    assert moments(ann, ben) == [("You go out!", True), ("Ann goes out!", False)]
    ben.tap(DRAW_PILE, "KD", DISCARD)
    user.wait(11)
    assert moments(ann, ben) == [("Round 1: Ann went out", False)] * 2
    assert ben.view["prompt"] == "Ann is in the lead"
    assert [(line["place"], line["name"]) for line in ben.view["seats"]] == [(1, "Ann"), (2, "Ben")]


def test_only_the_winner_gets_confetti_and_stays_on_view_after_the_game_is_left(user):
    ann, ben = won_by_ann(user)
    assert moments(ann, ben) == [("Ann wins!", True), ("Ann wins!", False)]
    view = last_view(ben, user.app.go_home)
    assert (view["moment"]["title"], view["prompt"], view["is_last"]) == ("Ann wins!", words.THANKS(), True)


@pytest.mark.parametrize("why", [words.CLOSED, words.PUT_AWAY], ids=["left", "stopped"])
def test_a_phone_is_told_why_the_server_stops_and_keeps_no_cards(user, why):
    _, ann, _ = table_of(user)
    stop = user.app.go_home if why is words.CLOSED else lambda: user.clicks(MENU, words.PHONES, words.STOP)
    view = last_view(ann, stop)
    assert (view["prompt"], view["hand"], view["toolbar"], view["is_last"]) == (why(), [], [], True)


def test_after_a_restart_a_phones_first_view_is_in_its_own_language(user):
    _, ann, _ = table_of(user)
    ann.headers["Accept-Language"] = "es"
    port = phone_table_of(user.app).server.port
    user.app.stop_service()
    open_phone_table(user.app, user.app.flow, listen("127.0.0.1", port, or_another=False))
    view = json.loads(ann.request("GET", "/view").body)
    assert view["hand"] and view["look"]["language"] == "es"
