from msgspec.structs import replace

from fivecrowns.core.rules import Rules
from fivecrowns.game.highlights import Feat, highlights
from fivecrowns.game.record import Game, replay
from fivecrowns.game.reseating import Change, Reseating
from fivecrowns.game.state import Phase
from tests.game.positions import before_round
from tests.game.sheets import sheet_of
from tests.seating import played


def cards_in(game):
    return len(sum(game.state.hands, game.state.stock + game.table.discards))


def test_a_latecomer_is_dealt_in_on_the_highest_total():
    game = before_round(3, 3, totals=(12, 40, 7)).deal_round(Reseating(joining=1))
    assert (game.table.totals, len(game.state.hands[3])) == ((12, 40, 7, 40), 5)
    table = played(game, lambda table: len(table.scores) == 3).table
    assert table.totals[3] == 40 + table.scores[-1].points[3]


def test_the_number_of_sets_follows_the_seats_deal_by_deal():
    eight = before_round(2, 7).deal_round(Reseating(joining=1))
    seven = played(eight, lambda table: len(table.scores) == 2).deal_round(Reseating(leaving=(2,)))
    assert (cards_in(eight), cards_in(seven)) == (232, 116)


def test_whoever_drops_out_gets_no_cards_no_turn_and_no_deal_and_cannot_win():
    game = before_round(2, 3, Rules(last_round=4), totals=(300, 0, 400)).deal_round(Reseating(leaving=(1,)))
    assert not game.state.hands[1]
    table = played(game, lambda table: table.phase is Phase.OVER).table
    assert all(score.points[1] is None and score.dealer != 1 for score in table.scores[1:])
    assert (min(table.totals), table.leaders) == (0, (0,))


def test_a_game_finished_early_is_decided_by_the_completed_rounds():
    between = played(Game.new(Rules(tiebreak=True), 3, 2), lambda table: len(table.scores) == 2)
    ended = played(between, lambda table: table.round == 3 and table.laid).ended_early()
    assert (ended.table.phase, ended.table.totals) == (Phase.OVER, between.table.totals)
    assert replay(ended.record) == ended


def test_a_tie_in_a_game_finished_early_is_a_shared_win():
    table = before_round(2, 2, Rules(tiebreak=True), totals=(9, 9)).ended_early().table
    assert table.over and table.leaders == (0, 1)


def test_nobody_is_said_to_have_pulled_ahead_of_someone_who_went_to_bed():
    sheet = sheet_of((3, 0, 9), (4, 0, 9), (0, None, 9))
    sheet = replace(sheet, changes=(Change(2, 1, joins=False),))
    told = {(each.feat, each.seat) for each in highlights(sheet)}
    assert sheet.places == (1, 3, 2)
    assert not {feat for feat, _ in told} & {Feat.LED_THROUGHOUT, Feat.WON_AT_THE_LAST, Feat.TOOK_THE_LEAD}


def test_a_latecomer_is_not_praised_for_the_computers_rounds():
    sheet = sheet_of((0, 9), (0, 9), (0, 9), (5, 0))
    assert highlights(sheet)[0].feat is Feat.LED_THROUGHOUT
    sheet = replace(sheet, players=(replace(sheet.players[0], took_over=3), sheet.players[1]))
    assert {each.feat for each in highlights(sheet) if each.seat == 0} == {Feat.LITTLE_LEFT}
