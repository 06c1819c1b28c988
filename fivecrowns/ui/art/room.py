"""The room: a paneled wall in lamplight, and in front of it the table with its wooden rail."""

import io
import math
from typing import NamedTuple

import pygame

from fivecrowns.ui import theme
from fivecrowns.ui.art import svg
from fivecrowns.ui.art.between_frames import let_a_frame_through
from fivecrowns.ui.art.felt import felt

RAIL_WIDTH = 22
_STRIP = 64  # This many rows of pixels are copied at a time.
_PANEL = 92  # This is the width of one of the wall's panels.


class Rail(NamedTuple):
    """The middle line of the table's far edge. It is half an ellipse, whose ends run straight down."""

    middle: float
    top: float
    reach: float
    depth: float
    is_inlaid: bool = True  # If true, a gold line runs round the felt.

    def y_at(self, x: float) -> float:
        share = min(1, abs(x - self.middle) / self.reach)
        return self.top + self.depth * (1 - math.sqrt(1 - share**2))


def room(colors: theme.ColorTheme, size: tuple[int, int], rail: Rail, scale: float) -> pygame.Surface:
    """`rail` is in layout units, each of which is `scale` pixels."""
    picture, width, height = felt(colors, size), size[0] / scale, size[1] / scale
    # Vector shapes are slow to fill, so they cover only as much of the window as the wall reaches.
    wall_ends = height if rail.reach < width / 2 + 3 * RAIL_WIDTH else rail.y_at(0) + 4 * RAIL_WIDTH
    pixels = size[0], min(size[1], math.ceil(wall_ends * scale))
    shapes = _wall(colors, rail, width, height) + _rail(rail, height)
    source = f'<svg width="{pixels[0]}" height="{pixels[1]}"><g transform="scale({scale})">{shapes}</g></svg>'
    drawn = pygame.image.load(io.BytesIO(source.encode()), "room.svg")
    for top in range(0, drawn.height, _STRIP):
        strip = drawn.subsurface(drawn.get_rect().clip(0, top, drawn.width, _STRIP))
        picture.blit(strip.convert(pygame.Surface((1, 1), pygame.SRCALPHA)), (0, top))
        let_a_frame_through()
    return picture


def _wall(colors: theme.ColorTheme, rail: Rail, width: float, height: float) -> str:
    lit, dark = svg.mix(colors.wall, theme.LAMPLIGHT, 0.3), svg.mix(colors.wall, theme.BLACK, 0.62)
    shapes = (
        f'<radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="{rail.middle}" cy="{rail.top * 0.3}"'
        f' r="{rail.reach * 0.95}"><stop offset="0" stop-color="{lit}"/>'
        f'<stop offset="0.45" stop-color="{colors.wall}"/><stop offset="1" stop-color="{dark}"/>'
        "</radialGradient>"
        f'<path fill="url(#lamp)" fill-rule="evenodd"'
        f' d="M-9 -9H{width + 9}V{height + 99}H-9Z {_edge(rail, height)}Z"/>'
    )
    count = math.ceil(width / 2 / _PANEL)
    for left in (rail.middle + (number - 0.5) * _PANEL + 7 for number in range(-count, count + 1)):
        right = left + _PANEL - 14
        foot = [rail.y_at(x) if abs(x - rail.middle) < rail.reach else height for x in (left, right)]
        outline = f"M{left} {foot[0]}V-9H{right}V{foot[1]}"
        shapes += _stroke(outline, 2.5, theme.BLACK, 0.2) + _stroke(outline, 0.8, theme.LAMPLIGHT, 0.14)
    return shapes


def _rail(rail: Rail, height: float) -> str:
    """Returns the rail as strokes along the edge, from its shadows up to the light on its crest."""
    half = RAIL_WIDTH / 2
    strokes = (
        (half + 20, 1, theme.GOLD, 0.22 * rail.is_inlaid),
        (0, RAIL_WIDTH + 22, theme.BLACK, 0.12),
        (2, RAIL_WIDTH + 10, theme.BLACK, 0.2),
        (0, RAIL_WIDTH + 2, svg.mix(theme.WOOD, theme.BLACK, 0.62), 1),
        (-1, RAIL_WIDTH - 3, svg.mix(theme.WOOD, theme.BLACK, 0.25), 1),
        (-2, RAIL_WIDTH - 9, theme.WOOD, 1),
        (-4, 4, theme.LAMPLIGHT, 0.2),
        (half, 2, theme.GOLD, 1),
    )
    return "".join(
        _stroke(_edge(rail, height, inward), width, color, opacity)
        for inward, width, color, opacity in strokes
    )


def _stroke(path: str, width: float, color: theme.Color, opacity: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{color}" stroke-opacity="{opacity}" stroke-width="{width}"/>'
    )


def _edge(rail: Rail, height: float, inward: float = 0) -> str:
    reach, bend = rail.reach - inward, rail.top + rail.depth
    foot, arc = max(height, bend) + 50, f"A{reach} {rail.depth - inward} 0 0 1"
    return f"M{rail.middle - reach} {foot}V{bend}{arc} {rail.middle + reach} {bend}V{foot}"
