import random
from datetime import date

import pytest

from fivecrowns.core.cards import ONE_SET, Card, parse_cards
from fivecrowns.solitaire.record import Record, deal_of_the_day, new_record, replay
from fivecrowns.solitaire.state import PILES, Move, MoveFault, Refusal, State
from tests.solitaire.layouts import position


def test_a_deal_number_always_gives_the_same_cards():
    state = replay(new_record(1))
    assert state.pile(3) == parse_cards("JT 4D 6S")
    assert state.pile(13) == parse_cards("7S 3T 3D JH 8D 6C QC JD 8S JC 8T 10S 5S")
    assert (state.stock[:4], len(state.stock)) == (parse_cards("4S 5S QH 3H"), 28)
    assert deal_of_the_day(date(2027, 3, 9)) == 20270309


def test_each_pile_has_its_own_wild_rank_and_one_dealt_complete_is_closed():
    state = position("5C", "9H 9S 4D", "9H 9S 9C 4D")
    assert (state.open_piles, state.score) == ((3,), 22)


def test_closing_the_last_pile_wins_with_cards_to_spare():
    state = position("9C 5C", "9H 9S 4D").after(Move(3, Card("4D")))
    assert (state.won, state.turned, state.discards) == (True, None, parse_cards("4D"))


def test_the_last_card_ends_the_game_with_the_leftover_as_the_score():
    state = position("KC", "9H JK 4D", "5H 6H 7H QS").after(Move(3, Card("KC")))
    assert (state.won, state.turned, state.score) == (False, None, 9 + 50 + 4 + 12)


def test_a_pile_that_melds_only_before_the_discard_stays_open():
    state = position("KH 3C", "6C 7C 8C KS KD")
    assert all(state.after(Move(5, card)).open_piles == (5,) for card in state.with_turned(5))


@pytest.mark.parametrize(
    ("stock", "pile", "discard", "why"),
    [
        ("5C", 4, "5C", MoveFault.PILE_CLOSED),
        ("5C", 2, "5C", MoveFault.NO_SUCH_PILE),
        ("5C", 3, "KS", MoveFault.NOT_IN_PILE),
        ("", 3, "4D", MoveFault.NO_CARDS_LEFT),
    ],
)
def test_a_refusal_says_why(stock, pile, discard, why):
    with pytest.raises(Refusal) as raised:
        position(stock, "9H 9S 4D").after(Move(pile, Card(discard)))
    assert raised.value.fault is why


def test_only_a_whole_set_can_be_dealt():
    with pytest.raises(Refusal, match="NOT_ONE_SET"):
        State.dealt((Card("JK"), *ONE_SET[1:]))


@pytest.mark.parametrize("deal", range(1, 9))
def test_random_play_keeps_every_card_and_replays_from_its_record(deal):
    chance, cards = random.Random(deal), new_record(deal).cards
    state, moves = State.dealt(cards), []
    while state.turned:
        pile = chance.choice(state.open_piles)
        moves.append(Move(pile, chance.choice(state.with_turned(pile))))
        before, state = state, state.after(moves[-1])
        assert [len(pile) for pile in state.piles] == list(PILES)
        assert sorted(sum(state.piles, state.stock + state.discards)) == sorted(ONE_SET)
        assert set(before.open_piles) - {pile} <= set(state.open_piles) <= set(before.open_piles)
    assert replay(Record(0, cards, tuple(moves))) == state
