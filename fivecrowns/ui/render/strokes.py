"""A frame is a list of strokes. The window keeps its pixels, and is painted only where frames differ."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from fivecrowns.ui import theme

BOX_STRIP = 128  # This is in pixels.
_FILLED_ROWS = 24


class Stroke(NamedTuple):
    image: Surface | None  # Without one, the stroke is a plain color or a veil, which dims what is under it.
    corner: tuple[int, int]
    area: tuple[int, ...]  # This is the visible part: left, top, width and height in the window.
    color: theme.Color | None = None  # This is opaque.


def repaint(window: Surface, before: Sequence[Stroke], after: Sequence[Stroke]) -> list[Rect]:
    """Paints the difference between two frames, and returns the painted rectangles.

    The first stroke of a frame must be opaque and cover the window.
    """
    areas = [stroke.area for stroke in after]
    patches = _joined(window.get_rect().clip(stroke.area) for stroke in _differing(before, after))
    for patch in patches:
        window.set_clip(patch)
        for image, (x, y), area, color in _in_view(patch, [after[n] for n in patch.collidelistall(areas)]):
            if image:
                window.blit(image, area, Rect(area).move(-x, -y))
            elif color:
                _fill(window, color, patch.clip(area))
            else:
                window.fill(theme.VEIL, area, pygame.BLEND_RGB_MULT)
    window.set_clip(None)
    return patches


def high_box(low: Surface, box: Rect, corner: int, fill: theme.Color, bottom: int) -> Iterator[Stroke]:
    """Puts a high box together from a low one, which spares the memory and the time to paint it."""
    middle, opacity = box.inflate(0, -2 * corner), pygame.Color(fill).a
    # Blending is slow, so a middle that is opaque or clear gets only its sides from the picture.
    sides = [(box.x, box.w)] if 0 < opacity < 255 else [(box.x, corner), (box.right - corner, corner)]
    yield Stroke(low, box.topleft, (box.x, box.y, box.w, corner))
    for y in range(middle.top, min(middle.bottom, bottom), BOX_STRIP):
        for x, width in sides:
            yield Stroke(low, (box.x, y - corner), (x, y, width, min(BOX_STRIP, middle.bottom - y)))
    if opacity == 255:
        yield Stroke(None, (0, 0), tuple(middle.inflate(-2 * corner, 0)), fill)
    yield Stroke(low, (box.x, box.bottom - low.height), (box.x, middle.bottom, box.w, corner))


def _fill(window: Surface, color: theme.Color, area: Rect) -> None:
    """Copies rows of the color. SDL's own fill takes up to four times as long."""
    rows = _rows_of(color, window.width)
    for y in range(area.top, area.bottom, rows.height):
        window.blit(rows, (area.x, y), (0, 0, area.w, area.bottom - y))


@lru_cache(maxsize=4)
def _rows_of(color: theme.Color, width: int) -> Surface:
    rows = Surface((width, _FILLED_ROWS))
    rows.fill(color)
    return rows


def _in_view(patch: Rect, strokes: list[Stroke]) -> list[Stroke]:
    """Leaves out the strokes that lie under a plain color throughout the patch."""
    covers = (n for n, stroke in enumerate(strokes) if stroke.color and Rect(stroke.area).contains(patch))
    return strokes[max(covers, default=0) :]


def _differing(before: Sequence[Stroke], after: Sequence[Stroke]) -> Iterator[Stroke]:
    """Yields the strokes that were added, removed or reordered."""
    old, new = set(before), set(after)
    yield from old ^ new
    for pair in zip_longest(filter(new.__contains__, before), filter(old.__contains__, after)):
        if pair[0] != pair[1]:
            yield from filter(None, pair)


def _joined(rects: Iterable[Rect]) -> list[Rect]:
    """Merges overlapping rectangles, so that no pixel is painted twice."""
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (touched := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(touched))
        patches.append(rect)
    return patches
