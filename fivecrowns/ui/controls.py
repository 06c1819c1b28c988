"""Turns the system's input events into calls on the top scene."""

import math
from typing import TYPE_CHECKING

import pygame

from fivecrowns.game.players import printable
from fivecrowns.ui import theme
from fivecrowns.ui.geometry import Point
from fivecrowns.ui.scene import ARROWS, Scene
from fivecrowns.ui.scenes.keys import KeyList
from fivecrowns.ui.scenes.rule_book import RuleBook
from fivecrowns.ui.widgets.base import Key
from fivecrowns.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_MAY_REPEAT = (*ARROWS, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE)
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Controls:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._held: set[int] = set()
        self._last_press: tuple[Scene, Point, float] | None = None

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether there is something new to draw."""
        app = self._app
        match event.type:
            case pygame.MOUSEMOTION:
                return app.scene.move(self._point(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(self._point(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                app.scene.release(self._point(event))
            case pygame.MOUSEWHEEL:
                app.scene.wheel(event.y)
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                self._type(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
                return False
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                app.scene.interrupt()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                app.canvas.start_afresh()  # the window may have a new surface
                return True
            case _:
                return False
        app.refresh()
        return True

    def _point(self, event: pygame.Event) -> Point:
        x, y = self._app.display.to_pixels(event.pos)
        return x / self._app.canvas.scale, y / self._app.canvas.scale

    def _press(self, at: Point) -> None:
        app = self._app
        app.by_keyboard = False
        if self._last_press:
            scene, place, time = self._last_press
            # The second half of a double click is not meant for the scene that the first half opened.
            double = app.now - time < theme.DOUBLE_CLICK and math.dist(place, at) < theme.SAME_SPOT
            if double and scene is not app.scene:
                return
        self._last_press = app.scene, at, app.now
        app.scene.press(at)

    def _key(self, event: pygame.Event) -> None:
        app = self._app
        if event.key in _MODIFIERS or (event.key in self._held and event.key not in _MAY_REPEAT):
            return
        self._held.add(event.key)
        app.by_keyboard = True
        command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        key = Key(event.key, event.unicode, bool(event.mod & pygame.KMOD_SHIFT), command)
        if not app.scene.key(key):
            self._key_for_everywhere(key)

    def _type(self, event: pygame.Event) -> None:
        app = self._app
        field = app.scene.controls.get(app.scene.focus)
        if not isinstance(field, TextField):
            return
        if event.type == pygame.TEXTINPUT:
            field.entry.insert(event.text)
        else:
            field.entry.composing = printable(event.text)
        # An input method puts its list of candidates beside this rectangle.
        points = app.canvas.scale / app.display.pixels_per_point
        pygame.key.set_text_input_rect(pygame.Rect([side * points for side in field.rect]))

    def _key_for_everywhere(self, key: Key) -> None:
        app = self._app
        if key.text == "?" and not isinstance(app.scene, KeyList):
            app.open(KeyList(app, app.scene.key_list))
        elif key.code == pygame.K_F1 and not any(isinstance(scene, RuleBook) for scene in app.scenes):
            app.open(RuleBook(app))
        elif key.code == pygame.K_F11:
            app.change_settings(full_screen=not app.settings.full_screen)
        elif key.code == pygame.K_m:
            app.change_settings(muted=not app.settings.muted)
