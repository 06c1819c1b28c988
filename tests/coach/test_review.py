import gc
import tracemalloc

import pytest
from msgspec.structs import replace

from fivecrowns.coach import review as reviews
from fivecrowns.coach.luck import Luck, luck_of_deal, luck_of_draw
from fivecrowns.coach.review import review_round
from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile, PutBack
from fivecrowns.game.record import Game, rounds_of
from fivecrowns.game.state import Phase
from fivecrowns.play.analysis import Analysis
from tests.seating import EndlessThinker, played, prepared


def test_luck_averages_zero_over_every_card_that_could_have_been_drawn():
    state = prepared("8H 9H KC 5D").state
    turned = (replace(state, stock=state.stock[at:] + state.stock[:at]) for at in range(len(state.stock)))
    total = sum(map(luck_of_draw, turned), Luck())
    assert total.draws == pytest.approx(0, abs=1e-6)
    assert total.wilds == pytest.approx(total.expected_wilds)


def test_a_joker_is_a_lucky_draw_and_a_stray_king_is_not():
    joker, king = (luck_of_draw(prepared("4H 5H 9C", top="QS", stock=card).state) for card in ("JK", "KD"))
    assert joker.draws > 0 > king.draws
    assert (joker.wilds, king.wilds) == (1, 0)


def test_wilds_dealt_are_set_against_their_share_of_the_deck():
    assert luck_of_deal(prepared("JK 3S 9C").state, 0) == Luck(2, pytest.approx(3 * 16 / 116))


def blunder(deal):
    game = prepared("8H 9H JK", top="QS", stock="KC", deal=deal)
    for move in (Draw(0, Pile.DISCARD), PutBack(0), Draw(0, Pile.STOCK), Discard(0, Card("JK"))):
        game = game.play(move)
    return review_round(game.record, 0)


def test_grades_do_not_depend_on_cards_that_the_player_could_not_see():
    assert blunder(1).decisions == blunder(2).decisions


def dawdle(game, turns):
    """The game after each action of a round in which nobody keeps a card."""
    for _ in range(turns):
        seat = game.table.turn
        for move in (Draw(seat, Pile.DISCARD), PutBack(seat), Draw(seat, Pile.DISCARD)):
            yield (game := game.play(move))
        yield (game := game.play(Discard(seat, game.table.taken)))


def test_every_moment_of_a_later_round_is_rebuilt_as_it_was():
    dealt = played(Game.new(Rules(), 2, 1), lambda table: table.round == 3)
    games = [dealt, *dawdle(dealt, 5)]
    assert list(rounds_of(games[-1].record)[2]) == games


def test_a_review_takes_room_in_proportion_to_a_rounds_length():
    def room(turns):
        for game in dawdle(prepared("4H 9S KC"), turns):
            record = game.record
        gc.collect()  # spare objects would be used unseen
        tracemalloc.start()
        Analysis(record, EndlessThinker())
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    assert room(1000) < 5 * room(250)


def test_a_review_is_the_same_however_it_is_cut_into_passages(monkeypatch):
    *_, game = dawdle(prepared("4H 9S KC"), 2)
    record = played(game, lambda table: table.phase is Phase.DEAL).record
    monkeypatch.setattr(reviews, "_PASSAGE", 999)
    whole = review_round(record, 0)
    monkeypatch.setattr(reviews, "_PASSAGE", 1)
    assert review_round(record, 0) == whole


def test_a_card_put_back_is_no_decision_and_the_costliest_comes_first():
    review = blunder(1)
    assert [each.step for each in review.decisions] == [2, 3]
    assert review.mistakes(0)[0].move == Discard(0, Card("JK"))
