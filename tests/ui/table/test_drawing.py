"""The table is drawn correctly while things move, in spite of the shortcuts that keep frames quick."""

import pygame
import pytest

from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.match import Match
from fivecrowns.ui.screens.game.table import TableScene
from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.words.match.seat import GO_OUT
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE
from tests.seating import prepared, seated
from tests.ui.user import held


@pytest.mark.parametrize("event", [pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED])
def test_a_window_that_lost_its_pixels_is_painted_whole(user, event):
    user.hold("4H 9S QD")
    user.app.display.surface.fill("red")
    user.send(pygame.Event(event))
    assert not user.sees_a_stale_picture()


def test_a_drag_shows_the_same_picture_as_a_full_redraw(user):
    user.hold("4H 9S QD 5C")
    user.grab(user.at(held(0)))
    for place in (user.at(held(1)), (20, 20), (1000, 60), (900, 300), user.at(held(3))):
        user.move(place)
        assert not user.sees_a_stale_picture()


def drag_in_a_computers_turn(user, seats, size):
    user.resize(*size)
    table = user.hold("4H 9S QD", stock="5C", seats=seats)
    user.click(DRAW_PILE)
    user.drag(user.at(held(3)), user.at(DISCARD_PILE))
    user.grab(user.at(held(0)))
    user.move(user.at(held(2)))
    return table


@pytest.mark.parametrize(("seats", "size"), [(4, (1024, 640)), (14, (1024, 640)), (7, (1366, 768))])
@pytest.mark.slow
def test_the_others_moves_show_through_a_drag(user, seats, size):
    table = drag_in_a_computers_turn(user, seats, size)
    turns = set()
    while table.match.table.turn and user.app.scene is table:
        turns.add(table.match.table.turn)
        user.send(seconds=0.2)
        user.send()  # In a drag, a move shows in the frame after it is made.
        assert not user.sees_a_stale_picture()
    assert table.cards.fan.drag
    assert len(turns) == seats - 1


def test_a_drag_shows_the_melds_of_each_order(user):
    user.hold("KS 7H 8H 9H")
    user.grab(user.at(held(3)))
    user.move(user.at(held(2)))
    user.move((0, user.at(held(0))[1]))
    assert "Run" not in user.reads()
    user.move((1020, user.at(held(0))[1]))
    assert "Run" in user.reads()
    assert not user.sees_a_stale_picture()


def test_the_discard_pile_lights_up_under_a_dragged_card(user):
    user.hold("4H 9S QD", stock="5C")
    user.click(DRAW_PILE)
    user.grab(user.at(held(0)))
    user.move(user.at(held(2)))
    user.move(user.at(DISCARD_PILE))
    assert not user.sees_a_stale_picture()


def test_what_happens_by_itself_is_drawn_without_any_input(user):
    user.hold("4H 4S 4D", stock="9C")
    user.click(DRAW_PILE)
    user.click(GO_OUT)
    user.play_until(lambda: isinstance(user.app.scene, RoundResult))
    user.wait(3)
    assert not user.sees_a_stale_picture()


def test_portraits_that_a_busy_frame_put_off_follow_with_no_input(user):
    user.app.draw()
    user.app.go(
        TableScene(user.app, Flow(Match(seated(14), prepared("4H 9S QD", seats=14), user.app.worker)))
    )
    user.app.step([], 2)
    user.app.draw(deadline=0)
    first = pygame.image.tobytes(user.app.display.surface, "RGB")
    assert user.app.frame([], 0)
    while user.app.canvas.unfinished:
        assert user.app.frame([], 0)
    assert first != pygame.image.tobytes(user.app.display.surface, "RGB")
    assert not user.sees_a_stale_picture()
