"""Crowns follow from what is stored, and stay."""

from contextlib import closing
from datetime import date, timedelta

import pytest

from fivecrowns.bots.characters import character
from fivecrowns.coach.rating import Choices
from fivecrowns.core.cards import Suit
from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Level, Setup
from fivecrowns.play.challenges.crowns import Crowns
from fivecrowns.play.challenges.grader import Marks
from fivecrowns.play.challenges.progress import Played, Progress
from fivecrowns.play.match.match import Match
from fivecrowns.storage.statistics.results import Result
from fivecrowns.storage.store import Store
from tests.play.challenging import as_in_version_1_1, caught_up, on_day, person, play_as, short_daily
from tests.play.solitaire_games import discarded_to_the_end
from tests.seating import IdleWorker, InstantWorker
from tests.storage.scoring import scored, tracked
from tests.storage.transfers import send

DAY = date(2026, 1, 1)
FAULTLESS, POOR = (Marks(choices, False, b"") for choices in (Choices(100), Choices(100, 100)))


@pytest.fixture
def progress(store):
    return Progress(store, InstantWorker)


def with_games(progress, *marks):
    """The games are given earliest first. None stands for a game that is yet to be graded."""
    result = Result("", False, (0, 0), None, (), 1, False, None, None, DAY, False, False)
    progress.games = progress.ever_played = lambda _: [Played(result, None, each) for each in reversed(marks)]


def crowns_in(store, name):
    crowns = Crowns(caught_up(Progress(store, IdleWorker)))
    return "".join(crowns.at_start(person(store, name).person))


def test_seven_days_of_play_earn_hearts_however_long_ago(store, progress):
    ann, ben, crowns = person(store, "Ann").person, person(store, "Ben").person, Crowns(progress)
    for day in 0, 1, 2, 4, 5, 6:
        with on_day(DAY + timedelta(day)):
            discarded_to_the_end(store, ann, DAY + timedelta(day))
    for today, have in (8, 6), (9, 0):  # Two days off break the streak.
        with on_day(DAY + timedelta(today)):
            assert (crowns.at_start(ann), crowns.of(ann)[0].alone.have) == ((), have)
    with on_day(DAY + timedelta(7)):
        short_daily(store, "Ann", DAY)
    assert (crowns.at_start(ann), crowns.at_start(ben)) == ((Suit.HEARTS,), ())
    assert [crowns.take_news(), crowns.take_news()] == [(ann, crowns.of(ann)[0]), None]
    next_run = Crowns(Progress(store, InstantWorker))
    assert (next_run.at_start(ann), next_run.take_news()) == ((Suit.HEARTS,), None)


def test_catching_up_earns_no_crown_but_what_1_1_0_gave_stays_even_on_a_new_computer(store, tmp_path):
    for day in range(6):
        discarded_to_the_end(store, person(store, "Ann").person, DAY + timedelta(day))
    short_daily(store, "Ann", DAY + timedelta(6))
    assert crowns_in(store, "Ann") == ""
    as_in_version_1_1(store)
    with closing(Store(tmp_path / "new computer")) as other:
        send(store, other)
        assert crowns_in(other, "Ann") == "H"


def test_every_crown_can_be_earned_on_the_score_pad_by_days_and_not_by_games(store):
    earned = {}
    for day in range(1, 21):
        with on_day(DAY + timedelta(weeks=day)):
            for _ in range(3 if day == 1 else 1):
                scored(store, (0, 9))
        earned.setdefault(crowns_in(store, "Ann"), day)
    assert earned == {"": 1, "C": 3, "HC": 7, "HDCS": 10, "HDCST": 20}
    tracker = tracked(store)
    for result in tracker.statistics.games:
        tracker.delete(result)
    assert (crowns_in(store, "Ann"), crowns_in(store, "Ben")) == ("HDCST", "H")


@pytest.mark.parametrize(("level", "days"), [(None, 1), (Level.CASUAL, 0)])
def test_a_family_game_on_the_screen_needs_a_second_person(store, progress, level, days):
    ann, other = person(store, "Ann"), character(level, ()) if level else person(store, "Ben")
    play_as(Level.CASUAL, Match.begin(Setup((ann, other), Rules(last_round=1)), InstantWorker(), store))
    progress.tracker.read_all()
    assert Crowns(progress).of(ann.person)[0].together.have == days


@pytest.mark.parametrize(
    ("puzzles", "rung", "suits"), [(49, 4, ""), (50, 0, "D"), (0, 5, "C"), (0, 12, "C"), (51, 13, "DCS")]
)
def test_puzzles_and_rungs_earn_their_crowns(progress, monkeypatch, puzzles, rung, suits):
    monkeypatch.setattr("fivecrowns.play.challenges.crowns.solved", lambda *_: puzzles)
    monkeypatch.setattr("fivecrowns.play.challenges.crowns.badges", lambda *_: {rung})
    assert "".join(Crowns(progress).at_start("ann")) == suits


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
    assert (Suit.STARS in Crowns(progress).at_start("ann")) == earned


@pytest.mark.parametrize(("before", "news"), [([FAULTLESS], True), ([None, None], False)])
def test_a_new_game_brings_news_and_the_grading_of_old_ones_does_not(progress, before, news):
    crowns = Crowns(progress)
    with_games(progress, *before)
    assert not crowns.at_start("ann")
    with_games(progress, FAULTLESS, FAULTLESS)
    assert bool(crowns.take_news()) == news


def test_stars_stay_when_a_game_that_earned_them_is_deleted(progress):
    with_games(progress, FAULTLESS, FAULTLESS)
    progress.games = lambda person: progress.ever_played(person)[:1]
    assert Suit.STARS in Crowns(progress).at_start("ann")
