"""Plays with SDL's virtual game controller, whose events come the way that real ones do."""

import ctypes
from collections import deque

import pygame

from fivecrowns.commands import DOWN, LEFT, RIGHT, UP, Gamepad
from fivecrowns.ui.platform import sdl
from fivecrowns.ui.platform.controllers import BUTTONS, RightStick
from fivecrowns.ui.toolkit.bindings import bindings
from fivecrowns.ui.toolkit.hint_bar import hints

ARROWS = LEFT, RIGHT, UP, DOWN
NUMBERS = {push: number for number, push in BUTTONS.items()}
TRIGGERS = {Gamepad.LT: pygame.CONTROLLER_AXIS_TRIGGERLEFT, Gamepad.RT: pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
RIGHT_STICK = {
    RightStick.LEFT: (pygame.CONTROLLER_AXIS_RIGHTX, -1),
    RightStick.RIGHT: (pygame.CONTROLLER_AXIS_RIGHTX, 1),
    RightStick.UP: (pygame.CONTROLLER_AXIS_RIGHTY, -1),
    RightStick.DOWN: (pygame.CONTROLLER_AXIS_RIGHTY, 1),
}
FULL = 32767


class Sofa:
    def __init__(self, user):
        self.user, self.app, self.sdl = user, user.app, sdl._sdl()
        self.sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        self.number = self.sdl.SDL_JoystickGetDeviceInstanceID(
            self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        )
        self.wait(0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickFromInstanceID(self.number))
        assert self.stick, "the game did not open the controller"

    def unplug(self):
        for index in range(self.sdl.SDL_NumJoysticks()):
            if self.sdl.SDL_JoystickGetDeviceInstanceID(index) == self.number:
                self.sdl.SDL_JoystickDetachVirtual(index)
        self.wait(0)

    def wait(self, seconds):
        for step in [0.1] * round(seconds / 0.1) or [0]:
            self.user.send(*pygame.event.get(), seconds=step)

    def hold(self, push, down=True):
        if push in TRIGGERS:
            self.tilt(TRIGGERS[push], 1 if down else -1)
        elif push in RIGHT_STICK:
            axis, way = RIGHT_STICK[push]
            self.tilt(axis, way * down)
        else:
            self.sdl.SDL_JoystickSetVirtualButton(self.stick, NUMBERS[push], down)
            self.wait(0)

    def tilt(self, axis, share):
        self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, round(share * FULL))
        self.wait(0)

    def press(self, *pushes):
        for push in pushes:
            self.user.send(seconds=0 if push in ARROWS else 0.45)
            self.hold(push)
            self.hold(push, False)

    def go_to(self, control):
        control = self.user.find(control)
        self.app.scene.focus == control or self.press(*ways(self.app.scene, control)[control])
        assert self.app.scene.focus == control

    def choose(self, control):
        self.go_to(control)
        self.press(Gamepad.A)

    @property
    def hints(self):
        return {button.name: hint.says for hint in hints(bindings(self.app.scene)) for button in hint.buttons}


def ways(scene, until=None):
    """Returns the D-pad's shortest way to each control that it can reach, and puts the ring back."""
    start, place = scene.focus, scene._focus_place
    found, queue = {start: ()}, deque([start])
    while queue and not (until and until in found):
        here = queue.popleft()
        for arrow in ARROWS:
            scene.focus, scene._focus_place = (
                here,
                scene.controls[here].rect if here in scene.controls else place,
            )
            scene.steer(arrow)
            if scene.focus not in found:
                found[scene.focus] = (*found[here], arrow)
                queue.append(scene.focus)
    scene.focus, scene._focus_place = start, place
    return found
