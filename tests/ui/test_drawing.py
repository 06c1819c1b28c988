"""The short cuts that keep frames quick, and the table's flourishes."""

from functools import partial
from unittest.mock import Mock, patch

import pygame
import pytest

from fivecrowns.core.cards import Card
from fivecrowns.storage.settings import Settings
from fivecrowns.ui.art import cards
from fivecrowns.ui.art.inlay import inlaid_felt
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.motion.sprite import lying_on
from fivecrowns.ui.scenes.round_result import RoundResult
from fivecrowns.ui.table import hand_controls
from fivecrowns.ui.text.typeset import Style, fitted


def test_the_cache_keeps_all_that_is_on_view_and_then_lets_it_go():
    canvas = Canvas(pygame.Surface((1024, 640)), Settings())
    paint = Mock(side_effect=lambda _: pygame.Surface((1024, 640), depth=8))

    def frame(pictures):
        for number in pictures:
            canvas.picture(paint, number)
        canvas.end_frame()

    for _ in range(3):
        frame(range(10))
    assert paint.call_count == 10
    frame([9])
    frame([0])
    assert paint.call_count == 11


def test_a_part_is_drawn_only_when_it_changes_and_its_pictures_are_kept():
    canvas = Canvas(pygame.Surface((1024, 640)), Settings())
    paint = Mock(side_effect=lambda _: pygame.Surface((1024, 640)))
    draw = Mock(side_effect=lambda: canvas.art(paint, canvas.rect))
    for number, content in enumerate("aaaaaaaab"):
        canvas.part("seat", content, draw)
        canvas.picture(lambda _: pygame.Surface((2048, 1280), depth=8), number)  # fills the cache
        canvas.end_frame()
    assert (draw.call_count, paint.call_count) == (2, 1)


@pytest.mark.parametrize(("can_wait", "by_frame"), [(False, [3, 3, 3]), (True, [1, 2, 3])])
def test_changes_that_can_wait_are_painted_one_to_a_frame(can_wait, by_frame):
    canvas = Canvas(pygame.Surface((1024, 640)), Settings())
    paint = Mock(side_effect=lambda *_: pygame.Surface((10, 10)))

    def frame(content):
        for seat in range(3):
            canvas.part(seat, content, partial(canvas.art, paint, canvas.rect, seat, content), can_wait)
        canvas.end_frame()
        return paint.call_count

    assert frame("new") == 3
    paint.reset_mock()
    assert [frame("changed") for _ in range(3)] == by_frame


def test_a_discarded_picture_card_is_ready_after_a_moment_of_rest(user):
    table = user.hold("4H 9S 5D")
    user.wait(3)
    canvas = user.app.canvas
    for number in range(10):
        canvas.picture(lambda _: pygame.Surface((1024, 640)), number)  # fills the cache
        canvas.end_frame()
    with patch.object(cards, "face", wraps=cards.face) as paint:
        for card in "QD", "KS", "JK", "7C":
            canvas.card(Card(card), lying_on(table.cloth.layout.discard), table.match.table.wild)
    assert [call.args[0] for call in paint.call_args_list] == ["7C"]


@pytest.mark.parametrize("event", [pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED])
def test_a_window_that_lost_its_pixels_is_painted_whole(user, event):
    user.hold("4H 9S QD")
    user.app.display.surface.fill("red")
    user.send(pygame.Event(event))
    assert not user.sees_a_stale_picture()


def test_a_drag_shows_the_same_picture_as_a_full_redraw(user):
    user.hold("4H 9S QD 5C")
    user.grab(user.at("Card 0"))
    for place in (user.at("Card 1"), (20, 20), (1000, 60), (900, 300), user.at("Card 3")):
        user.move(place)
        assert not user.sees_a_stale_picture()


def drag_in_a_computers_turn(user, seats, size):
    user.resize(*size)
    table = user.hold("4H 9S QD", stock="5C", seats=seats)
    user.click("Draw pile")
    user.drag(user.at("Card 3"), user.at("Discard pile"))
    user.grab(user.at("Card 0"))
    user.move(user.at("Card 2"))
    return table


@pytest.mark.parametrize(("seats", "size"), [(4, (1024, 640)), (14, (1024, 640)), (7, (1366, 768))])
def test_the_others_moves_show_through_a_drag(user, seats, size):
    table = drag_in_a_computers_turn(user, seats, size)
    turns = set()
    while table.match.table.turn and user.app.scene is table:
        turns.add(table.match.table.turn)
        user.send(seconds=0.2)
        assert not user.sees_a_stale_picture()
    assert table.cloth.hand.drag
    assert len(turns) == seats - 1


def test_a_drag_never_has_the_felt_painted_again(user):
    with patch("fivecrowns.ui.table.furniture.inlaid_felt", wraps=inlaid_felt) as paint:
        drag_in_a_computers_turn(user, 4, (1024, 640))
        paint.reset_mock()
        for number in range(10):
            user.app.canvas.picture(lambda _: pygame.Surface((1024, 640)), number)  # fills the cache
            user.send(seconds=0.2)
        user.let_go(user.at("Card 2"))
    assert not paint.called


def test_the_hand_is_built_once_a_frame_however_much_happens(user):
    table = drag_in_a_computers_turn(user, 4, (1024, 640))
    sweep = [user.mouse(pygame.MOUSEMOTION, user.at(f"Card {place}")) for place in (0, 2, 1)]
    with patch.object(hand_controls, "cards", wraps=hand_controls.cards) as build:
        for _ in range(12):
            build.reset_mock()
            user.send(*sweep, seconds=0.2)
            assert build.call_count == 1
    assert table.match.table.turn > 1


def test_a_drag_shows_the_melds_and_leftover_of_each_order_and_leaves_the_seats_alone(user):
    table = user.hold("KS 7H 8H 9H")
    user.grab(user.at("Card 3"))
    user.move(user.at("Card 2"))
    with patch.object(table, "build", wraps=table.build) as build:
        user.move((0, user.at("Card 0")[1]))
        assert "Leftover: 37" in user.reads()
        user.move((1020, user.at("Card 0")[1]))
        assert "Leftover: 13" in user.reads()
    assert not build.called
    assert not user.sees_a_stale_picture()


def test_the_discard_pile_lights_up_under_a_dragged_card(user):
    user.hold("4H 9S QD", stock="5C")
    user.click("Draw pile")
    user.grab(user.at("Card 0"))
    user.move(user.at("Card 2"))
    user.move(user.at("Discard pile"))
    assert not user.sees_a_stale_picture()


def test_going_out_is_announced_for_a_moment(user):
    user.hold("4H 4S 4D", stock="9C")
    user.click("Draw pile")
    user.click("Go out")
    assert "Ann goes out!" in user.reads()
    user.wait(2)
    assert "goes out!" not in user.reads()


def test_what_happens_by_itself_is_drawn_without_any_input(user):
    user.hold("4H 4S 4D", stock="9C")
    user.click("Draw pile")
    user.click("Go out")
    user.play_until(lambda: isinstance(user.app.scene, RoundResult))
    user.wait(3)
    assert not user.sees_a_stale_picture()


@pytest.mark.parametrize("name", ["Wolfeschlegelsteinhausen", "Auntie Marguerite-Louise"])
def test_a_long_name_is_broken_rather_than_cut(user, name):
    lines, _ = fitted(name, Style(wrap=True), (84, 34), range(14, 11, -1))
    assert len(lines) == 2
    assert [*filter(str.isalpha, "".join(lines))] == [*filter(str.isalpha, name)]
