"""The game can be played by keyboard or by clicks alone, and with any settings."""

import pygame
import pytest

from fivecrowns.bots.casual import choose
from fivecrowns.commands import Item
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.players import Setup
from fivecrowns.storage.store import Store
from fivecrowns.ui import theme
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.words.common import BACK_TO_THE_GAME, DONE, MENU
from fivecrowns.words.home.menus import COLOR_SAFE, COLOR_THEMES, SETTINGS, TEXT_SIZES
from fivecrowns.words.match.table import DRAW_PILE
from tests.seating import seated
from tests.ui.user import held


def tab_to(user, name):
    for _ in user.app.scene.controls:
        if user.app.scene.focus != name:
            user.key("tab")
    assert user.app.scene.focus == name


def test_a_game_is_played_to_its_winner_by_keyboard_alone(user):
    user.drawing = False
    table = start_game(user.app, Setup(seated(3), Rules(last_round=4), deal=8))
    for _ in range(2000):
        view = table.seat.view
        if isinstance(user.app.scene, Winner):
            break
        if user.app.scene is not table:
            user.key("return")
        elif not view.table.in_play or view.table.turn:
            user.send(seconds=1)
        elif isinstance(move := choose(view), Draw):
            user.key("d" if move.pile is Pile.STOCK else "t")
        else:
            for _ in range(len(view.hand) - 1 - view.hand.index(move.card)):
                user.key("left")
            user.key("return")
    assert isinstance(user.app.scene, Winner)


def test_shift_and_an_arrow_move_the_ringed_card(user):
    user.hold("4H 9S QD")
    tab_to(user, held(0))
    user.key("right", pygame.KMOD_SHIFT)
    user.key("right", pygame.KMOD_SHIFT)
    assert user.hand == "9S QD 4H"


def test_cards_are_rearranged_by_clicks_with_no_dragging(user):
    user.hold("4H 9S QD")
    user.clicks(held(2), Item(InHand.GAP, 0))
    assert user.hand == "QD 4H 9S"


def test_the_focus_is_seen_wherever_it_is(user):
    table = user.hold("4H 9S QD")
    ring = bytes(pygame.Color(theme.FOCUS)[:3]) * 8
    assert ring not in user.pixels()
    for _ in table.controls:
        user.key("tab")
        assert ring in user.pixels(), table.focus


def test_the_question_mark_lists_the_keys(user):
    user.hold("4H 9S QD")
    user.key("/", pygame.KMOD_SHIFT)
    assert "Sort by rank, or by suit" in user.reads()


@pytest.mark.parametrize("setting", [COLOR_THEMES["ruby"], COLOR_SAFE, TEXT_SIZES[200]])
def test_a_setting_changes_the_table_at_once_and_is_remembered(user, home, setting):
    user.hold("4H 9S QD")
    user.wait(0.5)
    before, defaults = user.pixels(), user.app.settings
    user.clicks(MENU, SETTINGS, setting, DONE, BACK_TO_THE_GAME)
    assert user.pixels() != before
    user.app.store.writer.finish()
    assert Store(home).settings.value == user.app.settings != defaults


@pytest.mark.parametrize(("reduced", "flying"), [(False, True), (True, False)])
def test_with_reduced_motion_nothing_flies(user, reduced, flying):
    user.app.change_settings(reduced_motion=reduced)
    table = user.hold("4H 9S QD")
    user.click(DRAW_PILE)
    assert any(sprite.moving for sprite in table.cards.fan.sprites.values()) == flying


def test_mute_and_volume_reach_the_sounds(user):
    heard = []
    user.app.audio.play = lambda name, loudness: heard.append((name, loudness))
    user.hold("4H 9S QD")
    user.key("d")
    user.key("m")
    user.key("return")
    assert ("draw", 0.7) in heard
    assert ("discard", 0) in heard


def test_the_log_tells_the_public_moves(user):
    user.hold("4H 9S QD", top="KS", stock="7C")
    user.key("d")
    user.key("l")
    assert "Ann drew from the draw pile" in user.hears()
    assert "7♣" not in user.reads()


def test_enter_discards_in_a_game_that_was_left_after_the_draw(user):
    start_game(user.app, Setup(seated(2, ["Ann"]), Rules(first_round=9), deal=1))
    user.play_until(lambda: user.app.scene.seat and user.app.scene.seat.view.must_discard)
    user.app.go_home()
    user.key("return")
    user.wait(2)
    seat = user.app.scene.seat
    assert user.app.scene.focus == held(seat.hand.order.index(seat.hand.drawn))
