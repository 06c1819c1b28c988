"""What every widget has. Scenes build them afresh from their state, so they hold none of their own."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.platform.keyboard import Key


class Look(NamedTuple):
    """How the pointer and the keyboard stand to a widget."""

    hovered: bool = False
    pressed: bool = False
    focused: bool = False


@dataclass
class Widget:
    rect: FRect

    @property
    def name(self) -> str:
        """Unique in its scene if it can be operated, and empty if not."""
        return ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        raise NotImplementedError

    def activate(self) -> None:
        """It was clicked, or Enter or Space was pressed on it."""

    def key(self, key: Key) -> bool:
        """Returns whether it used this key, pressed while it had the focus."""
        return False
