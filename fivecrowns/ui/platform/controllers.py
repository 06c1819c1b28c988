"""Turns the buttons, sticks and triggers of all connected controllers into presses."""

import math
from collections.abc import Iterator
from enum import Enum

import pygame

from fivecrowns.commands import DOWN, LEFT, RIGHT, UP, Gamepad, Key
from fivecrowns.ui import theme
from fivecrowns.ui.platform import sdl

RightStick = Enum("RightStick", "LEFT RIGHT UP DOWN CLICK")
Push = Gamepad | Key | RightStick  # The D-pad and the left stick are represented by the arrow keys.

BUTTONS: dict[int, Push] = {
    pygame.CONTROLLER_BUTTON_A: Gamepad.A,
    pygame.CONTROLLER_BUTTON_B: Gamepad.B,
    pygame.CONTROLLER_BUTTON_X: Gamepad.X,
    pygame.CONTROLLER_BUTTON_Y: Gamepad.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Gamepad.LB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Gamepad.RB,
    pygame.CONTROLLER_BUTTON_BACK: Gamepad.SELECT,
    pygame.CONTROLLER_BUTTON_START: Gamepad.START,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: RightStick.CLICK,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
}
# Each axis has a meaning for negative values and one for positive values.
_AXES: dict[int, tuple[Push | None, Push]] = {
    pygame.CONTROLLER_AXIS_LEFTX: (LEFT, RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (UP, DOWN),
    pygame.CONTROLLER_AXIS_RIGHTX: (RightStick.LEFT, RightStick.RIGHT),
    pygame.CONTROLLER_AXIS_RIGHTY: (RightStick.UP, RightStick.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Gamepad.LT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Gamepad.RT),
}
_REPEATING = LEFT, RIGHT, UP, DOWN, Gamepad.LB, Gamepad.RB
_FULL_TILT = 32768
# These are fractions of full tilt. The gap makes a trembling thumb push only once.
_PUSHED, _LET_GO = 0.6, 0.45


class Controllers:
    def __init__(self) -> None:
        self.last_used: int | None = None
        self._tilted: dict[tuple[int, int], Push] = {}  # The keys are (controller, axis).
        self._held: tuple[int, Push] | None = None  # Only the latest push repeats.
        self._repeat_at = math.inf
        self._listening = True

    def pushes(self, event: pygame.Event, now: float) -> Iterator[Push]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                sdl.open_controller(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                yield from self._push(event.instance_id, BUTTONS[event.button], now)
            case pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                self._let_go(event.instance_id, BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                yield from self._tilt(event.instance_id, event.axis, event.value / _FULL_TILT, now)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self._listening = event.type == pygame.WINDOWFOCUSGAINED
                self.stop_repeating()

    def repeat(self, now: float) -> Push | None:
        if not self._held or now < self._repeat_at:
            return None
        self._repeat_at = now + theme.CONTROLLER_REPEAT[1]
        return self._held[1]

    def stop_repeating(self) -> None:
        self._held = None

    def _push(self, which: int, push: Push, now: float) -> Iterator[Push]:
        if self._listening:
            self.last_used = which
            self._held = (which, push) if push in _REPEATING else None
            self._repeat_at = now + theme.CONTROLLER_REPEAT[0]
            yield push

    def _let_go(self, which: int, push: Push) -> None:
        if self._held == (which, push):
            self.stop_repeating()

    def _tilt(self, which: int, axis: int, tilt: float, now: float) -> Iterator[Push]:
        way, before = _AXES[axis][tilt > 0], self._tilted.get((which, axis))
        if before and (way != before or abs(tilt) < _LET_GO):
            self._let_go(which, self._tilted.pop((which, axis)))
        # A stick that is pushed diagonally counts only in its first direction.
        taken = (each for (whose, _), each in self._tilted.items() if whose == which)
        if way and abs(tilt) > _PUSHED and not any(_is_same_thumb(each, way) for each in taken):
            self._tilted[which, axis] = way
            yield from self._push(which, way, now)

    def _unplug(self, which: int) -> None:
        sdl.close_controller(which)
        self._tilted = {where: way for where, way in self._tilted.items() if where[0] != which}
        if self._held and self._held[0] == which:
            self.stop_repeating()


def _is_same_thumb(one: Push, other: Push) -> bool:
    return one == other or (type(one) is type(other) and not isinstance(one, Gamepad))
