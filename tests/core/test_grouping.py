import pytest
from hypothesis import given

from fivecrowns.core.cards import parse_cards
from fivecrowns.core.grouping import are_near, grouping, grouping_before_discard
from tests.core import brute_force
from tests.core.hands import QUICK, hands


@pytest.mark.parametrize(
    ("order", "groups", "points"),
    [
        ("9C 6H 4H 5H KS KD KH", [(1, 4), (4, 7)], 9),
        pytest.param("KS KD 9C KH", [], 48, id="a stranger splits a book"),
        pytest.param("4C 4D JK KS KD", [(2, 5)], 8, id="a wild joins the dearer side"),
        pytest.param("", [], 0, id="no cards"),
    ],
)
def test_only_neighboring_cards_are_grouped(order, groups, points):
    seen = grouping(parse_cards(order), 3)
    assert [(group.start, group.stop) for group in seen.groups] == groups
    assert seen.penalty == points


@QUICK
@given(hands())
def test_groups_are_separate_melds_and_the_other_cards_are_the_penalty(position):
    order, wild = position
    seen = grouping(order, wild)
    grouped = [place for group in seen.groups for place in group]
    assert grouped == sorted(set(grouped))
    assert all(brute_force.is_meld([order[place] for place in group], wild) for group in seen.groups)
    assert seen.penalty == brute_force.cost(
        [c for place, c in enumerate(order) if place not in grouped], wild
    )


@QUICK
@given(hands(most=9))
def test_with_a_discard_due_no_other_melds_of_neighbors_leave_less(position):
    order, wild = position
    melds = grouping_before_discard(order, wild).groups
    loose = [[place] for place in range(len(order)) if not any(place in meld for meld in melds)]

    def left_without(gone):
        groups = ([order[place] for place in group if place != gone] for group in (*melds, *loose))
        return sum(brute_force.cost(cards, wild) for cards in groups if not brute_force.is_meld(cards, wild))

    places = range(len(order))
    others = (grouping(order[:at], wild).penalty + grouping(order[at + 1 :], wild).penalty for at in places)
    assert all(brute_force.is_meld([order[place] for place in meld], wild) for meld in melds)
    assert min(map(left_without, places)) <= min(others)


@pytest.mark.parametrize(
    ("pair", "near"),
    [("7H 7C", True), ("7H 9H", True), ("7H 10H", False), ("7H 8C", False), ("5H 6H", False)],
)
def test_two_naturals_are_near_when_one_card_would_meld_them(pair, near):
    assert are_near(*parse_cards(pair), 5) is near
