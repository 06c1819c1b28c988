"""The title screen's picture. Positions are in hundredths of its width."""

import math

import pygame

from fivecrowns.core.cards import parse_cards
from fivecrowns.ui import theme
from fivecrowns.ui.art import cards, felt, lettering, pictures, shapes, svg
from fivecrowns.words.common import FIVE_CROWNS

_SHAPE = 0.95  # This is the height as a share of the width.
_FAN = parse_cards("JC QH KS QD KT")
_FAN_STEP_DEGREES = 9
_FAN_RADIUS = 103


def poster(width: int, deck: theme.Deck, colors: theme.ColorTheme) -> pygame.Surface:
    sheet = background(width, colors)
    sheet.blit(foreground(width, deck))
    return sheet


def background(width: int, colors: theme.ColorTheme) -> pygame.Surface:
    """Draws the glow and the ornaments. They need no font, so two threads can share the poster's work."""
    unit = width / 100
    glow = svg.draw("ornaments/glow", (160, 152), svg.mix(colors.felt, theme.GOLD, 0.2))
    sheet = pygame.transform.smoothscale(glow, (width, round(width * _SHAPE)))
    _lay(sheet, pictures.emblem(round(60 * unit)), 50, 15.5)
    _lay(sheet, felt.flourish(round(62 * unit)), 50, 47)
    return sheet


def foreground(width: int, deck: theme.Deck) -> pygame.Surface:
    """Draws the game's name and the fan of cards."""
    unit, sheet = width / 100, pygame.Surface((width, round(width * _SHAPE)), pygame.SRCALPHA)
    _lay(sheet, lettering.gilded(FIVE_CROWNS(), round(15.5 * unit)), 50, 37)
    for place, card in enumerate(_FAN):
        angle = (place - 2) * _FAN_STEP_DEGREES
        face = cards.face(card, round(24 * unit), deck, wild=False, large_print=False)
        x = 50 + _FAN_RADIUS * math.sin(math.radians(angle))
        y = 69 + _FAN_RADIUS * 0.9 * (1 - math.cos(math.radians(angle)))
        _lay(sheet, shapes.turned(face, angle) if angle else face, x, y)
    return sheet


def _lay(sheet: pygame.Surface, image: pygame.Surface, x: float, y: float) -> None:
    """Centers `image` on a position, above its own soft shadow."""
    unit = sheet.width / 100
    place = image.get_rect(center=(round(x * unit), round(y * unit)))
    grain, border = unit / 2, 7
    small = pygame.transform.smoothscale_by(image, 1 / grain)
    small.fill(theme.SHADE_DEEP, special_flags=pygame.BLEND_RGBA_MULT)
    padded = pygame.Surface((small.width + 2 * border, small.height + 2 * border), pygame.SRCALPHA)
    padded.blit(small, (border, border))
    margin = round(2 * border * grain)
    spread = place.inflate(margin, margin).move(0, round(0.6 * unit))
    sheet.blit(pygame.transform.smoothscale(pygame.transform.gaussian_blur(padded, 2), spread.size), spread)
    sheet.blit(image, place)
