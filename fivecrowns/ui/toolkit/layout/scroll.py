"""The part of a page that scrolls."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect
from pygame.math import clamp

from fivecrowns.ui import theme
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.toolkit.layout.containers import UnmadeRows
from fivecrowns.ui.toolkit.layout.node import Metrics, Node, fits
from fivecrowns.ui.toolkit.widget import Decoration, Look, Widget

RING = 5  # This much is kept clear around the content, for the ring of the focus.
_BAR, _SHORTEST_THUMB, _GRIP = 9, 40, 12
_NEXT_TO_THE_FOCUS = 36  # This much of what comes next is shown too, so that it is clear that there is more.
_EASING = 22  # The distance left shrinks by a factor of e this many times a second.


@dataclass
class ScrollBar(Decoration):
    thumb: FRect

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self.rect, theme.SHADE_DEEP, radius=_BAR / 2)
        canvas.box(self.thumb, theme.GOLD_BRIGHT, radius=_BAR / 2)


class Scroll:
    """How far a node is scrolled within a view. It outlasts the nodes, which are made for each build."""

    def __init__(self) -> None:
        self.view = FRect()
        self.offset = self._goal = 0.0
        self.room = 0.0  # This is the largest offset.
        self._placed_at = 0.0  # The widgets were last put where this offset has them.

    def place(self, node: Node, metrics: Metrics, view: FRect) -> Iterator[Widget]:
        inner = view.inflate(0, -2 * RING)
        height = node.height(metrics, inner.w)
        self.view, self.room = view, 0 if fits(height, view.h - RING) else height - inner.h
        self.offset, self._goal = self._within(self.offset), self._within(self._goal)
        self._placed_at = self._in_whole_pixels(metrics)
        top = inner.y - self._placed_at
        clip = view.inflate(2 * RING, 0)
        for widget in node.place(
            metrics._replace(view=view), FRect(inner.x, top, inner.w, max(inner.h, height))
        ):
            widget.clip = clip if self.room else None
            yield widget
        if self.room:
            yield self._bar

    def slide(self, widgets: Sequence[Widget], metrics: Metrics) -> list[Widget] | None:
        """Moves placed widgets to the present offset, or returns None if a long list needs more rows."""
        before, self._placed_at = self._placed_at, self._in_whole_pixels(metrics)
        for widget in widgets:
            if widget.clip:
                widget.rect = widget.rect.move(0, before - self._placed_at)
                if type(widget) is UnmadeRows and widget.rect.colliderect(self.view):
                    return None
        # With a thousand widgets, `isinstance` on an abstract class would take a millisecond.
        return [self._bar if type(each) is ScrollBar else each for each in widgets]

    def _in_whole_pixels(self, metrics: Metrics) -> float:
        """Returns the offset rounded, which keeps each text and its box together."""
        return round(self.offset * metrics.scale) / metrics.scale

    @property
    def _bar(self) -> ScrollBar:
        track, length = self._track, self._thumb_length
        top = track.y + (track.h - length) * self.offset / self.room
        return ScrollBar(track, FRect(track.x, top, track.w, length))

    @property
    def bar_area(self) -> FRect:
        return self._track.inflate(_GRIP, 0) if self.room else FRect()

    def glide_by(self, distance: float) -> None:
        self._goal = self._within(self._goal + distance)

    def jump_to(self, offset: float) -> None:
        self.offset = self._goal = self._within(offset)

    def put_thumb_at(self, y: float) -> None:
        track, length = self._track, self._thumb_length
        self.jump_to((y - track.y - length / 2) / (track.h - length) * self.room)

    def bring_into_view(self, rect: FRect) -> None:
        """Scrolls as little as it must. Of something that is too high, it shows the top."""
        margin = clamp((self.view.h - rect.h) / 2, RING, _NEXT_TO_THE_FOCUS)
        below, above = rect.bottom + margin - self.view.bottom, rect.top - margin - self.view.top
        self.jump_to(self.offset + min(max(below, 0), above))

    def update(self, seconds: float) -> bool:
        """Glides on, and returns whether it has moved."""
        if not (left := self._goal - self.offset):
            return False
        left *= math.exp(-_EASING * seconds)
        self.offset = self._goal - (left if abs(left) > 0.5 else 0)
        return True

    @property
    def _track(self) -> FRect:
        return FRect(self.view.right + RING, self.view.y + RING, _BAR, self.view.h - 2 * RING)

    @property
    def _thumb_length(self) -> float:
        return max(self._track.h * self.view.h / (self.view.h + self.room), _SHORTEST_THUMB)

    def _within(self, offset: float) -> float:
        return clamp(offset, 0, self.room)
