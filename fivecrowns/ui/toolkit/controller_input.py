"""Turns game controller events into calls on the top scene."""

import math

import pygame

from fivecrowns.commands import ENTER, Gamepad, Key
from fivecrowns.ui import theme
from fivecrowns.ui.platform.controllers import Controllers, Push
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.toolkit.bindings import bindings, focus_on_screen_keys
from fivecrowns.ui.toolkit.common import ok
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.text_field import Entry
from fivecrowns.words.devices import controller as words


class ControllerInput:
    def __init__(self, app: Host) -> None:
        self._app, self._controllers = app, Controllers()
        self._pushed_on: Scene | None = None
        self._typing_in: Entry | None = None
        self._mouse_rested_at: Point | None = None

    def handle(self, event: pygame.Event) -> None:
        """Handles an event. Call it for every event, after the mouse and keyboard handler."""
        for push in self._controllers.pushes(event, self._app.now):
            self._pushed_on = self._app.scene
            self._push(push)
        if self._app.by_controller and self._ends_controller_use(event):
            self._controllers.stop_repeating()
            self._app.use_controller(False)
            if event.type == pygame.CONTROLLERDEVICEREMOVED:  # The dialog also pauses a game.
                self._app.open(Question(self._app, words.UNPLUGGED(), words.PLUG_IT_IN(), [ok()]))

    def update(self) -> None:
        app = self._app
        if app.scene is not self._pushed_on:
            self._controllers.stop_repeating()
        if push := self._controllers.repeat(app.now):
            self._push(push)
        entry = field.entry if (field := app.scene.text_field) else None
        if entry is not self._typing_in and app.by_controller:
            focus_on_screen_keys(app.scene)
            app.refresh()
        self._typing_in = entry

    def _push(self, push: Push) -> None:
        app, scene = self._app, self._app.scene
        if scene.pressed:
            scene.interrupt()
        app.by_keyboard, scene.hovered, self._mouse_rested_at = True, None, None
        app.use_controller(True)
        if isinstance(push, Gamepad) and self._is_double_press(push):
            return
        if app.narrator:
            app.narrator.pressed(push)
        if isinstance(push, Key):
            app.debouncer.note_other_key()
            scene.steer(push)
        elif isinstance(push, Gamepad) and (command := bindings(scene).get(push)):
            scene.perform(command)
        app.refresh()

    def _is_double_press(self, button: Gamepad) -> bool:
        app = self._app
        if button in (Gamepad.LB, Gamepad.RB):  # These step through items, so fast presses are intended.
            app.debouncer.note_other_key()
            return False
        key = ENTER if button is Gamepad.A else Key(f"controller {button.name}")
        return app.debouncer.is_second_key(key, app.scene, app.now)

    def _ends_controller_use(self, event: pygame.Event) -> bool:
        """Returns whether the event ends controller use.

        A slight bump of the mouse does not. A click counts only on release, because hiding the hints resizes
        the screen.
        """
        match event.type:
            case pygame.KEYDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL:
                return True
            case pygame.MOUSEMOTION if not self._app.scene.pressed and not self._app.by_touch:
                self._mouse_rested_at = self._mouse_rested_at or event.pos
                return math.dist(self._mouse_rested_at, event.pos) > theme.SHAKY_CLICK
            case pygame.CONTROLLERDEVICEREMOVED:
                return bool(event.instance_id == self._controllers.last_used)
        return False
