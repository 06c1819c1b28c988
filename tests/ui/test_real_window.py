"""The game as its own process, on a virtual X display, driven by xdotool."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from fivecrowns.ui.table.layout import table_layout
from fivecrowns.ui.table.slots import hand_slots

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (os.environ.get("CI") or all(map(shutil.which, ("Xvfb", "xdotool")))),
    reason="needs Linux, Xvfb and xdotool",
)

# The real game, which also writes the shown hand to a file after every frame.
GAME = """
import pathlib, sys
from fivecrowns.cli import main
from fivecrowns.ui.app import App

def draw(app, draw=App.draw):
    draw(app)
    pathlib.Path("hand.txt").write_text(" ".join(app.scene.cloth.hand.cards))

App.draw = draw
sys.exit(main())
"""


@pytest.fixture
def display():
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1200x760x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        text=True,
    )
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
        yield lambda words: xdotool(words.replace("mousemove", f"mousemove --window {found}"))
    finally:
        game.kill()
        game.wait()


def test_drag_draw_and_discard_with_a_real_pointer(window, tmp_path):
    def becomes(expected):
        for _ in range(600):
            hand = (tmp_path / "hand.txt").read_text().split() if (tmp_path / "hand.txt").exists() else []
            if expected(hand):
                return hand
            time.sleep(0.05)
        pytest.fail(f"the hand stayed {hand}")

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


def test_the_window_has_the_class_that_the_menu_entry_names(window):
    assert window("search --onlyvisible --class ^fivecrowns$")
