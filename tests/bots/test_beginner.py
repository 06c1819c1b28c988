import pytest

from fivecrowns.bots import beginner
from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Discard, Draw, Pile
from tests.game.positions import position


@pytest.mark.parametrize(
    ("hand", "top", "pile"),
    [
        pytest.param("5H 6H QS", "7H", Pile.STOCK, id="overlooks the card that finishes a run"),
        pytest.param("5H 6H KS", "KD", Pile.DISCARD, id="takes a king for a mere pair"),
        pytest.param("5H 9C QS", "JK", Pile.DISCARD, id="knows that a wild is good"),
    ],
)
def test_it_draws_like_a_new_player(hand, top, pile):
    assert beginner.choose(position(hand, "4C 8D JT", up=top).state.view(0)) == Draw(0, pile)


@pytest.mark.parametrize(
    ("hand", "drawn", "discard"),
    [
        pytest.param("KC KD 5S 5H", "9T", "9T", id="clings to pairs"),
        pytest.param("KC KD QS 5H", "5T", "QS", id="clings to a high pair"),
        pytest.param("6H 7H JK QS", "KT", "6H", id="breaks up a run that a wild fills"),
        pytest.param("6H 7H 8H QS", "KT", "QS", id="keeps a plain run, and the higher of two strays"),
        pytest.param("6H 7H JK 9H", "KT", "KT", id="goes out when it can"),
    ],
)
def test_it_discards_like_a_new_player(hand, drawn, discard):
    game = position(hand, "3C 6D 9C JS", stock=drawn).play(Draw(0, Pile.STOCK))
    assert beginner.choose(game.state.view(0)) == Discard(0, Card(discard))
