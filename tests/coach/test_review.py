import pytest
from msgspec.structs import replace

from fivecrowns.coach.luck import Luck, luck_of_deal, luck_of_draw
from fivecrowns.coach.review import review_round
from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Discard, Draw, Pile, PutBack
from tests.seating import prepared


def test_luck_averages_zero_over_every_card_that_could_have_been_drawn():
    state = prepared("8H 9H KC 5D").state
    turned = (replace(state, stock=state.stock[at:] + state.stock[:at]) for at in range(len(state.stock)))
    total = sum(map(luck_of_draw, turned), Luck())
    assert total.draws == pytest.approx(0, abs=1e-6)
    assert total.wilds == pytest.approx(total.expected_wilds)


def test_a_joker_is_a_lucky_draw_and_a_stray_king_is_not():
    joker, king = (luck_of_draw(prepared("4H 5H 9C", top="QS", stock=card).state) for card in ("JK", "KD"))
    assert joker.draws > 0 > king.draws
    assert (joker.wilds, king.wilds) == (1, 0)


def test_wilds_dealt_are_set_against_their_share_of_the_deck():
    assert luck_of_deal(prepared("JK 3S 9C").state, 0) == Luck(2, pytest.approx(3 * 16 / 116))


def blunder(deal):
    game = prepared("8H 9H JK", top="QS", stock="KC", deal=deal)
    for move in (Draw(0, Pile.DISCARD), PutBack(0), Draw(0, Pile.STOCK), Discard(0, Card("JK"))):
        game = game.play(move)
    return review_round(game.record, 0)


def test_grades_do_not_depend_on_cards_that_the_player_could_not_see():
    assert blunder(1).decisions == blunder(2).decisions


def test_a_card_put_back_is_no_decision_and_the_costliest_comes_first():
    review = blunder(1)
    assert [each.step for each in review.decisions] == [2, 3]
    assert review.mistakes(0)[0].move == Discard(0, Card("JK"))
