"""The ruled rows and columns of the score sheet."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import span
from fivecrowns.ui.toolkit.layout.node import Metrics, Node, Widths
from fivecrowns.ui.toolkit.widget import Description, Look, Widget
from fivecrowns.words import descriptions


class RuledGrid(Node):
    """Equal columns beside a margin. Columns that do not fit go into further blocks, each with the margin."""

    def __init__(self, rows: Sequence[Sequence[Node]]) -> None:
        super().__init__()
        self._rows, self._count = rows, len(rows[0]) - 1
        self._margin = ui.column(*(row[0] for row in rows))
        self._cells = ui.column(*(cell for row in rows for cell in row[1:]))

    def measure_widths(self, metrics: Metrics) -> Widths:
        margin, cell = self._margin.widths(metrics), self._cells.widths(metrics)
        roomy = margin.natural + self._count * max(cell.natural, ui.Size.HUGE * metrics.growth)
        return Widths(margin.least + cell.least, margin.natural + self._count * cell.natural, roomy)

    def measure_height(self, metrics: Metrics, width: float) -> float:
        return span([sum(heights) for *_, heights in self._blocks(metrics, width)], ui.Gap.WIDE)

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        y = rect.y
        for rows, widths, heights in self._blocks(metrics, rect.w):
            block = FRect(rect.x, y, sum(widths), sum(heights))
            for row, height in zip(rows, heights, strict=True):
                x = rect.x
                for cell, width in zip(row, widths, strict=True):
                    yield from cell.place(metrics, FRect(x, y, width, height))
                    x += width
                y += height
            yield _Rules(block, widths, heights)
            y += ui.Gap.WIDE

    def _blocks(
        self, metrics: Metrics, width: float
    ) -> Iterator[tuple[list[list[Node]], list[float], list[float]]]:
        """Yields each block's rows, the widths of its columns and the heights of its rows."""
        least, natural, _ = self._margin.widths(metrics)
        need = self._cells.widths(metrics).least
        most_across = max(int((width - least) // need), 1)
        across = math.ceil(self._count / math.ceil(self._count / most_across))
        margin = max(min(natural, width - across * need), min(least, width / 2))
        for first in range(1, self._count + 1, across):
            rows = [[row[0], *row[first : first + across]] for row in self._rows]
            widths = [margin, *[(width - margin) / across] * (len(rows[0]) - 1)]
            heights = [max(c.height(metrics, w) for c, w in zip(row, widths, strict=True)) for row in rows]
            yield rows, widths, heights


@dataclass
class _Rules(Widget):
    widths: list[float]
    heights: list[float]

    def draw(self, canvas: Canvas, look: Look) -> None:
        block, (x, y) = self.rect, self.rect.topleft
        for height in self.heights[:-1]:
            y += height
            canvas.line((block.left, y), (block.right, y), theme.PAPER_RULE)
        for number, width in enumerate(self.widths[:-1]):
            x += width
            canvas.line((x, block.top), (x, block.bottom), theme.PAPER_RULE if number else theme.INK_RED)

    def describe(self) -> Description:
        return Description(descriptions.DECORATION())
