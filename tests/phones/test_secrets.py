"""Nobody sees or does what is not theirs."""

import json
import random
import socket
from contextlib import ExitStack, closing

import pytest
from msgspec.structs import replace

from fivecrowns.core.rules import Rules
from fivecrowns.game.record import Game
from fivecrowns.phones import rate_limiter
from fivecrowns.play.match.hand import Hand
from fivecrowns.play.match.row import Row
from fivecrowns.ui.screens.phones.session import phone_table_of
from fivecrowns.words.common import MENU
from fivecrowns.words.devices.phones import FREE, NOT_ME, PHONES, TAKEN
from fivecrowns.words.match.table import DRAW_PILE, SHOW_MY_CARDS
from tests.phones.phone import FAMILY, Phone, table_of, with_phones
from tests.seating import played, prepared, seated


def in_pairs(cards, wild):
    pairs = [(place, place + 1) for place in range(0, len(cards) - 1, 2)]
    return Row.of(cards, wild, helped=True).with_groups_at(pairs)


def shuffle_what_is_hidden(match, mine, chance):
    """Changes the draw pile, the other hands that are not laid down, their groups, and the deal number."""
    state, laid = match._game.state, dict(match.table.laid)
    others = [seat for seat in range(match.table.seats) if seat != mine and seat not in laid]
    cards = [*state.stock, *(card for seat in others for card in state.hands[seat])]
    chance.shuffle(cards)
    hands = list(state.hands)
    for seat in others:
        hands[seat] = tuple(cards.pop() for _ in hands[seat])
        match.seats[seat].hand = Hand(
            in_pairs(hands[seat], match.table.wild), match.table.hand_size, match.save
        )
        match.seats[seat].start_afresh()
    state = replace(state, hands=tuple(hands), stock=tuple(cards))
    match._game = replace(match._game, state=state, record=replace(match.record, deal=chance.randint(1, 999)))


@pytest.mark.parametrize("seed", range(6))
def test_changing_hidden_cards_changes_no_byte_that_a_phone_or_the_big_screen_gets(user, seed):
    chance, user.drawing = random.Random(seed), False
    game = Game.new(Rules(first_round=seed + 3), 3, seed + 1)
    moves = [1, 2, 5, 8, 12, 15][seed]
    while len(game.record.actions) < moves and not game.table.laid:
        game = played(game, lambda table, before=game.table: table != before)
    match = user.sit(game, seated(3, FAMILY)).match
    phone_table = with_phones(user)
    phones = [Phone(user, phone_table.link).tap(name) for name in FAMILY]
    stranger = Phone(user, phone_table.link)
    user.wait(3)
    noticed = False
    for seat, phone in enumerate(phones):
        phone.ask("hint")
        before = phone.raw, stranger.raw, user.pixels()
        others = [other.raw for other in phones if other is not phone]
        shuffle_what_is_hidden(match, seat, chance)
        phone.ask("hint")
        phone_table._asked[phone.token] -= 1
        phone_table._stale = ["", *(each.token for each in phones)]
        user.app.refresh()
        assert (phone.raw, stranger.raw, user.pixels()) == before
        noticed |= [other.raw for other in phones if other is not phone] != others
    assert noticed


def test_a_taken_seat_is_freed_only_at_the_laptop(user):
    match, ann, _ = table_of(user)
    thief = Phone(user, phone_table_of(user.app).link)
    assert thief.tap(TAKEN(name="Ann")).hand == "" and thief.ask("draw", seen=ann.view["seen"])
    assert len(match.record.actions) == 1
    user.clicks(MENU, PHONES, FREE)
    assert (ann.hand, thief.tap("Ann").hand) == ("", "4H 9S QD")


def test_not_me_gives_up_the_seat_at_any_time(user):
    _, ann, ben = table_of(user)
    assert not ben.tap(NOT_ME()).hand and user.app.flow.hands.on_phones == {0}
    assert NOT_ME() not in ann.tap(DRAW_PILE).buttons()
    assert not ann.ask(ann.view["owner"]["leave"]["do"]).hand
    assert ben.tap("Ann").view["name"] == "Ann"


def test_one_phone_has_one_seat_and_none_whose_cards_were_shown_on_the_laptop(user):
    _, ann, ben = table_of(user)
    phone_table, sitting = phone_table_of(user.app), Phone(user, phone_table_of(user.app).link).buttons()
    phone_table.free(0)
    assert ben.ask(sitting["Ann (taken)"]).view["name"] == "Ben"
    user.wait(2)
    user.click(SHOW_MY_CARDS)
    assert ann.tap(TAKEN(name="Ann")).hand == ""
    phone_table.sit(
        user.sit(prepared("4H 9S QD", seats=3), phone_table.match.players[::-1]).flow
    )  # This presses Play again.
    assert ann.tap(TAKEN(name="Ann")).hand == ""


@pytest.mark.parametrize(
    "headers",
    [
        {"X_Key": "guess"},
        {"X_Key": ""},
        {"X_Key": "é"},
        {"X_Token": ""},
        {"X_Token": "../" * 11},
        {"Host": "elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_wrong_key_host_or_origin_gets_nothing_and_does_nothing(user, headers):
    match, ann, _ = table_of(user)
    for answer in (
        ann.request("GET", "/view", **headers),
        ann.request("POST", "/do", ann.asking("draw"), **headers),
    ):
        assert answer.status == 403 and b"Ann" not in answer.body
    assert len(match.record.actions) == 1


def test_only_the_pages_own_files_are_served(user):
    _, ann, _ = table_of(user)
    page = ann.request("GET", f"/{ann.key}")
    assert b"main.js" in page.body and "default-src 'self'" in page.getheader("Content-Security-Policy")
    elsewhere = "/page/../server.py", "/page/%2e%2e/room.py", "/page/./", "/art/../../x.png", "//etc/passwd"
    assert {ann.request("GET", path).status for path in elsewhere} == {404}
    assert ann.request("PUT", "/view", "x").status == 405


def test_no_body_does_harm(user):
    match, ann, _ = table_of(user)
    bad = (
        "",
        "[]",
        "{",
        "[" * 1000,
        b"\xff\xfe",
        '{"do":7}',
        *(
            json.dumps({"do": "move", "drop": {"carried": carried, "before": 0}})
            for carried in ([], [-1], [99], ["4H"], [0.5], [0] * 40)
        ),
        '{"do":"\\ud800"}',
    )
    assert {ann.request("POST", "/do", body).status for body in bad} == {400}
    assert ann.request("POST", "/do", json.dumps({"do": "draw", "more": "x" * 2000})).status == 413
    for do in (
        "",
        "run",
        "__class__",
        "discard-0",
        "discard-9",
        "card-9",
        "group-0",
        "go-on",
        "come-back",
        "answer-undo",
        "move",
    ):
        ann.ask(do)
    assert (len(match.record.actions), ann.hand) == (1, "4H 9S QD")


def test_a_flood_is_refused_while_seated_phones_play_on(user, monkeypatch):
    match, ann, _ = table_of(user)
    monkeypatch.setattr(rate_limiter, "RATE", 0.01)
    monkeypatch.setattr(rate_limiter, "BURST", 10)
    flooder = Phone(user, phone_table_of(user.app).link)
    statuses = [flooder.fetch("GET", "/view").status for _ in range(12)]
    assert (statuses[0], statuses[-1]) == (200, 429)
    assert len(ann.tap(DRAW_PILE).view["hand"]) == 4 and match.seats[0].view.must_discard


def test_slow_clients_give_way_to_a_phone_and_are_cut_off(user, monkeypatch):
    _, ann, _ = table_of(user)
    with ExitStack() as stack:
        address = "127.0.0.1", phone_table_of(user.app).server.port
        slow = [stack.enter_context(closing(socket.create_connection(address, 5))) for _ in range(60)]
        slow[-1].sendall(b"POST /do HTTP/1.1\r\nHo")
        assert len(ann.tap(DRAW_PILE).view["hand"]) == 4
        assert is_cut(slow[0])
        monkeypatch.setattr(rate_limiter, "PATIENCE", 0)
        assert is_cut(slow[-1])


def is_cut(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True
