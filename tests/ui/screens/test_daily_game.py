from datetime import date, timedelta
from unittest.mock import Mock

import pygame
import pytest

from fivecrowns.game.players import Level
from fivecrowns.game.record import rounds_of
from fivecrowns.game.state import Phase
from fivecrowns.play.challenges.daily import daily_game, experts_score
from fivecrowns.play.match.match import Match
from fivecrowns.solitaire.record import deal_of_the_day
from fivecrowns.ui.screens.challenges.daily import play_daily
from fivecrowns.ui.screens.game.table import TABLES
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.words.challenges.daily import (
    CONTINUE_TODAYS,
    COPY,
    EARLIER_MONTH,
    LATER_MONTH,
    NOBODY_YET,
    PLAY_THIS_DAY,
    PLAY_TODAYS,
    SEE_ACCURACY,
    STREAK,
)
from fivecrowns.words.challenges.hub import CHALLENGES, FIRST_GUESS
from fivecrowns.words.common import BACK, CONTINUE, DAILY_GAME, MENU, NOT_COPIED, OK, SAVE_AND_LEAVE
from fivecrowns.words.dates import day, set_region
from fivecrowns.words.match.seating import FINISH_EARLY, WHO_IS_PLAYING
from fivecrowns.words.solitaire.table import SOLITAIRE
from tests.play.challenging import caught_up, person, play_as, played_daily, short_daily
from tests.seating import IdleWorker, InstantWorker
from tests.storage.saving import act, begin

TODAY = date(2026, 3, 14)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    class Clock(date):
        now = TODAY

        @classmethod
        def today(cls):
            return cls.now

    screens = (f"ui.screens.challenges.{name}" for name in ("hub", "daily", "calendar", "page"))
    for module in "play.challenges.progress", "play.match.match", "ui.toolkit.page", *screens:
        monkeypatch.setattr(f"fivecrowns.{module}.date", Clock)
    return Clock


def graded(user):
    user.app.worker = IdleWorker()
    caught_up(user.app.progress)
    user.app.refresh()


def test_todays_game_is_two_clicks_from_the_title(user):
    act(begin(user.app.store, ["Ann"], seats=2), 3)
    person(user.app.store, "Ann")
    user.app.refresh()
    user.clicks(CHALLENGES, PLAY_TODAYS)
    assert user.app.scene.match.daily == TODAY


def test_a_newcomer_plays_the_daily_game_and_copies_a_line(user, monkeypatch):
    user.drawing = False
    user.click(CHALLENGES)
    user.send()
    user.type("Ann")
    user.key("return")
    user.click(PLAY_TODAYS)
    match = user.app.scene.match
    assert "Round 1 of 3" in user.hears() and "Daily game" in user.hears()
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    user.wait(1)
    user.click(SEE_ACCURACY)
    graded(user)
    accuracy = user.app.progress.dailies(match.players[0].person)[TODAY].accuracy
    assert f"dealt the same cards | 100% | {experts_score(TODAY)} |" in user.hears()
    assert f"{accuracy}% | {match.table.totals[0]} |" in user.hears()
    user.click(COPY)
    assert pygame.scrap.get_text().startswith(f"Five Crowns, Mar 14, 2026: {accuracy}% accuracy")
    monkeypatch.setattr(pygame.scrap, "put_text", Mock(side_effect=pygame.error("Couldn't open clipboard")))
    user.clicks(OK, COPY)
    assert user.app.scene.title() == NOT_COPIED()
    user.clicks(OK, BACK)
    assert user.app.scene.title() == "Challenges"
    assert not user.offers(PLAY_TODAYS)


def test_an_unfinished_daily_game_is_continued_and_not_dealt_again(user):
    person(user.app.store, "Ann")
    user.clicks(CHALLENGES, PLAY_TODAYS)
    user.click(MENU)
    assert not user.find(WHO_IS_PLAYING)
    user.click(SAVE_AND_LEAVE)
    assert "Mar 14, 2026" in user.reads()
    user.clicks(CHALLENGES, DAILY_GAME, CONTINUE_TODAYS)
    assert "Mar 14, 2026" in user.hears()
    assert user.app.scene.match.daily == TODAY
    assert len(user.app.store.games.unfinished()) == 1


def test_the_family_stands_in_order_of_accuracy_and_scores_wait_until_you_have_played(user):
    store = user.app.store
    played_daily(store, "Ben", TODAY, Level.BEGINNER)
    played_daily(store, "Cleo", TODAY, Level.STRONG)
    person(store, "Ann")
    graded(user)
    user.clicks(CHALLENGES, "Ann", DAILY_GAME)
    said = user.hears()
    assert said.index("Cleo") < said.index("Ben")
    assert "Score |" not in said and "expert" not in said


def test_a_past_day_can_be_played_and_a_later_one_cannot(user):
    person(user.app.store, "Ann")
    user.clicks(CHALLENGES, DAILY_GAME)
    assert not user.offers(day(TODAY + timedelta(1))) and not user.offers(LATER_MONTH)
    user.clicks(EARLIER_MONTH, "Feb 3, 2026", PLAY_THIS_DAY)
    assert user.app.scene.match.record.deal == deal_of_the_day(date(2026, 2, 3))


@pytest.mark.parametrize(("region", "first"), [("US", 8), ("GB", 9)])
def test_the_week_starts_as_it_does_in_the_region(user, region, first):
    person(user.app.store, "Ann")
    set_region(region)
    user.clicks(CHALLENGES, DAILY_GAME)
    assert min(range(8, 15), key=lambda number: user.at(day(TODAY.replace(day=number)))[0]) == first


def test_the_days_game_is_the_only_primary_button_until_it_is_played(user):
    person(user.app.store, "Ann")
    user.clicks(CHALLENGES, DAILY_GAME)
    primary = [id_ for id_, each in user.app.scene.controls.items() if each.primary]
    assert primary == [user.find(PLAY_TODAYS)]


def test_the_days_solitaire_is_played_under_their_name(user):
    ann = person(user.app.store, "Ann")
    user.clicks(CHALLENGES, DAILY_GAME, SOLITAIRE)
    saved = user.app.scene.game.saved
    assert (saved.person, saved.record.deal) == (ann.person, deal_of_the_day(TODAY))


@pytest.mark.parametrize("now", [TODAY - timedelta(1), date(1970, 1, 1), date(2040, 1, 1)])
def test_no_clock_loses_a_day(user, clock, now):
    for back in 0, 1:
        clock.now = TODAY - timedelta(back)
        short_daily(user.app.store, "Ann", clock.now)
    clock.now = now
    user.clicks(CHALLENGES, DAILY_GAME)
    assert ("Streak: 2 days" if now < TODAY else "Longest streak: 2 days") in user.hears()


def test_one_ordinary_game_is_no_streak_beside_a_daily_game_that_nobody_has_played(user):
    user.drawing = False
    play_as(Level.CASUAL, match := begin(user.app.store, last_round=1))
    match.settle()
    user.clicks(CHALLENGES, DAILY_GAME)
    assert user.app.progress.streaks(person(user.app.store, "Ann").person).current == 1
    assert NOBODY_YET() in user.hears() and STREAK(1) not in user.hears()


def test_an_open_page_moves_on_at_midnight(user, clock):
    user.drawing = False
    short_daily(user.app.store, "Ann", TODAY)
    graded(user)
    user.click(CHALLENGES)
    assert not user.offers(PLAY_TODAYS)
    clock.now += timedelta(1)
    user.wait(0.2)
    assert user.offers(PLAY_TODAYS)
    user.click(DAILY_GAME)
    clock.now += timedelta(1)
    user.wait(0.2)
    user.click(PLAY_TODAYS)
    assert user.app.scene.match.daily == TODAY + timedelta(2)


def test_the_history_is_graded_while_the_title_screen_waits(user):
    ann = short_daily(user.app.store, "Ann", TODAY).players[0].person
    user.app.worker = IdleWorker()
    user.app.refresh()
    user.wait(0.5)
    rating = user.app.progress.rating(ann)
    user.click(CHALLENGES)
    assert f"{rating.points} | Your rating | {FIRST_GUESS()}" in user.hears()


def test_hints_cannot_win_the_day(user):
    match = Match.begin(daily_game(person(user.app.store, "Ann"), TODAY), InstantWorker(), user.app.store)
    play_as(Level.EXPERT, match, until=lambda table: match.note_a_hint() or table.phase is Phase.OVER)
    graded(user)
    user.clicks(CHALLENGES, DAILY_GAME)
    moves = sum(getattr(action, "seat", None) == 0 for action in match.record.actions)
    assert f"Ann | with help on {moves} moves | 50%" in user.hears()


def test_finishing_early_warns_that_the_day_will_not_count(user):
    match = Match.begin(daily_game(person(user.app.store, "Ann"), TODAY), InstantWorker(), user.app.store)
    play_as(Level.CASUAL, match, until=lambda table: table.scores and table.in_play)
    user.app.refresh()
    user.clicks(CONTINUE, MENU, FINISH_EARLY)
    assert "counts only if you play it to the end" in user.reads()


@pytest.mark.parametrize("ending", ["finished early", "deleted"])
def test_the_rounds_seen_in_an_earlier_try_count_as_played_with_help(user, ending):
    app, user.drawing = user.app, False
    first = Match.begin(daily_game(ann := person(app.store, "Ann"), TODAY), InstantWorker(), app.store)
    play_as(Level.EXPERT, first, until=lambda table: len(table.scores) == 1 and table.in_play)
    first.finish_now() if ending == "finished early" else app.store.games.delete(first.key)
    play_daily(app, ann, TODAY, TABLES).run()
    again = play_as(Level.EXPERT, Match.resume(app.scene.match.key, InstantWorker(), app.store))
    graded(user)
    marks = app.progress.dailies(ann.person)[TODAY].marks
    moves = [
        sum(getattr(each, "seat", None) == 0 for each in round_.actions) for round_ in rounds_of(again.record)
    ]
    assert marks.helped == moves[0] + moves[1] and 0 < marks.choices.count <= moves[2]
