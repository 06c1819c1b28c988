import ctypes
import gc
import os
import subprocess
import sys
import weakref
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from fivecrowns.game.players import Setup
from fivecrowns.storage.store import Store
from fivecrowns.ui import theme
from fivecrowns.ui.check import check
from fivecrowns.ui.launch import opened
from fivecrowns.ui.platform.audio import SILENCE, Audio
from fivecrowns.ui.platform.display import Display
from fivecrowns.ui.render.geometry import card_rect
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.words.common import BACK, TRY_AGAIN
from fivecrowns.words.home.menus import QUIT_ANYWAY
from fivecrowns.words.home.title import FAMILY_RECORD
from fivecrowns.words.match.table import DRAW_PILE
from tests.seating import seated
from tests.storage.saving import fill_the_disk
from tests.ui.user import User

CLICK = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP


@pytest.fixture
def voice_library(no_voice, monkeypatch):
    """The check loads it, and says nothing."""
    monkeypatch.delitem(sys.modules, "prism")


def test_the_self_check_plays_a_game_with_the_real_worker(voice_library):
    report = check(phones=True)
    assert report["cards_on_phone"] == 3
    assert report["ok"], report
    assert len(report["totals"]) == 2
    assert report["voice"] == ("SpeechDispatcher" if sys.platform == "linux" else "Prism")
    assert pygame.Rect(report["usable"]).contains(report["window"])


def test_the_self_check_fails_if_no_worker_can_start(voice_library, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no such program")
    report = check()
    assert not report["ok"]
    assert "process did not start" in report["error"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so():
    env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
    run = subprocess.run(
        [sys.executable, "-m", "fivecrowns"], env=env, capture_output=True, text=True, timeout=60
    )
    assert run.returncode == 1
    assert "no display" in run.stderr
    assert "Traceback" not in run.stderr


def test_with_no_audio_device_the_game_plays_in_silence(user, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    user.app.audio = Audio()
    user.app.audio.open()
    user.hold("4H 9S QD", stock="7C")
    user.click(DRAW_PILE)
    assert not pygame.mixer.get_init()
    assert user.hand == "4H 9S QD 7C"


def test_a_resize_during_the_deal_moves_the_cards_to_the_new_layout(user):
    hand = start_game(user.app, Setup(seated(4), deal=3)).cards.fan
    user.wait(0.2)
    user.resize(1100, 1400)
    user.wait(0.5)
    assert len(hand.sprites) == 3
    for held, sprite in hand.sprites.items():
        assert card_rect(hand.slots[held][:2], hand.arc.card_width).collidepoint(sprite.pose[:2])
    assert all(slot.y > 640 for slot in hand.slots.values())


def test_the_first_screen_loads_no_table_and_paints_its_poster_once(home):
    program = """
import sys
from pathlib import Path
from unittest.mock import patch
from fivecrowns.ui.art import lettering
from fivecrowns.ui.launch import opened
with patch.object(lettering, "gilded", wraps=lettering.gilded) as poster, opened(Path(sys.argv[1])) as app:
    from fivecrowns.ui.screens.home import opening
    opening.begin(app, None, None, resuming=False)
    for frames in 1, 20:
        for _ in range(frames):
            app.frame([], 0)
        print("fivecrowns.ui.table.scene" in sys.modules, poster.call_count)
"""
    env = os.environ | {"LANGUAGE": "de"}
    said = subprocess.check_output([sys.executable, "-c", program, home], env=env, text=True, timeout=60)
    assert said.splitlines() == ["False 1", "True 1"]


def test_a_resize_frees_the_first_canvas(home):
    with opened(home) as app:
        first = weakref.ref(app.canvas)
        User(app).resize(900, 600)
        gc.collect()
        assert first() is None


def stretch(user, size):
    user.app.display.window.size = size
    pygame.event.clear()
    user.send()


def test_a_resize_stretches_the_picture_until_the_size_settles(user):
    user.hold("4H 9S QD", stock="7C")
    user.wait(5)
    before = user.app.display.surface.copy()
    for size in (1100, 700), (1200, 660), (1280, 800):
        stretch(user, size)
        user.send(seconds=theme.RESIZE_REST * 0.6)
        shown = pygame.image.tobytes(user.app.display.surface, "RGB")
        assert shown == pygame.image.tobytes(pygame.transform.scale(before, size), "RGB")
    user.send(seconds=theme.RESIZE_REST)
    assert user.app.canvas.scale == 1.25


@pytest.mark.parametrize("before, held", [(0, 0), (0, 1), (1, 0)])
def test_a_click_on_the_stretched_picture_hits_what_it_shows(user, before, held):
    x, y = user.hold("4H 9S QD", stock="7C").cards.layout.stock.center
    stretch(user, (2048, 700))
    at = x * 2, y * 700 / 640
    user.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1), seconds=before)
    user.send(seconds=held)
    user.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=at, button=1))
    user.send(seconds=theme.RESIZE_REST)
    assert user.hand == "4H 9S QD 7C"
    assert user.app.canvas.scale == 700 / 640


def test_clicks_are_true_when_a_point_is_two_pixels(user, monkeypatch):
    pixels = pygame.Surface((2048, 1280))
    monkeypatch.setattr(Display, "surface", pixels)
    monkeypatch.setattr(Display, "pixels_per_point", 2)
    user.resize(1024, 640)
    table = user.hold("4H 9S QD", stock="7C")
    assert user.app.canvas.scale == 2
    at = table.cards.layout.stock.center  # In the smallest window, a unit is a point.
    user.send(*(pygame.Event(kind, pos=at, button=1) for kind in CLICK))
    assert user.hand == "4H 9S QD 7C"


def test_the_audio_device_is_open_only_around_sounds(user):
    assert not pygame.mixer.get_init()
    user.click(FAMILY_RECORD)
    assert pygame.mixer.get_init()
    user.send(seconds=SILENCE + 1)
    assert not pygame.mixer.get_init()
    user.click(BACK)
    assert pygame.mixer.get_init()
    user.key("m")
    user.send(seconds=SILENCE + 1)
    user.click(FAMILY_RECORD)
    assert not pygame.mixer.get_init()


def test_the_audio_device_opens_as_the_pointer_moves_so_that_no_card_waits_for_it(user):
    user.move((5, 5))
    assert pygame.mixer.get_init() and not pygame.mixer.get_busy()


def test_a_missing_audio_device_is_looked_for_ever_more_seldom():
    audio = Audio()
    with patch.object(pygame.mixer, "init", side_effect=pygame.error) as looks:
        for _ in range(200):
            audio.play("click", 1)
            audio.update(10 * SILENCE)
    assert 1 < looks.call_count < 6


def test_a_mac_gets_a_large_icon_with_the_margin_of_the_dock(monkeypatch):
    icons = []

    class Window(pygame.Window):
        set_icon = icons.append

    monkeypatch.setattr(pygame, "Window", Window)
    monkeypatch.setattr(sys, "platform", "darwin")
    Display(None, full_screen=False).close()
    (icon,) = icons
    assert icon.size == (512, 512)
    assert icon.get_bounding_rect().w / 512 == pytest.approx(0.8, abs=0.05)


def test_on_windows_clicks_follow_the_scale_of_the_screen_and_not_a_stale_size(user, monkeypatch):
    """The window has gone from 100% to 200%, and SDL still gives its size in pixels."""
    table = user.hold("4H 9S QD", stock="7C")
    with monkeypatch.context() as windows:
        user32 = SimpleNamespace(GetDpiForWindow=lambda _: 192)
        windows.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
        windows.setattr(sys, "platform", "win32")
        windows.setattr(pygame.display, "get_driver", lambda: "windows")
        at = [side / 2 for side in table.cards.layout.stock.center]
        user.send(*(pygame.Event(kind, pos=at, button=1) for kind in CLICK))
    assert user.hand == "4H 9S QD 7C"


def test_quitting_on_a_full_disk_asks_until_there_is_room(user, monkeypatch):
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        start_game(user.app, Setup(seated(2), deal=3))
        user.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
        user.click(TRY_AGAIN)
        assert "Not everything is saved | No space left on device" in user.reads()
        assert (len(user.app.scenes), user.app.running) == (3, True)
    user.click(TRY_AGAIN)
    assert not user.app.running
    assert Store(user.app.store.folder).games.unfinished()


def test_a_player_may_quit_without_saving(user, monkeypatch):
    fill_the_disk(monkeypatch)
    user.key("m")
    user.send(pygame.Event(pygame.QUIT))
    user.click(QUIT_ANYWAY)
    assert not user.app.running


def test_the_title_is_drawn_before_the_game_and_the_computer_players_are_imported(tmp_path):
    program = """
import pathlib, sys
from fivecrowns.ui.launch import opened
with opened(pathlib.Path(sys.argv[1])) as app:
    app.draw()
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True).split())
    assert "fivecrowns.ui.screens.home.title" in loaded
    assert not loaded & {"fivecrowns.play.match.flow", "fivecrowns.bots.evaluator"}
