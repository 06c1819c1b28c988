"""A list has one size of text, though some of its lines would fit larger."""

from unittest.mock import patch

import pytest

from fivecrowns.ui.render import glyphs
from tests.stress.screens import SCREENS, furnish


@pytest.mark.parametrize(
    ("screen", "long", "short"),
    [
        ("rules", "Everyone else then", "Take the top card"),
        ("house rules", "Big and small hands", "No rank is wild"),
    ],
)
def test_a_short_line_is_as_large_as_a_long_one_of_its_list(user, home, screen, long, short):
    user.drawing = False
    furnish(user, home)
    SCREENS[screen](user, 0)
    user.resize(800, 480)
    user.app.change_settings(larger_text=True)
    with patch.object(glyphs, "render", side_effect=glyphs.render) as render:
        user.app.scene.draw(user.app.canvas)
    sizes = {call.args[0]: call.args[2] for call in render.call_args_list}
    first, second = (next(sizes[line] for line in sizes if line.startswith(start)) for start in (long, short))
    assert first == second
