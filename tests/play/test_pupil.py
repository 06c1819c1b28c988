import pytest

from fivecrowns.game.players import Sorting
from fivecrowns.play.lessons import LESSONS, PUPIL
from fivecrowns.play.pupil import Pupil
from tests.seating import InstantThinker


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.hand)
def test_following_the_marks_passes_the_lesson(lesson):
    pupil = Pupil(lesson, InstantThinker())
    seat = pupil.match.seats[PUPIL]
    while not pupil.marks():
        assert pupil.prompt() == "Watch Barnaby play first"
        pupil.match.play(pupil.match.computer_move())
    seat.draw(*pupil.marks())
    seat.sort(Sorting.ARRANGED)
    assert not pupil.has_passed
    seat.discard(*pupil.marks())
    assert (pupil.has_passed, pupil.note()[0], pupil.prompt()) == (True, "Well done!", "")
