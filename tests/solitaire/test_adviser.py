import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from fivecrowns.core.cards import JOKER, ONE_SET, without
from fivecrowns.core.solver import penalty
from fivecrowns.solitaire.adviser import advise
from fivecrowns.solitaire.distance import cards_short, helpers
from fivecrowns.solitaire.reasons import reason
from fivecrowns.solitaire.record import new_record, replay
from fivecrowns.solitaire.winnable import first_winnable
from tests.solitaire.layouts import LOST_DEAL, WON_DEAL, position


@pytest.mark.parametrize("size", range(3, 10))
def test_a_pile_is_short_by_the_fewest_cards_that_jokers_must_replace(size):
    chance = random.Random(size)
    for _ in range(15):
        *pile, extra = chance.sample(ONE_SET, size + 1)
        short = next(
            count
            for count in range(size + 1)
            if any(not penalty((*kept, *[JOKER] * count), size) for kept in combinations(pile, size - count))
        )
        assert cards_short(pile, size) == short
        if short:
            swapped = min(cards_short(without((*pile, extra), card), size) for card in (*pile, extra))
            assert cards_short((*pile, extra), size) == swapped
            assert helpers(tuple(pile), (extra,)) == [extra] * (swapped < short)


def test_the_order_of_the_draw_pile_never_changes_the_advice():
    chance, state = random.Random(1), replay(new_record(LOST_DEAL))
    while state.turned:
        advice, hidden = advise(state), state.stock[1:]
        assert advise(replace(state, stock=(state.turned, *chance.sample(hidden, len(hidden))))) == advice
        state = state.after(advice.move)


@pytest.mark.parametrize(
    ("stock", "pile", "words"),
    [
        ("9C 5C", "9H 9S 4D", "Add the 9♣ to the 3s pile and discard the 4♦. Then every card melds"),
        ("9C 9D", "9H KS 4D", "Then it needs 1 more card to close, not 2."),
        ("10H 8H JH 5C", "9H 9S 4D", "Then 2 of the 3 cards to come would help it, not 0."),
        ("5C", "9H 9S KD", "discard the K♦. Then it has 23 points left over, not 31."),
        ("KC 9D", "9H 9S 4D", "Throw the K♣ away: it brings no pile nearer to closing."),
        ("KC", "9H 9S KD", "Throw the K♣ away: it lowers no pile's points."),
    ],
)
def test_the_reason_gives_the_numbers_behind_the_move(stock, pile, words):
    state = position(stock, pile)
    assert words in reason(advise(state), state)


def test_a_winnable_deal_comes_with_a_line_that_wins_it():
    line = first_winnable([LOST_DEAL, WON_DEAL])
    assert (line.deal, line.cards, replay(line).won) == (WON_DEAL, new_record(WON_DEAL).cards, True)


def test_the_last_card_to_come_is_spoken_of_in_the_singular():
    state = position("9H 9D", "9S 4C KD")
    assert reason(advise(state), state).endswith("it needs 1 more card to close, not 2.")
    state = position("9H 9D", "9S 10S KD")
    assert reason(advise(state), state).endswith("Then the last card would help it.")
