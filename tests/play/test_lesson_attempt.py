import pytest

from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.players import Sorting
from fivecrowns.play.lessons.attempt import LessonAttempt
from fivecrowns.play.lessons.lessons import LESSONS, STUDENT
from fivecrowns.words.cards import label
from tests.seating import InstantWorker


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.hand)
def test_following_the_marks_passes_the_lesson(lesson):
    attempt = LessonAttempt(lesson, InstantWorker())
    seat = attempt.match.seats[STUDENT]
    while not attempt.marks():
        assert attempt.prompt() == "Barnaby plays first"
        attempt.match.play(attempt.match.computer_move())
    seat.sort(Sorting.ARRANGED)
    seat.draw(*attempt.marks())
    seat.sort(Sorting.ARRANGED)
    assert not attempt.has_passed
    seat.discard(*attempt.marks())
    assert (attempt.has_passed, attempt.note()[0], attempt.prompt()) == (True, "Well done!", "")


@pytest.mark.parametrize(
    ("number", "pile", "discard", "slip"),
    [
        (0, Pile.STOCK, "KD", "You used the draw pile, but your meld needed the 8♣ from the discard pile."),
        (1, Pile.DISCARD, "QS", "You took the K♦, which makes no meld. Use the draw pile instead."),
        (0, Pile.DISCARD, "8H", "You discarded the 8♥, which your meld needed. Keep it, and discard the K♦."),
        (3, Pile.DISCARD, "4C", "You discarded the 4♣, which your meld needed. Keep it, and discard the 9♦."),
    ],
)
def test_the_real_slip_is_named(number, pile, discard, slip):
    assert after(LESSONS[number], pile, Card(discard)).note() == ("Not quite", slip)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.hand)
def test_nobody_is_told_to_make_the_discard_that_they_made(lesson):
    (other,) = set(Pile) - {lesson.pile}
    heading, slip = after(lesson, other, lesson.spare).note()
    assert (heading, "draw pile" in slip, label(lesson.spare) in slip) == ("Not quite", True, False)


def after(lesson, pile, discard):
    attempt = LessonAttempt(lesson, InstantWorker())
    while not attempt.marks():
        attempt.match.play(attempt.match.computer_move())
    attempt.match.play(Draw(STUDENT, pile))
    attempt.match.play(Discard(STUDENT, discard))
    return attempt
