import io
import random

import pygame

from fivecrowns.ui.render.png import png


def test_a_picture_reads_back_as_it_was():
    rgb = random.Random(1).randbytes(3 * 37 * 21)
    picture = pygame.image.load(io.BytesIO(png(rgb, 37, 21)), "picture.png")
    assert (picture.size, pygame.image.tobytes(picture, "RGB")) == ((37, 21), rgb)
