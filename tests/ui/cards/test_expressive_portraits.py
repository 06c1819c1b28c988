"""Every portrait has every expression, and changing it repaints only the face."""

from itertools import combinations
from threading import Event

import pygame
import pytest

from fivecrowns.game.players import Player
from fivecrowns.play.match.expressions import Expression
from fivecrowns.storage.settings import Settings
from fivecrowns.ui.art import pictures
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.resources import PORTRAITS
from fivecrowns.ui.toolkit.widget import Look

WINDOW = 1024, 640
FELT = pygame.Surface(WINDOW)


def frame(canvas, *portraits):
    canvas.place(FELT, canvas.rect.center)
    for portrait in portraits:
        portrait.show(canvas, Look(), False)
    return canvas.end_frame()


def new_canvas():
    return Canvas(pygame.Surface(WINDOW), Settings())


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("name", sorted(PORTRAITS))
def test_the_expressions_of_a_small_portrait_all_differ_and_none_is_cut_off(name):
    shown = []
    for expression in Expression:
        face = pictures.face(name, 0, expression, 56)
        shown.append(pictures.faceless_portrait(name, 0, 56))
        shown[-1].blit(face, face.get_rect(center=(28, 28)))
        large = pictures.face(name, 0, expression, 200)
        assert large.get_rect().inflate(-2, -2).contains(large.get_bounding_rect())
    for one, other in combinations(shown, 2):
        assert 56**2 - pygame.mask.from_threshold(one, 0, (24, 24, 24, 255), other).count() >= 8


@pytest.mark.parametrize(("size", "backdrop"), [(57, 0), (56, 1), (181, 2)])
def test_a_blink_repaints_only_the_face_and_leaves_the_calm_portrait_as_it_was(size, backdrop):
    canvas, rect = new_canvas(), pygame.FRect(100, 100, size, size)
    player = Player("Edgar", "raven", backdrop=backdrop)
    frame(canvas, portrait_of(player, rect))
    calm = pixels(canvas.surface)
    (patch,) = frame(canvas, portrait_of(player, rect, Expression.BLINKING))
    assert patch.w * patch.h < size**2 / 2 and pixels(canvas.surface) != calm
    assert frame(canvas, portrait_of(player, rect)) == [patch]
    whole = FELT.copy()
    whole.blit(pictures.portrait_on_backdrop("raven", backdrop, size), rect)
    assert pixels(canvas.surface) == calm
    assert pygame.mask.from_threshold(whole, 0, (4, 4, 4, 255), canvas.surface).count() == 1024 * 640


def test_a_face_waits_for_its_portrait():
    canvas, second = new_canvas(), pygame.FRect(200, 0, 100, 100)
    first = portrait_of(Player("Ann", "queen"), pygame.FRect(0, 0, 100, 100))
    frame(canvas, first)
    king, held_up = portrait_of(Player("Ben", "king"), second, Expression.PLEASED), Event()
    king.paint = lambda *args: held_up.wait() and pictures.faceless_portrait(*args)
    canvas.begin_frame(0)
    frame(canvas, king)
    held_up.set()
    assert canvas.unfinished and not any(pixels(canvas.surface.subsurface(second)))
