"""Nodes that hold one widget: a text or a picture."""

import math
from collections.abc import Callable, Iterator

from pygame import FRect

from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.render.typeset import Style, broken, line_height, text_widths
from fivecrowns.ui.toolkit.layout.node import Metrics, Node, Widths
from fivecrowns.ui.toolkit.static import Paragraph
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.text import Text

_SHORTEST_LINE, _LONGEST_LINE = 9, 32  # These are in multiples of the text's size.


class TextNode(Node):
    """A text at exactly its size, which wraps instead of shrinking."""

    def __init__(self, text: Text, style: Style, lines: int | None, spoken: Text | None) -> None:
        super().__init__()
        self._text, self._style, self._lines, self._spoken = text, style, lines, spoken

    def measure_widths(self, metrics: Metrics) -> Widths:
        pixels = self._pixels(metrics)
        word, whole = text_widths(self._text, self._style.face, pixels)
        if self._lines:  # The rows of a long list must all be arranged alike, whatever they say.
            word = whole = _SHORTEST_LINE * pixels
        least, natural = min(whole, max(word, _SHORTEST_LINE * pixels)), min(whole, _LONGEST_LINE * pixels)
        return Widths((least + 1) / metrics.scale, (max(least, natural) + 1) / metrics.scale)

    def measure_height(self, metrics: Metrics, width: float) -> float:
        count = self._lines or len(self._broken(metrics, width))
        return count * line_height(self._pixels(metrics)) / metrics.scale

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        area = around(rect.center, rect.w, self.height(metrics, rect.w))
        spoken = self._text if self._spoken is None else self._spoken
        yield Paragraph(area, self._text, self._style, self._broken(metrics, rect.w), spoken)

    def _pixels(self, metrics: Metrics) -> int:
        return self._style.pixels(metrics.scale, metrics.growth)

    def _broken(self, metrics: Metrics, width: float) -> tuple[str, ...]:
        room = math.floor(width * metrics.scale + 0.01)
        return broken(self._text, self._style.face, self._pixels(metrics), room, self._lines)


class Leaf(Node):
    """Any widget, at a size that does not depend on the room."""

    def __init__(
        self, make: Callable[[FRect], Widget], size: tuple[float, float], *, widens: bool, grows: bool
    ) -> None:
        """If it `widens`, it takes all the width on offer. If it `grows`, it does so with the text."""
        super().__init__()
        self._make, self._size, self._widens, self._grows = make, size, widens, grows

    def measure_widths(self, metrics: Metrics) -> Widths:
        width = self._size[0] * (metrics.growth if self._grows else 1)
        return Widths(width, width, math.inf if self._widens else width)

    def measure_height(self, metrics: Metrics, width: float) -> float:
        return self._size[1] * (metrics.growth if self._grows else 1)

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        width = min(rect.w, self.widths(metrics).most)
        height = rect.h if self.stretches else self.height(metrics, width)
        yield self._make(around(rect.center, width, height))


class Art(Node):
    """A picture that keeps its shape. It shrinks in a narrow place, and may grow into spare room."""

    def __init__(self, make: Callable[[FRect], Widget], height: float, aspect: float, largest: float) -> None:
        super().__init__()
        self._make, self._height, self._aspect, self._largest = make, height, aspect, largest
        self.stretches = largest > height

    def measure_widths(self, metrics: Metrics) -> Widths:
        width = self._height * self._aspect
        return Widths(width, width, self._largest * self._aspect)

    def measure_height(self, metrics: Metrics, width: float) -> float:
        return min(self._height, width / self._aspect)

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        height = min(rect.h, rect.w / self._aspect, self._largest)
        yield self._make(around(rect.center, height * self._aspect, height))
