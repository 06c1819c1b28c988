"""The game's last round is played for the win. A last turn is checked by playing out every possible end."""

import random
from collections import Counter
from statistics import fmean

import pytest
from msgspec.structs import replace

from fivecrowns.bots import casual, winning
from fivecrowns.bots.levels import choose
from fivecrowns.coach.grades import grade
from fivecrowns.coach.hints import hint
from fivecrowns.core.cards import without
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.players import Level
from fivecrowns.words.coach.reasons import advice
from tests.game.positions import before_round, playthrough, position, turn


def share_after(game, pile):
    """Returns the seat's share of the win after this draw and the best of all discards."""
    seat = game.table.turn
    drawn = game.play(Draw(seat, pile))
    ends = (drawn.play(Discard(seat, card)).table.leaders for card in set(drawn.state.hands[seat]))
    return max((seat in leaders) / len(leaders) for leaders in ends)


def by_brute_force(game):
    stock = Counter(game.state.stock)
    stacked = (replace(game.state, stock=(card, *without(game.state.stock, card))) for card in stock)
    drawing = fmean([share_after(replace(game, state=each), Pile.STOCK) for each in stacked], stock.values())
    return {Pile.STOCK: drawing, Pile.DISCARD: share_after(game, Pile.DISCARD)}


def very_last_turn(seed):
    chance = random.Random(seed)
    seats, round_ = chance.choice([2, 2, 3]), chance.randint(2, 4)
    head_starts = tuple(chance.choice([0, 0, 6]) for _ in range(seats))
    tiebreak = seed % 3 == 0
    rules = Rules(round_, cap=chance.choice([None, None, 12]), tiebreak=tiebreak, head_starts=head_starts)
    totals = tuple(chance.randint(0, 14) for _ in range(seats))
    start = before_round(round_, seats, rules, totals, deal=seed + 1)
    if tiebreak:  # Everyone is level after the last round, and their totals no longer count.
        level = before_round(round_ + 1, seats, rules, tuple(20 + each for each in head_starts), seed + 1)
        start = level if seed % 2 else start
    return next(game for game in playthrough(start, casual.choose) if len(game.table.laid) == seats - 1)


def test_the_last_pile_of_a_game_is_the_one_that_wins_most_and_then_the_one_that_scores_least(long):
    kinds = Counter()
    for seed in range(600 if long else 60):
        game = very_last_turn(seed)
        view, chances = game.state.view(game.table.turn), by_brute_force(game)
        by_points, move = choose(Level.STRONG, view), choose(Level.EXPERT, view)
        assert winning.by_pile(view) == pytest.approx(chances)
        assert chances[move.pile] == pytest.approx(max(chances.values()))
        assert move == by_points or chances[by_points.pile] < chances[move.pile]
        assert not grade(view, hint(view).move).why and chances[hint(view).move.pile] == chances[move.pile]
        kinds.update({"not by points": move != by_points, "tiebreak": game.table.tiebreak})
    assert min(kinds.values()) > 0


def ending(totals, rounds=2):
    """Seat 0 has gone out. Seat 1 scores 3 with the 3♣, and more on average with the draw pile."""
    return turn(position("JK JK 10T 10C", "9H 9S 9D KC", stock="3C", rules=Rules(rounds), totals=totals))


def test_the_hint_gives_up_points_when_only_a_gamble_can_win():
    safe, behind = (ending(totals).state.view(1) for totals in ((20, 10), (12, 10)))
    assert (hint(safe).move.pile, hint(behind).move.pile) == (Pile.DISCARD, Pile.STOCK)
    assert "To score low enough, hope for a wild or any 9." in advice(hint(behind).reason)
    assert grade(behind, Draw(1, Pile.DISCARD)).to_win and not grade(behind, Draw(1, Pile.STOCK)).why


def test_earlier_rounds_are_played_for_points():
    assert winning.by_pile(ending((12, 10), rounds=3).state.view(1)) is None


def test_a_rival_who_is_still_to_play_lowers_the_chance_only_while_they_can_catch_up():
    def chance_against(total):
        hands = "JK JK 10T 10C", "9H 9S 9D 6C", "KH QS 3D 7C"
        game = turn(position(*hands, stock="9C", rules=Rules(last_round=2), totals=(50, 10, total)))
        return winning.by_pile(game.state.view(1))[Pile.DISCARD]

    assert 0 < chance_against(0) < chance_against(9) < chance_against(10) < chance_against(11) == 1


def test_before_the_last_turn_a_leader_keeps_fewer_points_than_a_seat_that_must_go_out():
    def kept_with(totals):
        starts = (before_round(3, 2, Rules(3), totals, deal).deal_round() for deal in range(1, 80))
        hints = [hint(game.play(Draw(0, Pile.STOCK)).state.view(0)) for game in starts]
        return sum(each.reason.score for each in hints)

    assert kept_with((0, 12)) < kept_with((5, 0))
