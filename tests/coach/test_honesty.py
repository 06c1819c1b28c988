"""Over seeded positions under every house rule, all that the coach says is true and argues for the move."""

import random
from collections import Counter
from itertools import chain

import pytest

from fivecrowns.bots import evaluator
from fivecrowns.coach.hints import hint_in_order
from fivecrowns.coach.reasons import compare
from fivecrowns.core.cards import ONE_SET
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.words.coach.reasons import advice, contrast
from tests.coach.checker import CHECKS, Checker
from tests.coach.facts import is_meld, least, less
from tests.core.brute_force import cost, scores
from tests.game.positions import before_round

# These give no reason, or only the evaluator's word.
UNARGUED = (
    "Take CARD.",
    "Discard CARD: your hand then scores NUMBER.",
    "Discard CARD, not CARD: in hands like this one, that saves about NUMBER points?.",
)


def a_round(seed, long):
    """Yields the game before each move, with its hint. Most moves follow the hint."""
    chance = random.Random(seed)
    rules = Rules(only_jokers=chance.random() < 0.3, cap=chance.choice([None, None, 10, 25]))
    round_ = chance.choice(range(1, 11) if long else range(1, 8))
    game = before_round(round_, chance.choice([2, 2, 3, 4, 7, 9]), rules, deal=seed + 1).deal_round()
    while game.table.in_play:
        view = game.state.view(game.table.turn)
        yield game, (hint := hint_in_order(view))
        game = game.play(hint.move if chance.random() < 0.85 else chance.choice([*evaluator.costs(view)]))


def check_hint(game, hint):
    view = game.state.view(game.table.turn)
    read, plan, wild = Checker(view), hint.plan, view.table.wild
    kinds = read.check(advice(hint.reason))
    if read.took or read.drew:
        assert hint.move == Draw(view.seat, Pile.DISCARD if read.took else Pile.STOCK)
    if read.took or view.must_discard:
        assert (plan.discard, sorted(plan.kept)) == (read.discarded, sorted(read.kept))
    if hint.move == Draw(view.seat, Pile.DISCARD):
        assert hint_in_order(game.play(hint.move).state.view(view.seat)).move.card == plan.discard != read.top
    melds = [meld.cards for meld in plan.melds]
    assert all(is_meld(meld, wild) for meld in melds)
    assert cost(less(plan.kept, *chain(*melds)), wild) == least(tuple(sorted(plan.kept)), wild)
    assert less(plan.kept, *hint.reason.partners) is not None
    return kinds


def check_contrast(view, chance):
    costs = evaluator.costs(view)
    best = min(costs, key=costs.get)
    dearer = sorted((move for move in costs if costs[move] > costs[best] + evaluator.NOISE), key=costs.get)
    if not dearer:
        return set()
    worse = chance.choice([dearer[0], chance.choice(dearer)])
    read = Checker(view, worse.card if isinstance(worse, Discard) else None)
    kinds = read.check(" ".join(contrast(compare(view, best, worse))))
    if isinstance(best, Discard):
        assert read.discarded == best.card
    else:
        assert not (read.drew if best.pile is Pile.DISCARD else read.took)
    return kinds


@pytest.mark.slow
def test_every_sentence_is_true_and_argues_for_its_move(long):
    in_hints, in_contrasts, positions = Counter(), Counter(), 0
    for seed in range(100 if long else 7):
        chance = random.Random(seed)
        for game, hint in a_round(seed, long):
            in_hints.update(check_hint(game, hint))
            in_contrasts.update(check_contrast(game.state.view(game.table.turn), chance))
            positions += 1
    print(positions, "positions", *(f"\n{in_hints[k]:5} {in_contrasts[k]:5} {k}" for k in CHECKS))
    assert sum(in_hints[kind] for kind in UNARGUED) < positions / 25
    assert len(in_hints | in_contrasts) >= len(CHECKS) - (4 if long else 25)


def test_the_two_brute_forces_agree():
    chance = random.Random(1)
    for _ in range(60):
        hand = tuple(chance.sample([card for card in ONE_SET if card.rank < 8], chance.randint(4, 9)))
        assert (least(hand, 5), least(hand, 5, 1)) == scores(hand, 5)
