"""No public move is lost unawares, however the listener interrupts."""

import pytest

from fivecrowns.words.devices.speech import MISSED_MOVES
from tests.ui.speech.player import cards_in


@pytest.fixture
def table(user, ear):
    """Ann has just discarded, and three computers are next."""
    user.key("f2")
    table = user.hold("8H KC 9S 3D JT", stock="4D", seats=4)
    ear.press("d")
    ear.press("return")
    return table


def start_of_a_move(ear, name):
    """Waits until the voice has begun to tell this seat's move, and returns it."""
    move = next(each for each in ear.wait_for(f"{name}: ").split(" | ") if each.startswith(name))
    ear.voice.busy = True
    return move


def test_an_interrupted_move_is_told_again_until_it_is_heard_and_the_computers_wait(user, ear, table):
    move = start_of_a_move(ear, "Barnaby")
    for _ in range(4):
        card, again = ear.press("left").split(" | ")
        assert cards_in(card)[0] in table.seat.hand.cards
        assert again == f"Earlier: {move}"
    assert table.match.log[-1].seat == 1
    ear.voice.busy = False
    assert "Earlier" not in ear.press("left")


def test_a_move_that_the_voice_has_finished_is_not_told_again(ear, table):
    start_of_a_move(ear, "Fergus")
    ear.voice.unfinished = 1  # Only "Your turn" is left.
    assert "Earlier" not in ear.press("d")


def test_moves_that_were_silenced_are_owned_up_to(ear, table):
    for name in "Barnaby", "Marmalade":
        start_of_a_move(ear, name)
        assert ear.press("left ctrl") == ""
    assert ear.press("w").endswith(MISSED_MOVES())
    heard = ear.press("e")
    assert "Barnaby" in heard and "Marmalade" in heard and MISSED_MOVES() not in heard


def test_the_arrows_stay_in_the_hand_when_the_turn_comes(ear, table):
    heard = [ear.press("left") + ear.wait() for _ in range(14)]
    assert any("Your turn" in each for each in heard[:-1])
    walked = [cards_in(each)[0] for each in heard]
    assert walked[1:] == [
        table.seat.hand.cards[table.seat.hand.cards.index(card) - 1] for card in walked[:-1]
    ]


def test_a_remark_comes_after_its_move(user, ear):
    user.key("f2")
    user.hold("8H KC 9S", stock="JK")
    for key in "d", "return", "left", "return":
        ear.press(key)
    move, remark = ear.wait_for("A wild? Thanks!").split(" | ")[:2]
    assert move.startswith("Barnaby: Took joker") and remark.startswith("Barnaby: A wild? Thanks!")
