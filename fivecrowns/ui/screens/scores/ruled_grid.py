"""The ruled rows and columns of the score sheet."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.words.text import verbatim


class RuledGrid(ui.Node):
    """Equal columns beside a margin. Columns that do not fit go into further blocks, each with the margin."""

    def __init__(self, rows: Sequence[Sequence[ui.Node]]) -> None:
        super().__init__()
        self._rows, self._count = rows, len(rows[0]) - 1
        self._margin = ui.column(*(row[0] for row in rows))
        self._cells = ui.column(*(cell for row in rows for cell in row[1:]))
        self._placed: dict[float, list[tuple[ui.Widget, FRect]]] = {}

    def measure_widths(self, metrics: ui.Metrics) -> ui.Widths:
        margin, cell = self._margin.widths(metrics), self._cells.widths(metrics)
        roomy = margin.natural + self._count * max(cell.natural, ui.Size.HUGE * metrics.growth)
        return ui.Widths(margin.least + cell.least, margin.natural + self._count * cell.natural, roomy)

    def measure_height(self, metrics: ui.Metrics, width: float) -> float:
        return self._at_the_origin(metrics, width)[-1][1].bottom

    def place(self, metrics: ui.Metrics, rect: FRect) -> Iterator[ui.Widget]:
        """Moves the same widgets each time, because making hundreds anew would slow the scrolling."""
        for widget, place in self._at_the_origin(metrics, rect.w):
            widget.rect = place.move(rect.topleft)
            yield widget

    def _at_the_origin(self, metrics: ui.Metrics, width: float) -> list[tuple[ui.Widget, FRect]]:
        if (key := round(width, 1)) not in self._placed:
            self._placed[key] = [(widget, widget.rect) for widget in self._widgets(metrics, width)]
        return self._placed[key]

    def _widgets(self, metrics: ui.Metrics, whole_width: float) -> Iterator[ui.Widget]:
        y = 0.0
        for rows, widths, heights in self._blocks(metrics, whole_width):
            block = FRect(0, y, sum(widths), sum(heights))
            for row, height in zip(rows, heights, strict=True):
                x = 0.0
                for cell, width in zip(row, widths, strict=True):
                    yield from cell.place(metrics, FRect(x, y, width, height))
                    x += width
                y += height
            yield _Rules(block, widths, heights)
            y += ui.Gap.WIDE

    def _blocks(
        self, metrics: ui.Metrics, width: float
    ) -> Iterator[tuple[list[list[ui.Node]], list[float], list[float]]]:
        """Yields each block's rows, the widths of its columns and the heights of its rows."""
        least, natural, _ = self._margin.widths(metrics)
        need = self._cells.widths(metrics).least
        most_across = max(int((width - least) // need), 1)
        across = math.ceil(self._count / math.ceil(self._count / most_across))
        margin = max(min(natural, width - across * need), min(least, width / 2))
        firsts = range(1, self._count + 1, across)
        for number, first in enumerate(firsts, 1):
            rows = [[row[0], *row[first : first + across]] for row in self._rows]
            if len(firsts) > 1:  # Otherwise a block that fills the view looks like the whole sheet.
                rows[0][0] = ui.unspoken(ui.text(verbatim(f"{number}/{len(firsts)}"), ui.STRONG))
            widths = [margin, *[(width - margin) / across] * (len(rows[0]) - 1)]
            heights = [max(c.height(metrics, w) for c, w in zip(row, widths, strict=True)) for row in rows]
            yield rows, widths, heights


class Pair(ui.Node):
    """Two short things that meet in the middle of a cell. It is quicker to lay out than a line."""

    def __init__(self, left: ui.Node, right: ui.Node, gap: float) -> None:
        super().__init__()
        self._left, self._right, self._gap = left, right, gap

    def measure_widths(self, metrics: ui.Metrics) -> ui.Widths:
        width = 2 * max(self._left.widths(metrics).natural, self._right.widths(metrics).natural) + self._gap
        return ui.Widths(width, width)

    def measure_height(self, metrics: ui.Metrics, width: float) -> float:
        return max(each.height(metrics, (width - self._gap) / 2) for each in (self._left, self._right))

    def place(self, metrics: ui.Metrics, rect: FRect) -> Iterator[ui.Widget]:
        half = FRect(rect.x, rect.y, (rect.w - self._gap) / 2, rect.h)
        yield from self._left.place(metrics, half)
        yield from self._right.place(metrics, half.move_to(right=rect.right))


@dataclass
class _Rules(ui.Decoration):
    widths: list[float]
    heights: list[float]

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        block, (x, y) = self.rect, self.rect.topleft
        for height in self.heights[:-1]:
            y += height
            canvas.line((block.left, y), (block.right, y), theme.PAPER_RULE)
        for number, width in enumerate(self.widths[:-1]):
            x += width
            canvas.line((x, block.top), (x, block.bottom), theme.PAPER_RULE if number else theme.INK_RED)
