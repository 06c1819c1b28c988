import gc
import tracemalloc

import pytest
from msgspec.structs import replace

from fivecrowns.coach.margin import Play, margin
from fivecrowns.coach.review import review_game
from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile, PutBack
from fivecrowns.game.record import Game, rounds_of
from fivecrowns.game.reseating import Reseating
from fivecrowns.game.state import Phase
from tests.seating import played, prepared


def blunder(deal):
    game = prepared("8H 9H JK", top="QS", stock="KC", deal=deal)
    for move in (Draw(0, Pile.DISCARD), PutBack(0), Draw(0, Pile.STOCK), Discard(0, Card("JK"))):
        game = game.play(move)
    return review_game(game.record).rounds[0]


def test_grades_do_not_depend_on_cards_that_the_player_could_not_see():
    assert blunder(1).decisions == blunder(2).decisions


def dawdle(game, turns):
    """Returns the game after each action of a round in which nobody keeps a card."""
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
        gc.collect()  # Spare objects would be reused without being counted.
        tracemalloc.start()
        rounds_of(record)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    assert room(1000) < 5 * room(250)


def test_a_card_put_back_is_no_decision():
    review = blunder(1)
    assert [each.step for each in review.decisions] == [2, 3]
    assert review.mistakes(0)[-1].move == Discard(0, Card("JK"))


def discarding_wilds(rules, seats=2, deal=3):
    """Plays a game in which seat 0 always takes, and discards its cheapest wild or else its lowest card."""
    game = Game.new(rules, seats, deal)
    while (game := played(game, lambda t: t.phase is Phase.OVER or (t.in_play and not t.turn))).table.in_play:
        game = game.play(Draw(0, Pile.DISCARD))
        wild = game.table.wild
        game = game.play(Discard(0, min(game.state.hands[0], key=lambda c: (not c.is_wild(wild), c.rank))))
    return game


def test_under_a_cap_no_move_and_no_round_loses_more_than_it():
    review = review_game(discarding_wilds(Rules(last_round=2, cap=3)).record)
    lost = [each.grade.lost for each in review.mistakes(0)]
    assert lost == sorted(lost, reverse=True) and 0 < lost[0] <= 3
    assert review.points_lost(0) <= 6


def test_a_tiebreak_is_in_no_sum_and_nor_is_a_round_that_was_broken_off():
    tied = Game.new(Rules(last_round=1, tiebreak=True, cap=1, head_starts=(1, 0)), 2, 5)
    cut = played(Game.new(Rules(), 2, 3), lambda table: table.round == 2 and table.taken).ended_early()
    for game in played(tied, lambda table: table.phase is Phase.OVER), cut:
        review = review_game(game.record)
        assert len(review.rounds) > 1 and review.luck(0) == review.rounds[0].luck[0]


def test_moves_that_the_computer_made_for_a_person_are_not_theirs():
    game = prepared("8H 9H JK", top="QS", stock="KC").play(Draw(0, Pile.STOCK))
    slips = (play(Discard(0, Card("JK"))) for play in (game.play, game.play_for_person))
    own, minded = (played(slip, lambda table: table.scores) for slip in slips)
    for theirs in minded, own.taken_over(0):
        assert review_game(own.record).points_lost(0) > review_game(theirs.record).points_lost(0) + 5
        assert margin(review_game(theirs.record), theirs.table, 0).verdict is Play.NOT_ALL_THEIRS
    assert margin(review_game(own.record), own.table, 0).verdict is not Play.NOT_ALL_THEIRS


@pytest.mark.slow
def test_a_head_start_and_missed_rounds_are_neither_play_nor_luck():
    def over(game):
        return played(game, lambda table: table.phase is Phase.OVER)

    plain, helped = (over(Game.new(Rules(last_round=1, head_starts=each), 2, 3)) for each in ((), (70, 0)))
    level, ahead = (margin(review_game(game.record), game.table, 0) for game in (plain, helped))
    # The head start changes the chance of winning, and so a little of what each move costs.
    assert ahead == replace(level, lead=level.lead + 70, start=70, play=ahead.play)
    assert abs(ahead.play - level.play) <= 2

    late = over(
        played(Game.new(Rules(last_round=2), 2, 3), lambda table: table.scores).deal_round(
            Reseating(joining=1)
        )
    )
    split, (first, second) = margin(review_game(late.record), late.table, 2), late.table.scores
    assert split.rounds == 1
    assert split.lead - split.start == second.points[split.rival] - second.points[2]
    assert split.start == first.points[split.rival] - max(first.points[:2])


def test_going_out_is_no_mistake_even_by_discarding_a_wild():
    game = prepared("8H 9H 10H", stock="JK").play(Draw(0, Pile.STOCK)).play(Discard(0, Card("JK")))
    assert game.table.out == 0
    assert review_game(game.record).rounds[0].decisions[-1].grade.why is None
