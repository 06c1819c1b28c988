from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

from fivecrowns.ui.cards.widgets import Spot
from fivecrowns.ui.platform.display import Display
from fivecrowns.ui.render import glyphs
from fivecrowns.ui.toolkit import Page
from fivecrowns.ui.toolkit.static import Label, Paragraph
from fivecrowns.words.language import ENGLISH, codes, current_code
from tests.stress.interpreter import Interpreter
from tests.stress.screens import SCREENS, furnish


def pytest_generate_tests(metafunc):
    if "language" in metafunc.fixturenames:
        asked = metafunc.config.getoption("--languages") or ENGLISH
        metafunc.parametrize("language", codes()[1:] if asked == "others" else asked.split(","))


def out_of_place(scene, window):
    across = [
        each for each in scene.widgets if not window.x <= each.rect.x <= each.rect.right <= window.right
    ]
    return across + [each for each in scene.widgets if not each.clip and not window.contains(each.rect)]


def overlapping(widgets):
    pairs = (pair for pair in combinations(widgets, 2) if bool(pair[0].clip) == bool(pair[1].clip))
    return [(a.describe(), b.describe()) for a, b in pairs if a.rect.inflate(-1, -1).colliderect(b.rect)]


def broken_words(scene):
    texts = (each for each in scene.widgets if isinstance(each, Paragraph))
    return [
        each.text
        for each in texts
        if any(line.endswith("-") and line not in each.text for line in each.lines)
    ]


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.some_screens
def test_nothing_leaves_the_window_overlaps_or_is_cut_short(user, home, screen, language, monkeypatch):
    user.drawing, cut = False, {}
    furnish(user, home)
    interpreter = Interpreter(user, language, monkeypatch)
    SCREENS[screen](user, 0)
    assert current_code() == language
    is_a_page = isinstance(user.app.scene, Page)
    for text_size, size in (
        (200, (800, 480) if is_a_page else (1024, 640)),
        *[(200, (480, 800))] * is_a_page,
        *[(150, (1024, 640))] * screen.startswith("passing"),
        (100, (1300, 640)),
        (100, (800, 410)),
        (100, (480, 740)),
    ):
        user.resize(*size)
        user.app.change_settings(text_size=text_size)
        scene, window, at = user.app.scene, user.app.canvas.rect, f"at {size}, {text_size}%"
        assert out_of_place(scene, window) == [], at
        assert overlapping(each for each in scene.controls.values() if not isinstance(each, Spot)) == [], at
        assert overlapping(each for each in scene.widgets if isinstance(each, Paragraph)) == [], at
        if is_a_page:
            assert [each.text for each in scene.widgets if isinstance(each, Label)] == [], "a text can shrink"
            assert text_size > 100 or broken_words(scene) == [], at
        with patch.object(glyphs, "shortened", side_effect=glyphs.shortened) as shortened:
            user.app.draw()
        for text, _, pixels, width in (call.args for call in shortened.call_args_list):
            cut.setdefault(text, f"{width / pixels:.0f} em {at}; {interpreter.english(text)}")
    assert not cut, "\n".join(f"Cut short on {screen}: {text!r} has {why}" for text, why in cut.items())


@pytest.mark.some_screens
@pytest.mark.parametrize("screen", SCREENS)
def test_everything_on_a_page_scrolls_with_it(user, home, screen):
    user.drawing = False
    furnish(user, home)
    SCREENS[screen](user, 0)
    if not isinstance(page := user.app.scene, Page):
        return
    user.app.change_settings(text_size=200, reduced_motion=True)
    user.wait(1)
    page.scroll.glide_by(-120 if page.scroll.offset else 120)
    page.animate(1)
    user.app.draw()
    assert not user.sees_a_stale_picture()


@pytest.mark.some_screens
@pytest.mark.parametrize("screen", SCREENS)
def test_a_window_with_an_alpha_channel_shows_the_same_opaque_picture(user, home, screen):
    """A Mac's window has one, and would otherwise be darker wherever something is half transparent."""
    user.drawing = False
    furnish(user, home)
    SCREENS[screen](user, 0)
    user.app.refresh()
    plain, metal = user.pixels(), pygame.Surface((1024, 640), pygame.SRCALPHA)
    with patch.object(Display, "surface", metal):
        user.app.change_settings()
        difference = bytes(map(lambda a, b: abs(a - b), plain[::7], user.pixels()[::7]))
    assert max(difference) <= 4
    assert pygame.mask.from_surface(metal, 253).count() == 1024 * 640
