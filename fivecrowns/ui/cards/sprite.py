"""A card that glides from where it is to where it is sent."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from pygame import FRect

from fivecrowns.core.cards import Card
from fivecrowns.ui import theme

UP, DOWN = 1.0, -1.0


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    face: float = UP  # between UP and DOWN while it turns over
    angle: float = 0


def lying_on(rect: FRect, face: float = UP) -> Pose:
    return Pose(rect.centerx, rect.centery, rect.w, face)


def ease_out(progress: float) -> float:
    return 1 - (1 - min(max(progress, 0), 1)) ** 3


class Sprite:
    def __init__(self, card: Card | None, pose: Pose) -> None:
        self.card = card  # None if its face is not known
        self.jump(pose)

    @property
    def waiting(self) -> bool:
        return self._elapsed < 0

    @property
    def moving(self) -> bool:
        return self._elapsed < self._seconds

    @property
    def rest_width(self) -> float:
        """The larger end of the journey, so that its picture is scaled down.

        A back that is about to turn over is soon gone, and is not worth painting at a new size.
        """
        if self._start.face == DOWN and self.pose.face < 0 < self.goal.face:
            return self._start.width
        return max(self._start.width, self.goal.width)

    def jump(self, pose: Pose) -> None:
        self.pose = self.goal = self._start = pose
        self._elapsed = self._seconds = 0.0

    def send(self, goal: Pose, seconds: float = theme.MOVE, delay: float = 0) -> None:
        """Replaces the current motion, unless that already leads there."""
        if goal != self.goal:
            self._start, self.goal = self.pose, goal
            self._elapsed, self._seconds = -delay, seconds

    def update(self, seconds: float) -> bool:
        """Returns whether it was on the move."""
        if not self.moving:
            return False
        self._elapsed += seconds
        if self.moving:
            share = ease_out(self._elapsed / self._seconds)
            self.pose = Pose(*(a + (b - a) * share for a, b in zip(self._start, self.goal, strict=True)))
        else:
            self.jump(self.goal)
        return True


class Moving(Protocol):
    def update(self, seconds: float) -> bool: ...


def update_all(parts: Iterable[Moving], seconds: float) -> bool:
    """Lets time pass for every one of them. Returns whether any was on the move."""
    moved = [part.update(seconds) for part in parts]
    return any(moved)
