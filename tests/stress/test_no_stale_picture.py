"""The window draws only on change, so whatever changes must ask to be drawn."""

import pygame
import pytest

from tests.stress.monkey import Monkey
from tests.stress.screens import SCREENS, furnish


@pytest.mark.parametrize("screen", ["hot-seat", "own turn", "last lesson", "solitaire", "retry"])
def test_what_is_on_the_window_is_what_would_be_drawn_now(user, home, long, screen):
    furnish(user, home)
    SCREENS[screen](user, 0)
    monkey = Monkey(user, screen)
    for step in range(400 if long else 15):
        monkey.act()
        for seconds in (0.2, 0.7, 1.5):
            user.send(seconds=seconds)
            shown = pygame.image.tobytes(user.app.display.surface, "RGB")
            user.app.refresh()
            user.app.canvas.end_frame()  # drops any layer
            assert hash(shown) == hash(user.pixels()), (step, user.app.scene)
