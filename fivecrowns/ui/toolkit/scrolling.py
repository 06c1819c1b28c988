"""A scene with one area that scrolls, by wheel, finger, scroll bar, keys or controller."""

from collections.abc import Iterator, Mapping
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.commands import DOWN, UP, Command, Gamepad, Id, Key
from fivecrowns.ui import theme
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.toolkit.layout.node import Metrics
from fivecrowns.ui.toolkit.layout.scroll import Scroll
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.text_field import TextField
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common

_Scroll = Enum("_Scroll", "UP DOWN")
_NOTCH = 70  # One notch of the wheel scrolls this far.
_BY_A_PAGE, _BY_AN_ARROW = 0.85, 0.4  # These are fractions of the view's height.


class ScrollingScene(Scene):
    turns_with_the_window = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.scroll = Scroll()
        self._in_view: Id | None = None  # This control had the focus when it was last brought into view.
        self._laid_out_for: object = None
        self._grabbed: tuple[Point, float] | None = None  # These are the press's point and the offset then.

    def placed(self) -> Iterator[Widget]:
        """Yields the widgets of the latest build, where they now are."""
        raise NotImplementedError

    @property
    def metrics(self) -> Metrics:
        return Metrics.of(self.app.canvas)

    def refresh(self) -> None:
        before, metrics, was_at_the_top = self.focused, self.metrics, not self.scroll.offset
        super().refresh()
        after, has_changed = self.focused, self._laid_out_for not in (None, metrics)
        self._laid_out_for = metrics
        if not (after and after.clip):
            return
        # The control that changed the text's size stays under the pointer, unless it is in view without
        # scrolling, which would cut off the top of the page.
        if has_changed and before and not (was_at_the_top and after.clip.contains(after.rect)):
            self.scroll.jump_to(self.scroll.offset + after.rect.centery - before.rect.centery)
            self._place_again()
        elif self.focus != self._in_view and (self.app.by_keyboard or self.text_field) and not self.pressed:
            self.bring_into_view(self.focus)
        self._in_view = self.focus

    def bring_into_view(self, control: Id | None) -> None:
        if control and (widget := self.controls[control]).clip:
            self.scroll.bring_into_view(widget.rect)
            self._place_again()

    def animate(self, seconds: float) -> bool:
        if moved := self.scroll.update(self.app.motion(seconds)):
            self._place_again()
        return moved

    def _place_again(self) -> None:
        self.adopt(self.scroll.slide(self.widgets, self.metrics) or list(self.placed()))
        self.hovered = self.hovered if self.pressed else None

    def scroll_by(self, notches: float) -> bool:
        self.scroll.glide_by(-notches * _NOTCH)
        return bool(self.scroll.room)

    def press(self, at: Point, clicks: bool) -> None:
        super().press(at, clicks)
        on_it = self.scroll.view.union(self.scroll.bar_area).collidepoint(at)
        in_a_field = self.hovered and isinstance(self.controls[self.hovered], TextField)
        self._grabbed = (at, self.scroll.offset) if self.scroll.room and on_it and not in_a_field else None
        self.move(at)

    def move(self, at: Point) -> bool:
        if not self._grabbed:
            return super().move(at)
        start, offset = self._grabbed
        if self.scroll.bar_area.collidepoint(start):
            self.scroll.put_thumb_at(at[1])
        elif not self.pressed or abs(at[1] - start[1]) > theme.SHAKY_CLICK:
            self.scroll.jump_to(offset + start[1] - at[1])
        else:
            return super().move(at)
        self.pressed, self._in_view = None, self.focus  # A drag is no click.
        self._place_again()
        return True

    def release(self, at: Point) -> None:
        if self._grabbed and not self.pressed:
            self.app.debouncer.allow_another()
        self._grabbed = None
        super().release(at)

    def interrupt(self) -> None:
        super().interrupt()
        self._grabbed = None

    def navigation(self) -> Iterator[Command]:
        yield from super().navigation()
        for id_, name, button, way in (
            (_Scroll.UP, "page up", Gamepad.LB, -1),
            (_Scroll.DOWN, "page down", Gamepad.RB, 1),
        ) * bool(self.scroll.room):
            glide = partial(self.scroll.glide_by, way * _BY_A_PAGE * self.scroll.view.h)
            label = common.SCROLL()
            yield Command(id_, label, glide, keys=(Key(name),), help=label, repeats=True, button=button)

    def places(self) -> Mapping[Id, FRect]:
        """Returns where the controls would be if the page were long enough to show all of itself."""
        scroll = self.scroll

        def unscrolled(widget: Widget) -> FRect:
            is_below = widget.rect.y >= scroll.view.bottom
            return widget.rect.move(0, scroll.offset if widget.clip else scroll.room * is_below)

        return {id_: unscrolled(widget) for id_, widget in self.controls.items()}

    def move_focus(self, key: Key) -> None:
        """An arrow that has no control to go to scrolls instead."""
        before = self.focus
        super().move_focus(key)
        if self.focus == before and key in (UP, DOWN):
            self.scroll.glide_by((1 if key == DOWN else -1) * _BY_AN_ARROW * self.scroll.view.h)
