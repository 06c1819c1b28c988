import re

import pytest

from fivecrowns.commands import LEFT, RIGHT, Gamepad
from fivecrowns.game.players import Help
from fivecrowns.ui.platform.controllers import RightStick
from fivecrowns.words.devices.controller import RIGHT_STICK, UNPLUGGED
from fivecrowns.words.home.setup import PLAY_THE_COMPUTER
from tests.seating import prepared, seated
from tests.stress.screens import SCREENS, furnish

KEYS = re.compile(r"[Pp]ress (Enter|[DTG])\b|arrows|[Cc]lick")


@pytest.fixture
def push(user, ear, sofa):
    user.key("f2")
    sofa.press(RIGHT)

    def push(button):
        ear.hears()
        sofa.press(button)
        return ear.hears() + ear.wait()

    return push


def test_a_turn_is_spoken_as_with_keys_but_names_none(user, ear, push):
    user.hold("8H KC 9S", stock="4D")
    assert ear.hears().endswith("Your turn. Draw a card or take the discard.")
    assert push(RIGHT) == "Discard pile, king of spades"
    push(LEFT)
    assert push(Gamepad.A) == "You drew the four of diamonds. | Now discard: choose a card and press A."
    assert push(LEFT) == "nine of spades"
    assert push(Gamepad.A).startswith("You discarded the nine of spades.")


@pytest.mark.parametrize("screen", ["lesson", "solitaire"])
def test_no_prompt_names_a_key(user, push, screen):
    user.app.change_settings(solitaire_help=Help.NONE)
    SCREENS[screen](user, 0)
    user.wait(3)
    heard = push(RIGHT) + push(Gamepad.A)
    assert "press A" in heard
    assert not KEYS.search(heard)


def test_the_pad_interrupts_the_voice_where_it_only_moves_the_ring(user, home, ear, push):
    furnish(user, home)
    SCREENS["replay"](user, 0)
    ear.voice.busy, stops = True, ear.voice.stops
    assert push(LEFT) == "Previous, button"
    assert ear.voice.stops == stops + 1


def test_keys_on_the_screen_say_what_they_type_and_into_what(user, ear, sofa, push):
    user.app.change_settings(lessons_offered=True)
    sofa.choose(PLAY_THE_COMPUTER)
    assert "Name, text field" in ear.wait()
    assert [push(button) for button in (Gamepad.A, Gamepad.X)] == ["A", "Erased A"]


def test_select_is_for_headphones_and_y_is_not(user, ear, sofa, push):
    user.sit(prepared("8H 9S QC"), seated(2, ["Ann", "Ben"]))
    ear.wait_to_pick_up()
    assert "can't hear, press Select" in push(Gamepad.A)
    assert not re.search("eight of hearts|queen", push(Gamepad.Y) + push(Gamepad.X) + push(RightStick.DOWN))
    assert sofa.hints["SELECT"] == "Headphones"
    assert "eight of hearts" in push(Gamepad.SELECT)
    assert "eight of hearts" not in push(Gamepad.SELECT) + push(RightStick.DOWN)


def test_the_right_stick_asks_all_that_the_keys_do(user, ear, push):
    assert RIGHT_STICK() in ear.hears()
    table = user.hold("8H KC 9S")
    focus, by_stick = table.focus, [push(RightStick.DOWN) for _ in range(5)]
    assert push(RightStick.RIGHT) == "Round 1 of 11"
    assert "A: Draw a card. X: Arrange." in push(RightStick.CLICK)
    assert table.focus == focus
    assert by_stick == [ear.press(key).split(" | ")[0] for key in "cfwoe"]
    assert push(RightStick.UP).startswith(by_stick[-1])


def test_unplugging_is_said(ear, sofa, push):
    sofa.unplug()
    assert UNPLUGGED() in ear.wait()
