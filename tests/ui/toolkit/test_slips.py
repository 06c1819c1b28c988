"""A doubled key, a shaky click or a system shortcut makes no move, and a meant one is not lost."""

import pygame
import pytest

from fivecrowns.game.players import Setup
from fivecrowns.play.match.flow import Flow
from fivecrowns.ui.platform import keyboard, sdl
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.words.common import DEAL_NUMBER, DONE
from fivecrowns.words.home.setup import ADD_A_COMPUTER, ADD_A_PERSON, PORTRAITS, UNSEAT
from fivecrowns.words.lessons import LEARN, SKIP
from fivecrowns.words.match.house_rules import HOUSE_RULES, RARE_RULES
from fivecrowns.words.match.seat import DISCARD, KEEP_IT
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE
from fivecrowns.words.solitaire.table import DISCARD_TURNED, NEW_DEAL, SOLITAIRE
from tests.game.positions import turns
from tests.seating import prepared, seated
from tests.stress.screens import SCREENS, furnish
from tests.ui.user import held, in_close_up, key_event, pile_of

MODIFIERS = pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_MODE


def solitaire(user):
    user.click(SOLITAIRE)
    user.click(NEW_DEAL)
    return user.app.scene.game


def situation(user):
    app = user.app
    app.refresh()
    return list(app.scenes), app.scene.focus, app.settings, user.reads()


@pytest.mark.some_screens
@pytest.mark.parametrize("screen", SCREENS)
def test_on_every_screen_a_doubled_key_acts_once_and_a_system_shortcut_not_at_all(
    user, home, screen, monkeypatch
):
    user.drawing = False
    furnish(user, home)
    SCREENS[screen](user, 0)
    monkeypatch.setattr(Flow, "update", lambda *_, **__: None)
    user.app.scene.update = lambda seconds: False
    user.key("f9")
    before = situation(user)
    for modifier in MODIFIERS:
        for key in ("d", "t", "m", "h", "7", "space", "tab", "escape", "down", "f1", "f11"):
            user.key(key, modifier)
    user.key("return", pygame.KMOD_LCTRL)
    user.key("return", pygame.KMOD_LSHIFT)
    assert situation(user) == before
    for key in "return", "escape":
        user.key(key)
        user.app.scene.update = lambda seconds: False
        once = situation(user)
        user.key(key, after=0.08)
        assert situation(user) == once


@pytest.mark.parametrize("second", ["return", "enter", "space"])
def test_enter_in_a_hurry_draws_and_does_not_discard(user, second):
    user.hold("4H 9S QD", stock="7C")
    user.key("return")
    for gap in 0.08, 0.2, 0.25:
        user.key(second, after=gap)
    assert user.hand == "4H 9S QD 7C"
    user.key(second)
    assert user.hand == "4H 9S QD"


def test_different_keys_in_a_hurry_all_count(user):
    user.hold("4H 9S QD", stock="7C")
    for key in "return", "left", "left", "return":
        user.key(key, after=0.05)
    assert user.hand == "4H QD 7C"


def test_a_key_that_was_refused_counts_as_soon_as_it_is_allowed(user):
    table = user.hold("4H 9S QD", stock="7C 8D 5S")
    user.key("d")
    user.key("return")
    for _ in range(40):
        user.key("d", after=0.2)
    assert table.seat.view.must_discard


def test_solitaire_discards_one_card_for_a_doubled_key_but_undoes_as_fast_as_asked(user):
    game = solitaire(user)
    for _ in range(3):
        user.key("d")
        user.key("d", after=0.15)
    assert len(game.state.discards) == 3
    user.key("u", after=0.15)
    user.key("u", after=0.15)
    assert len(game.state.discards) == 1


def test_alt_enter_fills_the_screen_and_discards_nothing(user):
    user.hold("4H 9S QD", stock="7C")
    user.key("d")
    user.key("return", pygame.KMOD_LALT)
    assert user.app.display.full_screen
    assert user.hand == "4H 9S QD 7C"


def test_the_locks_change_no_shortcut_and_the_keypad_means_what_it_is_marked(user, monkeypatch):
    monkeypatch.setattr(keyboard, "MAC", False)  # A Mac has no Num Lock.
    solitaire(user)
    user.key("[7]", pygame.KMOD_NUM | pygame.KMOD_CAPS)
    table = user.app.scene
    assert (table.cards.placed, table.focus) == (7, in_close_up(7))
    user.key("[4]")
    assert table.focus == in_close_up(6)


def test_a_mac_has_its_own_keys(user, monkeypatch):
    monkeypatch.setattr(keyboard, "MAC", True)
    user.key("return", pygame.KMOD_LALT)
    user.key("f", pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert not user.app.display.full_screen
    user.key("/", pygame.KMOD_LGUI | pygame.KMOD_LSHIFT)
    assert user.app.scene.title() == "Rules"
    user.key("/", pygame.KMOD_LSHIFT)
    assert (
        "Cmd ? | The rules | M | Mute | Cmd 2 | Speech on or off | Ctrl Cmd F | Full screen" in user.reads()
    )


@pytest.mark.parametrize(("pile", "card"), [(DRAW_PILE, "7C"), (DISCARD_PILE, "KS")])
def test_a_click_that_drifts_within_a_pile_draws_but_a_card_brought_back_does_not(user, pile, card):
    user.hold("4H 9S QD", top="KS", stock="7C")
    x, y = user.at(pile)
    user.grab((x, y))
    user.move((x, y + 300))
    user.move((x, y))
    user.let_go((x, y))
    assert user.hand == "4H 9S QD"
    user.drag((x, y), (x + 25, y + 25))
    assert user.hand == f"4H 9S QD {card}"


def test_a_click_that_drifts_within_a_card_selects_it_and_another_lets_it_go(user):
    hand = user.hold("4H 9S QD").seat.hand
    x, y = user.at(held(1))
    user.drag((x, y), (x + 10, y - 25))
    assert hand.selected.card == "9S"
    user.drag((x, y), (x + 10, y - 25))
    assert not hand.selected


def test_a_click_that_drifts_within_a_solitaire_card_discards_it(user):
    game = solitaire(user)
    user.click(pile_of(5))
    x, y = user.at(in_close_up(2))
    user.drag((x, y), (x, y + 25))
    assert len(game.state.discards) == 1


def test_a_click_that_slips_just_off_a_button_counts_and_one_dragged_away_does_not(user):
    x, y = user.app.scene.controls[user.find(SOLITAIRE)].rect.midtop
    user.drag((x, y + 3), (x, y - 40))
    assert len(user.app.scenes) == 1
    user.drag((x, y + 20), (x + 15, y - 5))
    assert user.app.scene.title() == "Solitaire"


def test_a_double_click_selects_a_card_and_a_quick_second_press_still_drags_it(user):
    hand = user.hold("4H 9S QD").seat.hand
    at = user.at(held(1))
    user.click(held(1))
    user.click_again(at)
    assert hand.selected.card == "9S"
    user.send(user.mouse(pygame.MOUSEBUTTONDOWN, at), seconds=0.1)
    user.move((20, at[1]))
    user.let_go((20, at[1]))
    assert user.hand == "9S 4H QD"


def test_a_double_click_unseats_one_player_but_adds_two(user):
    user.new_game()
    lineup = user.app.scene.lineup
    for name, seats in (ADD_A_COMPUTER, 5), (UNSEAT(name=lineup.names[1]), 4):
        at = user.at(name)
        user.click(name)
        user.click_again(at)
        assert len(lineup.players) == seats


def test_steady_clicks_on_one_spot_all_count(user):
    game = solitaire(user)
    user.wait(0.5)
    for _ in range(4):
        user.click_again(user.at(DISCARD_TURNED), after=0.33)
    assert len(game.state.discards) == 4


def test_enter_opens_nothing_while_no_hand_is_shown(user):
    table = start_game(user.app, Setup(seated(3, ["Ann", "Ben"]), deal=1))
    user.key("return")
    assert user.app.scene is table


@pytest.mark.parametrize(
    ("mac", "modifier", "typed"),
    [
        (False, pygame.KMOD_LGUI, ""),
        (False, pygame.KMOD_LALT, ""),
        (False, pygame.KMOD_RALT, "x"),
        (True, pygame.KMOD_LGUI, ""),
        (True, pygame.KMOD_LALT, "x"),
    ],
)
def test_a_system_shortcut_types_nothing_but_altgr_and_option_do(user, monkeypatch, mac, modifier, typed):
    monkeypatch.setattr(keyboard, "MAC", mac)
    user.new_game()
    user.click(ADD_A_PERSON)
    user.send(key_event(pygame.KEYDOWN, "x", modifier), pygame.Event(pygame.TEXTINPUT, text="x"))
    assert user.app.scene.text_field.entry.text == typed


def test_a_shaky_double_click_does_not_reach_the_next_screen(user):
    user.click(LEARN)
    x, y = user.at(SKIP)
    user.click(SKIP)
    user.click_again((x + 20, y))
    assert "Lesson 2 of 5" in user.reads()
    user.click_again((x, y), after=0.5)
    assert "Lesson 3 of 5" in user.reads()


def test_a_wild_that_is_kept_goes_back_into_the_hand(user):
    user.hold("JK 9S 4D", stock="KC")
    user.clicks(DRAW_PILE, held(0), DISCARD, KEEP_IT, DISCARD_PILE)
    assert user.hand == "JK 9S 4D KC"


def test_after_a_discard_in_hot_seat_enter_opens_nothing(user):
    table = user.sit(prepared("4H 9S QD", stock="7C", seats=3), seated(3, ["Ann", "Ben"]))
    user.wait(1)
    for _ in range(3):
        user.key("return")
    assert table.match.table.top == "7C"
    for _ in range(6):
        user.key("return", after=0.4)
        assert user.app.scene is table


def test_a_name_can_be_typed_after_choosing_a_face(user):
    user.new_game()
    user.clicks(ADD_A_PERSON, PORTRAITS["archer"])
    for letter in "Tom":
        user.key(letter.lower())
        user.type(letter)
    user.key("return")
    assert (user.app.scene.lineup.players[0].name, user.app.settings.muted) == ("Tom", False)


def test_text_input_is_on_only_in_a_text_field(user):
    def text_input():
        return bool(sdl._sdl().SDL_IsTextInputActive())

    user.new_game()
    user.clicks(HOUSE_RULES, RARE_RULES)
    assert not text_input()
    user.click(DEAL_NUMBER)
    assert text_input()
    user.send(pygame.Event(pygame.TEXTEDITING, text="li"))
    user.click(DONE)
    assert not text_input()


def test_a_held_key_acts_once(user):
    user.hold("4H 9S QD", stock="7C")
    for gap in 0.5, 0.4, 0.06, 0.5:
        user.send(key_event(pygame.KEYDOWN, "return"), seconds=gap)
    assert user.hand == "4H 9S QD 7C"


def test_the_wheel_scrolls_a_long_round_back_to_its_deal(user):
    user.sit(turns(prepared("4H 9S QD"), 30))
    user.key("l")
    assert "dealt" not in user.hears()
    user.turn_wheel(-99)
    assert "dealt" in user.hears()
