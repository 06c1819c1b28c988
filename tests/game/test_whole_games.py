from functools import cache

import msgspec
import pytest

from fivecrowns.bots import casual
from fivecrowns.core.cards import parse_cards
from fivecrowns.core.rules import Rules, deck_for
from fivecrowns.core.shuffle import first_dealer
from fivecrowns.game.actions import Deal, Draw, Pile
from fivecrowns.game.engine import IllegalAction
from fivecrowns.game.record import Game, Record, replay
from tests.game.positions import careless, playthrough, turns

any_table = pytest.mark.parametrize("seats", [2, 3, 7, 8, 14])


@cache
def moments(seats, seed=0):
    return list(playthrough(Game.new(Rules(), seats, deal=seats), careless(casual.choose, seed)))


@any_table
def test_no_card_is_ever_made_or_lost(seats):
    deck = sorted(deck_for(seats))
    for game in moments(seats):
        assert sorted(sum(game.state.hands, game.state.stock + game.table.discards)) == deck
        assert game.table.stock_size == len(game.state.stock)


@any_table
def test_eleven_rounds_are_played_and_the_deal_passes_left(seats):
    game = moments(seats)[-1]
    expected = [(past + 1, (game.record.first_dealer + past) % seats) for past in range(11)]
    assert [(score.round, score.dealer) for score in game.table.scores] == expected


@any_table
def test_no_turn_is_skipped_up_to_the_last_one(seats):
    tables = [game.table for game in moments(seats) if not game.table.in_play]
    assert len(tables) == 11
    for table in tables:
        order = [turn.seat for turn in table.history]
        assert order == [(table.dealer + 1 + count) % seats for count in range(len(order))]
        assert order[-seats] == table.out


def test_a_record_replays_from_json_with_its_reshuffles_whatever_the_deal_number():
    game = moments(7)[-1]
    assert any(turn.reshuffled for moment in moments(7) for turn in moment.table.history)
    record = msgspec.json.decode(msgspec.json.encode(game.record), type=Record)
    assert replay(record) == game
    assert replay(msgspec.structs.replace(record, deal=999)).state == game.state


def test_a_record_with_an_action_missing_is_refused():
    record = moments(2)[-1].record
    with pytest.raises(IllegalAction):
        replay(msgspec.structs.replace(record, actions=record.actions[:1] + record.actions[2:]))


def test_each_round_is_shuffled_anew_and_how_people_play_never_changes_a_deal():
    one, other = (moments(2, seed)[-1].record.actions for seed in (1, 2))
    deals = [action for action in one if isinstance(action, Deal)]
    assert one != other
    assert deals == [action for action in other if isinstance(action, Deal)]
    assert len(set(deals)) == 11


def test_any_seat_may_deal_first():
    assert {first_dealer(deal, 5) for deal in range(1, 50)} == set(range(5))


@pytest.mark.parametrize(
    ("deal", "seats", "dealer", "hand", "upcard"),
    [(1, 2, 1, "3H 8C 5T", "5S"), (424242, 5, 1, "7C KD KC", "JK"), (999999999, 14, 13, "QS 7H 5C", "10D")],
)
def test_a_deal_number_gives_the_same_cards_for_good(deal, seats, dealer, hand, upcard):
    game = Game.new(Rules(), seats, deal).deal_round()
    assert (game.table.dealer, game.state.hands[0], game.table.top) == (dealer, parse_cards(hand), upcard)


def test_a_deal_number_gives_the_same_reshuffle_for_good():
    game = turns(Game.new(Rules(), 2, deal=1).deal_round(), 109)
    assert game.play(Draw(game.table.turn, Pile.STOCK)).state.stock[:4] == parse_cards("3H 3C 4S 8T")
