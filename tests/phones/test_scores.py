"""Phones list the players in the big screen's order."""

from fivecrowns.core.rules import Rules
from fivecrowns.game.record import Game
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


def test_in_the_last_turns_the_order_follows_the_new_totals(user):
    games = (played(Game.new(Rules(), 3, deal), lambda table: len(table.laid) == 2) for deal in range(1, 99))
    game = next(game for game in games if game.table.turn == 1 and game.table.laid[1][1].penalty)
    assert scores_on_a_phone(user, game) == [
        ("Ben", 0),
        ("Barnaby", 0),
        ("Ann", game.table.laid[1][1].penalty),
    ]
