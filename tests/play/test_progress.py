import shutil
from contextlib import closing
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from fivecrowns.coach.rating import ratings
from fivecrowns.coach.review import review_game
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.players import Level
from fivecrowns.play.challenges.daily import daily_game, experts_score, unfinished_daily
from fivecrowns.play.challenges.progress import Progress
from fivecrowns.play.challenges.puzzle_chooser import mistakes_in
from fivecrowns.play.challenges.streaks import streaks_of
from fivecrowns.play.match.match import Match
from fivecrowns.play.solitaire.dealer import Dealer
from fivecrowns.solitaire.record import day_of, deal_of_the_day
from fivecrowns.storage.store import Store
from tests.play.challenging import (
    caught_up,
    on_day,
    person,
    play_as,
    play_solitaire_out,
    played_daily,
    short_daily,
)
from tests.seating import EndlessWorker, IdleWorker, InstantWorker

DAY = date(2026, 3, 14)


def progress_of(store):
    return caught_up(Progress(store, IdleWorker))


def at_the_first_turn(store):
    match = Match.begin(daily_game(person(store, "Ann"), DAY), InstantWorker(), store)
    return play_as(Level.CASUAL, match, lambda table: table.in_play and table.turn == 0)


def uncounted(store, match):
    """Plays the game out, and counts the moves of Ann's that say nothing of her."""
    play_as(Level.CASUAL, match)
    (game,) = progress_of(store).games(match.players[0].person)
    moves = sum(getattr(action, "seat", None) == 0 for action in match.record.actions)
    assert game.marks.helped == moves - game.marks.choices.count
    return game.marks.helped


def test_the_same_cards_put_three_players_in_order(store):
    levels = Level.BEGINNER, Level.CASUAL, Level.EXPERT
    keys = [played_daily(store, level, DAY, level).players[0].person for level in levels]
    beginner, casual, expert = (progress_of(store).rating(key).points for key in keys)
    assert beginner < casual < expert


def test_the_background_grades_agree_with_the_review(store):
    match = played_daily(store, "Ann", DAY, Level.BEGINNER)
    progress, review = progress_of(store), review_game(match.record)
    ann = match.players[0].person
    assert [progress.rating(ann)] == ratings([review.choices(0, ())])
    places = {(each.round, each.step) for each in review.mistakes(0)}
    assert places == {(each.round, each.step) for each in mistakes_in(progress.games(ann))} != set()


def test_every_move_of_ones_own_counts(store):
    assert uncounted(store, at_the_first_turn(store)) == 0


@pytest.mark.parametrize(("pile", "moves"), [(Pile.STOCK, 1), (Pile.DISCARD, 2)])
def test_a_hint_takes_out_the_moves_that_it_could_tell(store, pile, moves):
    match = at_the_first_turn(store)
    match.seats[0].ask_for_hint()
    question = match.seats[0].question
    assert "counts as a mistake" in question.text and not match.hints
    question.answers[0].run()
    match = Match.resume(match.key, InstantWorker(), store)  # Leaving the game does not wipe it.
    match.play(Draw(0, pile))
    assert uncounted(store, match) == moves


def test_a_move_made_again_does_not_count(store):
    match = at_the_first_turn(store)
    match.play(Draw(0, Pile.STOCK))
    match.undo(0)
    assert uncounted(store, match) == 1


def test_the_computers_moves_in_their_seat_do_not_count(store):
    match = at_the_first_turn(store)
    match.change_player(0, replace(match.players[0], away=True))
    play_as(Level.CASUAL, match, lambda table: table.turn == 1)
    match.change_player(0, replace(match.players[0], away=False))
    assert uncounted(store, match) == 2


def test_grades_are_kept_but_can_be_lost_or_damaged(store, home):
    ann = short_daily(store, "Ann", DAY).players[0].person
    store.settle()
    rating = progress_of(store).rating(ann)
    without_thinking = Progress(store, EndlessWorker)
    without_thinking.catch_up()
    assert without_thinking.rating(ann) == rating is not None
    (cache,) = home.glob("grades-*.cache")
    cache.write_bytes(cache.read_bytes()[:-9])
    assert progress_of(store).rating(ann) == rating


def test_a_cloud_folders_copy_of_a_game_counts_once(store, home):
    ann = short_daily(store, "Ann", DAY).players[0].person
    store.settle()
    before = progress_of(store).ratings(ann)
    (file,) = (home / "finished").iterdir()
    shutil.copy(file, file.with_stem(f"{file.stem} (conflicted copy)"))
    assert progress_of(store).ratings(ann) == before != []


def test_games_stored_by_version_1_are_graded(tmp_path):
    with closing(Store(shutil.copytree("tests/storage/format-1", tmp_path / "old"))) as store:
        progress = progress_of(store)
        assert any(progress.rating(key) for key in store.people.all())


def test_a_days_cards_never_change(store):
    hand = at_the_first_turn(store).seats[0].view.hand
    assert " ".join(hand) == "6T 8D 9S 10C 10S QS JK"


def test_the_experts_score_is_what_the_expert_gets_in_that_seat(store):
    days = DAY, DAY + timedelta(1)
    scores = [played_daily(store, "Ann", day, Level.EXPERT).table.totals[0] for day in days]
    assert scores == list(map(experts_score, days)) != [0, 0]


def test_the_first_whole_go_at_a_day_stands(store):
    given_up = play_as(Level.CASUAL, at_the_first_turn(store), lambda table: len(table.scores) == 1)
    ann = given_up.players[0].person
    assert unfinished_daily(store, ann, DAY) == given_up.key
    assert unfinished_daily(store, ann, DAY + timedelta(1)) is unfinished_daily(store, "other", DAY) is None
    given_up.finish_now()
    first = played_daily(store, "Ann", DAY, Level.BEGINNER)
    short_daily(store, "Ann", DAY)
    assert progress_of(store).dailies(ann)[DAY].result.key == first.key


def test_a_daily_game_leaves_the_usual_table_and_kind_of_game_alone(store):
    short_daily(store, "Ann", DAY)
    assert not store.last_table.value.players
    assert [game.kind for game in progress_of(store).tracker.statistics.games] == [None]


def test_solitaire_and_the_daily_game_share_a_streak(store):
    today = date.today()
    with on_day(today - timedelta(1)):
        ann = short_daily(store, "Ann", today - timedelta(1)).players[0].person
    dealer = Dealer(store.solitaire, InstantWorker())
    play_solitaire_out(dealer.numbered(deal_of_the_day(today), ann))
    with on_day(today - timedelta(2)):
        play_solitaire_out(dealer.numbered(deal_of_the_day(today - timedelta(2)), None))
    assert progress_of(store).streaks(ann) == (2, 2)


@pytest.mark.parametrize(
    ("days", "today", "streaks"),
    [
        ([], 9, (0, 0)),
        ([7, 8, 9], 9, (3, 3)),
        ([7, 8], 9, (2, 2)),  # Today's game can still be played.
        ([6, 7], 9, (2, 2)),  # One day off is forgiven.
        ([5, 6], 9, (0, 2)),
        ([1, 2, 3, 5, 8, 9], 9, (2, 4)),
        ([7, 8, 9], 8, (3, 3)),  # They have flown west.
        ([7, 8, 9], -400, (3, 3)),  # The clock is wrong.
        ([7, 8, 9, 300], 9, (3, 3)),  # The clock was wrong.
    ],
)
def test_streaks(days, today, streaks):
    assert streaks_of({DAY + timedelta(day) for day in days}, DAY + timedelta(today)) == streaks


@pytest.mark.parametrize(("deal", "day"), [(20260314, DAY), (20261399, None), (7, None), (202603141, None)])
def test_only_some_deal_numbers_are_days(deal, day):
    assert day_of(deal) == day
