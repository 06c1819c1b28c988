from itertools import count

import pytest

from fivecrowns.bots import evaluator
from fivecrowns.bots.levels import choose
from fivecrowns.coach.claims import Claim
from fivecrowns.coach.mistake_kinds import KIND_OF, MistakeKind, commonest
from fivecrowns.coach.plans import plan_for
from fivecrowns.coach.puzzle_search import LEVELS, Wish, look
from fivecrowns.coach.puzzles import Ask, right_moves, view_of
from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.core.solver import best_discard
from fivecrowns.game.actions import Discard, Pile
from fivecrowns.game.players import Level
from fivecrowns.game.record import Game
from fivecrowns.words.challenges.puzzles import going_out
from fivecrowns.words.coach.reasons import contrast
from tests.coach.checker import Checker
from tests.coach.facts import least
from tests.seating import after_drawing, played


def find(wish):
    return next(found[0] for tries in count() if (found := look(wish, tries)))


def some(ask, level, how_many):
    return [find(Wish(str(seed), level, ask)) for seed in range(how_many)]


def right_answers(puzzle):
    return [answer for answer, verdict in puzzle.verdicts.items() if verdict.right]


def test_a_seed_always_gives_the_same_puzzle_and_another_seed_another():
    assert find(Wish("a", 2)) == find(Wish("a", 2)) != find(Wish("b", 2))


@pytest.mark.parametrize("ask", [Ask.DISCARD, Ask.PILE])
def test_every_move_is_an_equal_or_well_clear_and_its_reason_is_true(ask, long):
    for puzzle in (
        each for level in LEVELS[: 6 if long else 3] for each in some(ask, level, 20 if long else 2)
    ):
        view = puzzle.view
        costs = evaluator.costs(view)
        exact = view.table.last_turn and view.must_discard
        assert puzzle.verdicts.keys() == costs.keys() and not all(v.right for v in puzzle.verdicts.values())
        for move, verdict in puzzle.verdicts.items():
            lost = costs[move] - min(costs.values())
            assert lost <= (0 if exact else 0.7) if verdict.right else lost >= (1 if exact else 2.09)
            assert puzzle.verdicts[verdict.why.better_move].right
            worse = verdict.why.worse.card if view.must_discard else None
            Checker(view, worse).check(" ".join(contrast(verdict.why)))


def test_a_position_with_a_move_between_right_and_wrong_is_no_puzzle():
    views = (
        view_of(played(Game.new(Rules(first_round=4), 2, deal), lambda table: table.phase.name == "DISCARD"))
        for deal in range(1, 30)
    )
    unclear = [
        view
        for view in views
        if any(0.8 < cost - min(costs) < 2 for costs in [evaluator.costs(view).values()] for cost in costs)
    ]
    assert unclear and not any(map(right_moves, unclear))


def test_equal_discards_are_all_right():
    view = after_drawing("9H 9C 9S", "9D")
    assert not right_moves(view)
    view = after_drawing("7H 8H 9H", "10H")
    assert set(right_moves(view)) == {Discard(0, Card("7H")), Discard(0, Card("10H"))}


def test_going_out_agrees_with_brute_force_and_is_yes_or_no():
    puzzles = some(Ask.GO_OUT, 2, 8)
    assert {right_answers(puzzle)[0] for puzzle in puzzles} == {True, False}
    for puzzle in puzzles:
        view, wild = puzzle.view, puzzle.view.table.wild
        can = not least(tuple(sorted(view.hand)), wild, 1)
        assert right_answers(puzzle) == [can]
        said = going_out(plan_for(view, best_discard(view.hand, wild)[0]))
        assert Checker(view).check(said) if can else said.startswith("Whatever you discard")


@pytest.mark.parametrize("ask", Ask)
def test_a_first_puzzle_takes_some_thought(ask):
    for puzzle in some(ask, 1, 4):
        hand, table = puzzle.view.hand, puzzle.view.table
        naturals = [card for card in hand if not card.is_wild(table.wild)]
        assert len(hand) - len(naturals) <= 1
        if ask is Ask.DISCARD:
            assert any(card.rank > right_answers(puzzle)[0].card.rank for card in naturals)
        elif ask is Ask.PILE:
            assert not table.top.is_wild(table.wild)
        else:
            assert len(hand) > 4


def test_either_pile_can_be_the_answer():
    assert {right_answers(puzzle)[0].pile for puzzle in some(Ask.PILE, 1, 6)} == set(Pile)


def test_a_higher_level_has_more_cards_and_fools_more_computers():
    def hardness(level):
        puzzle = find(Wish("a", level, Ask.DISCARD))
        fooled = sum(not puzzle.verdicts[choose(each, puzzle.view)].right for each in Level)
        return (len(puzzle.view.hand) - 3) // 3, min(fooled, 2), puzzle.difficulty

    assert [hardness(level) for level in (1, 3, 5)] == [(0, 0, 1), (1, 1, 3), (2, 2, 5)]


@pytest.mark.parametrize("kind", ["LOSING_A_WILD", "KEEPING_POINTS", "DISCARDING_A_KEEPER"])
def test_a_puzzle_on_a_kind_of_discard_gives_the_chance_to_make_it(kind):
    for seed in "ab":
        verdicts = find(Wish(seed, 2, MistakeKind[kind])).verdicts.values()
        assert kind in {KIND_OF[verdict.why.worse.claim.name].name for verdict in verdicts}


def test_every_claim_against_a_move_has_a_kind_and_once_is_no_habit():
    assert KIND_OF.keys() == {claim.name for claim in Claim if claim.name.startswith("BAD_")}
    made = ["BAD_DISCARD_LOSES_WILD", "BAD_DISCARD_SPLITS_PAIR", "BAD_DISCARD_FEWER_CHANCES"]
    assert (commonest(made), commonest(made[:2])) == ((MistakeKind.DISCARDING_A_KEEPER, 2), None)
