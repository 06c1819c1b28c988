"""Stand-ins play what the desktops of Windows and macOS do differently."""

from unittest.mock import Mock

import pygame
import pytest

from fivecrowns.game.players import Setup
from fivecrowns.ui.platform import keyboard, sdl
from fivecrowns.ui.screens.pad.board import start_pad
from fivecrowns.ui.screens.phones import firewall
from fivecrowns.ui.toolkit.number_pad import NumberPad
from fivecrowns.words import common
from fivecrowns.words.devices import firewall as firewall_words
from fivecrowns.words.devices import phones
from fivecrowns.words.home.setup import PLAY_THE_COMPUTER
from fivecrowns.words.pad import ENTER_SCORES
from fivecrowns.words.solitaire.table import SOLITAIRE
from tests.phones.phone import FAMILY
from tests.seating import seated
from tests.stress.screens import SCREENS, furnish


def a_score(user):
    start_pad(user.app, Setup(seated(2, FAMILY[:2])))
    user.click(ENTER_SCORES())


def a_name(user):
    user.click(PLAY_THE_COMPUTER)
    user.send()
    user.type("Jo")


def a_deal_number(user):
    user.click(SOLITAIRE)
    user.click(common.DEAL_NUMBER())


def a_number_pad(user):
    a_deal_number(user)
    user.app.open(NumberPad(user.app, user.app.scene.text_field))
    user.click(common.DEAL_NUMBER())


@pytest.mark.parametrize("go_to", [a_name, a_score, a_deal_number, a_number_pad])
@pytest.mark.parametrize("error", [pygame.error("held"), UnicodeDecodeError("utf-8", b"Jos\xe9", 3, 4, "")])
def test_a_paste_that_fails_says_so_and_keeps_what_was_typed(user, monkeypatch, go_to, error):
    monkeypatch.setattr(pygame.scrap, "get_text", Mock(side_effect=error))
    user.drawing = False
    go_to(user)
    entry = user.app.scene.text_field.entry
    typed = entry.text
    user.key("insert", pygame.KMOD_LSHIFT)
    assert (common.NOT_PASTED() in user.hears(), entry.text) == (True, typed)


def test_sdl_is_asked_to_take_a_macs_control_click_for_a_right_click(user):
    assert sdl._sdl().SDL_GetHintBoolean(b"SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", False)


def test_a_macs_shortcuts_work_in_a_text_field(user, monkeypatch):
    monkeypatch.setattr(keyboard, "MAC", True)
    a_name(user)
    user.key("/", pygame.KMOD_LGUI | pygame.KMOD_LSHIFT)
    assert user.app.scene.title() == "Rules"


def test_on_windows_full_screen_is_fitted_once_to_a_new_resolution(user, monkeypatch):
    display = user.app.display
    display.fill_screen(True)
    monkeypatch.setattr(display, "fill_screen", refill := Mock(wraps=display.fill_screen))
    monkeypatch.setattr(sdl, "pixels_per_point", lambda window: 1)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    display.record_placement()
    refill.assert_not_called()
    monkeypatch.setattr(sdl, "screens", lambda: [pygame.Rect(0, 0, 800, 600)])
    for _ in range(2):
        display.record_placement()
    refill.assert_called_once_with(True)


@pytest.mark.parametrize("windows", [True, False])
def test_only_on_windows_does_help_give_the_steps_that_undo_a_block(user, home, monkeypatch, windows):
    monkeypatch.setattr(firewall, "WINDOWS", windows)
    user.drawing = False
    furnish(user, home)
    SCREENS["phone trouble"](user, 0)
    assert user.app.scene.title() == phones.WHAT_TO_TRY()
    assert user.offers(firewall_words.UNBLOCK()) == windows
    if windows:
        user.click(firewall_words.UNBLOCK())
        assert all(step() in user.hears() for step in firewall_words.STEPS)
