"""Turns the system's input events into calls on the top scene."""

from typing import TYPE_CHECKING

import pygame

from fivecrowns.core.printable import printable
from fivecrowns.ui.geometry import Point
from fivecrowns.ui.platform.keyboard import (
    ARROWS,
    BACK_TAB,
    MAC,
    MODIFIER_KEYS,
    TAB,
    Key,
    Mod,
    is_shortcut,
    key_of,
)
from fivecrowns.ui.scenes.keys import KeyList
from fivecrowns.ui.scenes.rule_book import RuleBook
from fivecrowns.ui.widgets.text_field import Entry

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

# These step through things, so they may be held down or pressed as fast as one likes.
_STEPPING = {key.code for key in (*ARROWS, TAB, BACK_TAB)} | {
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
}
_RULES_KEYS = Key(pygame.K_F1), Key(pygame.K_QUESTION, Mod.SYSTEM)
_FULL_SCREEN_KEYS = Key(pygame.K_F11), Key(pygame.K_RETURN, Mod.ALT)
_MAC_FULL_SCREEN = Key(pygame.K_f, Mod.CTRL | Mod.SYSTEM)


class Controls:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._held: set[int] = set()
        self._in_shortcut = False
        self._typing_in: Entry | None = None
        pygame.key.stop_text_input()

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether there is something new to draw."""
        app = self._app
        match event.type:
            case pygame.MOUSEMOTION:
                return app.scene.move(self._point(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                app.by_keyboard, at = False, self._point(event)
                app.scene.press(at, clicks=not app.doubles.is_second_click(at, app.scene, app.now))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                at = self._point(event)
                app.doubles.note_click(app.scene.spot_at(at), app.scene, app.now)
                app.scene.release(at)
            case pygame.MOUSEWHEEL if event.y:
                way = 1 if event.y > 0 else -1
                if app.doubles.is_same_swipe(way, event.precise_y == event.y, app.now):
                    return False
                app.scene.wheel(way)
            case pygame.KEYDOWN:
                self._in_shortcut = is_shortcut(event)
                self._key(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING if not self._in_shortcut:
                self._type(event)
            case pygame.KEYUP:
                self._in_shortcut = False
                self._held.discard(event.scancode)
                return False
            case pygame.WINDOWFOCUSLOST:
                self._in_shortcut = False
                self._held.clear()
                app.scene.interrupt()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                app.canvas.start_afresh()  # the window may have a new surface
                app.window_changed()
                return True
            case pygame.WINDOWMOVED | pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                app.window_changed()
                return False
            case _:
                return False
        app.refresh()
        return True

    def follow_text_field(self) -> None:
        """Text input is on only for a text field: elsewhere an input method would eat the shortcuts."""
        app, field = self._app, self._app.scene.text_field
        if (field and field.entry) is self._typing_in:
            return
        if self._typing_in:
            self._typing_in.composing = ""
            pygame.key.stop_text_input()
            app.refresh()
        self._typing_in = field.entry if field else None
        if field:
            # An input method puts its list of candidates beside this rectangle.
            points = app.canvas.scale / app.display.pixels_per_point
            pygame.key.set_text_input_rect(pygame.Rect([side * points for side in field.rect]))
            pygame.key.start_text_input()

    def _point(self, event: pygame.Event) -> Point:
        x, y = self._app.display.to_pixels(event.pos)
        return x / self._app.canvas.scale, y / self._app.canvas.scale

    def _key(self, event: pygame.Event) -> None:
        app, key, held = self._app, key_of(event), event.scancode in self._held
        self._held.add(event.scancode)
        if key.code in MODIFIER_KEYS:
            return
        if key.code in _STEPPING:
            app.doubles.note_other_key()
        elif app.doubles.is_second_key(key, app.scene, app.now) or held:
            return
        app.by_keyboard = True
        if not app.scene.key(key):
            self._key_for_everywhere(key)

    def _type(self, event: pygame.Event) -> None:
        scene = self._app.scene
        if not (field := scene.text_field) or (scene.focus != field.name and not event.text.strip()):
            return
        scene.focus = field.name
        if event.type == pygame.TEXTINPUT:
            field.entry.insert(event.text)
        else:
            field.entry.composing = printable(event.text)

    def _key_for_everywhere(self, key: Key) -> None:
        app = self._app
        if key == Key(pygame.K_QUESTION) and not isinstance(app.scene, KeyList):
            app.open(KeyList(app, app.scene.key_list))
        elif key in _RULES_KEYS and not any(isinstance(scene, RuleBook) for scene in app.scenes):
            app.open(RuleBook(app, app.scene.rules_page))
        elif key in _FULL_SCREEN_KEYS:
            app.fill_screen(not app.display.full_screen)
        elif MAC and key == _MAC_FULL_SCREEN and app.display.full_screen:
            app.fill_screen(False)  # the Window menu acts on this key, unless the game filled the screen
        elif key == Key(pygame.K_m):
            app.change_settings(muted=not app.settings.muted)
        else:
            app.doubles.allow_another()
