"""Twice is twice where it matters, and like texts grow alike."""

from unittest.mock import patch

import pytest
from pygame import Surface

from fivecrowns.commands import Item
from fivecrowns.ui.cards.widgets import Described, Prompt
from fivecrowns.ui.render import canvas, typeset
from fivecrowns.ui.table.close_up import SeatCloseUp
from fivecrowns.ui.table.plate import AtTable, Plate
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.static import Panel
from fivecrowns.words.lessons import LEARN, NEXT_LESSON
from fivecrowns.words.match.seat import HINT
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE, READ_AGAIN, READ_ON
from fivecrowns.words.solitaire.table import DEAL_OF_THE_DAY, SOLITAIRE
from tests.seating import prepared, seated
from tests.stress.screens import SCREENS, clicking, furnish, table_when
from tests.ui.user import held


def drawn_sizes(user, text_size):
    """Returns the size of each text in pixels."""
    user.app.change_settings(text_size=text_size)
    sizes, blank = {}, Surface((2, 2))

    def note(_, paint, *args):
        if paint is typeset.typeset:
            sizes[args[0]] = typeset.fitted(*args[:4])[1]
        if paint is typeset.paragraph:
            sizes[" ".join(args[0])] = args[2]
        return blank

    with (
        patch.object(canvas.Canvas, "picture", note),
        patch.object(user.app, "_visible") as visible,
    ):
        visible.return_value = [user.app.scene]
        user.app.draw()
    return sizes


def own_turn(user, seed):
    user.hold("[3H 3S 3C] [5C 6C 7C] [9D 9S] 10T [QH QS] 4D KT", stock="8H", seats=14)
    user.wait(2)
    user.click(DRAW_PILE)


def slip(user, seed):
    user.hold("5H 9H JK", stock="KD")
    user.click(DRAW_PILE)
    user.right_click(held(2))


def passing(user, seed):
    user.sit(prepared("4H 9S QD", seats=3), seated(3, ["Ann", "Ben"]))


WHERE_IT_MATTERS = {
    "turn": (own_turn, "Now discard|Round 11|Book|Sort|Arrange|Hint|Menu"),
    "hint": (clicking(HINT, start=own_turn), "Discard the"),
    "question": (slip, "That card is wild|It can stand|Keep it"),
    "passing": (passing, "Ann, pick up|Round 1|Menu"),
    "menu": (SCREENS["pause"], "Paused|Save and leave|Back to the game"),
    "lesson": (SCREENS["lesson"], "Make a book|Put your cards"),
    "rules": (SCREENS["rules"], "The goal|Arrange your cards"),
    "solitaire": (clicking(SOLITAIRE, DEAL_OF_THE_DAY), "Add the|Hint|Discard "),
}


@pytest.mark.parametrize(("way", "texts"), WHERE_IT_MATTERS.values(), ids=WHERE_IT_MATTERS)
def test_the_largest_text_is_twice_the_normal(user, way, texts):
    user.drawing = False
    way(user, 0)
    normal, largest = drawn_sizes(user, 100), drawn_sizes(user, 200)
    for start in texts.split("|"):
        before, after = (
            next(each[text] for text in each if text.startswith(start)) for each in (normal, largest)
        )
        assert after >= 2 * before, start


def test_the_caption_of_the_hands_score_is_twice_the_normal(user):
    user.drawing = False
    own_turn(user, 0)
    assert drawn_sizes(user, 200)["Left over at best"] >= 2 * drawn_sizes(user, 100)["Left over at best"]


def test_names_of_different_lengths_grow_alike(user):
    user.drawing = False
    user.sit(prepared("4H 9S QD", seats=7))
    normal, largest = drawn_sizes(user, 100), drawn_sizes(user, 200)
    assert normal["Bruna"] < largest["Bruna"] == largest["Marmalade"]


def test_a_hint_too_long_for_its_box_is_read_in_parts_at_full_size(user):
    user.drawing = False
    own_turn(user, 0)
    long = "This is a long sentence about the cards. " * 5 + "The end."
    with patch("fivecrowns.play.match.prompts.hinted", return_value=long):
        read = []
        for _ in range(5):
            ((part, size),) = [
                each for each in drawn_sizes(user, 200).items() if each[0] in long and "." in each[0]
            ]
            read.append(part)
            assert size == 38
            if user.offers(READ_AGAIN):
                break
            user.click(READ_ON)
    assert len(read) > 1
    assert " ".join(read) == long


def test_a_lesson_in_the_largest_text_gives_its_note_and_its_prompt_in_turn(user):
    user.drawing = False
    user.app.change_settings(text_size=200)
    user.click(LEARN)
    user.wait(2)
    assert ("Make a book" in user.hears(), "You have two 8s" in user.hears()) == (True, False)
    user.key("return")
    assert ("Make a book" in user.hears(), "You have two 8s" in user.hears()) == (False, True)
    user.click(DISCARD_PILE)
    user.right_click("king of diamonds")
    assert "Well done!" in user.hears()
    assert user.offers(NEXT_LESSON)


@pytest.mark.parametrize("way", ["lesson", "own puzzle", "answer"])
def test_a_note_or_a_verdict_in_the_largest_text_leaves_every_seat_in_view(user, home, way):
    user.drawing = False
    furnish(user, home)
    SCREENS[way](user, 0)
    user.app.change_settings(text_size=200)
    table = user.app.scene
    plates = [each.rect for each in table.widgets if isinstance(each, Plate)]
    words = [each.rect for each in table.widgets if isinstance(each, Panel | Prompt | Described | Button)]
    assert len(plates) == len(table.match.players)
    assert [rect for rect in words if rect.collidelist(plates) >= 0] == []


def test_in_the_largest_text_a_hand_that_the_felt_has_no_room_for_shows_close_up(user):
    user.drawing = False
    user.app.change_settings(text_size=200)
    table = table_when(4, lambda table: table.round == 11 and not table.turn and len(table.laid) == 3)(
        user, 0
    )
    seat, hand = table.match.table.laid[-1]
    assert seat not in table.cards.laid_areas
    user.click(Item(AtTable.SEAT, seat))
    with patch.object(SeatCloseUp, "draw", autospec=True) as draw:
        user.app.draw()
    assert draw.call_args.args[0].laid == hand
