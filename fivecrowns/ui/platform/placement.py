"""Chooses where the window goes on the desktop. All lengths are in points."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from fivecrowns.storage.settings import Placement
from fivecrowns.ui import theme

_SHARE = 0.82  # The first window takes this fraction of the usable area.
_LARGEST_ZOOM = 1.6
_SMALLEST = (480, 480)  # This allows 800x480 either way up. It is lower on a desktop with no room for it.


class Frame(NamedTuple):
    """The title bar and the edges that the desktop draws around a window."""

    top: int
    left: int
    bottom: int
    right: int

    def around(self, window: Rect) -> Rect:
        top, left, bottom, right = self
        return Rect(window.x - left, window.y - top, window.w + left + right, window.h + top + bottom)

    def within(self, area: Rect) -> Rect:
        return Frame(*(-side for side in self)).around(area)


# This is a generous guess, because a desktop reports its frame only once the window is open, if at all.
AMPLE_FRAME = Frame(40, 8, 8, 8)


def smallest_size(areas: Sequence[Rect]) -> tuple[int, int]:
    """Returns a minimum window size that fits on every screen."""
    rooms = [AMPLE_FRAME.within(area) for area in areas]
    return min(_SMALLEST[0], *(room.w for room in rooms)), min(_SMALLEST[1], *(room.h for room in rooms))


def opening_placement(left_at: Placement | None, areas: Sequence[Rect]) -> Placement:
    """Returns the last placement if its screen is still there, or else one centered on the main screen."""
    if not left_at:
        return _first_placement(areas[0])
    width, height = smallest_size(areas)
    window = Rect(left_at.x, left_at.y, max(left_at.width, width), max(left_at.height, height))
    area = area_under(window, areas)
    if not area.contains(window):
        if not area.colliderect(window):
            window.center = area.center
        window = moved_into(window, AMPLE_FRAME.within(area))
    return Placement(*window.topleft, *window.size, left_at.maximised)


def area_under(window: Rect, areas: Sequence[Rect]) -> Rect:
    """Returns the area that holds most of the window, or the first if none holds any."""
    return max(areas, key=lambda area: area.clip(window).w * area.clip(window).h)


def moved_into(window: Rect, room: Rect) -> Rect:
    return Rect(window.topleft, (min(window.w, room.w), min(window.h, room.h))).clamp(room)


def rect_of(placement: Placement) -> Rect:
    return Rect(placement.x, placement.y, placement.width, placement.height)


def _first_placement(area: Rect) -> Placement:
    """Returns most of a large desktop, in the layout's proportions, or all of a small one."""
    (width, height), room = theme.STAGE, AMPLE_FRAME.within(area)
    zoom = min(max(1, _SHARE * min(area.w / width, area.h / height)), _LARGEST_ZOOM)
    wanted = Rect(0, 0, round(width * zoom), round(height * zoom))
    wanted.center = room.center
    window = moved_into(wanted, room)
    return Placement(*window.topleft, *window.size, maximised=window.size != wanted.size)
