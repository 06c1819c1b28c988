"""Nodes that arrange other nodes."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from pygame import FRect
from pygame.math import clamp

from fivecrowns.ui import theme
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import span
from fivecrowns.ui.toolkit.layout.node import Metrics, Node, Resized, Widths, fits, present
from fivecrowns.ui.toolkit.widget import Decoration, Look, Widget

T = TypeVar("T")
_LOOSEST = 2.5  # Spare height makes gaps that are not tight at most this many times as large.
_MOST_KEPT = 0.7  # In a line that is too narrow, this share of it can be spared from shrinking.
_ROWS_OUT_OF_VIEW = 2  # These are built too, so that the arrow keys have somewhere to go.


class Column(Node):
    def __init__(self, children: Iterable[Node | None], gap: float, *, from_the_top: bool = False) -> None:
        super().__init__()
        self._children, self._gap, self._from_the_top = present(children), gap, from_the_top
        self.stretches = any(child.stretches for child in self._children)

    def measure_widths(self, metrics: Metrics) -> Widths:
        each = [Widths(0, 0, 0), *(child.widths(metrics) for child in self._children)]
        return Widths(*map(max, zip(*each, strict=True)))

    def measure_height(self, metrics: Metrics, width: float) -> float:
        return max(span(self._heights_at(metrics, width), self._gap), 0)

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        heights, gap, y = self._heights_at(metrics, rect.w), self._gap, rect.y
        spare = max(rect.h - span(heights, gap), 0)
        if stretching := sum(child.stretches for child in self._children):
            share = spare / stretching
            heights = [h + share * each.stretches for h, each in zip(heights, self._children, strict=True)]
        else:
            gap = min(gap + spare / (len(heights) + 1), gap * _LOOSEST) if gap >= theme.GAP else gap
            y += 0 if self._from_the_top else (rect.h - span(heights, gap)) / 2
        for child, height in zip(self._children, heights, strict=True):
            width = min(rect.w, child.widths(metrics).most)
            yield from child.place(metrics, FRect(rect.centerx - width / 2, y, width, height))
            y += height + gap

    def _heights_at(self, metrics: Metrics, width: float) -> list[float]:
        return [child.height(metrics, min(width, child.widths(metrics).most)) for child in self._children]


class Line(Node):
    """Children side by side, whatever the room. They are as nearly equal in width as their needs allow."""

    def __init__(self, children: Iterable[Node | None], gap: float) -> None:
        super().__init__()
        self._children, self._gap = present(children), gap
        self.stretches = any(child.stretches for child in self._children)
        self._shared: dict[float, list[float]] = {}

    def measure_widths(self, metrics: Metrics) -> Widths:
        each = [Widths(0, 0, 0), *(child.widths(metrics) for child in self._children)]
        return Widths(*map(sum, zip(*each, strict=True))).plus(self._gap * max(len(self._children) - 1, 0))

    def measure_height(self, metrics: Metrics, width: float) -> float:
        cells = zip(self._children, self._cells(metrics, width), strict=True)
        return max((child.height(metrics, cell) for child, cell in cells), default=0)

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        cells = self._cells(metrics, rect.w)
        x = rect.centerx - span(cells, self._gap) / 2
        for child, width in zip(self._children, cells, strict=True):
            yield from child.place(metrics, FRect(x, rect.y, width, rect.h))
            x += width + self._gap

    def _cells(self, metrics: Metrics, width: float) -> list[float]:
        if width not in self._shared:
            needs = [child.widths(metrics) for child in self._children]
            self._shared[width] = _share(width - self._gap * (len(needs) - 1), needs)
        return self._shared[width]


def _share(room: float, needs: Sequence[Widths]) -> list[float]:
    """Divides `room` so that each gets its least, and the narrowest get more until they have their most."""
    if (least := sum(each.least for each in needs)) >= room:
        # What has only one width, such as a number, keeps it if the others can give way.
        kept = [each.least * (each.least == each.most) for each in needs]
        kept = kept if sum(kept) <= room * _MOST_KEPT else [0] * len(needs)
        scale = (room - sum(kept)) / (least - sum(kept) or 1)
        return [own or each.least * scale for own, each in zip(kept, needs, strict=True)]

    def at(level: float) -> list[float]:
        return [clamp(level, each.least, each.most) for each in needs]

    # The total grows in straight lines between these levels.
    levels = sorted({0, room, *(min(end, room) for each in needs for end in (each.least, each.most))})
    low = max(level for level in levels if sum(at(level)) <= room)
    growing = sum(each.least <= low < each.most for each in needs)
    return at(low + (room - sum(at(low))) / growing if growing else low)


class Lines(Node):
    """Children side by side, on as many lines as `split` makes of them at a width."""

    def __init__(self, children: Iterable[Node | None], gap: float) -> None:
        super().__init__()
        self.children, self.gap = present(children), gap
        self.stretches = any(child.stretches for child in self.children)
        self._columns: dict[float, Node] = {}

    def split(self, metrics: Metrics, width: float) -> Sequence[Sequence[Node]]:
        raise NotImplementedError

    def measure_widths(self, metrics: Metrics) -> Widths:
        least = max((child.widths(metrics).least for child in self.children), default=0)
        return Line(self.children, self.gap).widths(metrics)._replace(least=least)

    def measure_height(self, metrics: Metrics, width: float) -> float:
        return self._column(metrics, width).height(metrics, width)

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        column = self._column(metrics, rect.w)
        if not (self.stretches or isinstance(column, Line)):
            rect = rect.inflate(0, column.height(metrics, rect.w) - rect.h)
        return column.place(metrics, rect)

    def _column(self, metrics: Metrics, width: float) -> Node:
        if width not in self._columns:
            lines = [Line(line, self.gap) for line in self.split(metrics, width)]
            self._columns[width] = lines[0] if len(lines) == 1 else Column(lines, self.gap)
        return self._columns[width]

    def fit_on_a_line(self, children: Sequence[Node], metrics: Metrics, width: float) -> bool:
        return fits(span([child.widths(metrics).least for child in children], self.gap), width)


class Row(Lines):
    """All on one line, or else each on its own."""

    def measure_widths(self, metrics: Metrics) -> Widths:
        """A row asks for one line, so that a row around it stacks first."""
        return Line(self.children, self.gap).widths(metrics)

    def split(self, metrics: Metrics, width: float) -> Sequence[Sequence[Node]]:
        is_roomy = self.fit_on_a_line(self.children, metrics, width)
        return [self.children] if is_roomy else [[child] for child in self.children]


class Flow(Lines):
    """On as few lines as possible, with nearly as many on each."""

    def split(self, metrics: Metrics, width: float) -> Sequence[Sequence[Node]]:
        count = len(self.children)
        for lines in range(1, count):
            split = _in_lines_of(self.children, math.ceil(count / lines))
            if all(self.fit_on_a_line(line, metrics, width) for line in split):
                return split
        return _in_lines_of(self.children, 1)


class Grid(Lines):
    """Equal cells, in as many columns as fit, between `fewest` and `most`."""

    def __init__(self, children: Iterable[Node | None], gap: float, fewest: int, most: int) -> None:
        super().__init__(children, gap)
        self._fewest, self._most = fewest, most

    def measure_widths(self, metrics: Metrics) -> Widths:
        cell = Column(self.children, 0).widths(metrics)
        least = span([cell.least] * self._fewest, self.gap)
        return Widths(least, span([cell.natural] * min(self._most, len(self.children)), self.gap))

    def split(self, metrics: Metrics, width: float) -> Sequence[Sequence[Node]]:
        need, count = Column(self.children, 0).widths(metrics), max(len(self.children), 1)
        across = max(self._fewest, min(self._most, int((width + self.gap + 0.01) // (need.least + self.gap))))
        across = max(self._fewest, math.ceil(count / math.ceil(count / across)))
        cell = min((width + self.gap) / across - self.gap, need.most)
        cells = [Resized(child, lambda *_: Widths(cell, cell, cell)) for child in self.children]
        return _in_lines_of(cells, across)


def _in_lines_of(nodes: Sequence[Node], count: int) -> list[Sequence[Node]]:
    return [nodes[start : start + count] for start in range(0, len(nodes), count)]


class UnmadeRows(Decoration):
    """The part of a long list that has no widgets. The list is placed again before this comes into view."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        pass


class LongList(Node, Generic[T]):
    """A column of equally high rows, of which only those in view are made. The first row sets the size."""

    def __init__(self, items: Sequence[T], make_row: Callable[[T], Node], gap: float) -> None:
        super().__init__()
        self._items, self._make_row, self._gap = items, make_row, gap
        self._rows: dict[int, Node] = {}

    def measure_widths(self, metrics: Metrics) -> Widths:
        return self._row(0).widths(metrics) if self._items else Widths(0, 0)

    def measure_height(self, metrics: Metrics, width: float) -> float:
        return len(self._items) * self._step(metrics, width) - self._gap if self._items else 0

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        if not self._items:
            return
        step, count = self._step(metrics, rect.w), len(self._items)
        first, last = (
            int(clamp((y - rect.y) // step, 0, count - 1)) for y in (metrics.view.y, metrics.view.bottom)
        )
        made = range(max(first - _ROWS_OUT_OF_VIEW, 0), min(last + 1 + _ROWS_OUT_OF_VIEW, count))
        # Each reaches a row into the made ones, so that one row is always ready beyond the view.
        for start, stop in [(0, made[0] + 1)] * (made[0] > 0) + [(made[-1], count)] * (made.stop < count):
            yield UnmadeRows(FRect(rect.x, rect.y + start * step, rect.w, (stop - start) * step))
        for number in made:
            cell = FRect(rect.x, rect.y + number * step, rect.w, step - self._gap)
            yield from self._row(number).place(metrics, cell)

    def _step(self, metrics: Metrics, width: float) -> float:
        return self._row(0).height(metrics, width) + self._gap

    def _row(self, number: int) -> Node:
        if number not in self._rows:
            self._rows[number] = self._make_row(self._items[number])
        return self._rows[number]
