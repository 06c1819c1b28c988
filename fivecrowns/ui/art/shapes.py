"""Smooth lines, and rounded boxes of any size."""

import io
from functools import lru_cache
from itertools import product

import pygame

from fivecrowns.ui import theme


def smooth_line(
    start: tuple[float, float], end: tuple[float, float], color: str, width: int
) -> pygame.Surface:
    size = [int(max(axis)) + width + 2 for axis in zip(start, end, strict=True)]
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(color[:7] + "00")  # The antialiased edges blend with this color.
    pygame.draw.aaline(image, color, start, end, width)
    return image


def rounded_box(
    size: tuple[int, int], radius: int, fill: str, edge: str, line: int, sheen: bool
) -> pygame.Surface:
    """Draws a rounded box by stretching the nine slices of one small drawing."""
    radius = max(1, min(radius, (min(size) - 1) // 2))
    box = pygame.Surface(size, pygame.SRCALPHA)
    tile = _tile(radius, fill, edge, line)
    for (sx, sw, x, w), (sy, sh, y, h) in product(_slices(radius, size[0]), _slices(radius, size[1])):
        pygame.transform.scale(tile.subsurface(sx, sy, sw, sh), (w, h), box.subsurface(x, y, w, h))
    if sheen:
        top_and_foot = bytes([*pygame.Color(theme.WHITE), *pygame.Color(theme.SHEEN)])
        shading = pygame.image.frombytes(top_and_foot, (1, 2), "RGBA").convert(box)
        column = pygame.transform.smoothscale(shading, (1, size[1]))
        box.blit(pygame.transform.scale(column, size), special_flags=pygame.BLEND_RGB_MULT)
    return box


@lru_cache(maxsize=32)
def _tile(radius: int, fill: str, edge: str, line: int) -> pygame.Surface:
    side = 2 * radius + 1
    svg = (
        f'<svg width="{side}" height="{side}">'
        f'<rect width="{side}" height="{side}" rx="{radius}" {_paint("fill", fill)}/>'
        f'<rect x="{line / 2}" y="{line / 2}" width="{side - line}" height="{side - line}" fill="none" '
        f'rx="{max(0, radius - line / 2)}" stroke-width="{line}" {_paint("stroke", edge)}/></svg>'
    )
    image = pygame.image.load(io.BytesIO(svg.encode()), "box.svg")
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _slices(radius: int, length: int) -> list[tuple[int, int, int, int]]:
    """Returns (source start, source length, box start, box length) for both corners and the middle."""
    middle = max(0, length - 2 * radius)
    return [
        (0, radius, 0, radius),
        (radius, 1, radius, middle),
        (radius + 1, radius, length - radius, radius),
    ]


def _paint(what: str, color: str) -> str:
    return f'{what}="{color[:7]}" {what}-opacity="{pygame.Color(color).a / 255:.3f}"'


def turned(image: pygame.Surface, degrees: float) -> pygame.Surface:
    """Turns a picture clockwise. It gets a clear margin first, or its edges would be jagged."""
    padded = pygame.Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, -degrees, 1)
