"""The window itself. Its size and the mouse are in points, and its surface is in pixels."""

import ctypes
import os
from collections.abc import Sequence
from functools import cache
from itertools import chain

import pygame

from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import icon
from fivecrowns.ui.geometry import Point
from fivecrowns.ui.heap import return_large_blocks

_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


class NoDisplay(Exception):
    def __init__(self) -> None:
        super().__init__("there is no display to open a window on: start the game from a desktop")


class Display:
    def __init__(self) -> None:
        return_large_blocks()
        for name, value in _SDL_HINTS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()
        except pygame.error:
            raise NoDisplay from None
        if pygame.display.get_driver() == "offscreen":
            raise NoDisplay
        pygame.font.init()
        pygame.key.set_repeat(*(round(1000 * seconds) for seconds in theme.KEY_REPEAT))
        self.window = pygame.Window("Five Crowns", _first_size(), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = theme.SMALLEST_WINDOW
        self.window.set_icon(icon(64))
        self._full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def pixels_per_point(self) -> float:
        return self.surface.width / self.window.size[0]

    def to_pixels(self, point: Point) -> Point:
        return point[0] * self.pixels_per_point, point[1] * self.pixels_per_point

    def show(self, patches: Sequence[pygame.Rect]) -> None:
        """Sends these parts of the surface to the screen."""
        if pygame.display.get_driver() == "x11":
            _show_patches(self.window, patches)
        else:
            self.window.flip()

    def fill_screen(self, full: bool) -> None:
        if full != self._full_screen:
            self._full_screen = full
            if full:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def close(self) -> None:
        self.window.destroy()


def _show_patches(window: pygame.Window, patches: Sequence[pygame.Rect]) -> None:
    """pygame can only flip a whole window, and waits while the X server copies every pixel of it."""
    sides = (ctypes.c_int * (4 * len(patches)))(*chain.from_iterable(patches))
    _sdl().SDL_UpdateWindowSurfaceRects(
        ctypes.c_void_p(_sdl().SDL_GetWindowFromID(window.id)), sides, len(patches)
    )


@cache
def _sdl() -> ctypes.CDLL:
    """The very copy that pygame is linked to."""
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl


def _first_size() -> tuple[int, int]:
    """Most of the desktop, in the shape of the smallest window."""
    (width, height), (across, down) = theme.SMALLEST_WINDOW, pygame.display.get_desktop_sizes()[0]
    zoom = min(max(1, 0.82 * min(across / width, down / height)), 1.6)
    return round(width * zoom), round(height * zoom)
