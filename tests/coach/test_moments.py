import pytest

from fivecrowns.coach.grades import Grade, grade
from fivecrowns.coach.moments import moments
from fivecrowns.coach.review import Decision, Review, RoundReview
from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Draw, Pile
from tests.seating import prepared

DRAW, TAKE = Draw(0, Pile.STOCK), Draw(0, Pile.DISCARD)
REASON = grade(prepared("8H 9H KC", top="7H").state.view(0), DRAW).why


@pytest.mark.parametrize(
    ("points", "chosen"),
    [
        ([-9, 2, -3, 5, -8, 0], [-9, 5, -8]),
        ([1, 4, -2, 3], [4, -2, 3]),
        ([-1, -4, -2, -3], [-4, -2, -3]),
        ([0, 0], []),
    ],
)
def test_the_best_move_and_the_costliest_mistakes_come_in_the_order_of_play(points, chosen):
    grades = (
        Grade(-each, REASON) if each < 0 else Grade(0, None, DRAW if each else None, each) for each in points
    )
    decisions = tuple(Decision(0, at, TAKE, Card("7H"), each, at) for at, each in enumerate(grades))
    review = Review(Rules(), (RoundReview(decisions, ()),), frozenset(), (0,))
    assert ([points[each.at] for each in moments(review, 0)], moments(review, 1)) == (chosen, [])
    assert all(each.grade.why for each in moments(review, 0, helped=range(len(points))))


@pytest.mark.parametrize(("top", "resisted"), [("7H", DRAW), ("JK", None)])
def test_taking_a_card_that_melds_is_a_good_moment_but_taking_a_wild_is_obvious(top, resisted):
    assert grade(prepared("8H 9H KC", top=top).state.view(0), TAKE).resisted == resisted
