import pickle
import random

import pytest

from fivecrowns.coach.grades import grade
from fivecrowns.coach.hints import hint
from fivecrowns.coach.reasons import Claim, Contrast, Reason
from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard
from fivecrowns.game.record import Game
from tests.seating import after_drawing, played


def test_a_grade_brings_its_reasons_back_from_another_process():
    graded = grade(after_drawing("8H 9H JK", "KC"), Discard(0, Card("JK")))
    assert pickle.loads(pickle.dumps(graded)).why == Contrast(
        Reason(Claim.THROW_GOES_OUT, Card("KC")), Reason(Claim.BAD_THROW_STAYS_IN, Card("JK"))
    )


def test_a_move_as_good_as_the_best_is_not_flagged():
    view = after_drawing("4H 4S KC", "KD", top="9T")
    assert [grade(view, Discard(0, Card(card))).why for card in ("KC", "KD")] == [None, None]


@pytest.mark.parametrize("seed", range(8))
def test_following_a_hint_is_never_flagged(seed):
    chance = random.Random(seed)
    rules = Rules(only_jokers=seed % 2 == 0, cap=chance.choice([None, 20]))
    game = played(
        Game.new(rules, chance.choice([2, 5, 9]), seed + 1), lambda t: t.round == seed + 1 and t.in_play
    )
    for _ in range(10):
        if game.table.in_play:
            view = game.state.view(game.table.turn)
            move = hint(view).move
            assert not grade(view, move).why
            game = game.play(move)
