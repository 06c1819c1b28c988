"""The game runs as its own process under a window manager, with a real pointer and real keys."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from fivecrowns.ui.table.layout import table_layout
from tests.ui.desktop import ANN_FIRST, Desktop, needs_a_desktop, soon

pytestmark = needs_a_desktop
MAXIMIZED = "maximized_vert,maximized_horz"


@pytest.fixture
def desktop(tmp_path):
    """Its first window is 1024x640."""
    with Desktop(tmp_path, (1240, 780)) as desktop:
        yield desktop


def hand_of(desktop, size):
    return soon(lambda: len(hand := desktop.believes("hand")) == size and hand)


def to(point):
    return f"mousemove {point[0]:.0f} {point[1]:.0f} sleep .1"


def to_card(desktop, place):
    return to(desktop.believes("slots")[place])


def agree(desktop, full_screen, maximised):
    def agreed():
        managed, believed = desktop.state, desktop.believes("full screen")
        if full_screen:
            return managed[0] and believed
        return managed == (False, maximised) == (believed, desktop.believes("maximised"))

    soon(agreed)
    time.sleep(0.5)
    return agreed()


def test_drag_draw_and_discard_with_a_real_pointer(desktop):
    desktop.open(*ANN_FIRST)
    layout = table_layout((1024, 640), 2)
    first, second, third = hand_of(desktop, 3)
    desktop.do(f"sleep 1.5 {to_card(desktop, 0)} mousedown 1 {to_card(desktop, 1)}")
    desktop.do(f"{to(layout.hand.inflate(-80, 0).midright)} mouseup 1")
    soon(lambda: desktop.believes("hand") == [second, third, first])
    desktop.do(f"{to(layout.stock.center)} click 1")
    drawn = hand_of(desktop, 4)[-1]
    desktop.do(f"sleep .5 {to_card(desktop, 0)} mousedown 1 {to(layout.prompt.center)}")
    desktop.do(f"{to(layout.discard.center)} mouseup 1")
    assert hand_of(desktop, 3) == [third, first, drawn]


@pytest.mark.slow
def test_the_screen_shows_all_that_was_painted(desktop, tmp_path):
    def shown_whole():
        screen = (tmp_path / "Xvfb_screen0").read_bytes()[-desktop.size[0] * desktop.size[1] * 4 :]
        shown = pygame.image.frombytes(screen, desktop.size, "RGBX").subsurface(desktop.rect)
        painted = (tmp_path / "surface").read_bytes()
        return len(painted) == 1024 * 640 * 4 and pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(
            pygame.image.frombytes(painted, (1024, 640), "RGBX"), "RGB"
        )

    desktop.open(*ANN_FIRST)
    hand_of(desktop, 3)
    desktop.do(f"sleep 2 {to_card(desktop, 0)} mousedown 1 mousemove 5 5 sleep .2 mousemove 1020 300")
    desktop.do("sleep .2 mouseup 1 sleep 1")
    assert soon(shown_whole)


def test_the_window_has_the_class_that_the_menu_entry_names_and_loads_no_opengl(desktop):
    desktop.open()
    assert desktop.run("xdotool search --onlyvisible --class ^fivecrowns$")
    libraries = Path(f"/proc/{desktop.game.pid}/maps").read_text()
    assert "libX11" in libraries
    assert "libGL" not in libraries


@pytest.mark.parametrize("size", [(800, 480), (910, 512), (1024, 600), (1093, 614), (1366, 768), (480, 800)])
@pytest.mark.slow
def test_the_first_window_and_the_smallest_lie_inside_the_usable_area(tmp_path, size):
    with Desktop(tmp_path, size, task_bar=40) as desktop:
        desktop.open()
        assert desktop.usable.contains(desktop.framed)
        desktop.manage("-r", f"-b remove,{MAXIMIZED}")
        assert agree(desktop, False, False)
        before = desktop.framed
        assert desktop.usable.contains(before)
        desktop.manage("-r", "-e 0,0,0,100,100")
        soon(lambda: desktop.framed != before)
        assert desktop.usable.contains(desktop.framed)


@pytest.mark.slow
def test_the_window_reopens_as_it_was_left(desktop):
    desktop.open()
    desktop.manage("-r", "-e 0,30,20,1100,700")
    left_at = soon(lambda: desktop.rect.size == (1100, 700) and desktop.rect)
    for _ in range(2):
        desktop.close_window()
        desktop.open()
        assert desktop.rect == left_at
    desktop.manage("-r", f"-b add,{MAXIMIZED}")
    assert agree(desktop, False, True)
    desktop.do(f"windowminimize --sync {desktop.window} sleep .5 windowactivate --sync {desktop.window}")
    assert agree(desktop, False, True)
    desktop.do("key F11")
    assert agree(desktop, True, True)
    desktop.close_window()
    desktop.open()
    assert agree(desktop, True, True)
    desktop.do("key F11")
    assert agree(desktop, False, True)
    desktop.manage("-r", f"-b remove,{MAXIMIZED}")
    assert agree(desktop, False, False)
    assert desktop.rect == left_at


@pytest.mark.parametrize("maximised", [False, True])
@pytest.mark.slow
def test_the_game_and_the_window_manager_agree_whoever_changes_the_state(desktop, maximised):
    desktop.open()
    if maximised:
        desktop.manage("-r", f"-b add,{MAXIMIZED}")
    assert agree(desktop, False, maximised)
    before = desktop.rect

    def by_game():
        desktop.do("key alt+Return")

    def by_manager():
        desktop.manage("-r", "-b toggle,fullscreen")

    for enter, leave in (by_game, by_game), (by_manager, by_game), (by_game, by_manager):
        enter()
        assert agree(desktop, True, maximised)
        desktop.do("key m")
        assert agree(desktop, True, maximised)
        leave()
        assert agree(desktop, False, maximised)
        assert desktop.rect == before


@pytest.mark.slow
def test_full_screen_stays_and_fits_when_the_resolution_changes(desktop, tmp_path):
    def fits(width, height):
        soon(lambda: (tmp_path / "surface").stat().st_size == width * height * 4)
        return agree(desktop, True, False) and desktop.rect == (0, 0, width, height)

    desktop.run("xrandr --newmode small 0 1000 0 0 0 600 0 0 0")
    desktop.run("xrandr --addmode screen small")
    desktop.open()
    desktop.do("key F11")
    assert fits(1240, 780)
    desktop.run("xrandr --output screen --mode small")
    assert fits(1000, 600)
    desktop.do("key F11")
    assert agree(desktop, False, False)
    desktop.do("key F11")
    assert fits(1000, 600)
    desktop.run("xrandr --output screen --mode 1240x780")
    assert fits(1240, 780)


@pytest.mark.slow
def test_the_next_click_counts_after_buttons_were_let_go_while_the_window_was_hidden(desktop):
    desktop.open(*ANN_FIRST)
    layout, window = table_layout((1024, 640), 2), desktop.window
    hand = hand_of(desktop, 3)
    card, stock = to_card(desktop, 0), to(layout.stock.center)
    desktop.do(f"sleep 1.5 {card} mousedown 1 mousemove 300 400 sleep .2 windowunmap --sync {window}")
    desktop.do(f"sleep .3 mouseup 1 windowmap --sync {window} sleep .5 windowactivate --sync {window}")
    desktop.do(f"sleep .3 {stock} click 1")
    assert hand_of(desktop, 4)[:3] == hand


# Each layout has its own codes for the keys marked D and ?.
LAYOUTS = {"us": (40, 61), "ru,us": (40, 16), "gr": (40, 61), "il": (40, 61), "de": (40, 20), "fr": (40, 58)}
LAYOUTS["us -variant dvorak"] = 43, 34


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.slow
def test_shortcuts_work_in_any_layout(desktop, layout):
    draw, question = LAYOUTS[layout]
    desktop.run(f"setxkbmap -layout {layout}")
    desktop.open(*ANN_FIRST)
    desktop.do(f"key {draw}")
    assert hand_of(desktop, 4)
    desktop.do(f"keydown 50 key {question} keyup 50")
    assert soon(lambda: desktop.believes("scene") == "KeyList")


@pytest.mark.slow
def test_the_check_fails_if_the_window_does_not_fit(desktop):
    program = "from fivecrowns.ui.platform import display as d; d.smallest_size = lambda _: (1300, 640);"
    program += "from fivecrowns.cli import main; raise SystemExit(main())"
    run = subprocess.run([sys.executable, "-c", program, "check"], env=desktop.env, capture_output=True)
    assert (run.returncode, "does not fit" in json.loads(run.stdout)["error"]) == (1, True)
