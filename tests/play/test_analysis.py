import random

from msgspec.structs import replace

from fivecrowns.bots.casual import choose
from fivecrowns.coach.review import review_game
from fivecrowns.core.rules import Rules
from fivecrowns.game.record import Game
from fivecrowns.game.state import Phase
from fivecrowns.play.match import Match
from tests.seating import SpareThinker, prepared, seated


def step(match):
    if match.table.in_play:
        match.play(match.computer_move() or choose(match.seats[match.table.turn].view))
    else:
        match.deal_round()


def test_a_review_made_during_play_and_through_undoing_is_that_of_the_finished_game():
    match, chance = Match(seated(3), Game.new(Rules(last_round=3), 3, 5), SpareThinker()), random.Random(1)
    while match.table.phase is not Phase.OVER:
        step(match)
        for _ in range(chance.randrange(6)):
            match.analyse()
        while match.can_undo(0) and chance.random() < 0.3:
            match.undo(0)
    for _ in range(20):
        match.analyse()
    assert len(match.undone) > 2
    assert match.analysis.review == review_game(match.record)


def test_nothing_is_graded_while_a_computer_has_a_move_to_make():
    match = Match(seated(2), prepared("4H 9S QD", stock="7C"), SpareThinker())
    step(match)
    step(match)
    assert match.table.turn == 1
    assert [match.analyse() for _ in range(3)] == [False] * 3
    step(match)
    step(match)
    assert any(match.analyse() for _ in range(3))


def test_the_record_tells_a_stand_ins_moves_from_the_persons_own():
    match = Match(seated(2), prepared("4H 9S QD", stock="7C"), SpareThinker())
    ann, start = match.players[0], len(match.record.actions)
    step(match)
    match.change_player(0, replace(ann, away=True))
    step(match)
    assert match.record.minded == (start + 1,)
    match.change_player(0, ann)
    match.undo(0)
    step(match)
    assert match.record.minded == ()
