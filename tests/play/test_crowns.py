"""Crowns follow from what is stored, and stay."""

from datetime import date, timedelta

import pytest

from fivecrowns.coach.rating import Choices
from fivecrowns.core.cards import Suit
from fivecrowns.play.challenges.crowns import Crowns
from fivecrowns.play.challenges.grader import Marks
from fivecrowns.play.challenges.progress import Played, Progress
from fivecrowns.storage.statistics.results import Result
from tests.play.challenging import person, short_daily
from tests.play.solitaire_games import discarded_to_the_end
from tests.seating import InstantWorker

FAULTLESS, POOR = (Marks(choices, False, b"") for choices in (Choices(100), Choices(100, 100, 200)))


@pytest.fixture
def progress(store):
    return Progress(store, InstantWorker)


def with_games(progress, *marks):
    """The games are given earliest first. None stands for a game that is yet to be graded."""
    result = Result("", False, (0, 0), None, (), 1, False, None, None)
    progress.games = lambda _: [Played(result, None, each) for each in reversed(marks)]


def test_seven_days_in_a_row_earn_hearts_however_long_ago(store, progress):
    ann, ben, crowns = person(store, "Ann").person, person(store, "Ben").person, Crowns(progress)
    for day in 0, 1, 2, 4, 5, 6, 7:
        discarded_to_the_end(store, ann, date(2026, 1, 1) + timedelta(day))
    assert (crowns.sit_down(ann), crowns.of(ann)[0]) == ((), (Suit.HEARTS, 4, 7))
    short_daily(store, "Ann", date(2026, 1, 4))
    assert (crowns.sit_down(ann), crowns.sit_down(ben)) == ((Suit.HEARTS,), ())
    assert [crowns.take_news(), crowns.take_news()] == [(ann, (Suit.HEARTS, 8, 7)), None]
    next_run = Crowns(Progress(store, InstantWorker))
    assert (next_run.sit_down(ann), next_run.take_news()) == ((Suit.HEARTS,), None)


@pytest.mark.parametrize(
    ("puzzles", "rung", "suits"), [(49, 4, ""), (50, 0, "D"), (0, 5, "C"), (0, 12, "C"), (51, 13, "DCS")]
)
def test_puzzles_and_rungs_earn_their_crowns(progress, monkeypatch, puzzles, rung, suits):
    monkeypatch.setattr("fivecrowns.play.challenges.crowns._puzzles_and_rung", lambda *_: (puzzles, rung))
    assert "".join(Crowns(progress).sit_down("ann")) == suits


@pytest.mark.parametrize(
    ("games", "earned"),
    [
        ([FAULTLESS], False),
        ([FAULTLESS, FAULTLESS], True),
        ([FAULTLESS, FAULTLESS, POOR, POOR, None], True),
        ([POOR, FAULTLESS, FAULTLESS], False),
        ([None, FAULTLESS, FAULTLESS], False),
    ],
)
def test_stars_go_by_the_best_settled_rating_that_grading_cannot_change(progress, games, earned):
    with_games(progress, *games)
    assert (Suit.STARS in Crowns(progress).sit_down("ann")) == earned


@pytest.mark.parametrize(("before", "news"), [([FAULTLESS], True), ([None, None], False)])
def test_a_new_game_brings_news_and_the_grading_of_old_ones_does_not(progress, before, news):
    crowns = Crowns(progress)
    with_games(progress, *before)
    assert not crowns.sit_down("ann")
    with_games(progress, FAULTLESS, FAULTLESS)
    assert bool(crowns.take_news()) == news


def test_stars_stay_when_a_game_that_earned_them_is_deleted(progress):
    with_games(progress, FAULTLESS)
    progress.deleted_games = progress.games
    assert Suit.STARS in Crowns(progress).sit_down("ann")
