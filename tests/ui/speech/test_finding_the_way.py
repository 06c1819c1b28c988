"""A listener is told where they are, what has happened, and which key leads on."""

import re

import pytest

from fivecrowns.game.actions import Draw, Pile
from fivecrowns.ui.screens.learn.lesson import LessonTable
from fivecrowns.words.devices.speech import DOES_NOTHING, HOW_TO_PICK_UP
from fivecrowns.words.home.menus import SETTINGS
from fivecrowns.words.home.setup import UNSEAT
from fivecrowns.words.match.results import NEXT_ROUND
from fivecrowns.words.match.table import PICK_UP
from fivecrowns.words.solitaire.table import SOLITAIRE
from tests.seating import prepared, seated
from tests.stress.screens import SCREENS, clicking, furnish
from tests.ui.speech.player import CARD


def test_down_and_up_reach_every_control(user, ear):
    user.key("f2")
    ear.hears()
    for key in "down", "up":
        assert len({ear.press(key) for _ in user.app.scene.controls}) == len(user.app.scene.controls)


def test_enter_tries_a_failed_lesson_again(user, ear):
    user.key("f2")
    user.app.go(LessonTable(user.app, 2))
    assert "crown" not in ear.wait_for("Press T")
    assert ear.press("d").endswith("Press Enter to try again. | Try again, button")
    assert "Lesson 3 of 5" in ear.press("return")
    ear.press("t")
    ear.go_to("nine of diamonds", "right")
    assert "Not quite" in ear.press("return")
    ear.press("tab")
    assert ear.press("t").startswith("This hand is over. Press Enter for Try again.")
    assert "Lesson 3 of 5" in ear.press("return")


def test_setting_the_table_tells_only_what_has_changed(user, ear):
    user.key("f2")
    user.new_game()
    assert "Ann, Barnaby, Marmalade" in ear.hears()
    ear.go_to(UNSEAT(name="Marmalade"))
    assert ear.press("return") == "Ann, Barnaby. | Add a person, button"


def test_who_is_next_and_their_key_are_said_once_and_nobody_is_said_to_have_no_cards(user, ear):
    user.key("f2")
    user.sit(prepared("8H 9S QC"), seated(2, ["Ann", "Ben"]))
    heard = ""
    for name in "Ann", "Ben":
        user.wait(5)
        heard += ear.hears()
        assert (heard.count(PICK_UP(name=name)), heard.count(HOW_TO_PICK_UP())) == (1, 1), heard
        ear.press("return")
        ear.press("d")
        heard = ear.press("return")
    assert ear.press("c") == "Nobody's cards are showing right now."


def test_a_rounds_result_is_its_scores_and_the_cards_are_on_request(user, ear):
    user.key("f2")
    user.hold("8H 8S 8C", stock="4D")
    ear.press("d")
    ear.press("g")
    result = ear.wait_for(NEXT_ROUND).split("Round 1: ")[1]
    assert re.match(
        r"Ann went out\. Ann scored 0, for a total of 0\. Barnaby scored (\d+), .* \1\. \|", result
    )
    assert ear.press("o").startswith("Ann: 0 points, Barnaby: ")
    assert ear.press("c").startswith("Ann: A book: eight")
    user.wait(3)
    assert "A book: eight" in ear.press("f9")


def test_a_move_just_after_an_undo_is_told(user, ear):
    user.key("f2")
    match = user.hold("8H KC 9S", stock="4D").match
    ear.press("d")
    match.undo(0)
    match.play(Draw(0, Pile.DISCARD))
    user.app.refresh()
    assert "The move was taken back. | You took the king of spades." in ear.wait()


def test_challenges_names_its_parts(user, home, ear):
    furnish(user, home)
    SCREENS["challenges"](user, 0)
    heard = ear.press("f2") + ear.press("f9")
    assert all(part in heard for part in ("Daily game", "The ladder", "Puzzles", "Your rating", "Crowns"))


def test_solitaires_three_figures_are_read_with_their_captions(user, ear):
    user.click(SOLITAIRE)
    assert "Games played: 0. Games won: 0. Most wins in a row: 0." in ear.press("f2")


def test_settings_has_no_cards_to_read_and_two_quick_escapes_both_count(user, ear):
    clicking(SETTINGS)(user, 0)
    assert not CARD.search(ear.press("f2") + ear.press("f9"))
    user.key("escape", after=0.2)
    user.key("escape")
    assert len(user.app.scenes) == 1


def test_a_pair_of_arrows_is_a_choice(user, ear):
    user.key("f2")
    user.hold("8H KC 9S")
    assert "Shift left arrow or right arrow: Move" in ear.press("f3")


@pytest.mark.parametrize("screen", ["own turn", "result", "solitaire", "settings"])
def test_every_key_answers(user, home, ear, screen):
    user.key("f2")
    furnish(user, home)
    SCREENS[screen](user, 0)
    scene = user.app.scene
    ear.voice.busy = True  # No computer plays on while the voice is busy.
    for key in *"abcefgijkmnoqrsuvwxyz1", "home", "end", "page down", "delete", "backspace", "left", "f12":
        assert ear.press(key), key
        if user.app.scene is not scene:
            ear.press("escape")


def test_a_key_that_changes_nothing_says_why(user, ear):
    user.key("f2")
    user.hold("8H KC 9S")
    ear.hears()
    assert [ear.press(key) for key in "mmvz"] == [
        "Muted",
        "Sound is on.",
        "See all the discards, unavailable",
        DOES_NOTHING(),
    ]


def test_a_doubled_key_does_not_cut_off_the_answer_to_the_first(user, ear):
    user.key("f2")
    user.hold("8H KC 9S")
    user.key("d")
    stops = ear.voice.stops
    user.key("d", after=0.1)
    assert ear.voice.stops == stops
