import re

import msgspec
import pytest

from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.events import in_public
from tests.game.positions import position, turn


def cards_in(value):
    return set(re.findall(r'"(\w+)"', msgspec.json.encode(value).decode())) & set(Card)


@pytest.fixture
def game():
    """Seat 0 has drawn the 6H and discarded the QH; seat 1 has drawn the 7S."""
    return turn(position("4C 8D QH", "5S 9T KC", up="10T", stock="6H 7S"), "QH").play(Draw(1, Pile.STOCK))


def test_a_view_holds_only_the_seats_own_cards_and_the_discards(game):
    assert cards_in(game.state.view(0)) == {"4C", "8D", "6H", "10T", "QH"}


def test_public_events_hold_only_the_discards(game):
    assert cards_in([in_public(event) for event in game.events]) == {"10T", "QH"}
