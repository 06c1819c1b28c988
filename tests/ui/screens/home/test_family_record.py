"""A player reads the family record, saves its picture and exports it."""

from datetime import UTC, datetime
from types import SimpleNamespace
from unittest.mock import patch

from fivecrowns.play.challenges.ladder import ladder_match
from fivecrowns.play.match.match import Match
from fivecrowns.ui.render import glyphs
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.screens.pad.board import show_pad
from fivecrowns.words.coach.review import REVIEW
from fivecrowns.words.common import BACK, MAIN_MENU, OK
from fivecrowns.words.home.export import BRING_BACK, SAME_PERSON
from fivecrowns.words.home.record import (
    ALSO_PLAYED_AS,
    CHANGE,
    DELETED_GAMES,
    HAVE_MET,
    MORE_PEOPLE,
    OTHER_KINDS,
    RECORD_OF,
    SAME_AS,
    SEPARATE,
)
from fivecrowns.words.home.setup import REMOVE
from fivecrowns.words.home.title import DELETE, FAMILY_RECORD
from fivecrowns.words.match.results import CORRECT, SAVE_A_PICTURE, SCORE_SHEET
from fivecrowns.words.match.seat import UNDO
from fivecrowns.words.match.table import ROUND
from fivecrowns.words.pad import CORRECT_A_SCORE
from tests.seating import InstantWorker
from tests.storage.saving import finish
from tests.storage.scoring import people, scored


def test_averages_start_on_the_most_played_kind_and_lead_to_the_others(user):
    user.drawing = False
    for points, cap in (10, 40), (20, 40), (7, None):
        scored(user.app.store, (0, points), cap=cap)
    user.clicks(FAMILY_RECORD)
    assert "Ann | 3 | Wins | 3 | Games | Ben | 0 | Wins | 3 | Games" in user.reads()
    user.clicks(RECORD_OF(name="Ben"))
    assert "Round 1 only · At most 40 a round | 15 | Average | 10 | Best game" in user.hears()
    user.clicks(OTHER_KINDS)
    assert "Round 1 only | 7 | Average | 7 | Best game" in user.hears()
    user.clicks(BACK, RECORD_OF(name="Ann"))
    assert "3 | Wins in a row now | 3 | Most wins in a row" in user.hears()
    assert "Ben | 3 | 0 | 0" in user.hears()
    user.clicks(CHANGE, REMOVE, REMOVE)
    assert (user.offers(RECORD_OF(name="Ann")), user.offers(RECORD_OF(name="Ben"))) == (False, True)


def test_a_pad_is_marked_and_can_be_corrected_from_the_record(user):
    user.drawing = False
    scored(user.app.store, (0, 9))
    user.clicks(FAMILY_RECORD)
    assert "Ann wins with 0 · Real cards" in user.reads()
    user.clicks(SCORE_SHEET)
    assert not user.offers(REVIEW)
    user.clicks(CORRECT_A_SCORE, CORRECT(name="Ben", round=ROUND(round=1)))
    user.type("12")
    user.key("return")
    while not user.offers(MAIN_MENU):
        user.play_on()
    user.clicks(MAIN_MENU, FAMILY_RECORD, RECORD_OF(name="Ben"))
    assert "12 | Average | 12 | Best game" in user.hears()


def test_many_unread_games_are_added_up_over_several_frames(user, monkeypatch):
    user.drawing = False
    monkeypatch.setattr("fivecrowns.storage.statistics.family._SHARE_OF_A_FRAME", 500)
    for _ in range(6):
        scored(user.app.store, (0, 9))
    user.app.store.settle()
    user.clicks(FAMILY_RECORD)
    assert "Adding up the games" in user.hears()
    user.wait(0.6)
    assert "Ann | 6 | Wins | 6 | Games" in user.reads()


def test_the_picture_has_the_games_date_and_never_replaces_another(user, home, monkeypatch):
    user.drawing = False
    then = datetime(2021, 3, 14, 12).astimezone(UTC)
    monkeypatch.setattr("fivecrowns.play.pad.pad.datetime", SimpleNamespace(now=lambda _: then))
    names = "Ann", "Ben", "Wilhelmina Featherstone"
    show_pad(user.app, scored(user.app.store, (5, 0, 30), (0, 9, 4), names=names, cap=40))
    with (
        patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text,
        patch.object(glyphs, "shortened", side_effect=AssertionError),
    ):
        user.clicks(SAVE_A_PICTURE)
    written = " | ".join(call.args[1] for call in text.call_args_list)
    for part in (
        "Mar 14, 2021",
        "Ann wins!",
        "Ann pulled ahead",
        names[2],
        "Total | 5 | 9 | 34",
        "Real cards",
    ):
        assert part in written
    assert "“Five Crowns 2021-03-14.png”, in your pictures folder" in user.hears()
    user.app.change_settings(larger_text=True)
    user.clicks(BACK, SAVE_A_PICTURE)
    first, second = (home / "pictures").iterdir()
    assert first.read_bytes() == second.read_bytes()


def test_everyone_in_a_large_family_can_be_found(user):
    user.drawing, names = False, [f"Cousin {letter}" for letter in "ABCDEFGH"]
    scored(user.app.store, tuple(range(8)), names=names)
    user.clicks(FAMILY_RECORD)
    assert [name for name in names if user.offers(RECORD_OF(name=name))] == names[:6]
    user.clicks(MORE_PEOPLE)
    assert all(user.offers(RECORD_OF(name=name)) for name in names)


def test_a_deleted_game_comes_back_at_once_or_later(user):
    user.drawing = False
    scored(user.app.store, (0, 9))
    user.clicks(FAMILY_RECORD, SCORE_SHEET, DELETE, UNDO)
    assert ("Ann | 1 | Win" in user.reads(), user.offers(DELETED_GAMES)) == (True, False)
    user.clicks(SCORE_SHEET, DELETE, OK)
    assert ("Ann | 0 | Wins" in user.reads(), user.offers(SCORE_SHEET)) == (True, False)
    user.clicks(DELETED_GAMES, SCORE_SHEET, BRING_BACK)
    assert ("Ann | 1 | Win" in user.reads(), user.offers(DELETED_GAMES)) == (True, False)


def test_a_challenge_cannot_be_deleted(user):
    user.drawing, store = False, user.app.store
    finish(Match.begin(ladder_match(*people(store, "Ann"), 1), InstantWorker(), store))
    user.clicks(FAMILY_RECORD, SCORE_SHEET)
    assert (user.offers(REVIEW), user.offers(DELETE)) == (True, False)


def test_bob_and_robert_are_joined_once_the_pad_with_both_is_deleted(user):
    user.drawing = False
    for names in ("Bob", "Ann"), ("Robert", "Ann"), ("Bob", "Robert"):
        scored(user.app.store, (0, 9), names=names)
    user.clicks(FAMILY_RECORD, RECORD_OF(name="Bob"), SAME_AS, "Robert")
    assert HAVE_MET(name="Bob", other="Robert") in user.hears()
    user.clicks(OK)
    user.key("escape")
    user.clicks(BACK, SCORE_SHEET, DELETE, OK, RECORD_OF(name="Bob"), SAME_AS, "Robert", SAME_PERSON)
    assert ALSO_PLAYED_AS(name="Bob") in user.hears()
    assert "2 | Wins" in user.hears()
    user.clicks(SEPARATE, BACK)
    assert "Bob | 1 | Win | 1 | Game | Robert | 1 | Win | 1 | Game" in user.reads()
