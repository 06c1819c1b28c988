"""A frame is a list of strokes. The window keeps its pixels, and is painted only where frames differ."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from fivecrowns.ui import theme


class Stroke(NamedTuple):
    image: Surface | None  # None is the veil, which dims what is under it
    corner: tuple[int, int]
    area: tuple[int, ...]  # as much of it as shows: left, top, width and height in the window


def repaint(window: Surface, before: Sequence[Stroke], after: Sequence[Stroke]) -> list[Rect]:
    """Turns one frame into the next, and returns where it painted.

    The first stroke of a frame is opaque, and covers the window.
    """
    areas = [stroke.area for stroke in after]
    patches = _joined(window.get_rect().clip(stroke.area) for stroke in _differing(before, after))
    for patch in patches:
        window.set_clip(patch)
        for image, (x, y), area in (after[number] for number in patch.collidelistall(areas)):
            if image:
                window.blit(image, area, Rect(area).move(-x, -y))
            else:
                window.fill(theme.VEIL, area, pygame.BLEND_RGB_MULT)
    window.set_clip(None)
    return patches


def _differing(before: Sequence[Stroke], after: Sequence[Stroke]) -> Iterator[Stroke]:
    """Those that came, went, or changed places in the order."""
    old, new = set(before), set(after)
    yield from old ^ new
    for pair in zip_longest(filter(new.__contains__, before), filter(old.__contains__, after)):
        if pair[0] != pair[1]:
            yield from filter(None, pair)


def _joined(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover these and do not overlap, so that no pixel is painted twice."""
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (touched := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(touched))
        patches.append(rect)
    return patches
