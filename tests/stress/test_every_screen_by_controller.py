import re
from unittest.mock import patch

import pygame
import pytest

from fivecrowns.ui.render import glyphs
from fivecrowns.ui.toolkit.bindings import bindings
from fivecrowns.ui.toolkit.hint_bar import draw_hints, hints
from tests.stress.screens import SCREENS, furnish
from tests.stress.test_every_screen_fits import out_of_place
from tests.ui.sofa import ways

FOR_OTHER_HANDS = re.compile(r"\b([Cc]lick|[Dd]rag|[Tt]ap|press Enter|[Pp]ress G)\b")
NOT_ABOUT_THE_CONTROLLER = "phones", "phone trouble", "export or import", "files to import"


@pytest.mark.some_screens
@pytest.mark.parametrize("screen", SCREENS)
def test_the_d_pad_reaches_every_control_and_the_hints_fit_and_nothing_says_click(user, home, screen):
    user.drawing, app = False, user.app
    furnish(user, home)
    SCREENS[screen](user, 0)
    user.send(
        pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    )
    for text_size in 100, 200:
        app.change_settings(text_size=text_size)
        scene = app.scene
        for start in [scene.focus, *scene.controls]:
            scene.focus = start
            assert set(scene.controls) - set(ways(scene)) == set()
        assert screen in NOT_ABOUT_THE_CONTROLLER or not FOR_OTHER_HANDS.findall(user.hears())
        assert out_of_place(scene, app.canvas.rect.inflate(1, 1)) == []
        with patch.object(glyphs, "shortened", side_effect=glyphs.shortened) as shortened:
            draw_hints(app.canvas, hints(bindings(scene)))
        assert not shortened.called
