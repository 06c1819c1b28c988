"""The table's felt and a gold divider."""

import math
import random
from functools import cache

import pygame

from fivecrowns.ui import theme
from fivecrowns.ui.art import svg
from fivecrowns.ui.art.between_frames import let_a_frame_through

_GRAIN_TILE, _STRIP = 384, 96
_GRAIN_DEPTH = 8  # This many levels of brightness hide the banding in a gradient.


def felt(colors: theme.ColorTheme, size: tuple[int, int]) -> pygame.Surface:
    return _with_grain(_lamplight(colors), size)


def flourish(width: int) -> pygame.Surface:
    return svg.draw("ornaments/flourish", (width, round(width / 14)))


@cache
def _lamplight(colors: theme.ColorTheme) -> pygame.Surface:
    side = 49
    light = pygame.Surface((side, side))
    lit, dark = pygame.Color(colors.felt), pygame.Color(colors.felt_edge)
    for y in range(side):
        for x in range(side):
            distance = math.hypot(x / (side - 1) - 0.5, y / (side - 1) - 0.46) / 0.74
            light.set_at((x, y), lit.lerp(dark, math.sin(distance**1.25 * math.pi / 2) ** 2))
    return light


def _with_grain(sketch: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Enlarges `sketch` and adds grain. The result has no alpha, which halves the cost of a blit."""
    wide, cloth = pygame.transform.smoothscale(sketch, (size[0], sketch.height)), pygame.Surface(size)
    for left in range(0, cloth.width, _STRIP):
        strip = cloth.subsurface(cloth.get_rect().clip(left, 0, _STRIP, cloth.height))
        pygame.transform.smoothscale(wide.subsurface(left, 0, strip.width, wide.height), strip.size, strip)
        for top in range(0, cloth.height, _GRAIN_TILE):
            strip.blit(_grain(), (-(left % _GRAIN_TILE), top), special_flags=pygame.BLEND_RGB_ADD)
        let_a_frame_through()
    return cloth


@cache
def _grain() -> pygame.Surface:
    """Returns per-pixel noise, which shows no pattern when it is tiled."""
    noise = pygame.image.frombytes(random.Random(5).randbytes(_GRAIN_TILE**2), (_GRAIN_TILE,) * 2, "P")
    noise.set_palette([(level % _GRAIN_DEPTH,) * 3 for level in range(256)])
    grain = pygame.Surface(noise.size)
    grain.blit(noise)
    return grain
