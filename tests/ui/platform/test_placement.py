import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect

from fivecrowns.storage.settings import Placement
from fivecrowns.ui.platform.placement import AMPLE_FRAME, opening_placement, rect_of, smallest_size

LAPTOP, BESIDE = Rect(0, 0, 1280, 672), Rect(-1920, 0, 1920, 1040)
places = st.integers(-5000, 5000)
areas = st.builds(Rect, places, places, st.integers(430, 5000), st.integers(430, 3000))


@settings(derandomize=True)
@given(st.lists(areas, min_size=1, max_size=3))
def test_the_first_window_fits_the_main_screen_and_the_smallest_fits_every_screen(screens):
    first, (width, height) = rect_of(opening_placement(None, screens)), smallest_size(screens)
    assert screens[0].contains(AMPLE_FRAME.around(first))
    assert first.w >= width
    assert first.h >= height
    assert all(width < screen.w and height < screen.h for screen in screens)


@settings(derandomize=True)
@given(st.builds(Placement, places, places, places, places, st.booleans()), st.lists(areas, min_size=1))
def test_wherever_it_was_left_the_window_opens_on_a_screen(left_at, screens):
    window = rect_of(opening_placement(left_at, screens))
    assert any(screen.contains(window) for screen in screens)
    assert min(window.size) > 300


def test_a_window_stays_on_a_second_screen_for_as_long_as_that_is_there():
    left_at = Placement(-1500, 100, 1100, 700, maximised=False)
    assert opening_placement(left_at, [LAPTOP, BESIDE]) == left_at
    assert opening_placement(left_at, [LAPTOP]) == Placement(90, 40, 1100, 624, maximised=False)


@pytest.mark.parametrize(("area", "maximised"), [(LAPTOP, True), (BESIDE, False)])
def test_a_small_desktop_is_filled(area, maximised):
    assert opening_placement(None, [area]).maximised is maximised
