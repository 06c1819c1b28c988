"""The table's felt, with a gold line round the field of play and the five suits beside the piles."""

import pygame
from pygame import Rect

from fivecrowns.core.cards import Suit
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import felt, flourish
from fivecrowns.ui.art.pictures import suit_mark
from fivecrowns.ui.art.shapes import rounded_box

Box = tuple[int, int, int, int]

_CORNER = 120
_MOTIF = 190


def inlaid_felt(
    room: theme.Room, size: tuple[int, int], rail: Box, piles: Box, unit: float
) -> pygame.Surface:
    cloth, field, middle = felt(room, size), Rect(rail), Rect(piles)
    for inset, colour, line in (0, theme.INLAY, 1.6), (6, theme.INLAY_FAINT, 1):
        box, radius = field.inflate(-2 * inset * unit, -2 * inset * unit), round((_CORNER - inset) * unit)
        cloth.blit(rounded_box(box.size, radius, theme.CLEAR, colour, round(line * unit), False), box)
    if middle.left - field.left > (_MOTIF + 110) * unit:
        motif = _motif(unit)
        for x in (field.left + middle.left) / 2, (field.right + middle.right) / 2:
            cloth.blit(motif, motif.get_rect(center=(x, middle.centery)))
    return cloth


def _motif(unit: float) -> pygame.Surface:
    rule = flourish(round(_MOTIF * unit))
    motif = pygame.Surface((rule.width, round(76 * unit)), pygame.SRCALPHA)
    motif.blit(rule)
    motif.blit(pygame.transform.flip(rule, False, True), (0, motif.height - rule.height))
    for place, suit in enumerate(Suit):
        mark = suit_mark(suit, round(24 * unit), theme.GOLD)
        motif.blit(mark, mark.get_rect(center=(motif.width / 2 + (place - 2) * 33 * unit, motif.height / 2)))
    motif.set_alpha(pygame.Color(theme.INLAY_FAINT).a)
    return motif
