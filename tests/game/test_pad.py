import random
from itertools import combinations

from fivecrowns.core.cards import ONE_SET, without
from fivecrowns.core.rules import CardValues, Rules, deck_for, hand_size
from fivecrowns.core.solver import penalty
from fivecrowns.core.valued_hand import arrange_by_values
from fivecrowns.game.highlights import Feat, highlights
from fivecrowns.game.pad import is_possible, read_points, with_line
from tests.game.sheets import sheet_of


def test_what_any_real_hand_scores_is_accepted():
    chance = random.Random(1)
    for _ in range(600):
        round_, seats, rules = (
            chance.randint(1, 11),
            chance.choice([2, 14]),
            Rules(only_jokers=chance.random() < 0.3),
        )
        hand, wild = chance.sample(deck_for(seats), hand_size(round_)), rules.wild(round_)
        for points in penalty(hand, wild), sum(card.points(wild) for card in hand):
            assert is_possible(points, rules, round_, seats)


def test_a_score_is_read_as_people_type_it():
    twelves = (
        " 12 ",
        "+12",
        "012",
        "１２",
        "١٢",
        "5+7",
        "5 + 7",
        "5+7+",
        "5+7 =",
        "５＋７＝",
        "=5+7",
        "5+7=12",
    )
    for typed in *twelves, "22-10", "22 + -10", "5\u00a0+\u00a07":
        assert read_points(typed) == 12, typed
    for typed in "-10", "−10", "–10", "— 10", "－１０", "ー１０":
        assert read_points(typed) == -10, typed
    for typed in "", "+", "1.5", "1,000", "ten", "5²", "1 2", "10-", "--5", "5+7=13", "1+" * 20:
        assert read_points(typed) is None, typed


def test_a_sum_that_names_a_card_needs_no_plus_signs():
    cards = {"k": 13, "five": 20, "5": 20}
    for typed in "K+5", "5k", "k5", "k 5", "K, 5", "k+five", "k+20", "k+5+", "k+25-5":
        assert read_points(typed, cards) == 33, typed
    for typed in "kk", "q", "k1.5", "k+5=18":
        assert read_points(typed, cards) is None, typed


def test_what_is_possible_follows_the_familys_values():
    family = Rules(values=CardValues(wild=1, joker=25, face=10, bonus=10))
    for points in -10, 3, 6:
        assert is_possible(points, family, 1, 2) and not is_possible(points, Rules(), 1, 2)
    assert is_possible(150, Rules(), 1, 2) and not is_possible(150, family, 1, 2)


def test_the_best_hand_under_any_values_is_the_cheapest_of_all_that_meld():
    chance, deck = random.Random(1), [card for card in ONE_SET if card.rank in (0, 8, 9, 10, 11, 12)]
    for _ in range(150):
        hand = chance.sample(deck, chance.randint(1, 8))
        values = CardValues(*(chance.choice([0, 1, 10, 60]) for _ in range(3)))
        cheapest = min(
            sum(values.of(card, 8) for card in left)
            for size in range(len(hand) + 1)
            for left in combinations(hand, size)
            if not penalty(without(hand, *left), 8)
        )
        assert arrange_by_values(hand, 8, values).penalty == cheapest, (hand, values)


def test_a_score_below_zero_is_not_told_as_points_left_over():
    sheet = with_line(sheet_of((0, 30, 30)), 0, {0: 40, 1: -10, 2: 30}, out=None)
    assert not {each.feat for each in highlights(sheet)} & {Feat.LITTLE_LEFT, Feat.WENT_OUT}


def test_a_correction_that_ends_a_tie_strikes_out_its_tiebreak():
    sheet = sheet_of((0, 9, 30), (9, 0, 30), tiebreaks=[(5, 0, None)])
    assert with_line(sheet, 0, {0: 0, 1: 9, 2: 31}, out=0).leaders == (1,)
    corrected = with_line(sheet, 0, {0: 0, 1: 10, 2: 30}, out=0)
    assert (len(corrected.scores), corrected.over, corrected.leaders) == (2, True, (0,))
