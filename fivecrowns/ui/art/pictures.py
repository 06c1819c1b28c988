"""Portraits, crowns and the other small pictures."""

import pygame

from fivecrowns.core.cards import Suit
from fivecrowns.ui import theme
from fivecrowns.ui.art import svg

PEOPLE_PORTRAITS: tuple[str, ...] = (
    "queen", "king", "princess", "prince", "duchess", "duke", "archer",
    "knight", "minstrel", "scholar", "countess", "captain", "page", "jester",
)  # fmt: skip


def portrait(name: str, size: int) -> pygame.Surface:
    """A courtier, human or animal, in a round gold frame."""
    square = (size, size)
    picture = svg.draw(f"portraits/{name}", square)
    picture.blit(svg.draw("ornaments/portrait-mask", square), special_flags=pygame.BLEND_RGBA_MIN)
    picture.blit(svg.draw("ornaments/portrait-rim", square))
    return picture


def emblem(width: int) -> pygame.Surface:
    """Five crowns, one for each suit; half as high as wide."""
    return svg.draw("ornaments/emblem", (width, round(width * 0.5)))


def crown(width: int) -> pygame.Surface:
    """One gold crown, 0.8 as high as wide."""
    # Filigree turns to mud at the size of a mark.
    name = "crown" if width >= 56 else "crown-mark"
    return svg.draw(f"ornaments/{name}", (width, round(width * 0.8)))


def coin(size: int) -> pygame.Surface:
    return svg.draw("ornaments/coin", (size, size))


def suit_mark(suit: Suit, size: int, colour: theme.Colour) -> pygame.Surface:
    return svg.draw(f"suits/{suit.name.lower()}", (size, size), colour)


def icon(size: int) -> pygame.Surface:
    return svg.draw("ornaments/icon" if size > 48 else "ornaments/icon-small", (size, size))


def mac_icon(size: int) -> pygame.Surface:
    """Icons in the Dock fill about four fifths of their square."""
    square, margin = pygame.Surface((size, size), pygame.SRCALPHA), size // 12
    square.blit(icon(size - 2 * margin), (margin, margin))
    return square
