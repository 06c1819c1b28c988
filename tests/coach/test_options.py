"""Every discard's figures are what a player would count, and the coach's sentence uses the same ones."""

import pytest

from fivecrowns.bots import evaluator
from fivecrowns.coach.claims import Claim
from fivecrowns.coach.hints import hint
from fivecrowns.coach.reasons import compare
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.words.coach.reasons import advice
from tests.coach.facts import Facts, less
from tests.game.positions import before_round, position


def after_a_draw(deal, round_=4):
    return before_round(round_, 3, deal=deal).deal_round().play(Draw(0, Pile.STOCK)).state.view(0)


@pytest.mark.parametrize("deal", range(1, 5))
def test_each_discard_is_ranked_with_its_score_and_its_outs(deal):
    view = after_a_draw(deal)
    advised, facts, costs = hint(view), Facts(view), evaluator.costs(view)
    assert set(advised.options) == set(view.hand) and next(iter(advised.options)) == advised.move.card
    for card, option in advised.options.items():
        kept = less(facts.hand, card)
        outs = sum(copies for each, copies in facts.drawable.items() if not facts.points_with(each, kept))
        assert (option.score, option.outs) == (facts.score(kept), outs)
        assert option.cost == costs[Discard(0, card)] - costs[advised.move]
    assert [each.cost for each in advised.options.values()] == sorted(
        o.cost for o in advised.options.values()
    )


def test_a_discard_that_gives_up_points_says_what_they_buy():
    told = 0
    for view in map(after_a_draw, range(1, 60)):
        advised = hint(view)
        lowest = min(advised.options.values(), key=lambda option: option.score)
        dearest = max(advised.options.values(), key=lambda option: option.score)
        if advised.reason.claim is Claim.DISCARD_MORE_OUTS:
            outs = (advised.options[card].outs for card in (advised.move.card, advised.reason.other))
            assert advised.reason.figures == tuple(outs)
        if lowest.score < advised.reason.score < dearest.score:
            why, told = compare(view, advised.move, Discard(0, dearest.card)), told + 1
            assert "scores only" not in advice(why.better) or "cards to hope for from" in advice(why.better)
    assert told


def test_a_card_that_saves_points_only_for_a_wild_is_said_to():
    game = position("JK 5H 9S", "4D 8S JC", up="KD")
    assert advice(hint(game.state.view(0)).reason).startswith(
        "Use the draw pile: the K♦ saves points only if you give up a wild."
    )
