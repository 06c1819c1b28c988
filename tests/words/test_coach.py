"""These check the coach's words for particular hands. tests/coach/test_honesty.py checks them over many."""

import pytest
from msgspec.structs import replace

from fivecrowns.coach.claims import Claim, Reason
from fivecrowns.coach.hints import hint
from fivecrowns.coach.outlook import Chance
from fivecrowns.coach.reasons import compare
from fivecrowns.core.cards import Card, parse_cards
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.words.coach.hopes import how_likely
from fivecrowns.words.coach.reasons import advice, contrast, in_short
from tests.coach.checker import Checker
from tests.game.positions import position, turn
from tests.seating import after_drawing, prepared


def said(view):
    words = advice(hint(view).reason)
    Checker(view).check(words)
    return words


def compared(view, better, worse):
    both = contrast(compare(view, Discard(view.seat, Card(better)), Discard(view.seat, Card(worse))))
    Checker(view, Card(worse)).check(" ".join(both))
    return both


def test_a_hint_names_the_cards_that_go_out_and_their_chance():
    # Two each of 7♥ and 10♥, ten 3s and six jokers are 20 of 111.
    assert said(after_drawing("8H 9H KC", "4S", top="QS")).endswith(
        "To go out, hope for a wild, the 7♥ or the 10♥. The chance is about 1 in 6."
    )


def test_a_card_of_which_no_copy_is_left_is_not_hoped_for():
    game = turn(turn(position("8H 9H KC", "5C 9D QS", up="7H", stock="7H 4D 4S")))
    assert "hope for a wild or the 10♥." in said(game.play(Draw(0, Pile.STOCK)).state.view(0))


def test_an_empty_draw_pile_promises_only_the_discards():
    view = prepared("8H 9H KC", top="QS").state.view(0)
    table = replace(view.table, stock_size=0, discards=parse_cards("7H 7H QS"))
    assert said(replace(view, table=table)).endswith("hope for the 7♥. Any card from the draw pile will do.")


def test_with_only_jokers_wild_no_other_wild_is_hoped_for():
    view = after_drawing("8H 8S KC", "4S", top="QS", rules=Rules(only_jokers=True))
    assert "hope for a joker or any 8." in said(view)


def test_a_hint_to_take_names_the_meld_and_the_discard():
    assert said(prepared("QH KH 4S 10C 3D", top="JH").state.view(0)).startswith(
        "Take the J♥: it melds with Q♥ and K♥. Then discard the 10♣, and your score drops from 42 to 7."
    )


def test_no_score_is_over_the_cap():
    view = prepared("QH KH 4S 10C 3D", top="JH", rules=Rules(cap=20)).state.view(0)
    assert "your score drops from 20 to 7." in said(view)
    view = after_drawing("8H 10D KC", "4S", top="QS", rules=Rules(cap=10))
    assert compared(view, "KC", "4S") == (
        "Discard the K♣: you get closer to scoring less than the cap.",
        "Discarding the 4♠ leaves more points outside your melds.",
    )


def test_the_short_form_is_the_move_alone():
    views = (prepared("QH KH 4S 10C 3D", top=top).state.view(0) for top in ("JH", "8D"))
    assert [in_short(hint(view).reason) for view in (*views, after_drawing("4H 5H 6S", "KC"))] == [
        "Take the J♥, then discard the 10♣.",
        "Use the draw pile.",
        "Discard the K♣.",
    ]


@pytest.mark.parametrize(
    ("hand", "better", "worse", "gain", "loss"),
    [
        ("8H 9H JK", "4S", "JK", "so you go out", "misses the chance to go out"),
        ("8H 9H KC", "KC", "9H", "20 cards let you go out, instead of 0", "leaves fewer cards to hope for"),
        ("8H JK KC", "KC", "JK", "keep your wild", "gives away a wild"),
        ("8H 10D KC", "KC", "4S", "scores only 22", "scores 31"),
    ],
)
def test_two_discards_are_compared_by_what_tells_them_apart(hand, better, worse, gain, loss):
    first, second = compared(after_drawing(hand, "4S", top="QS"), better, worse)
    assert gain in first
    assert loss in second


def test_a_discard_that_the_next_player_may_want_is_warned_of():
    game = turn(position("4H 7S KC", "QC 5D 8T", stock="JC KD"))
    view = turn(game, "8T", Pile.DISCARD).play(Draw(0, Pile.STOCK)).state.view(0)
    assert compared(view, "KD", "KC") == (
        "Discard the K♦: the next player took a card that goes with the K♣.",
        "Discarding the K♣ may help the next player.",
    )


def test_two_draws_on_a_last_turn_are_compared_by_their_scores():
    view = turn(position("5C 6C 7C", "5H KS QD", stock="4H")).state.view(1)
    both = contrast(compare(view, Draw(1, Pile.DISCARD), Draw(1, Pile.STOCK)))
    Checker(view).check(" ".join(both))
    assert both[0] == "Take the 4♥, then discard the K♠ to score 21. With the draw pile, expect about 26."


def test_a_wild_that_melds_with_nothing_is_not_praised_on_a_last_turn():
    view = turn(position("5C 6C 7C", "5H KS 9D", stock="JK")).state.view(1)
    assert said(view).startswith("Use the draw pile: a joker wouldn't lower your score.")


@pytest.mark.parametrize("claim", Claim)
def test_every_claim_has_a_sentence(claim):
    assert advice(Reason(claim, Card("KC"), Card("4S"), partners=(Card("KD"),))).endswith(".")


@pytest.mark.parametrize(
    ("copies", "odds"),
    [(1, "1 in 100"), (26, "1 in 4"), (41, "2 in 5"), (52, "1 in 2"), (76, "3 in 4"), (99, "99 in 100")],
)
def test_a_chance_is_told_in_round_numbers(copies, odds):
    assert how_likely(Chance(copies, 100)) == f"The chance is about {odds}."
