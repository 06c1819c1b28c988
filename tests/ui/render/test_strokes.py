"""Painting only what differs gives the same picture as painting it all."""

import random

import pygame
import pytest

from fivecrowns.ui.render.strokes import Stroke, repaint

SIZE = 80, 60
VEIL = Stroke(None, (0, 0), (0, 0, *SIZE))
PLAIN = Stroke(None, (0, 0), (5, 5, 60, 45), "navy")


def swatch(color, size=(20, 14)):
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(color)
    return image


def at(image, x, y):
    return Stroke(image, (x, y), (x, y, *image.size))


def painted(frame):
    window = pygame.Surface(SIZE)
    repaint(window, [], frame)
    return window


@pytest.mark.parametrize("seed", range(5))
def test_any_frame_follows_any_other(seed):
    chance = random.Random(seed)
    felt = at(swatch("darkgreen", SIZE), 0, 0)
    glasses = [swatch([*chance.randbytes(3), 150]) for _ in range(10)]
    # With so few, frames share, repeat and reorder strokes. Some hang over the edge of the window.
    stock = [VEIL, PLAIN, *(at(glass, chance.randint(-10, 70), chance.randint(-10, 50)) for glass in glasses)]
    window, shown = pygame.Surface(SIZE), []
    for _ in range(200):
        frame = shown[1:]
        if frame and chance.random() < 0.7:
            frame.pop(chance.randrange(len(frame)))
        if len(frame) < 8:
            frame.insert(chance.randint(0, len(frame)), chance.choice(stock))
        frame.insert(0, felt)
        repaint(window, shown, frame)
        shown = frame
        same = window.get_buffer().raw == painted(frame).get_buffer().raw
        assert same


def test_a_large_patch_is_painted_whole_and_once():
    size = 700, 500
    felt, glass = swatch("darkgreen", size), swatch("#FFFFFF80", size)
    window = pygame.Surface(size)
    repaint(window, [], [at(felt, 0, 0), at(glass, 0, 0)])
    color = painted([at(felt, 0, 0), at(glass, 0, 0)]).get_at((0, 0))
    assert pygame.mask.from_threshold(window, color, (1, 1, 1)).count() == 700 * 500


def test_only_the_places_of_a_moved_card_are_painted():
    felt, card = at(swatch("darkgreen", SIZE), 0, 0), swatch("white")
    still = at(card, 30, 20)
    window = swatch("red", SIZE)
    patches = repaint(window, [felt, at(card, 0, 0), still], [felt, at(card, 70, 40), still])
    assert sorted(map(tuple, patches)) == [(0, 0, 20, 14), (70, 40, 10, 14)]
    assert window.get_at((5, 5)) == pygame.Color("darkgreen")
    assert window.get_at((75, 45)) == pygame.Color("white")
    untouched = pygame.mask.from_threshold(window, "red", (1, 1, 1)).count()
    assert untouched == 80 * 60 - (20 + 10) * 14
