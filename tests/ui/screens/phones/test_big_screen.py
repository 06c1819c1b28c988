import shutil
import socket
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from fivecrowns.bots.casual import choose
from fivecrowns.core.rules import SEATS, Rules
from fivecrowns.game.players import Setup
from fivecrowns.storage.transfer.archive import pack
from fivecrowns.storage.transfer.jobs import finish
from fivecrowns.ui import theme
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.phones.session import phone_table_of
from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.ui.table.layout import table_layout
from fivecrowns.words.common import BACK, CONTINUE, MENU, SAVE_AND_LEAVE
from fivecrowns.words.devices import phones as words
from fivecrowns.words.home.setup import ADD_A_COMPUTER, PLAY_TOGETHER
from fivecrowns.words.match.seat import DISCARD, UNDO
from fivecrowns.words.match.seating import COME_BACK, COMPUTER_PLAYS
from fivecrowns.words.match.table import DRAW_PILE, PICK_UP, SHOW_MY_CARDS
from tests.phones.phone import FAMILY, Phone, table_of
from tests.seating import seated

needs_a_second_address = pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no 127.0.0.2")


def begin(user, **rules):
    """Starts using phones in mid-game, by the menu."""
    user.drawing = False
    match = start_game(user.app, Setup(seated(3, FAMILY[:2]), Rules(**rules), deal=3)).match
    user.clicks(MENU, words.USE_PHONES, CONTINUE)
    return match


def test_at_set_up_it_warns_of_the_firewall_then_shows_a_code_and_who_is_in(user, tmp_path):
    user.new_game()
    user.clicks(BACK, PLAY_TOGETHER, "Ann", ADD_A_COMPUTER)
    user.click(words.USE_PHONES)
    assert "choose Allow" in user.reads() and not phone_table_of(user.app)
    user.click(CONTINUE)
    link = phone_table_of(user.app).link
    assert link.removeprefix("http://") in user.reads() and "Ann | No phone yet" in user.reads()
    Phone(user, link).tap("Ann")
    user.wait(0.1)
    assert "Ann | On a phone" in user.reads()
    if shutil.which("zbarimg"):
        pygame.image.save(user.app.display.surface, tmp_path / "screen.png")
        assert (
            subprocess.run(["zbarimg", "-q", "--raw", tmp_path / "screen.png"], capture_output=True)
            .stdout.decode()
            .strip()
            == link
        )


def test_the_screen_shows_every_seat_and_no_phones_hand_and_a_laptop_player_picks_up(user):
    match, ann, _ = table_of(user, stock="7C")
    phone_table_of(user.app).free(1)
    user.wait(0.2)
    assert "Ann to play" in user.reads() and "four of hearts" not in user.hears()
    assert all(name in user.hears() for name in match.names)
    ann.tap(DRAW_PILE, "QD", DISCARD)
    user.wait(3)
    assert PICK_UP(name="Ben") in user.reads() and not user.offers(UNDO)
    user.play_until(lambda: match.table.turn == 0)
    assert user.table.seat is None and not user.table.cards.layout.is_big_screen


@pytest.mark.parametrize("size", [(1024, 640), (1138, 640), (1024, 1500)])
def test_in_a_room_the_piles_are_large(size):
    assert min(table_layout(size, seats, 1.5, is_big_screen=True).stock.w for seats in SEATS) > 125


def test_the_seats_stay_where_they_are_at_the_end_of_a_round(user):
    match, *_ = table_of(user)
    user.wait(0.2)
    table = user.table
    layout = table.cards.layout
    while match.table.in_play:
        match.play(choose(match.seats[match.table.turn].view))
    user.wait(10)
    assert isinstance(user.app.scene, RoundResult) and table.cards.layout == layout


def test_with_no_network_it_says_so_and_starts_no_game(user, network):
    network.clear()
    user.new_game()
    user.clicks(BACK, PLAY_TOGETHER, "Ann", ADD_A_COMPUTER)
    user.clicks(words.USE_PHONES, CONTINUE)
    assert "isn't on a home network" in user.reads() and not user.app.store.games.unfinished()


def test_if_nobody_arrives_it_says_what_to_try(user):
    begin(user)
    user.send(seconds=theme.NOBODY_JOINS + 1)
    assert "No phone has gotten through" in user.reads()
    user.click(words.TROUBLE)
    assert "guest network" in user.reads()


@needs_a_second_address
def test_the_help_offers_another_address(user, network):
    network.append("127.0.0.2")
    begin(user)
    user.send(seconds=theme.NOBODY_JOINS + 1)
    user.click(words.TROUBLE)
    user.click("127.0.0.2")
    assert "Ann" in Phone(user, phone_table_of(user.app).link).buttons() and "127.0.0.2:" in user.reads()


def test_phones_carry_on_after_a_restart_and_a_request_from_before_it_does_nothing(user):
    match = begin(user)
    phones = [Phone(user, phone_table_of(user.app).link).tap(name) for name in FAMILY[:2]]
    hands, old = [phone.hand for phone in phones], [phone.asking("sort") for phone in phones]
    user.clicks(words.PLAY, MENU, SAVE_AND_LEAVE)
    user.send()
    with pytest.raises(ConnectionError):
        phones[0].fetch("GET", "/view")
    user.app.store.settle()
    user.app.store = type(user.app.store)(user.app.store.folder)
    user.click(CONTINUE)
    for phone, request in zip(phones, old, strict=True):
        phone.request("POST", "/do", request)
    assert [phone.hand for phone in phones] == hands and user.app.scene.match is not match


def test_a_port_that_was_taken_meanwhile_asks_for_a_new_scan(user):
    begin(user)
    port = phone_table_of(user.app).server.port
    user.clicks(words.PLAY, MENU, SAVE_AND_LEAVE)
    user.send()
    with closing(socket.create_server(("127.0.0.1", port))):
        user.click(CONTINUE)
    assert "every phone must scan again" in user.reads()


def test_phones_keep_their_people_for_another_game_but_not_once_they_are_stopped(user):
    match = begin(user, last_round=2)
    ben = Phone(user, phone_table_of(user.app).link).tap("Ben")
    start_game(user.app, Setup(match.players[::-1], Rules(first_round=5)))
    assert ben.view["name"] == "Ben" and ben.view["heading"].startswith("Round 5")
    user.clicks(MENU, words.PHONES, words.STOP, MENU, SAVE_AND_LEAVE, CONTINUE)
    assert not phone_table_of(user.app)


@pytest.mark.parametrize("answer", [words.PLAY_HERE, COMPUTER_PLAYS])
def test_a_flat_battery_hands_the_seat_to_the_laptop_or_the_computer(user, answer):
    match, ann, _ = table_of(user)
    phone_table_of(user.app).server.heard[ann.token] -= 60
    user.wait(0.2)
    assert "Wake your phone" in user.reads()
    user.send(seconds=theme.SILENT_PHONE + 1)
    user.click(answer)
    user.wait(3)
    if answer == words.PLAY_HERE:
        assert PICK_UP(name="Ann") in user.reads() and not ann.tap(words.TAKEN(name="Ann")).hand
    else:
        assert match.table.history and ann.tap(COME_BACK).hand


def test_the_question_comes_again_after_a_while_and_goes_away_when_the_phone_wakes(user):
    _, ann, _ = table_of(user)
    phone_table_of(user.app).server.heard[ann.token] -= 60
    user.wait(0.2)
    user.send(seconds=theme.SILENT_PHONE + 1)
    user.send(seconds=600)
    user.click(words.WAIT)
    user.wait(1)
    assert not user.offers(words.WAIT)
    user.send(seconds=2 * theme.SILENT_PHONE)
    assert user.offers(words.WAIT) and ann.hand
    user.wait(0.2)
    assert "Ann to play" in user.reads()


def test_the_keys_are_in_no_export(user):
    begin(user)
    assert b"phones/" not in finish(pack(user.app.store)).content


def test_a_game_without_phones_opens_no_socket(home):
    script = """if True:
        import sys
        from pathlib import Path
        sys.addaudithook(lambda event, _: event.startswith("socket.") and print(event))
        from fivecrowns.cli import play
        from fivecrowns.game.players import Player, Setup
        from fivecrowns.ui.launch import opened
        from fivecrowns.ui.screens.game.table import start_game
        with opened(Path(sys.argv[1])) as app:
            start_game(app, Setup((Player("Ann"), Player("Ben")))).escape()
            app.frame([], 0)
    """
    assert subprocess.check_output([sys.executable, "-c", script, home], text=True) == ""


@pytest.mark.parametrize("seen_to_go_out", [False, True])
def test_the_table_catches_up_with_a_discard_that_was_changed_while_it_was_covered(user, seen_to_go_out):
    _, ann, _ = table_of(user, "4H 5H 6H", stock="7H")
    ann.tap(DRAW_PILE, *["4H", DISCARD] * seen_to_go_out)
    user.key("l")
    assert user.app.flow.pause
    ann.tap(*["4H", DISCARD] * (not seen_to_go_out), UNDO, "7H", DISCARD)
    user.key("escape")
    assert "four of hearts, five of hearts, six of hearts" in user.hears()


def test_a_seat_played_at_the_laptop_stays_there_until_the_laptop_offers_it_by_name(user):
    match = begin(user)
    Phone(user, phone_table_of(user.app).link).tap("Ann")
    user.click(words.PLAY)
    while match.table.turn != 1:
        match.play(choose(match.seats[match.table.turn].view))
    user.wait(5)
    user.clicks(SHOW_MY_CARDS, MENU, SAVE_AND_LEAVE)
    user.app.store.settle()
    user.app.store = type(user.app.store)(user.app.store.folder)
    user.click(CONTINUE)
    stranger, taken = Phone(user, phone_table_of(user.app).link), words.TAKEN(name="Ben")
    assert not stranger.tap(taken).hand
    user.wait(3)
    user.clicks(MENU, words.PHONES, words.FREE)
    assert not stranger.tap(taken).hand and "Ann" in stranger.buttons()
    user.clicks(words.OFFER, words.PLAY)
    assert stranger.tap("Ben").hand
