"""Each person has their own solitaire."""

from fivecrowns.preferences import DisplayPreferences
from fivecrowns.solitaire.record import SolitaireSetup
from fivecrowns.storage.people import Person
from fivecrowns.storage.store import Store
from fivecrowns.ui.app import App
from fivecrowns.ui.launch import open_game
from fivecrowns.words.common import CONTINUE, DONE, MENU, SAVE_AND_LEAVE
from fivecrowns.words.home.menus import SETTINGS, TEXT_SIZES
from fivecrowns.words.solitaire.table import (
    DISCARD_TURNED,
    GIVE_IT_UP,
    GIVE_YOUR_NAME,
    IS_PLAYING,
    NEW_DEAL,
    SOLITAIRE,
    WHO_IS_PLAYING,
    WITHOUT_A_NAME,
)
from tests.play.challenging import person
from tests.seating import EndlessWorker


def give_one_up(user):
    """Starts from the solitaire page, and returns to it."""
    is_saved = user.offers(CONTINUE)
    user.clicks(
        NEW_DEAL,
        *[GIVE_IT_UP] * is_saved,
        DISCARD_TURNED,
        MENU,
        NEW_DEAL,
        GIVE_IT_UP,
        MENU,
        SAVE_AND_LEAVE,
        SOLITAIRE,
    )


def test_the_record_is_the_players_and_nameless_games_are_kept_apart(user):
    user.drawing, user.app.worker = False, EndlessWorker()
    user.click(SOLITAIRE)
    give_one_up(user)
    user.click(WHO_IS_PLAYING)
    user.type("Ann")
    user.click(CONTINUE)
    assert "Ann is playing" in user.hears()
    assert ("0 | Games played" in user.hears(), user.offers(CONTINUE)) == (True, False)
    give_one_up(user)
    give_one_up(user)
    assert "2 | Games played" in user.hears()
    user.clicks(IS_PLAYING(name="Ann"), WITHOUT_A_NAME)
    assert "1 | Games played" in user.hears()


def test_a_game_is_continued_in_its_own_players_display_preferences(user):
    user.drawing, user.app.worker = False, EndlessWorker()
    user.app.store.people.add("gran", Person("Gran", "queen"))
    person(user.app.store, "Ann")
    user.app.store.solitaire.dealing.change(person="gran")
    user.clicks(SOLITAIRE, NEW_DEAL, MENU, SETTINGS, TEXT_SIZES[200])
    user.clicks(DONE, SAVE_AND_LEAVE)
    user.clicks(SETTINGS, "Ann", DONE)
    assert user.app.canvas.growth == 1
    user.click(CONTINUE)
    assert user.app.canvas.growth == 2
    assert user.app.store.people.read("gran").comfort == DisplayPreferences(text_size=200, large_print=True)


def test_the_command_line_seats_the_person_of_that_name(store, home, monkeypatch):
    store.people.add("ann", Person("Ann", "queen"))
    store.settle()
    monkeypatch.setattr(App, "run", lambda app: None)
    open_game(SolitaireSetup(9, "ann"))
    assert [game.person for game in Store(home).solitaire.unfinished().values()] == ["ann"]


def test_the_only_person_is_playing_until_a_game_is_played_without_a_name(user):
    person(user.app.store, "Ann")
    user.clicks(SOLITAIRE, IS_PLAYING(name="Ann"), WITHOUT_A_NAME)
    give_one_up(user)
    assert user.find(GIVE_YOUR_NAME)


def test_a_saved_deal_without_a_move_outlasts_someone_elses_new_deal(user):
    user.drawing, user.app.worker, store = False, EndlessWorker(), user.app.store
    for name in "Ann", "Ben":
        store.solitaire.dealing.change(person=person(store, name).person)
        user.click(SOLITAIRE)
        assert f"Solitaire · {name}" in user.reads()
        user.clicks(NEW_DEAL, MENU, SAVE_AND_LEAVE)
    assert len(store.solitaire.unfinished()) == 2
