"""The game as its own process, on a virtual X display, driven by xdotool."""

import os
import shutil
import subprocess
import sys
import time

import pygame
import pytest

from fivecrowns.ui.table.layout import table_layout
from fivecrowns.ui.table.slots import hand_slots

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (os.environ.get("CI") or all(map(shutil.which, ("Xvfb", "xdotool")))),
    reason="needs Linux, Xvfb and xdotool",
)

# The real game, which also writes the shown hand and the window's surface to files after every frame.
GAME = """
import pathlib, sys
from fivecrowns.cli import main
from fivecrowns.ui.app import App

def draw(app, draw=App.draw):
    draw(app)
    pathlib.Path("hand.txt").write_text(" ".join(app.scene.cloth.hand.cards))
    pathlib.Path("surface").write_bytes(app.display.surface.get_buffer().raw)

App.draw = draw
sys.exit(main())
"""


@pytest.fixture
def display(tmp_path):
    options = "-displayfd 1 -screen 0 1200x760x24 -nolisten tcp -noreset -nocursor -fbdir ."
    server = subprocess.Popen(["Xvfb", *options.split()], stdout=subprocess.PIPE, text=True, cwd=tmp_path)
    env = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
    del env["SDL_VIDEO_X11_WMCLASS"]  # the game must set it for itself
    yield env | {"SDL_FRAMEBUFFER_ACCELERATION": "0"}
    server.terminate()
    server.wait()


@pytest.fixture
def window(display, tmp_path):
    """Runs xdotool commands on the window of a new game in which Ann plays first."""
    command = [sys.executable, "-c", GAME, "play", "--seat", "Ann", "--seat", "cpu:casual", "--deal", "5"]
    game = subprocess.Popen(command, env=display, cwd=tmp_path)

    def xdotool(words):
        return subprocess.check_output(["xdotool", *words.split()], env=display, text=True, timeout=60)

    try:
        found = xdotool(f"search --sync --onlyvisible --pid {game.pid}").strip()
        xdotool(f"windowfocus --sync {found}")
        soon((tmp_path / "surface").exists)
        yield lambda words: xdotool(words.replace("mousemove", f"mousemove --window {found}"))
    finally:
        game.kill()
        game.wait()


def soon(condition):
    for _ in range(600):
        if outcome := condition():
            return outcome
        time.sleep(0.05)
    pytest.fail("it did not happen in half a minute")


def test_drag_draw_and_discard_with_a_real_pointer(window, tmp_path):
    def becomes(expected):
        return soon(lambda: expected(hand := (tmp_path / "hand.txt").read_text().split()) and hand)

    def to(rect):
        return f"mousemove {rect.centerx:.0f} {rect.centery:.0f} sleep .1"

    layout = table_layout((1024, 640), 2)
    three, four = (hand_slots(layout.hand, count, [], 0.3) for count in (3, 4))
    first, second, third = becomes(lambda hand: len(hand) == 3)
    window(f"sleep 1.5 {to(three[0])} mousedown 1 {to(three[1])} {to(three[2])} mouseup 1")
    becomes(lambda hand: hand == [second, third, first])
    window(f"{to(layout.stock)} click 1")
    drawn = becomes(lambda hand: len(hand) == 4)[-1]
    window(f"sleep .5 {to(four[0])} mousedown 1 {to(layout.prompt)} {to(layout.discard)} mouseup 1")
    assert becomes(lambda hand: len(hand) == 3) == [third, first, drawn]


def test_the_screen_shows_all_that_was_painted(window, tmp_path):
    def shown_whole():
        screen = (tmp_path / "Xvfb_screen0").read_bytes()[-1200 * 760 * 4 :]
        shown = pygame.image.frombytes(screen, (1200, 760), "RGBX").subsurface(place)
        painted = (tmp_path / "surface").read_bytes()
        return len(painted) == 1024 * 640 * 4 and pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(
            pygame.image.frombytes(painted, (1024, 640), "RGBX"), "RGB"
        )

    geometry = dict(line.split("=") for line in window("getwindowfocus getwindowgeometry --shell").split())
    place = [int(geometry[side]) for side in ("X", "Y", "WIDTH", "HEIGHT")]
    x, y = map(round, hand_slots(table_layout((1024, 640), 2).hand, 3, [], 0.3)[0].center)
    window(
        f"sleep 2 mousemove {x} {y} sleep .1 mousedown 1 mousemove 5 5 sleep .2 mousemove 1020 300 sleep .2"
    )
    window("mouseup 1 sleep 1")
    assert soon(shown_whole)


def test_the_window_has_the_class_that_the_menu_entry_names(window):
    assert window("search --onlyvisible --class ^fivecrowns$")
