import pygame
import pytest

from fivecrowns.ui.art.fonts import Face
from fivecrowns.ui.render.coverage import in_face
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.words.home.names import (
    ACCENTS,
    BACKSPACE,
    CYRILLIC,
    GREEK,
    HIDE_KEYBOARD,
    LATIN,
    MORE_ACCENTS,
    SHIFT,
    SHOW_KEYBOARD,
    SPACE,
)
from fivecrowns.words.home.setup import NAME, PLAY_THE_COMPUTER, PORTRAITS, SAVE

UNASSIGNED = "\u0378"  # No font has this character.


@pytest.fixture
def editor(user):
    """Opens the editor as for a newcomer. The fixture is a function that reads the field."""
    user.drawing = False
    user.app.open(PersonEditor(user.app, None))
    return lambda: user.app.scene.text_field.entry.text


def tap(user, *controls, after=0.5):
    for control in controls:
        at = user.at(control)
        events = [user.mouse(kind, at) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
        for event in events:
            event.touch = True
        user.send(*events, seconds=after)


def stored(user):
    return [person.name for person in user.app.store.people.all().values()]


def test_only_the_first_person_is_asked_their_name(user, editor):
    assert "What's your name?" in user.hears()
    user.type("Ann")
    user.click(SAVE)
    user.app.open(PersonEditor(user.app, None))
    assert "New person" in user.hears()


def test_a_finger_finds_keys_waiting_and_needs_no_shift_for_a_first_letter(user):
    user.drawing = False
    tap(user, PLAY_THE_COMPUTER, *"Zo", ACCENTS, *"ë-É", LATIN, "v", SPACE)
    tap(user, *"Mc", SHIFT, *"Kax", BACKSPACE, "y", SPACE, SHIFT, *"d2", PORTRAITS["archer"], SAVE)
    assert "Zoë-Év McKay d2" in stored(user)


def test_a_quick_double_letter_counts_twice(user, editor):
    user.click(SHOW_KEYBOARD)
    tap(user, *"Aannn", BACKSPACE, BACKSPACE, *"ee", after=0.05)
    assert editor() == "Aanee"


def test_there_are_no_keys_until_a_mouse_asks_or_a_finger_touches_the_field(user, editor):
    user.click(NAME)
    assert not user.offers(SPACE)
    tap(user, NAME, GREEK, *"Ζω", CYRILLIC, "я", HIDE_KEYBOARD)
    assert (editor(), user.offers(SPACE)) == ("Ζωя", False)


def test_the_keys_are_worked_by_the_focus_too(user, editor):
    for key in "tab", "return", "tab", "return", "right", "return", "down", "return":
        user.key(key)
    assert editor() == "Abo"


def test_every_key_fits_a_finger_and_types_a_letter_of_our_own_font(user, editor):
    user.click(SHOW_KEYBOARD)
    for page in LATIN, ACCENTS, MORE_ACCENTS, GREEK, CYRILLIC:
        user.click(page)
        keys = [each for each in user.app.scene.controls.values() if len(each.describe().holds) == 1]
        assert len(keys) > 30
        assert min(side for key in keys for side in key.rect.size) >= 48
        assert all(in_face(key.text + key.text.lower(), Face.BOLD) for key in keys)


@pytest.mark.parametrize("character", ["🇫🇷", "👨‍👩‍👧", "👍🏽", "कि"])
def test_editing_keys_take_whole_characters(user, editor, character):
    user.type(f"a{character * 4}")
    for key in "backspace", "left", "left", "delete", "right":
        user.key(key)
    user.type("b")
    assert editor() == f"a{character * 2}b"


def test_the_arrows_go_the_way_they_point_in_a_name_read_from_the_right(user, editor):
    user.type("אבג")
    for key in "left", "right", "backspace":
        user.key(key)
    assert editor() == "אג"


def test_a_long_paste_is_cut_between_characters_and_counted_as_they_are_seen(user, editor):
    user.type("👍🏽" * 50)
    user.key("return")
    assert editor() == "👍🏽" * 40
    assert "this one has 40." in user.hears()


def test_a_character_that_no_font_has_is_pointed_out_at_once_and_may_be_kept(user, editor):
    user.key("return")
    user.type("Zoë")
    assert "can't show" not in user.hears()
    user.type(UNASSIGNED)
    assert "This computer can't show part of this name." in user.hears()
    user.click(SAVE)
    assert stored(user) == ["Zoë" + UNASSIGNED]
