"""The base class of screens, which builds widgets and handles the pointer and the keyboard focus."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial

from pygame import FRect, Vector2

from fivecrowns.commands import (
    DOWN,
    ENTER,
    ESCAPE,
    LEFT,
    RIGHT,
    SPACE,
    TAB,
    UP,
    Command,
    Id,
    Item,
    Key,
    Mod,
    Refused,
    command_for,
    do_nothing,
)
from fivecrowns.preferences import Viewer
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import felt
from fivecrowns.ui.platform.keyboard import is_text
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point, around
from fivecrowns.ui.toolkit.buttons import Button, Switch
from fivecrowns.ui.toolkit.focus import nearest, neighbor
from fivecrowns.ui.toolkit.host import HostOf
from fivecrowns.ui.toolkit.text_field import TextField
from fivecrowns.ui.toolkit.widget import Control, Look, Widget
from fivecrowns.words import common
from fivecrowns.words.devices import controller
from fivecrowns.words.text import NOTHING, Text

_Navigate = Enum("_Navigate", "MOVE USE ESCAPE")
_BACK_TAB = Key(TAB.name, Mod.SHIFT)
_ARROWS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}


@dataclass
class Press:
    """A press of the pointer's button that has not been released yet."""

    on: Id | None
    spot: FRect  # A release inside this rectangle is a click.
    clicks: bool  # False for the second half of a double click, which may still start a drag.
    strayed: bool = False  # True once the pointer has left `spot`.


class Scene:
    overlay = False  # If true, the scene below shows through.
    quiet = False  # If true, no game is in progress, so news of a crown may be shown over the scene.
    keeps_screen_on = False  # If true, people keep reading the scene without touching the computer.
    turns_with_the_window = False  # If true, a tall window is laid out as a tall page, with larger units.

    def __init__(self, app: "Host") -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.controls: dict[Id, Widget] = {}  # These widgets can take the focus.
        self.focus: Id | None = None
        self.hovered: Id | None = None
        self.pressed: Press | None = None
        self.dragging = False  # While this is true, every frame is drawn and must be quick.
        self.refusal = NOTHING  # This says why the latest refused command was refused.
        self._clicked: Id | None = None  # The last button release clicked this control.
        self._focus_place = FRect()  # The focused control was last seen here.

    # Subclasses override these methods.

    def viewers(self) -> Sequence[Viewer] | None:
        """Returns the people whose display preferences apply, or None to use those of the scene below."""
        return None

    @property
    def shows_the_winner(self) -> bool:
        """Whether the scene has revealed who won the game. Phones and the voice do not say it any sooner."""
        return False

    def follow(self) -> None:
        """Catches up with the model before each build. This is where to start animations and sounds."""

    def build(self) -> Iterator[Widget]:
        """Yields the widgets, back to front and in Tab order. It must not change any state."""
        raise NotImplementedError

    def shortcuts(self) -> Iterable[Command]:
        """Returns the commands that have keys, in the order of the key list."""
        return ()

    def update(self, seconds: float) -> bool:
        """Advances game time, and returns whether there is something new to draw."""
        return False

    def animate(self, seconds: float) -> bool:
        """Advances what moves in real time, whatever the game's speed. Returns whether anything moved."""
        return False

    def quick_use(self, control: Id | None) -> None:
        """Handles a right click, or a double click whose two halves were both on `control`."""

    def escape(self) -> None:
        self.close()

    def interrupt(self) -> None:
        """Cancels any press, because the window lost the focus, was resized or shows another scene."""
        self.hovered = self.pressed = None

    def first_focus(self) -> Id | None:
        main = (id_ for id_, each in self.controls.items() if isinstance(each, Button) and each.primary)
        return next(main, self.resting_focus())

    def resting_focus(self) -> Id | None:
        """Returns the control that gets the first focus if there is no primary button."""
        return next(iter(self.controls), None)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(felt)

    def close(self) -> None:
        self.app.close(self)

    def refresh(self) -> None:
        self.follow()
        self.adopt(list(self.build()))

    def adopt(self, widgets: list[Widget]) -> None:
        self.widgets = widgets
        self.controls = controls = {id_: widget for widget in widgets if (id_ := widget.id)}
        if not self.focus:
            self.focus = self.first_focus()
        elif self.focus not in controls:
            # Only a control in the same place inherits the focus. Another would get an unintended Enter.
            replacements = (id_ for id_, each in controls.items() if each.rect == self._focus_place)
            self.focus = next(replacements, self.focus)
        if focused := self.focused:
            self._focus_place = focused.rect

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        for widget in self.widgets:
            if not widget.clip or widget.clip.contains(widget.rect):
                widget.show(canvas, self.look(widget), self.dragging)
            elif widget.clip.colliderect(widget.rect):
                with canvas.clipped(widget.clip):
                    widget.show(canvas, self.look(widget), self.dragging)

    def look(self, widget: Widget) -> Look:
        if not (id_ := widget.id) or id_ not in (self.hovered, self.focus):
            return Look()
        on_top, typed_in = self is self.app.scene, isinstance(widget, TextField)
        hovered = on_top and id_ == self.hovered
        focused = id_ == self.focus and (typed_in or (on_top and self.app.by_keyboard))
        return Look(hovered, hovered and bool(self.pressed and self.pressed.on == id_), focused)

    def perform(self, command: Command) -> None:
        if narrator := self.app.narrator:
            narrator.performing(command)
        if command.repeats:
            self.app.debouncer.allow_another()
        try:
            command.run()
        except Refused as refused:
            self.refuse(refused.why)

    def refuse(self, why: Text) -> None:
        self.refusal = why
        self.app.sound("refuse")
        if narrator := self.app.narrator:
            narrator.refused(why)
        self.app.debouncer.allow_another()  # Nothing happened, so the player may try again at once.

    def _use(self, widget: Widget | None) -> None:
        if isinstance(widget, Button):
            self.app.sound("click")
        if isinstance(widget, Control):
            self.perform(widget.command)
        else:
            self.app.debouncer.allow_another()

    def move(self, at: Point) -> bool:
        """Handles pointer motion, and returns whether there is something new to draw."""
        if self.pressed and not self.pressed.spot.collidepoint(at):
            self.pressed.strayed = True
        if self.pressed and self.pressed.clicks and (field := self._pressed_field):
            field.point_at(self.app.canvas, at[0], selecting=True)
            return True
        before, self.hovered = self.hovered, self.control_at(at)
        return self.hovered != before

    def control_at(self, at: Point) -> Id | None:
        return next((id_ for id_, each in reversed(self.controls.items()) if each.contains(at)), None)

    def spot_at(self, at: Point) -> FRect:
        """Returns the area within which another press counts as being at this point."""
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
        # The second half of a double click that opened this scene must leave the field's text selected.
        if (field := self._pressed_field) and (clicks or self._clicked == field.id):
            field.point_at(self.app.canvas, at[0])
            if not clicks:
                field.entry.select_word()

    @property
    def _pressed_field(self) -> TextField | None:
        widget = self.controls.get(self.pressed.on) if self.pressed and self.pressed.on else None
        return widget if isinstance(widget, TextField) else None

    def release(self, at: Point) -> None:
        self.move(at)
        pressed, self.pressed = self.pressed, None
        widget = (
            self.controls.get(pressed.on)
            if pressed and pressed.on and pressed.spot.collidepoint(at)
            else None
        )
        first, self._clicked = self._clicked, None
        if pressed and pressed.clicks:
            self._clicked = widget.id if widget else None
            if not isinstance(widget, TextField):
                self._use(widget)
        elif pressed and widget and widget.id == first and not pressed.strayed:
            self.quick_use(widget.id)

    def forget_click(self) -> None:
        """Keeps the next click from completing a double click, because the controls have moved."""
        self._clicked = None

    def lift_finger(self) -> None:
        """Clears the hover after a release, because a lifted finger points at nothing."""
        self.hovered = None

    def right_click(self, at: Point) -> None:
        if not self.pressed:
            self.quick_use(self.control_at(at))

    def scroll_by(self, notches: float) -> bool:
        """Scrolls for the wheel, and returns whether there is anything to scroll."""
        return False

    def wheel(self, steps: int) -> None:
        """Handles the mouse wheel if nothing scrolls. `steps` is positive away from the player."""

    @property
    def focused(self) -> Widget | None:
        return self.controls.get(self.focus) if self.focus else None

    @property
    def text_field(self) -> TextField | None:
        """The field that receives typing, if any."""
        return self.focused if isinstance(self.focused, TextField) else None

    def key(self, key: Key) -> None:
        field = self.text_field
        try:
            typed = field and (
                field.entry.edit(key) if field is self.focused else is_text(key) and key != SPACE
            )
        except Refused as refused:
            self.refuse(refused.why)
            return
        commands = (*self.shortcuts(), *self.navigation(), *self.app.everywhere().values())
        if narrator := self.app.narrator:
            commands += (*narrator.commands(), *narrator.questions(self))
        if not typed and (command := command_for(key, commands)):
            self.perform(command)
        else:
            self.app.debouncer.allow_another()

    def navigation(self) -> Iterator[Command]:
        moving, using, leaving = common.MOVE_THE_RING(), common.USE_THE_RINGED(), common.GO_BACK()
        for key in *_ARROWS, TAB:
            yield Command(
                Item(_Navigate.MOVE, key), moving, partial(self.move_focus, key), keys=(key,), help=moving
            )
        yield Command(
            Item(_Navigate.MOVE, _BACK_TAB), moving, partial(self.move_focus, _BACK_TAB), keys=(_BACK_TAB,)
        )
        yield Command(_Navigate.USE, using, self.use_focused, keys=(ENTER, SPACE), help=using)
        yield Command(_Navigate.ESCAPE, leaving, self.escape, keys=(ESCAPE,), help=leaving)

    def use_focused(self) -> None:
        self._use(self.focused)

    def places(self) -> Mapping[Id, FRect]:
        """Returns the rectangles that the arrow keys go by."""
        return {id_: widget.rect for id_, widget in self.controls.items()}

    def move_focus(self, key: Key) -> None:
        ids = list(self.controls)
        # With full speech, Up and Down follow Tab order, because a listener cannot see columns.
        if key in (UP, DOWN) and self.app.settings.speech == "full":
            key = TAB if key == DOWN else _BACK_TAB
        if not self.focus or self.focus not in ids:
            self.focus = nearest(self.controls, self._focus_place)
        elif key in _ARROWS:
            places, growth = self.places(), self.app.canvas.growth
            self.focus = neighbor(places, places[self.focus], Vector2(_ARROWS[key]), growth) or self.focus
        else:
            self.focus = ids[(ids.index(self.focus) + (1 if key == TAB else -1)) % len(ids)]

    def steer(self, arrow: Key) -> None:
        """Handles the D-pad. In a text field it moves the focus instead of the cursor."""
        if isinstance(self.focused, TextField):
            self.move_focus(arrow)
        else:
            self.key(arrow)

    def use_hint(self) -> Text:
        """Returns the hint for a controller's A button, or NOTHING if it does nothing here."""
        if isinstance(focused := self.focused, Switch):
            return controller.TURN_OFF() if focused.chosen else controller.TURN_ON()
        acts = isinstance(focused, Control) and focused.command.run is not do_nothing
        return controller.CHOOSE() if acts else NOTHING

    def worded(self, text: Text) -> Text:
        """Rewords `text` when a controller is in use, so that it does not say to click."""
        return controller.reworded(text) if self.app.by_controller else text


Host = HostOf[Scene]
