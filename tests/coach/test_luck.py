from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from fivecrowns.coach.luck import Luck, luck_of_deal, luck_of_draw, luck_of_upcard
from fivecrowns.coach.margin import Margin, Play, margin
from fivecrowns.coach.review import review_game
from fivecrowns.core.rules import Rules
from fivecrowns.game.record import Game
from fivecrowns.game.state import Phase
from tests.seating import played, prepared


def test_luck_averages_zero_over_every_card_that_could_have_been_drawn():
    state = prepared("8H 9H KC 5D").state
    turned = (replace(state, stock=state.stock[at:] + state.stock[:at]) for at in range(len(state.stock)))
    total = sum(map(luck_of_draw, turned), Luck())
    assert total.draws == pytest.approx(0, abs=1e-6)
    assert total.wilds == sum(card.is_wild(state.table.wild) for card in state.stock)


def test_a_joker_is_a_lucky_draw_and_a_stray_king_is_not():
    joker, king = (luck_of_draw(prepared("4H 5H 9C", top="QS", stock=card).state) for card in ("JK", "KD"))
    assert joker.draws > 0 > king.draws
    assert (joker.wilds, king.wilds) == (1, 0)


def test_wilds_dealt_are_counted():
    assert luck_of_deal(prepared("JK 3S 9C").state)[0].wilds == 2


def test_luck_averages_zero_over_every_card_that_could_have_been_turned_up():
    state = prepared("8H 9H KC 5D").state
    cards = (*state.table.discards, *state.stock)
    turned = (
        replace(state, table=replace(state.table, discards=(card,)), stock=cards[:at] + cards[at + 1 :])
        for at, card in enumerate(cards)
    )
    lucks = [luck_of_upcard(each).upcards for each in turned]
    assert sum(lucks) == pytest.approx(0, abs=1e-6) and max(lucks) > 5


def test_the_luck_of_the_deals_averages_zero():
    deals = (Game.new(Rules(), 14, deal).deal_round().state for deal in range(1, 31))
    means = [fmean(each.deals for each in luck_of_deal(state)) for state in deals]
    assert abs(fmean(means)) < 3 * stdev(means) / len(means) ** 0.5 < 2


def test_a_hand_that_melds_is_a_lucky_deal_and_three_stray_courts_are_not():
    good, bad = (luck_of_deal(prepared(hand).state)[0].deals for hand in ("7H 8H 9H", "KH QS JD"))
    assert good > 5 and bad < -5


@pytest.mark.slow
def test_play_and_luck_explain_most_of_the_margins():
    games = (Game.new(Rules(last_round=2), 3, deal) for deal in range(1, 13))
    over = (played(game, lambda table: table.phase is Phase.OVER) for game in games)
    reviews = ((review_game(game.record), game.table) for game in over)
    margins = [margin(review, table, seat) for review, table in reviews for seat in range(3)]
    assert sum(each.rest**2 for each in margins) < 0.4 * sum(each.lead**2 for each in margins)


@pytest.mark.parametrize(
    ("play", "verdict"),
    [(3, Play.BETTER), (2, Play.AS_WELL), (-2, Play.AS_WELL), (-16, Play.NEARLY_AS_WELL), (-17, Play.WORSE)],
)
def test_the_verdict_on_a_full_game(play, verdict):
    assert Margin(0, 1, lead=0, play=play, deals=0, draws=0, upcards=0, rounds=11).verdict is verdict
