"""A scene with draggable cards. Subclasses say only what can be dragged and what dropping it does."""

import math
from typing import Protocol

from fivecrowns.commands import ESCAPE, Command, Id, Key, Refused
from fivecrowns.ui import theme
from fivecrowns.ui.cards.widgets import Spot
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.words.text import NOTHING, Text


class Draggable(Protocol):
    """The cards under a pressed pointer, which can be dragged."""

    slack: float  # The pointer must move this far before the drag starts.
    hovers_while_dragging: bool  # If true, controls are still hovered during the drag.

    @property
    def has_effect(self) -> bool:
        """Whether a drop would do something even though the pointer never left the cards."""

    def lift(self, pressed_at: Point) -> None: ...

    def carry(self, to: Point) -> None: ...

    def drop(self, at: Point) -> None:
        """Drops the cards at `at`. Raises Refused if that move is not allowed."""

    def let_go(self) -> None:
        """Sends any cards that are still held back to their places."""


class CardScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._draggable: Draggable | None = None
        self._pressed_at: Point = (0, 0)
        self._refusal_ends = 0.0
        self.tapped: Id | None = None  # A finger cannot hover, so this acts as hovered until the next tap.

    # Subclasses implement these methods.

    def draggable_at(self, at: Point) -> Draggable | None:
        raise NotImplementedError

    def shows_more(self, control: Id | None) -> bool:
        """Returns whether pointing at `control` shows the player more information."""
        raise NotImplementedError

    def move_cards(self, seconds: float) -> bool:
        """Advances the cards' animations, and returns whether any card was moving."""
        raise NotImplementedError

    def draw_cards(self, canvas: Canvas) -> None:
        """Draws the cards, over the widgets and under the focus ring."""
        raise NotImplementedError

    def draw_on_top(self, canvas: Canvas) -> None:
        raise NotImplementedError

    # The rest is shared by all subclasses.

    @property
    def attended(self) -> Id | None:
        """The control that the player is pointing at, with whichever input device was used last."""
        return self.focus if self.app.by_keyboard else self.hovered or self.tapped

    def update(self, seconds: float) -> bool:
        if self.refusal and self.app.now > self._refusal_ends:
            self.refusal = NOTHING
            self.app.refresh()
        return self.move_cards(self.app.motion(seconds))

    def refresh(self) -> None:
        super().refresh()
        if self in self.app.scenes[:-1]:  # No time passes under a dialog, so cards jump to their places.
            self.move_cards(math.inf)

    def hurry(self) -> None:
        """Finishes all card animations, as when the player clicks on the felt."""
        self.move_cards(math.inf)

    def perform(self, command: Command) -> None:
        self.refusal = NOTHING
        super().perform(command)

    def refuse(self, why: Text) -> None:
        super().refuse(why)
        self._refusal_ends = self.app.now + theme.REFUSAL

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_cards(canvas)
        if isinstance(spot := self.focused, Spot) and self.look(spot).focused:
            with canvas.tilted(spot.rect.center, spot.angle):
                canvas.ring(spot.rect, theme.FOCUS)
        self.draw_on_top(canvas)

    def key(self, key: Key) -> None:
        if was_dragging := self._let_go():
            self.refresh()
        if not (was_dragging and key == ESCAPE):
            super().key(key)

    def interrupt(self) -> None:
        super().interrupt()
        self.tapped = None
        self._let_go()
        self.refresh()
        self.move_cards(math.inf)

    def press(self, at: Point, clicks: bool) -> None:
        if self._let_go():
            self.refresh()
        super().press(at, clicks)
        self._draggable, self._pressed_at = self.draggable_at(at), at
        if clicks and not self.hovered and not self._draggable:
            self.hurry()

    def control_at(self, at: Point) -> Id | None:
        return (
            None
            if self._draggable and self.dragging and not self._draggable.hovers_while_dragging
            else super().control_at(at)
        )

    def move(self, at: Point) -> bool:
        if self.tapped and not self.app.by_touch:
            self.tapped = None
            self.app.refresh()
        draggable = self._draggable
        lifts = bool(draggable and not self.dragging and math.dist(at, self._pressed_at) >= draggable.slack)
        if draggable and lifts:
            draggable.lift(self._pressed_at)
            self.dragging = True
        if draggable and self.dragging:
            draggable.carry(at)
        if (changed := super().move(at)) or lifts:
            self.refresh()
        return changed or self.dragging

    def release(self, at: Point) -> None:
        self.move(at)
        # A drag that never left its card or pile is a shaky click.
        if (
            self._draggable
            and self.dragging
            and self.pressed
            and (self.pressed.strayed or self._draggable.has_effect)
        ):
            self.pressed = None
            try:
                self._draggable.drop(at)
            except Refused as refused:
                self.refuse(refused.why)
            self.follow()  # This must run while the cards are still where they were dropped.
            self._let_go()
            self.forget_click()
            super().move(at)
            return
        if self._let_go():
            self.refresh()
        super().release(at)

    def lift_finger(self) -> None:
        fresh = self.hovered != self.tapped and self.shows_more(self.hovered)
        self.tapped = self.hovered if fresh else None
        super().lift_finger()

    def _let_go(self) -> bool:
        """Ends any drag, and returns whether there was one."""
        dragged, self._draggable = self._draggable if self.dragging else None, None
        if dragged:
            dragged.let_go()
        self.dragging = False
        return bool(dragged)
