"""The weights are trained in C and used in Python, so the two must see and choose alike."""

import os
import shutil
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import pytest

from fivecrowns.bots import evaluator, strong
from fivecrowns.bots.appraisal import Appraisal
from fivecrowns.bots.features import Situation, rivals_of
from fivecrowns.bots.network import OWN_INPUTS, TABLE_INPUTS, WEIGHTS
from fivecrowns.bots.prospects import WILD, place_of, shortlist
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Pile
from tests.game.positions import before_round, playthrough

HERE = Path(__file__).parent
TWIN = HERE.parents[1] / "build/training"

REQUIRED = os.environ.get("CI") and sys.platform == "linux"
pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not (REQUIRED or shutil.which("cc")), reason="needs a C compiler for Unix"
)


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    program = tmp_path_factory.mktemp("twin") / "probe"
    subprocess.run(["cc", "-iquote", TWIN, HERE / "twin_probe.c", "-o", program, "-lm"], check=True)
    return program


def in_c(probe, games):
    """Returns the figures of each decision, by name."""
    table = games[0].table
    numbers = [table.seats, table.hand_size, int(table.rules.only_jokers), table.rules.cap or 0]
    cards = [*(card for lap in zip(*games[0].state.hands, strict=True) for card in lap), table.top]
    numbers += [place_of(card, table.wild) for card in cards]
    for before, after in zip(games[:-1:2], games[2::2], strict=True):
        turn, drawn = after.table.history[-1], before.state.stock[0]
        numbers += [int(bool(turn.took)), place_of(drawn, table.wild), place_of(turn.discard, table.wild)]
    printed = subprocess.check_output([probe, WEIGHTS], input=" ".join(map(str, numbers)), text=True)
    decisions = [[line.split("\t") for line in lines.splitlines()] for lines in printed.split("\n\n")[:-1]]
    return [{name: float(value) for name, value in lines} for lines in decisions]


def in_python(view):
    appraisal, wild = Appraisal(view), view.table.wild
    if view.must_discard:
        costs = {f"discarding {place}": appraisal.discarding(place) for place in shortlist(appraisal.hand)}
        return costs | {"strong discards": place_of(strong.choose(view).card, wild)}
    now, top = Situation(view, rivals_of(view), appraisal.copies), place_of(view.table.top, wild)
    table, hand, discard = now.table_inputs(), now.hand_inputs(*appraisal.hand), now.discard_inputs(top)
    assert len(table) == TABLE_INPUTS and {len(hand), len(discard)} <= {1, OWN_INPUTS}
    return {
        **table,
        **hand,
        **discard,
        "holding": appraisal.holding(),
        "taking": appraisal.taking(top),
        "drawing a wild": appraisal.drawing(WILD),
        "mean draw": appraisal._mean_draw(),
        "expert takes": appraisal.takes(top),
        "strong takes": strong.choose(view).pile is Pile.DISCARD,
    }


@pytest.mark.parametrize(
    ("seats", "round_", "rules"),
    [
        (2, 1, Rules()),
        (2, 11, Rules()),
        (3, 6, Rules()),
        (4, 9, Rules(cap=8)),
        (3, 4, Rules(only_jokers=True)),
        (2, 8, Rules(only_jokers=True, cap=25)),
        (9, 7, Rules()),
    ],
)
@pytest.mark.slow
def test_the_twin_has_the_same_inputs_costs_and_moves(probe, seats, round_, rules):
    start = before_round(round_, seats, rules, deal=4).deal_round()
    games = [start, *takewhile(lambda game: not game.table.laid, playthrough(start, evaluator.cheapest))][:-1]
    assert len(games) > 2
    for game, theirs in zip(games[:-1], in_c(probe, games), strict=True):
        ours = {name: float(value) for name, value in in_python(game.state.view(game.table.turn)).items()}
        assert theirs == pytest.approx(ours, abs=0.001)
        assert list(theirs) == list(ours)
