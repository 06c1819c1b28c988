"""SDL and Windows functions that pygame does not expose."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from pathlib import Path

import pygame
from pygame import Rect, Window

_FULL_SCREEN, _MINIMIZED, _MAXIMIZED = 0x01, 0x40, 0x80
_UNSCALED_DPI = 96
_GAME_CONTROLLERS = 0x2000


def screens() -> list[Rect]:
    """Returns the screens' rectangles in points, the main one first."""
    return _of_each_screen(_sdl().SDL_GetDisplayBounds)


def usable_areas() -> list[Rect]:
    """Returns the screens' rectangles without their task bars, docks and menus."""
    return _of_each_screen(_sdl().SDL_GetDisplayUsableBounds)


def borders(window: Window) -> list[int]:
    """Returns the top, left, bottom and right borders in pixels, or zeros if the system does not say."""
    sides = [ctypes.c_int() for _ in range(4)]
    _sdl().SDL_GetWindowBordersSize(_handle(window), *map(ctypes.byref, sides))
    return [side.value for side in sides]


def is_maximized(window: Window) -> bool:
    return _has_flag(window, _MAXIMIZED)


def is_minimized(window: Window) -> bool:
    return _has_flag(window, _MINIMIZED)


def was_made_full_screen(window: Window) -> bool:
    """Returns whether the game set full screen. SDL does not notice when the desktop changes it."""
    return _has_flag(window, _FULL_SCREEN)


def pixels_per_point(window: Window) -> float:
    if sys.platform == "win32" and pygame.display.get_driver() == "windows":
        # After a move to a screen of another scale, SDL still gives the size by the old one.
        return int(ctypes.windll.user32.GetDpiForWindow(ctypes.c_void_p(window.handle))) / _UNSCALED_DPI
    return window.get_surface().width / window.size[0]


def show_patches(window: Window, patches: Sequence[Rect]) -> None:
    sides = (ctypes.c_int * (4 * len(patches)))(*chain.from_iterable(patches))
    _sdl().SDL_UpdateWindowSurfaceRects(_handle(window), sides, len(patches))


def layout_has(character: str) -> bool:
    """Returns whether some key types `character` with no modifier in the current layout."""
    return bool(_sdl().SDL_GetScancodeFromKey(ord(character)))


def watch_for_controllers() -> None:
    """Makes SDL announce each controller with an event. If that fails, no controller is seen."""
    _sdl().SDL_InitSubSystem(_GAME_CONTROLLERS)


def open_controller(index: int) -> None:
    """Opens a controller, so that it sends events."""
    _sdl().SDL_GameControllerOpen(index)


def close_controller(number: int) -> None:
    if controller := _sdl().SDL_GameControllerFromInstanceID(number):
        _sdl().SDL_GameControllerClose(ctypes.c_void_p(controller))


def _of_each_screen(ask: Callable[..., int]) -> list[Rect]:
    found = [(ctypes.c_int * 4)() for _ in range(pygame.display.get_num_displays())]
    for number, sides in enumerate(found):
        ask(number, sides)
    return [Rect(*sides) for sides in found]


def _has_flag(window: Window, flag: int) -> bool:
    return bool(_sdl().SDL_GetWindowFlags(_handle(window)) & flag)


def _handle(window: Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl().SDL_GetWindowFromID(window.id))


@cache
def _sdl() -> ctypes.CDLL:
    """Returns the copy of SDL that pygame loaded. Windows cannot reach it through pygame's own library."""
    linked = Path(pygame.base.__file__)
    sdl = ctypes.CDLL(str(linked.with_name("SDL2.dll") if sys.platform == "win32" else linked))
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_GameControllerOpen.restype = sdl.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
    return sdl
