from collections import Counter

import pytest

from fivecrowns.core.cards import JOKER, Card, NotationError, parse_cards, parse_wild, without
from fivecrowns.core.rules import Rules, deck_for


@pytest.mark.parametrize(
    ("seats", "copies", "jokers", "size"), [(2, 2, 6, 116), (7, 2, 6, 116), (8, 4, 12, 232)]
)
def test_up_to_seven_play_with_one_set_and_more_with_two(seats, copies, jokers, size):
    counts = Counter(deck_for(seats))
    assert counts.total() == size
    assert counts.pop(JOKER) == jokers
    assert set(counts.values()) == {copies}


@pytest.mark.parametrize(
    "typed",
    ["QT 10H JK", "qt,10h,joker", " Q★, 10♥\ufe0f  Joker\r\n", "\ufeffq* 10♡ jk", "ＱＴ，１０Ｈ\u00a0ＪＫ"],
)
def test_cards_are_read_as_people_type_them(typed):
    assert parse_cards(typed) == ("QT", "10H", "JK")


@pytest.mark.parametrize("typed", ["AH", "2C", "11H", "Q", "H", "QX", "TH"])
def test_what_is_not_a_card_is_named_in_the_refusal(typed):
    with pytest.raises(NotationError, match=f"'{typed}' is not a card"):
        parse_cards(f"3C {typed}")


@pytest.mark.parametrize(("typed", "rank"), [("3", 3), ("10", 10), ("j", 11), ("13", 13), (" None", None)])
def test_the_wild_rank_is_read_by_name_or_number(typed, rank):
    assert parse_wild(typed) == rank


def test_removing_a_card_leaves_its_twin():
    assert without(parse_cards("KH 3C KH"), Card("KH")) == ("3C", "KH")


@pytest.mark.parametrize("rule", [{"last_round": 0}, {"last_round": 12}, {"cap": 0}, {"cap": 1000}])
def test_house_rules_out_of_range_are_refused(rule):
    with pytest.raises(ValueError, match=r"1 to \d+"):
        Rules(**rule)
