"""What is said of a hand is what the arrows find, and every change to it is said."""

import re

import pygame
import pytest

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Help, Player, Setup, Sorting
from fivecrowns.game.record import Game
from fivecrowns.play.match import prompts
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.speech.speaker import speakable
from fivecrowns.words.devices.speech import HOW_TO_ARRANGE, NO_FURTHER
from tests.seating import prepared, seated
from tests.ui.speech.player import cards_in
from tests.ui.user import command_key


@pytest.fixture(autouse=True)
def speaking(user, ear):
    user.key("f2")


def test_the_hand_is_read_leftovers_first_as_the_arrows_find_it(user, ear):
    user.hold("[8H 8C 8S] KC [4D 5D JK] [QS QH] 3T")
    ear.hears()
    spoken = cards_in(ear.press("c"))
    assert " ".join(spoken) == "KC QS QH 3T 8H 8C 8S 4D 5D JK"
    assert [cards_in(ear.press("right"))[0] for _ in spoken] == spoken
    assert (ear.press("home"), ear.press("end")) == (
        "king of clubs",
        "joker, in a run, standing for six, last card",
    )


@pytest.mark.parametrize(
    ("player", "speech", "is_arranged"),
    [
        (Player("Ann"), "full", True),
        (Player("Ann"), "room", False),
        (Player("Ann", sorting=Sorting.BY_SUIT), "full", False),
        (Player("Ann", help=Help.NONE), "full", False),
    ],
)
def test_a_listeners_hand_is_dealt_arranged(user, player, speech, is_arranged):
    user.app.change_settings(speech=speech)
    table = user.sit(Game.new(Rules(first_round=11), 2, 1), (player, seated(2)[1]))
    assert table.seat.shows_its_best == is_arranged


def test_a_hand_that_is_arranged_for_a_listener_looks_so_at_once(user):
    table = start_game(user.app, Setup((Player("Ann"), seated(2)[1]), Rules(first_round=11), 1))
    user.send()
    assert table.seat.shows_its_best and table.cards.fan.row == table.seat.hand.row


def test_a_hand_that_hides_a_meld_is_owned_up_to(user, ear):
    user.hold("8H KC 8S 9D 8C")
    ear.hears()
    assert HOW_TO_ARRANGE() in ear.press("c")
    assert "A book: eight" in ear.press("a")
    assert HOW_TO_ARRANGE() not in ear.press("c")


def test_a_third_seven_is_said_to_make_a_book_and_arranging_leads_on_to_the_discard(user, ear):
    user.hold("[7H 7S] 4D KC 9S", top="7C")
    ear.hears()
    assert ear.press("t").startswith(f"You took the seven of clubs. It fits a book. | {HOW_TO_ARRANGE()}")
    assert ear.press("a") == "A book of sevens. | king of clubs"
    assert ear.press("return") == "You discarded the king of clubs."
    assert user.groups == "[7H 7C 7S] 4D 9S"


def test_a_moved_card_is_told_with_its_new_group_or_place(user, ear):
    user.hold("[7H 7S] 4D KC 7C")
    ear.press("end")
    assert ear.press("left", pygame.KMOD_SHIFT) == "seven of clubs, 4 of 5."
    heard = ear.press("left", pygame.KMOD_SHIFT | command_key())
    assert heard.startswith("A book: seven") and heard.endswith("to the right of your other cards.")


def test_a_hand_that_all_melds_is_told_that_the_discard_will_break_one(user, ear):
    seat = user.hold("[4S 4D 4H] [9S 9H]", top="9C").seat
    ear.press("t")
    assert "breaks a meld" not in ear.press("c")
    seat.hand.click_group(seat.hand.row.groups[1])
    assert "breaks a meld" in ear.press("c")


def test_after_a_discard_is_taken_back_another_is_asked_for(user, ear):
    user.hold("8H KC 9S", stock="4D")
    ear.press("d")
    ear.press("return")
    assert "Now discard" in ear.press("z", command_key())


def test_a_card_moves_through_the_hand_in_the_order_that_is_read(user, ear):
    user.hold("[QD JK JK] 6C 8S")
    ear.press("end")
    heard = [ear.press("left", pygame.KMOD_SHIFT) for _ in range(6)]
    assert heard[0] == "joker, out of the group, 3 of 5."
    assert [each.split(", ")[-1] for each in heard[2::2]] == ["2 of 5.", "1 of 5."]
    assert heard[-1] == NO_FURTHER()


def test_a_hint_says_where_it_has_moved_the_focus(user, ear):
    user.hold("[7H 7S] 4D KC 9S", top="7C")
    ear.hears()
    assert ear.press("h").endswith(" | Discard pile, seven of clubs")
    ear.press("return")
    assert ear.press("h").split(" | ")[-1].startswith("king of clubs")


def test_after_a_hint_each_card_is_named_and_then_weighed_once(user, ear):
    seat = user.hold("[7H 7S] 4D KC 9S", stock="QH").seat
    for key in "dh":
        ear.press(key)
    heard = [ear.press("right") for _ in seat.hand.order]
    user.click(user.card("4D"))
    for each in *heard, ear.hears():
        name, figures = each.split(". ", 1)
        (card,) = seat.hand.find(cards_in(name))
        assert figures == speakable(prompts.weighed(seat, card)) != ""


def test_a_hand_is_read_whole_only_at_its_first_pick_up_of_a_round(user, ear):
    user.sit(prepared("8H 9S QC", stock="4D"), seated(2, ["Ann", "Ben"]))
    ear.wait_to_pick_up()
    ear.press("return")
    assert "Your hand" in ear.press("y")
    ear.press("x")
    user.wait(3)
    heard = ear.press("return")
    assert "Your turn" in heard and "Your hand" not in heard


def test_cards_that_are_read_with_the_whole_screen_are_said_to_be_somebodys(user, ear):
    table = user.sit(Game.new(Rules(), 2, 1), seated(2))
    user.wait(2)
    assert "Barnaby: 3 cards" in ear.press("f9")
    user.play_until(lambda: user.app.scene is not table)
    ear.hears()
    heard = ear.press("f9")
    assert all(re.search(f"{name}: (Left over|A book|A run)", heard) for name in table.match.names)
