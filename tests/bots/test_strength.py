"""The best levels' moves are pinned. After a new training, measure the expert and pin them again."""

from functools import partial
from itertools import pairwise, takewhile
from statistics import fmean

import pytest

from fivecrowns.bots.appraisal import Appraisal
from fivecrowns.bots.arena import deal_number, play_deal
from fivecrowns.bots.levels import choose
from fivecrowns.game.players import Level
from tests.game.positions import before_round, playthrough, position

# Each turn's discard is listed by level, seats and round. A + means that the turn began by taking one.
PINNED = {
    (Level.STRONG, 2, 3): "QD +8T +3C",
    (Level.STRONG, 2, 11): "+JS 10H QT 6S +3D",
    (Level.STRONG, 3, 5): "+JC JH +8H JD",
    (Level.STRONG, 3, 8): "6T JH QH 3T 8S",
    (Level.STRONG, 4, 7): "+JH JD +8H +JT 8S +KT +6T QS 3C +6D +3T",
    (Level.STRONG, 4, 10): "+KD 10H +7D +KC 9H +8H +3D +10C +7S",
    (Level.EXPERT, 2, 3): "3C 4D QD",
    (Level.EXPERT, 2, 11): "+3D +7D",
    (Level.EXPERT, 3, 5): "+JC JH +JT JD",
    (Level.EXPERT, 3, 8): "6T JH QH 3T 8S",
    (Level.EXPERT, 4, 7): "+8S +KT +8H +JT +5H +6D 6T 7S KC 4C 10D JC",
    (Level.EXPERT, 4, 10): "+9H +10H +7D +10C +KD 7T 8S +KC 7S 8H 6C +3S JS",
}


def moves(level, seats, round_):
    start = before_round(round_, seats, deal=round_).deal_round()
    *_, game = takewhile(lambda game: game.table.in_play, playthrough(start, partial(choose, level)))
    return " ".join("+" * bool(turn.took) + turn.discard for turn in game.table.history)


@pytest.mark.parametrize(("level", "seats", "round_"), PINNED)
def test_a_round_is_played_as_it_was_when_the_level_was_measured(level, seats, round_):
    assert moves(level, seats, round_) == PINNED[level, seats, round_]


def test_the_networks_estimate_what_they_did_when_the_expert_was_measured():
    game = position("4C 6C 9T KT KH", "QS JS 3H 3C 7D", "5D 5S 8H 10C JD", up="9H")
    appraisal = Appraisal(game.state.view(0))
    assert (appraisal.holding(), appraisal.taking(0)) == pytest.approx((3.54, 4.49), abs=0.01)


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(Level)))
@pytest.mark.slow
def test_each_level_leads_the_one_below(weaker, stronger):
    # These are too few deals to measure a lead, but a level that plays as the one below has exactly none.
    assert fmean(play_deal(stronger, weaker, 2, deal_number("ranking", index)).lead for index in range(3)) > 0
