import pytest
from hypothesis import given

from fivecrowns.core.arranging import arranged, best_discard_index, shows_its_best
from fivecrowns.core.cards import parse_cards, without
from fivecrowns.core.grouping import grouping
from fivecrowns.core.solver import best_discard, penalty
from tests.core.hands import QUICK, hands


@QUICK
@given(hands())
def test_an_arranged_hand_shows_its_best_score_and_arranging_again_keeps_its_melds(position):
    cards, wild = position
    held, drawn = arranged(cards, wild), arranged(cards, wild, best_discard_index(cards, wild))
    assert sorted(held) == sorted(drawn) == sorted(cards)
    assert grouping(held, wild).penalty == penalty(cards, wild)
    assert grouping(drawn[:-1], wild).penalty == best_discard(cards, wild)[1]
    assert shows_its_best(drawn, wild, best_discard_index(drawn, wild))
    assert melds(arranged(held, wild), wild) == melds(held, wild)


def melds(order, wild):
    return sorted(card for group in grouping(order, wild).groups for card in order[group.start : group.stop])


def test_arranging_puts_melds_then_near_melds_then_the_rest():
    cards = parse_cards("KT 9S 4D 7H 9C 6H 5H QC")
    assert arranged(cards, 3, best_discard_index(cards, 3)) == parse_cards("5H 6H 7H 9C 9S 4D QC KT")


@pytest.mark.parametrize("order", ["7H 7S 7C 8H 8S 8C 9H 9S 9C", "9H 8H 7H 7S 8S 9S 8C 7C 9C"])
def test_of_equally_good_melds_the_players_own_are_kept_as_they_lie(order):
    assert arranged(parse_cards(f"KD {order}"), None) == parse_cards(f"{order} KD")


def test_a_meld_is_broken_up_when_that_scores_less():
    assert arranged(parse_cards("4H 4S JK 9C KH KS"), None) == parse_cards("KH KS JK 4H 4S 9C")


@pytest.mark.parametrize(
    ("order", "place"),
    [
        ("KH KS KC KD 5H 6H 7H 8S", 7),
        ("4S KH KS KC KD 4H 4C 4D", 0),  # The King is higher, but it is in a book.
        ("9H 4S 4C 4D 9H 10H JH", 0),  # Its twin is in the run.
        ("KS KH KC 5H 6H 7H JK", 5),  # The next seat does not get a wild needlessly.
    ],
)
def test_of_equally_good_discards_a_loose_card_goes(order, place):
    cards = parse_cards(order)
    spare = best_discard_index(cards, None)
    assert penalty(without(cards, cards[spare]), None) == best_discard(cards, None)[1]
    assert spare == place


def test_a_meld_with_a_card_in_its_middle_is_not_shown():
    assert not shows_its_best(parse_cards("7H 7S KD 7C"), None, 2)
    assert shows_its_best(parse_cards("7H 7S 7C KD"), None, 3)
