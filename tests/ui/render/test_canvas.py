"""The canvas's shortcuts are judged by the pictures that they give."""

import math
import threading
import time

import pygame
import pytest

from fivecrowns.core.cards import parse_cards
from fivecrowns.storage.settings import Settings
from fivecrowns.ui.art import cards
from fivecrowns.ui.art.shapes import rounded_box
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.sprite import Pose
from fivecrowns.ui.render.canvas import Canvas

WINDOW = 1024, 640


def swatch(color, size=WINDOW):
    image = pygame.Surface(size)
    image.fill(color)
    return image


def test_the_cache_keeps_what_is_on_view_or_prepared_and_lets_the_rest_go():
    canvas = Canvas(pygame.Surface(WINDOW), Settings())
    while not canvas.prepare([(swatch, "blue")]):
        pass
    prepared, unused, shown = (canvas.picture(swatch, color) for color in ("blue", "green", "white"))
    for shade in range(10):
        canvas.part("felt", None, lambda: canvas.place(shown, canvas.rect.center))
        canvas.picture(swatch, (shade, 0, 0))
        canvas.end_frame()
    assert canvas.picture(swatch, "white") is shown
    assert canvas.picture(swatch, "blue") is prepared
    assert canvas.picture(swatch, "green") is not unused


def test_a_picture_that_is_prepared_while_frames_are_drawn_is_painted_once():
    canvas, may_finish, painted = Canvas(pygame.Surface(WINDOW), Settings()), threading.Event(), []

    def slow():
        painted.append(may_finish.wait(10))
        return swatch("blue")

    for _ in range(5):
        assert not canvas.prepare([(slow,)])
        time.sleep(0.005)  # The other thread starts meanwhile.
        canvas.end_frame()
    may_finish.set()
    while not canvas.prepare([(slow,)]):
        pass
    assert painted == [True]


def test_the_cache_lets_a_large_picture_go_before_a_small_one():
    canvas = Canvas(pygame.Surface(WINDOW), Settings())
    small = canvas.picture(swatch, "green", (20, 20))
    for shade in range(10):
        canvas.picture(swatch, (shade, 0, 0))
        canvas.end_frame()
    assert canvas.picture(swatch, "green", (20, 20)) is small


def test_the_cache_keeps_a_slow_backdrop_while_another_shows():
    canvas, painted = Canvas(pygame.Surface(WINDOW), Settings()), []

    def backdrop(colors, size, color):
        painted.append(color)
        return swatch(color)

    for shade, color in enumerate(["green", *["red"] * 10, "green"]):
        canvas.backdrop(backdrop, color, is_slow=color == "green")
        canvas.picture(swatch, (shade, 0, 0))
        canvas.end_frame()
    assert painted == ["green", "red"]


def test_late_frames_paint_a_card_at_a_time_and_end_with_the_same_picture():
    pygame.font.init()
    late, prompt = (Canvas(pygame.Surface(WINDOW), Settings()) for _ in range(2))

    def frame(canvas, hand, deadline):
        canvas.begin_frame(deadline)
        canvas.place(canvas.picture(swatch, "green"), canvas.rect.center)
        for place, card in enumerate(parse_cards(hand)):
            draw_card(canvas, card, Pose(200 + 200 * place, 300, 100, angle=3 * place), None)
        canvas.end_frame()
        return pygame.image.tobytes(canvas.surface, "RGB")

    assert frame(late, "3C 4C", -math.inf) == frame(prompt, "3C 4C", math.inf)  # A first frame is whole.
    whole = frame(prompt, "9H 5S 7D", math.inf)
    frames = [frame(late, "9H 5S 7D", -math.inf) for _ in range(7)]
    assert len(set(frames)) >= 3
    assert frames[-1] == whole
    assert not late.unfinished


def test_a_card_that_changes_size_in_a_late_frame_does_not_go_blank():
    pygame.font.init()
    canvas, (card,) = Canvas(pygame.Surface(WINDOW), Settings()), parse_cards("9S")
    for width in 100, 160:
        canvas.begin_frame(-math.inf)
        canvas.place(canvas.picture(swatch, "white"), canvas.rect.center)
        draw_card(canvas, card, Pose(500, 300, width), None)
        canvas.end_frame()
    assert canvas.unfinished
    assert max(canvas.surface.get_at((500, 300))[:3]) < 80  # This is the middle spade.


def test_picture_cards_are_painted_by_another_thread_and_look_the_same(monkeypatch):
    pygame.font.init()
    canvas, whole = (Canvas(pygame.Surface(WINDOW), Settings()) for _ in range(2))
    painters, with_index = [], cards.with_index

    def frame(canvas, deadline):
        canvas.begin_frame(deadline)
        canvas.place(canvas.picture(swatch, "green"), canvas.rect.center)
        for place, card in enumerate(parse_cards("KH QS JK")):
            draw_card(canvas, card, Pose(200 + 200 * place, 300, 150), 12)
        canvas.end_frame()
        return pygame.image.tobytes(canvas.surface, "RGB")

    wanted = frame(whole, math.inf)
    canvas.end_frame()
    monkeypatch.setattr(
        cards, "with_index", lambda *how: painters.append(threading.current_thread()) or with_index(*how)
    )
    shown = frame(canvas, 0)
    while canvas.unfinished:
        shown = frame(canvas, 0)
    assert shown == wanted
    assert len(painters) == 3 and threading.main_thread() not in painters


@pytest.mark.parametrize(("may_postpone", "changed_by_frame"), [(False, [3, 3, 3]), (True, [1, 2, 3])])
def test_frames_in_a_hurry_show_one_new_picture_each_until_all_are_shown(may_postpone, changed_by_frame):
    canvas = Canvas(pygame.Surface(WINDOW), Settings())
    seats = [(100 * seat + 50, 50) for seat in range(3)]

    def frame(red):
        for number, seat in enumerate(seats):

            def draw(number=number, seat=seat):
                canvas.place(canvas.picture(swatch, (red, number, 0), (20, 20)), seat)

            canvas.part(seat, red, draw, may_postpone)
        canvas.end_frame()
        return sum(canvas.surface.get_at(seat).r == red for seat in seats)

    assert frame(100) == 3
    assert [frame(200) for _ in range(3)] == changed_by_frame


def test_the_old_backdrop_shows_until_another_thread_has_painted_the_new_one():
    canvas, may_finish = Canvas(pygame.Surface(WINDOW), Settings()), threading.Event()

    def backdrop(colors, size, color):
        assert color == "green" or may_finish.wait(10)
        return swatch(color)

    def frame(color, deadline):
        canvas.begin_frame(deadline)
        canvas.backdrop(backdrop, color)
        canvas.end_frame()
        return canvas.surface.get_at((0, 0)), canvas.unfinished

    assert frame("green", 0) == (pygame.Color("green"), False)
    assert frame("red", 0) == (pygame.Color("green"), True)
    may_finish.set()
    assert frame("red", math.inf) == (pygame.Color("red"), False)


def test_only_a_screen_that_is_opening_leaves_parts_to_later_frames():
    canvas = Canvas(pygame.Surface(WINDOW), Settings())

    def frames_for(colors):
        def draw():
            for color in colors:
                canvas.part(color, None, lambda c=color: canvas.place(canvas.picture(swatch, c), (0, 0)))

        count = 0
        while (count := count + 1) < 10:
            canvas.begin_frame(-math.inf)
            draw()
            canvas.end_frame()
            if not canvas.unfinished:
                break
        return count

    assert frames_for(["green"]) == 1
    canvas.open_screen()
    assert frames_for(["red", "blue", "gray"]) == 3
    assert frames_for(["pink", "gold", "navy"]) == 1


@pytest.mark.parametrize("fill", ["#00000000", "#20408080", "#204080"])
def test_a_high_box_looks_as_if_it_were_painted_whole(fill):
    canvas, whole = Canvas(pygame.Surface(WINDOW), Settings()), pygame.Surface(WINDOW)
    canvas.box(pygame.FRect(300, 100, 200, 400), fill, "#FFFFFF", line=3, radius=10)
    canvas.end_frame()
    whole.blit(rounded_box((200, 400), 10, fill, "#FFFFFF", 3, False), (300, 100))
    assert pygame.transform.threshold(None, canvas.surface, None, (2, 2, 2), None, 0, whole) == math.prod(
        WINDOW
    )


def test_a_frame_that_is_late_before_it_is_painted_waits_for_the_next_and_no_longer():
    canvas, long_ago = Canvas(pygame.Surface(WINDOW), Settings()), 0
    assert not canvas.postpone_frame(long_ago)  # The window would stay empty.
    canvas.end_frame()
    assert not canvas.postpone_frame(math.inf)
    assert canvas.postpone_frame(long_ago) and canvas.unfinished
    assert not canvas.postpone_frame(long_ago)


@pytest.mark.parametrize("degrees", [0, 4])
def test_a_high_outline_is_drawn_once_and_in_its_place(degrees):
    canvas, rect = Canvas(pygame.Surface(WINDOW), Settings()), pygame.FRect(300, 100, 200, 400)
    with canvas.tilted(rect.center, degrees):
        canvas.box(rect, "#00000000", "#FFFFFF", line=3)
    canvas.end_frame()
    drawn = pygame.mask.from_threshold(canvas.surface, "white", (60, 60, 60))
    (outline,) = drawn.get_bounding_rects()
    assert rect.inflate(36, 20).contains(outline) and outline.contains(rect.inflate(-2, -2))
    assert not any(drawn.get_at((400, y)) for y in range(120, 480))
