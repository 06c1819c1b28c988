import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from fivecrowns.core.cards import JOKER, ONE_SET, without
from fivecrowns.core.solver import penalty
from fivecrowns.solitaire.adviser import advise
from fivecrowns.solitaire.distance import cards_short, helpers
from fivecrowns.solitaire.record import new_record, replay
from fivecrowns.solitaire.winnable import first_winnable
from tests.solitaire.layouts import LOST_DEAL, WON_DEAL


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


def test_a_winnable_deal_comes_with_a_line_that_wins_it():
    line = first_winnable([LOST_DEAL, WON_DEAL])
    assert (line.deal, line.cards, replay(line).won) == (WON_DEAL, new_record(WON_DEAL).cards, True)
