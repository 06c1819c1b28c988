import pytest
from msgspec.structs import replace

from fivecrowns.bots import casual
from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.state import Turn
from tests.game.positions import position, turn


@pytest.mark.parametrize(
    ("hand", "top", "pile"),
    [
        ("5H 6H QS", "7H", Pile.DISCARD),
        ("5H 9C QS", "4D", Pile.STOCK),
        ("5H 5C 9S QS", "5D", Pile.DISCARD),
        ("5H 5C 5D QS", "JK", Pile.DISCARD),
        ("KH KC KD 3S 4S", "6C", Pile.STOCK),
        ("5H 9C QS", "KD", Pile.STOCK),
        ("5H 9C QS", "QD", Pile.STOCK),
    ],
)
def test_it_takes_the_discard_only_to_meld_it(hand, top, pile):
    assert casual.choose(position(hand, hand, up=top).state.view(0)) == Draw(0, pile)


def test_it_discards_its_dearest_unmelded_card():
    game = position("KC KD KH 9S", "3C 6D 9H QS", stock="5T").play(Draw(0, Pile.STOCK))
    assert casual.choose(game.state.view(0)) == Discard(0, Card("9S"))


@pytest.mark.parametrize(("other", "drawn"), [("3C 6D 9H QS", "KS"), ("7C 7D 7H 7S", "5T")])
def test_however_long_the_round_it_spoils_neither_going_out_nor_its_last_turn(other, drawn):
    game = turn(position(other, "KC KD KH 9S", stock=f"10C {drawn}")).play(Draw(1, Pile.STOCK))
    for length in range(200):
        table = replace(game.table, history=(Turn(0, None, Card("10C")),) * length)
        assert casual.choose(replace(game.state.view(1), table=table)) == Discard(1, Card("9S"))


def test_on_its_last_turn_it_takes_a_card_that_is_merely_lower():
    game = turn(position("7C 7D 7H", "KC 9D 5H", stock="4S"))
    assert casual.choose(game.state.view(1)) == Draw(1, Pile.DISCARD)


def test_it_keeps_a_wild_that_melds_with_nothing_until_its_last_turn():
    early = position("JK 4C 9H", "3C 6D 9H", stock="KT").play(Draw(0, Pile.STOCK))
    late = turn(position("7C 7D 7H", "JK 4C 9H", stock="4S KT")).play(Draw(1, Pile.STOCK))
    assert casual.choose(early.state.view(0)) == Discard(0, Card("KT"))
    assert casual.choose(late.state.view(1)) == Discard(1, Card("JK"))
