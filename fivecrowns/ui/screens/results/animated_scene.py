"""The base class for screens that animate on their own and that a click or a key speeds up."""

import math

from fivecrowns.commands import Key
from fivecrowns.ui import theme
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.toolkit.scene import Host, Scene

_HURRIED_FRAMES = 10


class AnimatedScene(Scene):
    """A scene whose parts appear one after another, so that no frame has many new pictures to paint."""

    length: float  # This is the animation's length in seconds.
    entrance = theme.ENTRANCE  # Parts keep appearing for this many seconds.

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        # Speech needs everything to be there at once.
        self.age = math.inf if app.settings.speech == "full" else app.motion(0)
        self.hurried = False

    def update(self, seconds: float) -> bool:
        if self.age >= self.length:
            return False
        if self.hurried:
            seconds = max(seconds, self.entrance / _HURRIED_FRAMES) if self.age < self.entrance else math.inf
        self.age += self.app.motion(seconds)
        return True

    def press(self, at: Point, clicks: bool) -> None:
        self.hurried |= clicks  # The second half of the double click that led here does not count.
        super().press(at, clicks)

    def key(self, key: Key) -> None:
        self.hurried = True
        super().key(key)
