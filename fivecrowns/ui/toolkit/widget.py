"""The base classes of widgets. Widgets hold no state, because scenes rebuild them after each input."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import NamedTuple

from pygame import FRect

from fivecrowns.commands import Command, Id
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point
from fivecrowns.words import descriptions
from fivecrowns.words.text import NOTHING, Text


class Look(NamedTuple):
    """A widget's hover, press and focus state."""

    hovered: bool = False
    pressed: bool = False
    focused: bool = False


class Description(NamedTuple):
    """A widget's description for the voice, such as "card", "seven of stars, in a run", "chosen"."""

    kind: Text
    holds: Text = NOTHING
    state: Text = NOTHING


@dataclass
class Widget(ABC):
    rect: FRect
    _: KW_ONLY
    # The layout sets the rest.
    clip: FRect | None = field(default=None, compare=False)  # It scrolls, and shows only in this rectangle.
    caption_read: Text = field(default=NOTHING, compare=False)  # The voice says this label first.
    line: object = field(default=None, compare=False)  # The voice reads widgets with the same line as one.
    is_unspoken: bool = field(default=False, compare=False)

    def contains(self, at: Point) -> bool:
        return self.rect.collidepoint(at) and (not self.clip or self.clip.collidepoint(at))

    @property
    def id(self) -> Id | None:
        """An id that is unique in the scene, or None if the widget cannot take the focus."""
        return None

    def show(self, canvas: Canvas, look: Look, may_postpone: bool) -> None:
        """Draws the widget, unless an equal one was here last frame. Override this if it changes in place."""
        canvas.part((type(self), *self.rect), (self, look), partial(self.draw, canvas, look), may_postpone)

    @abstractmethod
    def draw(self, canvas: Canvas, look: Look) -> None: ...

    @abstractmethod
    def describe(self) -> Description: ...


@dataclass
class Control(Widget):
    """A widget that runs a command."""

    command: Command

    @property
    def id(self) -> Id | None:
        return self.command.id


class Decoration(Widget):
    """A widget that the voice skips."""

    def describe(self) -> Description:
        return Description(descriptions.DECORATION())
