"""Finds the control that an arrow key moves the focus to."""

import math
from collections.abc import Mapping

from pygame import FRect, Vector2

from fivecrowns.commands import Id
from fivecrowns.ui.toolkit.widget import Widget

_SAME_ROW = 40  # At normal text size, Left and Right move the focus at most this far up or down.


def nearest(controls: Mapping[Id, Widget], place: FRect) -> Id | None:
    return min(controls, key=lambda id_: math.dist(controls[id_].rect.center, place.center), default=None)


def neighbor(places: Mapping[Id, FRect], start: FRect, direction: Vector2, growth: float = 1) -> Id | None:
    """Returns the nearest control in `direction`, or None. Sideways distance costs more than forward."""
    costs = {}
    for id_, rect in places.items():
        across = max(rect.left - start.right, start.left - rect.right)
        down = max(rect.top - start.bottom, start.top - rect.bottom)
        ahead, aside = (across, down) if direction.x else (down, across)
        offset = Vector2(rect.center) - start.center
        if offset.dot(direction) > 1 and ahead > -1 and (direction.y or aside < _SAME_ROW * growth):
            costs[id_] = ahead + 3 * max(aside + 1, 0) + abs(offset.cross(direction)) / 20
    return min(costs, key=costs.__getitem__, default=None)
