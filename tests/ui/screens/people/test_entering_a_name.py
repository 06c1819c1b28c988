import pygame
import pytest

from fivecrowns.storage.people import Person
from fivecrowns.ui import theme
from fivecrowns.ui.art.fonts import Face
from fivecrowns.ui.platform import keyboard
from fivecrowns.ui.render.coverage import in_face
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.ui.toolkit import entry
from fivecrowns.ui.toolkit.styles import STRONG
from fivecrowns.words.common import CONTINUE
from fivecrowns.words.home.names import (
    ACCENTS,
    BACKSPACE,
    CYRILLIC,
    GREEK,
    KEYBOARD,
    LATIN,
    MORE_ACCENTS,
    SHIFT,
    SPACE,
)
from fivecrowns.words.home.setup import NAME, PLAY_THE_COMPUTER, PORTRAITS, SAVE

UNASSIGNED = "\u0378"  # No font has this character.


@pytest.fixture
def editor(user):
    """Opens the editor for a second person. The fixture is a function that reads the field."""
    user.drawing = False
    user.app.store.people.add("first", Person.new("Ida", "archer"))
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


def test_the_first_person_is_asked_only_their_name_and_the_next_chooses_a_face(user):
    user.app.open(PersonEditor(user.app, None))
    assert "What's your name?" in user.hears() and len(user.app.scene.controls) == 2
    user.type("Ann")
    user.click(CONTINUE)
    user.app.open(PersonEditor(user.app, None))
    user.type("Ben")
    user.clicks(PORTRAITS["archer"], SAVE)
    faces = {person.name: person.portrait for person in user.app.store.people.all().values()}
    assert faces["Ben"] == "archer" != faces["Ann"]


def test_a_first_person_with_only_a_mouse_gets_keys_by_clicking_the_empty_field(user):
    user.app.open(PersonEditor(user.app, None))
    user.clicks(NAME, *"Al", CONTINUE)
    assert stored(user) == ["Al"]


def gap_after(user, text):
    """Returns the point in the field that follows this much of its text."""
    field, canvas = user.app.scene.text_field, user.app.canvas
    return field.rect.x + 12 + STRONG.width_of(
        text
    ) * field.size / STRONG.size * canvas.growth, field.rect.centery


@pytest.mark.parametrize("text_size", [100, 200])
def test_a_click_places_the_cursor_and_a_drag_selects(user, editor, text_size):
    user.app.change_settings(text_size=text_size)
    user.type("Mary Lou")
    user.drag(*[gap_after(user, "Mary")] * 2)
    user.type("!")
    assert editor() == "Mary! Lou"
    user.drag(gap_after(user, "Mary! L"), gap_after(user, "Ma"))
    user.type("l")
    assert editor() == "Malou"


def test_a_double_click_selects_a_word(user, editor):
    user.type("Mary Lou Ray")
    user.drag(*[gap_after(user, "Mary L")] * 2)
    user.click_again(gap_after(user, "Mary L"))
    user.type("Jo")
    assert editor() == "Mary Jo Ray"


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("shift+left shift+left", "Mary Lou R_"),
        ("left shift+home", "_y"),
        ("home right shift+end", "M_"),
        ("ctrl+a", "_"),
        ("ctrl+a left", "_Mary Lou Ray"),
        ("ctrl+left ctrl+left", "Mary _Lou Ray"),
        ("home ctrl+right ctrl+shift+right", "Mary _Ray"),
        ("ctrl+backspace", "Mary Lou _"),
        ("home ctrl+delete", "_Lou Ray"),
        ("ctrl+shift+left ctrl+x home ctrl+v", "Ray_Mary Lou "),
        ("shift+left ctrl+c end ctrl+c ctrl+v", "Mary Lou Rayy_"),
    ],
)
def test_the_usual_keys_select_and_edit(user, editor, monkeypatch, keys, left):
    copied, mods = [], {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL}
    monkeypatch.setattr(keyboard, "MAC", False)
    monkeypatch.setattr(entry, "copy", copied.append)
    monkeypatch.setattr(entry, "paste", copied.pop)
    user.type("Mary Lou Ray")
    for *held, name in (key.split("+") for key in keys.split()):
        user.key(name, sum(map(mods.get, held)))
    user.type("_")
    assert editor() == left


def test_a_finger_finds_keys_waiting_and_needs_no_shift_for_a_first_letter(user):
    user.drawing = False
    tap(user, PLAY_THE_COMPUTER, *"Zo", ACCENTS, *"ë-É", LATIN, "v", SPACE)
    tap(user, *"Mc", SHIFT, *"Kax", BACKSPACE, "y", SPACE, SHIFT, *"d2", CONTINUE)
    assert "Zoë-Év McKay d2" in stored(user)


def test_a_quick_double_letter_counts_twice(user, editor):
    user.click(KEYBOARD)
    tap(user, *"Aannn", BACKSPACE, BACKSPACE, *"ee", after=0.05)
    assert editor() == "Aanee"


def test_there_are_no_keys_until_a_mouse_asks_or_a_finger_touches_the_field(user, editor):
    user.click(NAME)
    assert not user.offers(SPACE)
    tap(user, NAME, GREEK, *"Ζω", CYRILLIC, "я", KEYBOARD)
    assert (editor(), user.offers(SPACE)) == ("Ζωя", False)


def test_the_keys_are_worked_by_the_focus_too(user, editor):
    for key in "tab", "return", "tab", "return", "right", "return", "down", "return":
        user.key(key)
    assert editor() == "Abo"


def test_every_key_fits_a_finger_and_types_a_letter_of_our_own_font(user, editor):
    user.click(KEYBOARD)
    for page in LATIN, ACCENTS, MORE_ACCENTS, GREEK, CYRILLIC:
        user.click(page)
        keys = [each for each in user.app.scene.controls.values() if len(each.describe().holds) == 1]
        assert len(keys) > 30
        assert min(side for key in keys for side in key.rect.size) >= theme.TOUCH_TARGET
        assert all(in_face(key.command.label + key.command.label.lower(), Face.BOLD) for key in keys)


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
    assert "Zoë" + UNASSIGNED in stored(user)


def test_a_new_name_always_gets_the_same_portrait_unless_someone_has_it(user):
    people = user.app.store.people

    def portraits_of(*names):
        for name in names:
            user.app.open(PersonEditor(user.app, None))
            user.type(name)
            user.key("return")
        faces = {person.name: person.portrait for person in people.all().values()}
        for key in list(people.all()):
            people.remove(key)
        return faces

    names = "Ann", "Ben", "Cleo", "Dev"
    alone = {name: portraits_of(name)[name] for name in names}
    assert len(set(alone.values())) > 1 and portraits_of("CLEO") == {"CLEO": alone["Cleo"]}
    assert set(portraits_of(*names).values()) == {"jester", "knight", "minstrel", "archer"}
