import pytest

from fivecrowns.core.cards import ONE_SET, parse_cards
from fivecrowns.core.rules import Rules
from fivecrowns.game import events
from fivecrowns.game.actions import Deal, Draw, Pile, PutBack
from fivecrowns.game.engine import apply, new_state
from fivecrowns.game.state import Phase, Turn
from tests.game.positions import before_round, position, turn, turns

HOPELESS = "4C 8D QH", "5S 9T KC"


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left_who_plays_first():
    state, _ = apply(new_state(Rules(), seats=3, dealer=1), Deal(ONE_SET))
    assert state.hands == (ONE_SET[1:9:3], ONE_SET[2:9:3], ONE_SET[0:9:3])
    assert (state.table.discards, state.stock, state.table.turn) == (ONE_SET[9:10], ONE_SET[10:], 2)


@pytest.mark.parametrize(("round_", "size"), [(1, 3), (8, 10), (9, 11), (11, 13)])
def test_the_rank_equal_to_the_hand_size_is_wild(round_, size):
    game = before_round(round_, seats=2).deal_round()
    assert [len(hand) for hand in game.state.hands] == [size, size]
    assert game.table.wild == size


@pytest.mark.parametrize("card", ["JK", "3H"])
def test_a_wild_may_start_the_pile_and_be_taken_and_discarded_at_once(card):
    game = turn(position(*HOPELESS, up=card), card, Pile.DISCARD)
    assert (game.table.discards, game.table.history) == ((card,), (Turn(0, card, card),))


def test_a_turn_draws_the_top_card_discards_one_and_passes_left():
    game = turn(position(*HOPELESS, up="10T", stock="6H 7H"), "QH")
    assert game.state.hands[0] == parse_cards("4C 8D 6H")
    assert (game.table.discards, game.state.stock[0], game.table.turn) == (("10T", "QH"), "7H", 1)


def test_discarding_one_twin_keeps_the_other():
    assert turn(position(*HOPELESS, stock="QH"), "QH").state.hands[0] == parse_cards("4C 8D QH")


def test_putting_back_the_card_just_taken_restores_the_position():
    game = position(*HOPELESS, up="4C")
    assert game.play(Draw(0, Pile.DISCARD)).play(PutBack(0)).state == game.state


def test_drawing_from_an_empty_stock_shuffles_all_the_discards_but_the_top_one():
    empty = turns(position(*HOPELESS), 109)
    assert empty.state.stock == ()
    game = empty.play(Draw(1, Pile.STOCK))
    new_stock = (game.state.hands[1][-1], *game.state.stock)
    assert game.table.discards == empty.table.discards[-1:]
    assert sorted(new_stock) == sorted(empty.table.discards[:-1])
    assert new_stock not in (empty.table.discards[:-1], empty.table.discards[-2::-1])
    assert game.events[-2] == events.Reshuffled()
    assert [each.reshuffled for each in turns(empty, 2).table.history[-3:]] == [False, True, False]


def test_taking_a_discard_leaves_an_empty_stock_alone():
    assert turn(turns(position(*HOPELESS), 109), pile=Pile.DISCARD).state.stock == ()


def test_a_player_goes_out_when_every_card_left_after_the_discard_melds():
    game = turn(position("4H 5H 6H QC QD JK", "3C 5S 7D 9T JC KS", stock="9S"))
    assert (game.table.out, game.table.last_turn) == (0, True)


def test_a_hand_dealt_complete_must_still_draw_and_discard():
    game = position("7C 7D 7H", "5S 9T KC")
    assert game.table.out is None
    assert game.play(Draw(0, Pile.STOCK)).table.out is None
    assert turn(game).table.out == 0


def test_a_hand_that_melds_only_without_a_discard_is_not_out():
    assert turn(position("6C 7C 8C KS KD", "3C 4S 7D 9T JC", stock="KH"), "8C").table.out is None


def test_every_other_player_has_exactly_one_more_turn_even_if_one_of_them_scores_nothing():
    game = turns(position("4C 8D QH", "7C 7D 7H", "9C 9D 9H", "5S 9T KC"), 4)
    assert (game.table.phase, game.table.turn) == (Phase.DRAW, 0)
    game = turn(game)
    assert game.table.phase is Phase.DEAL
    assert (game.table.scores[0].out, game.table.scores[0].points) == (1, (24, 0, 0, 27))
    assert [event.went_out for event in game.events if isinstance(event, events.LaidDown)] == [
        True,
        *[False] * 3,
    ]
