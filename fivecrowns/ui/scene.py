"""A screen: widgets built from its state, with the pointer and the keyboard focus over them."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Vector2

from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import felt
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import Point, around
from fivecrowns.ui.widgets.base import Key, Look, Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.pager import Pager

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class Scene:
    overlay = False  # whether the scene below shows through
    key_list: Mapping[str, str] = {}  # its own keys and what they do
    pager: Pager | None = None  # for the mouse wheel to turn

    def __init__(self, app: "App") -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.focus = ""
        self.hovered = ""
        self._pressed = ""

    @property
    def stage(self) -> FRect:
        """The smallest window less its margins, in the middle of this one."""
        return around(self.app.canvas.rect.center, *theme.SMALLEST_WINDOW).inflate(
            -2 * theme.MARGIN, -2 * theme.MARGIN
        )

    @property
    def controls(self) -> dict[str, Widget]:
        return {widget.name: widget for widget in self.widgets if widget.name}

    def build(self) -> Iterator[Widget]:
        """The widgets, back to front and in Tab order."""
        raise NotImplementedError

    def shortcuts(self) -> Mapping[int, Action]:
        return {}

    def escape(self) -> None:
        self.close()

    def close(self) -> None:
        self.app.close(self)

    def update(self, seconds: float) -> bool:
        """Lets game time pass. Returns whether there is something new to draw."""
        return False

    def interrupt(self) -> None:
        """The window lost the focus or changed size, or another scene now covers this one."""
        self.hovered = self._pressed = ""

    def refresh(self) -> None:
        self.widgets = list(self.build())
        if self.focus not in self.controls:
            self.focus = self.first_focus()

    def first_focus(self) -> str:
        main = (name for name, each in self.controls.items() if isinstance(each, Button) and each.primary)
        return next(main, next(iter(self.controls), ""))

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        for widget in self.widgets:
            widget.draw(canvas, self.look(widget.name))

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(felt)

    def look(self, name: str) -> Look:
        if not name or self is not self.app.scene:
            return Look()
        hovered = name == self.hovered
        return Look(hovered, hovered and name == self._pressed, name == self.focus and self.app.by_keyboard)

    def move(self, at: Point) -> bool:
        """Returns whether there is something new to draw."""
        before = self.hovered
        self.hovered = next(
            (w.name for w in reversed(self.widgets) if w.name and w.rect.collidepoint(at)), ""
        )
        return self.hovered != before

    def press(self, at: Point) -> None:
        self.move(at)
        self._pressed = self.hovered
        self.focus = self.hovered or self.focus

    def release(self, at: Point) -> None:
        self.move(at)
        pressed, self._pressed = self._pressed, ""
        if pressed and pressed == self.hovered:
            self._activate(self.controls[pressed])

    def wheel(self, steps: int) -> None:
        """Steps are positive away from the player."""
        if self.pager:
            self.pager.turn(-steps)

    def key(self, key: Key) -> bool:
        """Returns whether the scene used the key."""
        focused = self.controls.get(self.focus)
        if focused and focused.key(key):
            return True
        if key.code == pygame.K_ESCAPE:
            self.escape()
        elif not key.command and (action := self.shortcuts().get(key.code)):
            action()
        elif focused and key.code in CONFIRM:
            self._activate(focused)
        elif focused and key.code == pygame.K_TAB:
            names = list(self.controls)
            self.focus = names[(names.index(self.focus) + (-1 if key.shift else 1)) % len(names)]
        elif focused and key.code in ARROWS:
            self.focus = self._neighbour(focused.rect, Vector2(ARROWS[key.code]))
        else:
            return False
        return True

    def _activate(self, widget: Widget) -> None:
        if isinstance(widget, Button):
            self.app.sound("click")
        widget.activate()

    def _neighbour(self, start: FRect, direction: Vector2) -> str:
        """The nearest control that way. Straying sideways counts for more than going far."""
        costs = {}
        for name, widget in self.controls.items():
            rect = widget.rect
            across = max(rect.left - start.right, start.left - rect.right)
            down = max(rect.top - start.bottom, start.top - rect.bottom)
            ahead, aside = (across, down) if direction.x else (down, across)
            offset = Vector2(rect.center) - start.center
            if offset.dot(direction) > 1 and ahead > -1 and (direction.y or aside < 40):
                costs[name] = ahead + 3 * max(aside + 1, 0) + abs(offset.cross(direction)) / 20
        return min(costs, key=costs.__getitem__, default=self.focus)
