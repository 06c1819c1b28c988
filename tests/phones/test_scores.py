"""Phones list the players in the big screen's order."""

from fivecrowns.core.rules import Rules
from fivecrowns.game.record import Game
from fivecrowns.game.reseating import Reseating
from fivecrowns.words.devices.phones import BY_ROUND
from tests.phones.phone import Phone, with_phones
from tests.seating import played, seated


def scores_on_a_phone(user, game):
    """Returns each line's name and total."""
    user.drawing = False
    user.sit(game, seated(game.table.seats, ["Ann", "Ben"]))
    phone = Phone(user, with_phones(user).link).tap("Ann")
    if game.table.over:
        user.play_until(lambda: user.app.scene.shows_the_winner)
        user.wait(0.5)
    return [(line["name"], int(line["total"].split()[-1])) for line in phone.view["seats"]]


def test_the_tiebreaks_winner_is_listed_above_its_loser(user):
    rules = Rules(last_round=1, cap=1, tiebreak=True, head_starts=(0, 1))
    game = played(Game.new(rules, 2, 4), lambda table: table.over)
    assert game.table.leaders == (1,)
    assert scores_on_a_phone(user, game) == [("Ben", 0), ("Ann", 0)]


def test_in_the_last_turns_the_totals_wait_for_the_round_to_end(user):
    games = (played(Game.new(Rules(), 3, deal), lambda table: len(table.laid) == 2) for deal in range(1, 99))
    game = next(game for game in games if game.table.turn == 1 and game.table.laid[1][1].penalty)
    assert scores_on_a_phone(user, game) == [("Ann", 0), ("Ben", 0), ("Barnaby", 0)]


def test_each_finished_round_is_listed_with_those_that_were_missed(user):
    game = played(Game.new(Rules(), 3, 1), lambda table: len(table.scores) == 1)
    game = game.deal_round(Reseating(joining=1, sitting_out=(2,)))
    game = played(game, lambda table: len(table.scores) == 2).deal_round()
    user.drawing = False
    user.sit(game, seated(4, ["Ann", "Ben"]))
    phone = Phone(user, with_phones(user).link).tap("Ann")
    first, second = (score.points for score in game.table.scores)
    highest = max(second[seat] for seat in (0, 1, 3))
    points = (first[0], second[0]), (first[1], second[1]), (first[2], highest), ("–", second[3])
    assert {line["seat"]: line["rounds"] for line in phone.view["seats"]} == {
        seat: BY_ROUND(points=f"{one} · {two}") for seat, (one, two) in enumerate(points)
    }
