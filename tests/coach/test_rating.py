import pytest

from fivecrowns.coach.grades import Grade
from fivecrowns.coach.rating import TOP, Choices, ratings


def game(*losses, sound=0):
    return Choices.of([*(Grade(lost, why="any reason") for lost in losses), *[Grade(0)] * sound])


def test_no_mistake_is_the_top_and_nothing_but_blunders_is_near_the_bottom():
    assert (game(sound=9).rating, game(sound=9).accuracy) == (TOP, 100)
    assert 400 < game(50, 50).rating < 450


def test_a_loss_within_the_noise_costs_nothing_and_one_disaster_no_more_than_a_blunder():
    assert Choices.of([Grade(0.6)] * 9).rating == TOP
    assert game(50, sound=9).rating == game(4, sound=9).rating < game(3, sound=9).rating


def test_only_faultless_play_is_100_per_cent():
    assert game(0.8, sound=999).accuracy == 99
    assert game(1, 1).accuracy == 50


def test_no_decision_gives_no_rating():
    assert (game().rating, game().accuracy, ratings([game()])) == (None, None, [])


def test_more_games_settle_it():
    found = ratings([game(2, 3, 1, 4, sound=60)] * 6)
    assert [each.settled for each in found] == [False] * 3 + [True] * 3


def test_a_few_faultless_moves_do_not_prove_an_expert():
    assert ratings([game(sound=4)])[0].points < 1300 and ratings([game(sound=200)])[0].points == TOP


def test_the_latest_games_count_most():
    poor, good = [game(*[3] * 20, sound=40)] * 8, [game(1, sound=59)] * 8
    assert ratings(poor + good)[-1].points > ratings(good + poor)[-1].points + 200


@pytest.mark.parametrize("count", [1, 5, 500])
def test_the_rating_stays_on_the_scale(count):
    for choices in game(*[9] * count), game(sound=count):
        (rating,) = ratings([choices])
        assert 400 <= rating.points <= TOP
