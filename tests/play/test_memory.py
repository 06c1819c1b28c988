"""The table remembers each seat's moves, and its characters remark on them."""

import pytest

from fivecrowns.bots.casual import choose
from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.events import in_public
from fivecrowns.game.record import Game
from fivecrowns.play.match.memory import memory_of
from fivecrowns.play.match.remarks import Remarks
from tests.game.positions import playthrough, position, turn
from tests.seating import seated


def shown(game, seat):
    return [(each.caption, *each.cards, *each.gone) for each in memory_of(game.table, seat)]


def test_a_seat_shows_its_last_move_and_what_it_took_before_with_what_it_has_discarded_again():
    game = position("7C 9D KH", "5S 9T KC", up="QS", stock="6H 8S 4D 3C")
    assert shown(game, 0) == []
    game = turn(game, "KH", Pile.DISCARD)
    assert shown(game, 0) == [("Took", "QS"), ("Discarded", "KH")]
    game = turn(turn(game), "9D", Pile.DISCARD)
    assert shown(game, 1) == [("Drew", None), ("Discarded", "6H")]
    game = turn(game).play(Draw(0, Pile.STOCK))
    assert shown(game, 0) == [("Drew", None), ("Took before", "QS", "6H")]
    game = game.play(Discard(0, Card("QS")))
    assert shown(game, 0) == [("Drew", None), ("Discarded", "QS"), ("Took before", "QS", "6H", 0)]


@pytest.mark.parametrize("seats", [2, 7])
def test_computers_remark_at_most_once_a_round_and_people_never(seats):
    players, remarks, said, seen = seated(seats), Remarks(), [], 0
    for game in playthrough(Game.new(Rules(), seats, 5), choose):
        seen = seen if len(game.events) > 1 else 0
        for event in game.events[seen:]:
            if remark := remarks.on(in_public(event), game.table, players):
                said.append((game.table.round, remark))
        seen = len(game.events)
    assert 3 <= len(said) == len(dict(said))
    assert all(remark.seat for _, remark in said)
