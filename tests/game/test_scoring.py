from fivecrowns.core.rules import Rules
from fivecrowns.game.events import GameEnded
from fivecrowns.game.state import Phase
from tests.game.positions import position, stacked, turns

COMPLETE_SIX, OTHER_COMPLETE_SIX = "4C 4D 4H 9S 9C 6T", "5C 5D 5H KS KC KT"


def first_round(*hands, **rules):
    return turns(position(*hands, rules=Rules(**rules)), len(hands))


def tie(**rules):
    """Seats 0 and 2 tie in a game of one round."""
    return first_round("7C 7D 7H", "4C 8D QH", "9C 9D 9H", last_round=1, **rules)


def test_leftover_points_of_the_best_arrangement_add_to_the_total():
    game = position("4C 4D 4H 4S 4T 5C 5D 5H", "KS 9H KD QT KH 6C KC 3D", totals=(10, 35))
    assert turns(game, 2).table.totals == (10, 35 + 9 + 12 + 6 + 3)


def test_nobody_adds_to_another_players_melds():
    assert first_round("7C 7D 7H", "7S 10C KD").table.totals == (0, 30)


def test_a_leftover_wild_costs_twenty_and_a_joker_fifty():
    assert first_round("7C 7D 7H", "9H QS 3C", "QT KC JK").table.totals == (0, 41, 75)


def test_a_short_game_ends_after_its_chosen_round_and_the_lowest_total_wins():
    game = position("7C 7D 7H 7S", "3C 6D 9H QS", rules=Rules(last_round=2), totals=(31, 0))
    game = turns(game, 2)
    assert (game.table.phase, game.table.totals) == (Phase.OVER, (31, 30))
    assert game.events[-1] == GameEnded((1,))


def test_with_only_jokers_wild_the_rounds_rank_melds_and_scores_as_ordinary_cards():
    assert first_round("3C 4C JK", "9H 9S 3C", only_jokers=True).table.totals == (0, 21)


def test_a_scoring_cap_limits_each_players_round():
    assert first_round("7C 7D 7H", "QT KC JK", "4C 8D QH", cap=25).table.totals == (0, 25, 24)


def test_a_tie_is_a_shared_win():
    assert tie().events[-1] == GameEnded((0, 2))


def test_there_is_no_tiebreak_without_a_tie():
    assert first_round("7C 7D 7H", "4C 8D QH", last_round=1, tiebreak=True).table.phase is Phase.OVER


def test_the_tied_players_alone_play_six_cards_with_sixes_wild():
    game = tie(tiebreak=True).deal_round()
    assert [len(hand) for hand in game.state.hands] == [6, 0, 6]
    assert (game.table.wild, game.table.tiebreak) == (6, True)


def test_a_tiebreak_picks_the_winner_and_leaves_the_totals():
    game = turns(stacked(tie(tiebreak=True), COMPLETE_SIX, "3C 5S 7D 9T JC KS"), 2)
    assert game.table.scores[-1].points == (48, None, 0)
    assert (game.events[-1], game.table.totals) == (GameEnded((2,)), (0, 24, 0))


def test_a_tied_tiebreak_is_played_again_by_those_still_tied():
    game = first_round("7C 7D 7H", "8C 8D 8H", "9C 9D 9H", last_round=1, tiebreak=True)
    game = turns(stacked(game, COMPLETE_SIX, OTHER_COMPLETE_SIX, "3C 5S 7D 9T JC QS"), 3).deal_round()
    assert [len(hand) for hand in game.state.hands] == [0, 6, 6]


def test_the_other_house_rules_hold_in_a_tiebreak():
    game = tie(tiebreak=True, only_jokers=True, cap=10)
    game = turns(stacked(game, OTHER_COMPLETE_SIX, COMPLETE_SIX), 2)
    assert game.table.scores[-1].points == (10, None, 0)
