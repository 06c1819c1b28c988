import pytest

from fivecrowns.coach.grades import grade
from fivecrowns.coach.hints import hint
from fivecrowns.coach.reasons import Claim, Reason, compare, reason_for
from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.words.coach import advice, contrast
from tests.game.positions import position, turn
from tests.seating import after_drawing, prepared


def test_a_hint_counts_the_unseen_cards_that_go_out():
    # Two each of 7♥ and 10♥, ten 3s and six jokers.
    reason = advice(hint(after_drawing("8H 9H KC", "4S", top="QS")).reason)
    assert reason.endswith("20 of the 111 hidden cards would let you go out next turn.")


def test_a_card_on_the_discard_pile_is_not_counted_as_unseen():
    assert "19 of the 111" in advice(hint(after_drawing("8H 9H KC", "4S", top="7H")).reason)


def test_a_hint_names_the_cards_that_a_discard_melds_with():
    reason = advice(hint(prepared("QH KH 4S 9C 6D", top="JH").state.view(0)).reason)
    assert reason == "Take the J♥: it melds with Q♥ and K♥, and your leftover can drop from 44 to 10."


def test_a_hint_to_draw_says_how_many_cards_are_better():
    found = hint(prepared("4H 5H 9S", top="KC").state.view(0))
    assert found.move == Draw(0, Pile.STOCK)
    assert "of the 112 hidden cards would help more than the K♣" in advice(found.reason)


def test_a_blunder_is_flagged_with_the_better_move_and_its_own_drawback():
    graded = grade(after_drawing("8H 9H JK", "KC"), Discard(0, Card("JK")))
    better, worse = contrast(graded.why)
    assert graded.lost > 3
    assert better == "Throw the K♣: all your other cards meld, so you go out."
    assert worse == "Throwing a joker misses the chance to go out."


@pytest.mark.parametrize(
    ("hand", "better", "worse", "gain", "loss"),
    [
        ("8H 9H KC", "KC", "9H", "then 20 of the 111 hidden cards would let you go out", "leaves none that"),
        ("8H JK KC", "KC", "JK", "you keep your wild", "gives away a wild"),
        ("8H 10D KC", "KC", "4S", "leaves 22 points", "leaves 31"),
    ],
)
def test_two_discards_are_compared_by_what_tells_them_apart(hand, better, worse, gain, loss):
    view = after_drawing(hand, "4S", top="QS")
    first, second = contrast(compare(view, Discard(0, Card(better)), Discard(0, Card(worse))))
    assert gain in first
    assert loss in second


def test_two_draws_on_a_last_turn_are_compared_by_their_scores():
    view = turn(position("5C 6C 7C", "5H KS QD", stock="4H")).state.view(1)
    first, second = contrast(compare(view, Draw(1, Pile.DISCARD), Draw(1, Pile.STOCK)))
    assert first == "Take the 4♥: it scores 21."
    assert second.endswith("on average.")


def test_a_last_turn_is_not_promised_a_meld_that_could_never_be_finished():
    game = turn(position("5C 6C 7C", "5H KS QD", stock="4H"))
    reason = advice(reason_for(game.state.view(1), Draw(1, Pile.DISCARD)))
    assert reason == "Take the 4♥: it melds with nothing, but your leftover can drop from 30 to 21."


def test_a_wild_that_melds_with_nothing_is_not_praised_on_a_last_turn():
    game = turn(position("5C 6C 7C", "5H KS 9D", stock="JK"))
    assert advice(reason_for(game.state.view(1), Draw(1, Pile.DISCARD))).endswith("saves no points.")


@pytest.mark.parametrize("claim", Claim)
def test_every_claim_has_a_sentence(claim):
    assert advice(Reason(claim, Card("KC"), chances=3, hidden=99, partners=(Card("KD"),))).endswith(".")


@pytest.mark.parametrize(("chances", "odds"), [(0, "none"), (49, "only 49"), (50, "50")])
def test_a_poor_bet_is_told_by_its_odds(chances, odds):
    said = advice(Reason(Claim.BAD_DRAW_POOR_BET, Card("KC"), chances=chances, hidden=100))
    assert said.endswith(f"here: {odds} of the 100 hidden cards would help more than the K♣.")
