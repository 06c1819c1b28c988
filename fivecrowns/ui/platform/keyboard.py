"""Keys by what they mean, whatever the layout, the system, or the part of the keyboard."""

import string
import sys
from enum import Flag, auto
from typing import NamedTuple

import pygame

from fivecrowns.ui.platform import sdl


class Mod(Flag):
    NONE = 0
    SHIFT = auto()
    CTRL = auto()
    ALT = auto()
    SYSTEM = auto()  # the Windows key, or Cmd


class Key(NamedTuple):
    """Equal to another only under the very same modifiers."""

    code: int
    mods: Mod = Mod.NONE

    @property
    def types(self) -> bool:
        """Whether it is the key of a character."""
        return self.code <= sys.maxunicode and chr(self.code).isprintable()


MAC = sys.platform == "darwin"
COMMAND = Mod.SYSTEM if MAC else Mod.CTRL
MODIFIER_KEYS = (*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE, pygame.K_CAPSLOCK)

ENTER, SPACE, ESCAPE, TAB = map(Key, (pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_TAB))
LEFT, RIGHT, UP, DOWN = map(Key, (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN))
BACK_TAB = Key(pygame.K_TAB, Mod.SHIFT)
CONFIRM = ENTER, SPACE
ARROWS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}

_MODS = {
    pygame.KMOD_SHIFT: Mod.SHIFT,
    pygame.KMOD_CTRL: Mod.CTRL,
    pygame.KMOD_ALT | pygame.KMOD_MODE: Mod.ALT,
    pygame.KMOD_GUI: Mod.SYSTEM,
}
# With Num Lock, and without.
_KEYPAD = {
    pygame.K_KP_ENTER: (pygame.K_RETURN, pygame.K_RETURN),
    pygame.K_KP_PERIOD: (pygame.K_PERIOD, pygame.K_DELETE),
    pygame.K_KP_0: (pygame.K_0, pygame.K_INSERT),
    pygame.K_KP_1: (pygame.K_1, pygame.K_END),
    pygame.K_KP_2: (pygame.K_2, pygame.K_DOWN),
    pygame.K_KP_3: (pygame.K_3, pygame.K_PAGEDOWN),
    pygame.K_KP_4: (pygame.K_4, pygame.K_LEFT),
    pygame.K_KP_5: (pygame.K_5, pygame.K_CLEAR),
    pygame.K_KP_6: (pygame.K_6, pygame.K_RIGHT),
    pygame.K_KP_7: (pygame.K_7, pygame.K_HOME),
    pygame.K_KP_8: (pygame.K_8, pygame.K_UP),
    pygame.K_KP_9: (pygame.K_9, pygame.K_PAGEUP),
}
# By scancode, what the keys of an American keyboard are marked with.
_MARKINGS = dict(enumerate(string.ascii_lowercase + "1234567890", start=pygame.KSCAN_A))


def key_of(event: pygame.Event) -> Key:
    mods = Mod.NONE
    for mask, mod in _MODS.items():
        if event.mod & mask:
            mods |= mod
    if event.key in _KEYPAD:
        digit, other = _KEYPAD[event.key]
        return Key(digit if MAC or event.mod & pygame.KMOD_NUM else other, mods)
    # A keyboard for another alphabet has the Latin letters marked beside its own.
    marked = _MARKINGS.get(event.scancode)
    key = Key(ord(marked) if marked and not sdl.layout_has(marked) else event.key, mods)
    if Mod.SHIFT in mods and key.types and (typed := _with_shift(chr(key.code), event.scancode)):
        return Key(ord(typed), mods & ~Mod.SHIFT)
    return key


def is_shortcut(event: pygame.Event) -> bool:
    """Some systems send such a key's character as text too. AltGr, and a Mac's Option, do type."""
    alt = event.mod & pygame.KMOD_LALT and not event.mod & pygame.KMOD_CTRL and not MAC
    return bool(alt or event.mod & pygame.KMOD_GUI)


def _with_shift(character: str, scancode: int) -> str:
    """The question mark or the digit that this key then types. SDL tells that only during text input."""
    if not sdl.layout_has("a"):
        return "?" if scancode in (pygame.KSCAN_SLASH, pygame.KSCAN_7) else ""  # the 7 is for Cyrillic
    if sdl.layout_has("/"):
        return "?" if character == "/" else ""
    if character in "ß,'+*":  # the layouts of continental Europe
        return "?"
    return character if character.isdigit() else ""  # as in France
