import re

import msgspec
import pytest

from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Discard, Draw, Pile, PutBack
from fivecrowns.game.events import GameEnded, seen_by, sentence
from tests.game.positions import position, turn


def cards_in(value):
    return set(re.findall(r'"(\w+)"', msgspec.json.encode(value).decode())) & set(Card)


@pytest.fixture
def game():
    """Seat 0 has drawn the 6H and discarded the QH; seat 1 has drawn the 7S."""
    return turn(position("4C 8D QH", "5S 9T KC", up="10T", stock="6H 7S"), "QH").play(Draw(1, Pile.STOCK))


def test_a_view_holds_only_the_seats_own_cards_and_the_discards(game):
    assert cards_in(game.state.view(0)) == {"4C", "8D", "6H", "10T", "QH"}


@pytest.mark.parametrize(("seat", "own"), [(0, "4C 8D 6H"), (1, "5S 9T KC 7S"), (None, "")])
def test_filtered_events_hold_only_the_seats_own_cards_and_the_discards(game, seat, own):
    assert cards_in([seen_by(event, seat) for event in game.events]) == {"10T", "QH", *own.split()}


def test_each_event_is_told_by_name_without_its_secrets():
    game = position("7C 7D 7H", "5S 9T KC", up="JK", stock="6H")
    game = turn(game.play(Draw(0, Pile.DISCARD)).play(PutBack(0)))
    game = game.play(Draw(1, Pile.DISCARD)).play(Discard(1, Card("KC")))
    assert [sentence(event, ["Ann", "Bo"]) for event in game.events] == [
        "Bo dealt 3 cards and turned up a joker",
        "Ann took a joker",
        "Ann put back a joker",
        "Ann drew from the draw pile",
        "Ann discarded the 6♥",
        "Ann went out",
        "Bo took the 6♥",
        "Bo discarded the K♣",
        "Bo laid down and scored 20",
        "Round 1 is over",
    ]


@pytest.mark.parametrize(
    ("winners", "told"), [((1,), "Bo wins"), ((0, 1, 2), "Ann, Bo and Cy share the win")]
)
def test_the_winners_are_told_by_name(winners, told):
    assert sentence(GameEnded(winners), ["Ann", "Bo", "Cy"]) == told
