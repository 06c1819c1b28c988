import os
import subprocess
import sys

import pygame
import pytest

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Setup
from fivecrowns.ui.audio import Audio
from fivecrowns.ui.check import check
from fivecrowns.ui.display import Display
from fivecrowns.ui.scenes.round_result import RoundResult
from fivecrowns.ui.scenes.table import start_game
from tests.seating import seated


def test_the_self_check_plays_a_game_with_the_real_thinker():
    report = check()
    assert report["ok"], report
    assert len(report["totals"]) == 2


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
    user.click("Draw pile")
    assert not pygame.mixer.get_init()
    assert user.hand == "4H 9S QD 7C"


def test_a_resize_during_the_deal_moves_the_cards_to_the_new_layout(user):
    hand = start_game(user.app, Setup(seated(4), deal=3)).cloth.hand
    user.wait(0.2)
    user.resize(1100, 1400)
    user.wait(0.5)
    assert all(slot.collidepoint(each.pose[:2]) for each, slot in zip(hand.sprites, hand.slots, strict=True))
    assert hand.slots[0].y > 640


def test_clicks_are_true_when_a_point_is_two_pixels(user, monkeypatch):
    pixels = pygame.Surface((2048, 1280))
    monkeypatch.setattr(Display, "surface", pixels)
    table = user.hold("4H 9S QD", stock="7C")
    assert user.app.canvas.scale == 2
    at = table.cloth.layout.stock.center  # at the smallest window a unit is a point
    user.send(
        *(pygame.Event(kind, pos=at, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
    )
    assert user.hand == "4H 9S QD 7C"


def test_the_second_half_of_a_double_click_does_not_reach_the_next_scene(user):
    table = start_game(user.app, Setup(seated(2), Rules(last_round=2), deal=3))
    user.play_until(lambda: isinstance(user.app.scene, RoundResult))
    at = user.at("Next round")
    user.click("Next round")
    table.press = lambda at: pytest.fail("the table was pressed")
    user.send(user.mouse(pygame.MOUSEBUTTONDOWN, at), seconds=0.1)
    assert table.match.table.round == 2
