"""The base class of everything that a page holds.

A node is measured in two steps: how wide it needs to be, and then how high it is at the width that it gets.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pygame import FRect

from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.toolkit.widget import Widget


class Metrics(NamedTuple):
    scale: float  # This is the number of pixels in a layout unit.
    growth: float  # This is the factor by which text is enlarged.
    view: FRect  # Nothing is seen outside this rectangle.

    @classmethod
    def of(cls, canvas: Canvas) -> "Metrics":
        return cls(canvas.scale, canvas.growth, canvas.rect)


class Widths(NamedTuple):
    least: float  # With less room than this, a row stacks.
    natural: float
    most: float = math.inf

    def plus(self, extra: float) -> "Widths":
        return Widths(self.least + extra, self.natural + extra, self.most + extra)


class Node(ABC):
    """A part of a page. It remembers its measurements, so a page makes new nodes for each build."""

    stretches = False  # If true, it takes a column's spare height.

    def __init__(self) -> None:
        self._widths: Widths | None = None
        self._heights: dict[float, float] = {}

    def widths(self, metrics: Metrics) -> Widths:
        self._widths = self._widths or self.measure_widths(metrics)
        return self._widths

    def height(self, metrics: Metrics, width: float) -> float:
        if width not in self._heights:
            self._heights[width] = self.measure_height(metrics, width)
        return self._heights[width]

    @abstractmethod
    def measure_widths(self, metrics: Metrics) -> Widths: ...

    @abstractmethod
    def measure_height(self, metrics: Metrics, width: float) -> float: ...

    @abstractmethod
    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        """Yields the widgets, back to front and in reading order. `rect` may be higher than is needed."""


def present(nodes: Iterable[Node | None]) -> list[Node]:
    return [node for node in nodes if node]


class Wrapper(Node):
    """A node that is measured and placed as its child is. A subclass changes one thing about it."""

    def __init__(self, child: Node) -> None:
        super().__init__()
        self.child, self.stretches = child, child.stretches

    def measure_widths(self, metrics: Metrics) -> Widths:
        return self.child.widths(metrics)

    def measure_height(self, metrics: Metrics, width: float) -> float:
        return self.child.height(metrics, width)

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        return self.child.place(metrics, rect)


class Adjusted(Wrapper):
    """A node whose widgets are each passed to `adjust` once they are placed."""

    def __init__(self, child: Node, adjust: Callable[[Widget], object]) -> None:
        super().__init__(child)
        self._adjust = adjust

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        for widget in self.child.place(metrics, rect):
            self._adjust(widget)
            yield widget


class Resized(Wrapper):
    """A node that asks for other widths than its child does. `resize` gets the child's."""

    def __init__(self, child: Node, resize: Callable[[Widths, Metrics], Widths]) -> None:
        super().__init__(child)
        self._resize = resize

    def measure_widths(self, metrics: Metrics) -> Widths:
        return self._resize(self.child.widths(metrics), metrics)


class Box(Wrapper):
    """A child with padding around it, on a background."""

    def __init__(
        self,
        child: Node,
        background: Callable[[FRect], Widget],
        padding: tuple[float, float],
        *,
        least_height: float = 0,
        fills: bool = True,
    ) -> None:
        """Unless it `fills`, the box keeps its own height beside higher neighbors."""
        super().__init__(child)
        self._background, self._least_height, self._fills = background, least_height, fills
        self._across, self._down = 2 * padding[0], 2 * padding[1]

    def measure_widths(self, metrics: Metrics) -> Widths:
        return self.child.widths(metrics).plus(self._across)

    def measure_height(self, metrics: Metrics, width: float) -> float:
        return max(self.child.height(metrics, width - self._across) + self._down, self._least_height)

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        if not self._fills:
            rect = rect.inflate(0, self.height(metrics, rect.w) - rect.h)
        yield self._background(rect)
        yield from self.child.place(metrics, rect.inflate(-self._across, -self._down))


class Either(Node):
    """The wide one of two arrangements if there is room for it, and otherwise the narrow one."""

    def __init__(self, wide: Node, narrow: Node) -> None:
        super().__init__()
        self._wide, self._narrow, self.stretches = wide, narrow, wide.stretches

    def measure_widths(self, metrics: Metrics) -> Widths:
        wide = self._wide.widths(metrics)
        return wide._replace(least=min(wide.least, self._narrow.widths(metrics).least))

    def measure_height(self, metrics: Metrics, width: float) -> float:
        return self._chosen(metrics, width).height(metrics, width)

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        return self._chosen(metrics, rect.w).place(metrics, rect)

    def _chosen(self, metrics: Metrics, width: float) -> Node:
        return self._wide if fits(self._wide.widths(metrics).least, width) else self._narrow


def fits(length: float, room: float) -> bool:
    """A rectangle's sides have single precision, so a length that was measured may come back a hair short."""
    return length <= room + 0.01


class Covered(Wrapper):
    """A child that is not shown yet. Its room is kept, so that nothing moves, and may show a cover."""

    def __init__(self, child: Node, cover: Node | None = None) -> None:
        super().__init__(child)
        self._cover = cover

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        if self._cover:
            yield from self._cover.place(metrics, rect)
