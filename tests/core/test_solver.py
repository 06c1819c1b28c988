import pytest
from hypothesis import example, given

from fivecrowns.core import search
from fivecrowns.core.cards import parse_cards, without
from fivecrowns.core.solver import arrange, best_discard, penalty
from tests.core import brute_force
from tests.core.hands import QUICK, hands

ALL_HEARTS = "3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"


@pytest.mark.parametrize(
    ("wild", "cards", "points"),
    [
        (3, "QT KC JK", 75),
        (8, "9H QS 8C", 41),
        (None, "9H QS 8C", 29),
        (5, "QH KH 3H", 28),
        (3, "JK 3C", 70),
        pytest.param(3, "6H 7H 8H 8H", 8, id="a twin is left beside the run"),
        pytest.param(9, "3C 4C 5C JK", 0, id="a spare wild joins a run from the 3"),
        pytest.param(9, "JC QC KC JK", 0, id="a spare wild joins a run to the king"),
        pytest.param(None, f"{ALL_HEARTS} JK JK JK", 0, id="spare wilds join a whole suit"),
        pytest.param(3, "6H 7H 8H 8C 8D", 13, id="a card goes where it saves most"),
    ],
)
def test_only_leftover_cards_score(wild, cards, points):
    assert penalty(parse_cards(cards), wild) == arrange(parse_cards(cards), wild).penalty == points


@pytest.mark.parametrize(
    ("wild", "cards", "discard", "points"),
    [
        (6, "4H 5H 6H QC QD JK 9S", "9S", 0),
        pytest.param(5, "6C 7C 8C KS KD KH", "8C", 13, id="every card melds but one must go"),
        pytest.param(3, "8C 8D 8H JK", "8D", 0, id="a wild is kept when that costs nothing"),
        pytest.param(3, "4C 8D QH JK", "JK", 24, id="a useless joker goes"),
    ],
)
def test_the_best_discard_leaves_the_fewest_points(wild, cards, discard, points):
    assert best_discard(parse_cards(cards), wild) == (discard, points)


@QUICK
@given(hands(most=11))
@example((parse_cards("5H 5H 6H 6H 7H 7H 5C 6C 7C 7D 9H 10H JK KS"), 4))
def test_the_solver_agrees_with_brute_force(position):
    cards, wild = position
    discard, after = best_discard(cards, wild)
    assert (penalty(cards, wild), after) == brute_force.scores(cards, wild)
    assert penalty(without(cards, discard), wild) == after


@QUICK
@given(hands())
@example((parse_cards(f"{ALL_HEARTS} JK"), None))
@example((parse_cards(f"{ALL_HEARTS} JK JK JK"), 7))
def test_legal_melds_plus_leftover_are_exactly_the_hand(position):
    cards, wild = position
    best = arrange(cards, wild)
    assert sorted(sum((meld.cards for meld in best.melds), best.leftover)) == sorted(cards)
    assert all(brute_force.is_meld(meld.cards, wild) for meld in best.melds)
    assert best.penalty == brute_force.cost(best.leftover, wild) == penalty(cards, wild)


@QUICK
@given(hands())
def test_the_order_of_the_cards_changes_nothing(position):
    cards, wild = position
    for order in (cards[::-1], sorted(cards)):
        assert arrange(order, wild) == arrange(cards, wild)
        assert best_discard(order, wild) == best_discard(cards, wild)


def test_every_cache_of_the_search_is_bounded():
    limits = [each.cache_info().maxsize for each in vars(search).values() if hasattr(each, "cache_info")]
    assert limits
    assert None not in limits
