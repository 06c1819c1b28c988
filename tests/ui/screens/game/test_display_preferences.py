"""The deck and the size of the text suit everyone at the table."""

import pytest

from fivecrowns.preferences import DisplayPreferences
from fivecrowns.storage.people import Person
from fivecrowns.storage.store import Store
from fivecrowns.words.common import DONE, MENU
from fivecrowns.words.home.menus import COLOR_SAFE, EVERYONE, SETTINGS, TEXT_SIZES
from fivecrowns.words.match.table import PICK_UP
from tests.seating import prepared, seated
from tests.ui.screens.game.test_passing import pick_up, take_turn

GRAN = DisplayPreferences(large_print=True, text_size=200)


@pytest.fixture
def table(user):
    """Gran has chosen her own, and Ben has not."""
    user.drawing, people = False, user.app.store.people
    people.add("gran", Person("Gran", "queen", comfort=GRAN))
    people.add("ben", Person("Ben", "king"))
    return user.sit(prepared("4H 9S QD"), tuple(people.read(key).seated(key) for key in ("gran", "ben")))


def shown(user):
    return user.app.canvas.settings.comfort


def test_the_table_takes_the_greatest_need_of_all_and_the_settings_fill_the_gaps(user, table):
    user.app.change_settings(colour_safe=True)
    canvas = user.app.canvas
    assert shown(user) == DisplayPreferences(True, True, 200)
    take_turn(user)
    assert (table.seat, shown(user)) == (None, DisplayPreferences(True, True, 200))
    user.wait(2)
    assert PICK_UP(name="Ben") in user.hears()
    assert shown(user) == DisplayPreferences(True, True, 200)
    pick_up(user)
    assert shown(user) == DisplayPreferences(True, True, 200)
    assert user.app.canvas is canvas  # It keeps all its pictures.


def test_a_choice_shows_at_once_is_that_persons_alone_and_can_be_undone(user, table, home):
    user.clicks(MENU, SETTINGS)
    assert shown(user) == DisplayPreferences(False, True, 200)  # It is Gran's turn.
    user.clicks("Ben", TEXT_SIZES[150], COLOR_SAFE)
    assert shown(user) == DisplayPreferences(True, True, 150)
    user.app.store.writer.finish()
    assert {key: each.comfort for key, each in Store(home).people.all().items()} == {
        "gran": GRAN,
        "ben": DisplayPreferences(True, True, 150),
    }
    assert user.app.settings.comfort == DisplayPreferences(False, False, 100)
    user.clicks(TEXT_SIZES[100], COLOR_SAFE)
    assert table.match.players[1].comfort == DisplayPreferences()


def test_outside_a_game_a_choice_is_for_everyone_who_has_not_made_their_own(user, table):
    user.app.go_home()
    user.clicks(SETTINGS, TEXT_SIZES[150], "Gran")
    assert shown(user).text_size == 200
    user.clicks("Ben")
    assert shown(user).text_size == 150
    user.clicks(EVERYONE, DONE)
    assert shown(user).text_size == 150


def test_the_title_keeps_the_text_size_of_whoever_was_last_at_the_screen(user, table):
    user.app.go_home()
    assert shown(user).text_size == 200
    user.clicks(SETTINGS, "Ben", DONE)
    assert shown(user).text_size == 100


def test_the_only_player_on_a_computer_finds_their_choice_on_the_title_too(user):
    user.app.store.people.add("gran", Person("Gran", "queen"))
    user.sit(prepared("4H 9S QD"), (user.app.store.people.read("gran").seated("gran"), seated(2)[1]))
    user.clicks(MENU, SETTINGS, TEXT_SIZES[200])
    user.app.go_home()
    assert shown(user) == DisplayPreferences(False, True, 200)


def test_enlarging_the_text_leaves_the_top_of_the_page_and_the_button_in_view(user, table):
    user.clicks(MENU, SETTINGS, "Ben")
    user.click(TEXT_SIZES[200])
    page = user.app.scene
    assert page.scroll.room and not page.scroll.offset
    assert page.scroll.view.contains(page.focused.rect)
