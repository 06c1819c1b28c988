"""A screen: widgets built from its state, with the pointer and the keyboard focus over them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import felt
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import Point, around
from fivecrowns.ui.platform.keyboard import ARROWS, BACK_TAB, CONFIRM, ESCAPE, SPACE, TAB, Key
from fivecrowns.ui.widgets.base import Look, Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.pager import Pager
from fivecrowns.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


@dataclass
class Press:
    """The pointer's button, while it is down."""

    name: str  # of the control under it, if any
    spot: FRect  # within which letting go is a click
    clicks: bool  # the second half of a double click does not, though it may start a drag
    strayed: bool = False  # the pointer has been outside the spot


class Scene:
    overlay = False  # whether the scene below shows through
    key_list: Mapping[str, str] = {}  # its own keys and what they do
    rules_page = "How to play"
    pager: Pager | None = None  # for the mouse wheel to turn

    def __init__(self, app: "App") -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.focus = ""
        self.hovered = ""
        self.pressed: Press | None = None
        self._focus_place = FRect()  # where the focused control was last seen

    @property
    def text_field(self) -> TextField | None:
        """The one that typing goes to."""
        field = self.controls.get(self.focus)
        return field if isinstance(field, TextField) else None

    @property
    def stage(self) -> FRect:
        """The room that every screen has, less its margins, in the middle of the window."""
        return around(self.app.canvas.rect.center, *theme.STAGE).inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)

    @property
    def controls(self) -> dict[str, Widget]:
        return {widget.name: widget for widget in self.widgets if widget.name}

    def build(self) -> Iterator[Widget]:
        """The widgets, back to front and in Tab order."""
        raise NotImplementedError

    def shortcuts(self) -> Mapping[Key, Action]:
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
        self.hovered, self.pressed = "", None

    def refresh(self) -> None:
        self.widgets = list(self.build())
        controls = self.controls
        if not self.focus:
            self.focus = self.first_focus()
        elif self.focus not in controls:
            # It passes only to a control in the very same place. Any other would take the next Enter.
            heirs = (name for name, each in controls.items() if each.rect == self._focus_place)
            self.focus = next(heirs, self.focus)
        if self.focus in controls:
            self._focus_place = controls[self.focus].rect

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
        pressed = hovered and bool(self.pressed and self.pressed.name == name)
        return Look(hovered, pressed, name == self.focus and self.app.by_keyboard)

    def move(self, at: Point) -> bool:
        """Returns whether there is something new to draw."""
        before = self.hovered
        self.track(at)
        self.hovered = next(
            (w.name for w in reversed(self.widgets) if w.name and w.rect.collidepoint(at)), ""
        )
        return self.hovered != before

    def track(self, at: Point) -> None:
        if self.pressed and not self.pressed.spot.collidepoint(at):
            self.pressed.strayed = True

    def spot_at(self, at: Point) -> FRect:
        """Where a press counts as one at this point."""
        if self.pressed and self.pressed.spot.collidepoint(at):
            return self.pressed.spot
        return around(at, 2 * theme.SHAKY_CLICK, 2 * theme.SHAKY_CLICK)

    def press(self, at: Point, clicks: bool) -> None:
        self.pressed = None
        self.move(at)
        spot = self.spot_at(at)
        if self.hovered:
            spot.union_ip(self.controls[self.hovered].rect.inflate(theme.SHAKY_CLICK, theme.SHAKY_CLICK))
        self.pressed = Press(self.hovered, spot, clicks)
        self.focus = self.hovered or self.focus

    def release(self, at: Point) -> None:
        self.move(at)
        pressed, self.pressed = self.pressed, None
        if not pressed or not pressed.clicks:
            return
        if pressed.name in self.controls and pressed.spot.collidepoint(at):
            self._activate(self.controls[pressed.name])
        else:
            self.app.doubles.allow_another()

    def wheel(self, steps: int) -> None:
        """Steps are positive away from the player."""
        if self.pager:
            self.pager.turn(-steps)

    def key(self, key: Key) -> bool:
        """Returns whether the scene used the key."""
        focused = self.controls.get(self.focus)
        if focused and focused.key(key):
            return True
        if key == ESCAPE:
            self.escape()
        elif action := self.shortcuts().get(key):
            action()
        elif self.text_field and key.types and (key != SPACE or focused is self.text_field):
            self.app.doubles.allow_another()  # its character arrives as text input
        elif focused and key in CONFIRM:
            self._activate(focused)
        elif not focused and key in (TAB, BACK_TAB, *ARROWS):
            self.focus = self._nearest(self._focus_place)
        elif key in (TAB, BACK_TAB):
            names = list(self.controls)
            self.focus = names[(names.index(self.focus) + (1 if key == TAB else -1)) % len(names)]
        elif key in ARROWS:
            self.focus = self._neighbour(self._focus_place, Vector2(ARROWS[key]))
        else:
            return False
        return True

    def _activate(self, widget: Widget) -> None:
        if isinstance(widget, Button):
            self.app.sound("click")
            if widget.repeats:
                self.app.doubles.allow_another()
        widget.activate()

    def _nearest(self, place: FRect) -> str:
        distances = {name: math.dist(each.rect.center, place.center) for name, each in self.controls.items()}
        return min(distances, key=distances.__getitem__, default=self.focus)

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
