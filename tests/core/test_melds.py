import pytest
from hypothesis import given

from fivecrowns.core.cards import parse_cards
from fivecrowns.core.melds import Kind, meld_of
from tests.core import brute_force
from tests.core.hands import QUICK, hands


@pytest.mark.parametrize(
    ("wild", "cards"), [(3, "KS KD KH KH"), (3, "JK JK 9C"), (3, "JK 3H 3S"), (None, "7C 7C 7C")]
)
def test_a_book_is_one_rank_with_any_twins_and_wilds(wild, cards):
    assert meld_of(parse_cards(cards), wild).kind is Kind.BOOK


@pytest.mark.parametrize(
    ("wild", "cards", "laid", "lowest"),
    [
        (7, "9D 7T 7T 6D", "6D 7T 7T 9D", 6),
        (3, "QD KD JK", "JK QD KD", 11),
        (9, "JK 4C 3C", "3C 4C JK", 3),
        (9, "JK JK JK QS JS", "JK JK JS QS JK", 9),
    ],
)
def test_a_run_is_laid_in_order_with_each_wild_in_its_place(wild, cards, laid, lowest):
    run = meld_of(parse_cards(cards), wild)
    assert (run.kind, run.cards) == (Kind.RUN, parse_cards(laid))
    assert run.ranks == tuple(range(lowest, lowest + len(run.cards)))


@pytest.mark.parametrize(
    "cards",
    [
        pytest.param("QH KH 3H", id="wraps past the king"),
        pytest.param("6H 7H 7H 8H", id="has a rank twice"),
        pytest.param("6H 7H 8D", id="mixes suits"),
        pytest.param("6H JK 9H", id="has too wide a gap"),
        pytest.param("JK JK", id="has two cards"),
        pytest.param("3H 4H 5H 6H 7H 8H 9H 10H JH QH KH JK", id="has twelve cards"),
    ],
)
def test_it_is_no_meld_if_it(cards):
    assert meld_of(parse_cards(cards), 5) is None


@QUICK
@given(hands())
def test_melds_are_just_those_that_the_rules_allow(position):
    assert bool(meld_of(*position)) == brute_force.is_meld(*position)
