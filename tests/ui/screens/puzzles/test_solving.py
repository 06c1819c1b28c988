from datetime import date

import pytest

from fivecrowns.coach.puzzles import Ask
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Help
from fivecrowns.play.challenges.puzzles import solved, standing
from fivecrowns.words.challenges.hub import CHALLENGES
from fivecrowns.words.challenges.puzzles import LEVEL, NAMES, PRACTICE, PUZZLES, START
from fivecrowns.words.common import BACK
from tests.play.challenging import person
from tests.puzzling import answer, await_a_puzzle, discard_a_joker, open_puzzles
from tests.seating import EndlessWorker
from tests.stress.screens import clicking
from tests.ui.user import cards_shown, held


@pytest.fixture
def ann(user):
    user.drawing = False
    return person(user.app.store, "Ann")


def start(user, player, button):
    open_puzzles(user, player)
    user.click(button)
    return await_a_puzzle(user)


def go_on(user, right):
    answer(user, right)
    user.key("return")
    return await_a_puzzle(user)


def test_a_newcomer_solves_puzzles_and_goes_up_a_level(user, ann):
    clicking(CHALLENGES, PUZZLES)(user, 0)
    assert "Finish a game" in user.hears() and not user.find(PRACTICE)
    user.key("return")
    names = {await_a_puzzle(user).name, *(go_on(user, right=True).name for _ in range(3))}
    answer(user, right=True)
    assert len(names) == 4 and "You've reached level 2" in user.hears()
    user.key("escape")
    assert user.app.scene.controls[user.find(LEVEL(level=2))].chosen and " | 4 | " in user.hears()
    user.key("escape")
    assert "Level 2 · 4 solved" in user.reads()
    start(user, ann, START)
    answer(user, right=False)
    assert "some easier ones, from level 1" in user.hears()


@pytest.mark.parametrize("button", [NAMES[Ask.DISCARD], NAMES[Ask.PILE], NAMES[Ask.GO_OUT]])
def test_the_table_helps_only_after_the_answer_which_counts_once(user, ann, button):
    user.app.store.people.change(ann.person, help=Help.GUIDED)
    puzzle = start(user, *user.app.store.up_to_date([ann]), button)
    table, before = user.app.scene, user.hears()
    for key in "agh":
        user.key(key)
    assert user.hears() == before and not table.marked()
    assert not any(word in before for word in ("Arrange", "Go out", "score", "Book", "Run"))
    answer(user, right=False)
    said = user.hears()
    assert "Not this time." in said and ("go out:" if puzzle.ask is Ask.GO_OUT else "The best move") in said
    assert table.marked() or puzzle.ask is Ask.GO_OUT
    answer(user, right=True)
    assert table.match.table == puzzle.game.table
    assert [attempt.right for attempt in user.app.store.attempts.of(ann.person)] == [False]


def test_what_is_no_answer_is_refused_and_not_counted(user, ann):
    start(user, ann, NAMES[Ask.GO_OUT])
    user.drag(user.at(held(0)), user.at(Pile.DISCARD))
    assert "Answer with Yes or No." in user.hears()
    user.key("escape")
    start(user, ann, NAMES[Ask.DISCARD])
    user.key("d")
    assert user.app.scene.refusal and not user.app.store.attempts.of(ann.person)


def test_a_mistake_of_ones_own_comes_back_later_until_it_is_solved(user, ann):
    discard_a_joker(user.app.store, ann)
    open_puzzles(user, ann)
    assert "the same mistake twice" in user.hears()
    user.click(START)
    while "from your own game" not in (await_a_puzzle(user) and user.hears()):
        go_on(user, right=True)
    own, first_time = user.app.scene.match.puzzle, solved(user.app.store, ann.person)
    others = [go_on(user, right=False).name for _ in range(5)]
    assert own.name not in others and go_on(user, right=False) == own
    answer(user, right=True)
    assert "What you did in the game: Discarding a joker" in user.hears()
    user.key("return")
    later = [await_a_puzzle(user).name, *(go_on(user, right=False).name for _ in range(6))]
    assert own.name not in later and solved(user.app.store, ann.person) == first_time


def test_a_mistake_that_was_made_today_is_not_set_yet(user, ann):
    discard_a_joker(user.app.store, ann, day=date.today())
    start(user, ann, START)
    assert "from your own game" not in user.hears()


def test_a_chosen_level_is_kept_and_one_miss_does_not_leave_it(user, ann):
    open_puzzles(user, ann)
    user.clicks(LEVEL(level=3), NAMES[Ask.GO_OUT])
    assert await_a_puzzle(user).difficulty == go_on(user, right=False).difficulty == 3
    assert standing(user.app.store, ann.person).level == 3


def test_the_coach_names_the_commonest_mistake_and_offers_puzzles_on_it(user, ann):
    for deal in 1, 2:
        discard_a_joker(user.app.store, ann, deal)
    open_puzzles(user, ann)
    assert "most common mistake is missing a chance to go out. It has happened 2 times" in user.hears()
    user.click(PRACTICE)
    asked = [await_a_puzzle(user).ask, *(go_on(user, right=True).ask for _ in range(3))]
    assert asked == [Ask.DISCARD, Ask.GO_OUT, Ask.GO_OUT, Ask.DISCARD]


def test_the_page_answers_while_a_puzzle_is_looked_for(user, ann):
    open_puzzles(user, ann)
    user.app.worker = EndlessWorker()
    user.click(NAMES[Ask.PILE])
    user.wait(1)
    assert "Finding one…" in user.hears()
    user.click(BACK)
    assert len(user.app.scenes) == 1


def test_a_card_dragged_from_a_pile_is_an_answer_and_goes_back(user, ann):
    puzzle = start(user, ann, NAMES[Ask.PILE])
    user.grab(user.at(Pile.DISCARD))
    user.move(hand := user.at(held(1)))
    user.let_go(hand)
    user.wait(1)
    cards = user.app.scene.cards
    assert "What you chose" in user.hears()
    assert (sorted(cards_shown(user.app.scene)), cards.discards) == (
        sorted(puzzle.view.hand),
        puzzle.game.table.discards,
    )


def test_a_discard_by_keyboard_alone(user, ann):
    puzzle = start(user, ann, NAMES[Ask.DISCARD])
    right = next(move.card for move, verdict in puzzle.verdicts.items() if verdict.right)
    for key in *["right"] * (cards_shown(user.app.scene).index(right) + 1), "return":
        user.key(key)
    assert "That's right!" in user.hears()
    user.key("return")
    assert await_a_puzzle(user) != puzzle
