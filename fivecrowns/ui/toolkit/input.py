"""Turns the system's input events into calls on the top scene."""

import pygame

from fivecrowns.commands import ESCAPE
from fivecrowns.core.printable import printable
from fivecrowns.ui.platform import keyboard
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.toolkit.page import Page
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.text_field import Entry

# These keys step through items, so they may be held down or pressed quickly.
_STEPPING = "left", "right", "up", "down", "tab", "backspace", "delete", "page up", "page down"
_POINTING = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN


class Input:
    def __init__(self, app: Host) -> None:
        self._app = app
        self._held: set[int] = set()
        self._in_shortcut = False
        self._typing_in: Entry | None = None
        keyboard.stop_typing()

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether there is something new to draw."""
        app = self._app
        open_before = list(app.scenes)
        if event.type in _POINTING:
            app.by_touch = getattr(event, "touch", False)
        match event.type:
            case pygame.MOUSEMOTION:
                return app.scene.move(self._point(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                app.by_keyboard, at = False, self._point(event)
                app.scene.press(at, clicks=not app.debouncer.is_second_click(at, app.scene, app.now))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                at, scene = self._point(event), app.scene
                app.debouncer.note_click(scene.spot_at(at), scene, app.now)
                scene.release(at)
                if app.by_touch:
                    scene.lift_finger()
                if (field := app.scene.text_field) and field.rect.collidepoint(at):
                    self._ask_for_keys(field.entry)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                app.by_keyboard, at, scene = False, self._point(event), app.scene
                second = app.debouncer.is_second_click(at, scene, app.now)
                app.debouncer.note_click(scene.spot_at(at), scene, app.now)
                if not second:
                    scene.right_click(at)
            case pygame.MOUSEWHEEL if app.scene.scroll_by(event.precise_y):
                return True
            case pygame.MOUSEWHEEL if event.y:
                way = 1 if event.y > 0 else -1
                if app.debouncer.is_same_swipe(way, event.precise_y == event.y, app.now):
                    return False
                app.scene.wheel(way)
            case pygame.KEYDOWN:
                self._in_shortcut = keyboard.is_shortcut(event)
                self._key(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING if not self._in_shortcut:
                self._type(event)
            case pygame.KEYUP:
                self._in_shortcut = False
                self._held.discard(event.scancode)
                return False
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._in_shortcut = False
                self._held.clear()
                app.display.release_buttons()
                app.scene.interrupt()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                app.canvas.start_afresh()  # The window may have a new surface.
                app.window_changed()
                return True
            case pygame.WINDOWMOVED | pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                app.window_changed()
                return False
            case _:
                return False
        if app.scene in open_before or not isinstance(app.scene, Page):  # A new page has just been built.
            app.refresh()
        return True

    def follow_text_field(self) -> None:
        """Enables text input only in a text field, because an input method would swallow shortcuts."""
        app, field = self._app, self._app.scene.text_field
        if (field and field.entry) is self._typing_in:
            return
        if self._typing_in:
            self._typing_in.composing = ""
            keyboard.stop_typing()
            app.refresh()
        self._typing_in = field.entry if field else None
        if field:
            points = app.canvas.scale / app.display.pixels_per_point
            keyboard.start_typing(pygame.Rect([side * points for side in field.rect]))
            self._ask_for_keys(field.entry)

    def _ask_for_keys(self, entry: Entry) -> None:
        if self._app.by_touch and not self._app.by_keyboard:
            entry.wants_keys = True
            self._app.refresh()

    def _point(self, event: pygame.Event) -> Point:
        display = self._app.display
        return self._app.canvas.point_at(display.to_pixels(event.pos), display.surface.size)

    def _key(self, event: pygame.Event) -> None:
        app, held = self._app, event.scancode in self._held
        self._held.add(event.scancode)
        if not (key := keyboard.key_of(event)):
            return
        # A player who uses speech may back out of several screens without waiting to see them.
        backing_out = key == ESCAPE and app.settings.speech == "full"
        if key.name in _STEPPING:
            app.debouncer.note_other_key()
        elif app.debouncer.is_second_key(key, app.scene, app.now, meant=backing_out) or held:
            return
        app.by_keyboard = True
        if app.narrator:
            app.narrator.pressed(key)
        app.scene.key(key)

    def _type(self, event: pygame.Event) -> None:
        scene = self._app.scene
        if not (field := scene.text_field) or (field is not scene.focused and not event.text.strip()):
            return
        scene.focus = field.id
        if event.type == pygame.TEXTINPUT:
            field.entry.insert(event.text)
        else:
            field.entry.composing = printable(event.text)
