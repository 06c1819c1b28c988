"""The screens share their pictures, and one rule for the way out."""

import pytest

from fivecrowns.ui.cards.players import Portrait
from fivecrowns.ui.resources import ASSETS
from fivecrowns.ui.toolkit.icons import Icon
from fivecrowns.words.common import BACK, CANCEL, DONE
from fivecrowns.words.home.setup import PLAY_THE_COMPUTER
from fivecrowns.words.home.title import DELETE
from fivecrowns.words.solitaire.table import NEW_DEAL, SOLITAIRE, WHO_IS_PLAYING
from tests.play.challenging import person
from tests.stress.screens import SCREENS, clicking, furnish


@pytest.fixture
def reach(user, home):
    user.drawing = False
    furnish(user, home)
    return lambda screen: SCREENS[screen](user, 0)


def test_every_icon_has_a_file_and_every_file_an_icon():
    assert {path.stem for path in (ASSETS / "icons").iterdir()} == set(Icon)


@pytest.mark.parametrize(
    ("screen", "way_out"),
    [("rules", BACK), ("family record", BACK), ("settings", DONE), ("people", CANCEL)],
)
def test_the_way_out_says_what_kind_of_page_it_is(user, reach, screen, way_out):
    reach(screen)
    assert list(filter(user.offers, [BACK, DONE, CANCEL])) == [way_out]


def test_a_habit_is_told_beside_its_owner(user, reach):
    reach("habit")
    assert ["Puddle" in each.shows for each in user.app.scene.widgets if isinstance(each, Portrait)] == [True]


def test_deleting_the_last_saved_game_leaves_no_empty_list(user, reach):
    reach("saved games")
    clicking(DELETE, DELETE)(user, 0)
    assert user.offers(PLAY_THE_COMPUTER)


def test_someone_far_down_the_list_of_people_can_be_chosen(user):
    user.drawing = False
    for letter in "ABCDEFGHIJKLMNOPQ":
        person(user.app.store, f"Aunt {letter}")
    clicking(SOLITAIRE, WHO_IS_PLAYING, "Aunt Q")(user, 0)
    assert "Aunt Q" in user.reads()
    assert user.offers(NEW_DEAL)
