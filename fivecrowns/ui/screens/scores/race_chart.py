"""The line chart of every player's total, round by round."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from pygame import FRect

from fivecrowns.game.sheet import Sheet
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import rosette
from fivecrowns.ui.cards.players import portrait
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point, around, column
from fivecrowns.ui.render.typeset import RIGHT
from fivecrowns.ui.screens.scores.cells import mark
from fivecrowns.words.lists import commas
from fivecrowns.words.match import results as words
from fivecrowns.words.match.table import SITS_OUT
from fivecrowns.words.text import Text, sentences, verbatim

_DOT = 7
_MOST_FOR_NAMES = 0.55  # This is a share of the width.
_GRID_STEPS = [digit * 10**power for power in range(5) for digit in (1, 2, 5)]


def race_chart(sheet: Sheet) -> ui.Node:
    return ui.paper(ui.text(words.RACE(), ui.NOTE), _Chart(sheet))


class _Chart(ui.Node):
    stretches = True

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self._sheet, self._players = sheet, sheet.players
        played = range(len(sheet.counted) + 1)
        self._rounds = played[-1] if sheet.ended_early else len(sheet.rules.rounds)
        totals = [sheet.after(lines).totals for lines in played]
        # Each seat's path maps a number of rounds played to its total, from when it joined.
        self._paths = {
            seat: {
                at: totals[at][seat]
                for at in played
                if seat in sheet.seated_for(at) + sheet.seated_for(at - 1)
                or (at and seat in sheet.missed(at - 1))
            }
            for seat in sheet.listed
        }
        self._totals = totals[-1]
        self._leaders = sheet.leaders if sheet.scores else ()
        plotted = [0, *(total for path in self._paths.values() for total in path.values())]
        lowest, highest = min(plotted), max(plotted)
        step = next(step for step in _GRID_STEPS if highest - lowest <= 6 * step)
        self._grid = range(lowest // step * step, max(1, math.ceil(highest / step)) * step + 1, step)
        self._scale = [ui.unspoken(ui.number(each, replace(ui.NOTE, align=RIGHT))) for each in self._grid]
        self._names = {seat: self._name(seat) for seat in reversed(sheet.listed_by_place)}

    def measure_widths(self, metrics: ui.Metrics) -> ui.Widths:
        return ui.Widths(2 * ui.Size.HUGE, ui.Size.VAST)

    def measure_height(self, metrics: ui.Metrics, width: float) -> float:
        names = sum(each.height(metrics, self._names_width(metrics, width)) for each in self._names.values())
        return max(names, ui.Size.HUGE * metrics.growth)

    def place(self, metrics: ui.Metrics, rect: FRect) -> Iterator[ui.Widget]:
        left, line = ui.column(*self._scale).widths(metrics).natural, self._scale[0].height(metrics, rect.w)
        right, rules = self._names_width(metrics, rect.w), self._sheet.rules
        plot = FRect(rect.x + left + ui.Gap.TIGHT, rect.y + line / 2, 0, rect.h - 2 * line)
        plot.w = rect.right - right - ui.Gap.WIDE - plot.x
        for points, label in zip(self._grid, self._scale, strict=True):
            yield from label.place(metrics, FRect(rect.x, self._at(plot, 0, points)[1], left, 0))
        every = math.ceil(line * self._rounds / plot.w)  # Numbers that would touch are left out.
        for played in range(self._rounds, 0, -every):
            label = ui.unspoken(ui.number(rules.number_of(rules.rounds[played - 1]), ui.NOTE))
            middle = self._at(plot, played, 0)[0], plot.bottom + line
            yield from label.place(metrics, around(middle, label.widths(metrics).natural, line))
        # Each line continues to its player's name, so that no line is identified by color alone.
        heights = [each.height(metrics, right) for each in self._names.values()]
        gap = min((rect.h - sum(heights)) / len(heights), ui.Gap.WIDE)
        cells = column(FRect(rect.right - right, rect.y, right, rect.h), heights, gap)
        ends = {
            seat: cell.move(-plot.x, -plot.y).midleft for seat, cell in zip(self._names, cells, strict=True)
        }
        yield ui.Drawing(plot, partial(self._draw_lines, ends=ends), self._in_words())
        for name, cell in zip(self._names.values(), cells, strict=True):
            yield from name.place(metrics, cell)

    def _names_width(self, metrics: ui.Metrics, width: float) -> float:
        return min(ui.column(*self._names.values()).widths(metrics).natural, width * _MOST_FOR_NAMES)

    def _name(self, seat: int) -> ui.Node:
        player, is_ranked = self._players[seat], seat in self._sheet.contenders
        total = ui.text(verbatim(self._totals[seat]) if is_ranked else SITS_OUT(), ui.STRONG)
        name = ui.text(verbatim(player.name), replace(ui.NAME, color=_color(seat)))
        beside = ui.line(mark(rosette) if seat in self._leaders else None, ui.snug(total), gap=ui.Gap.TIGHT)
        name = ui.Resized(name, lambda widths, _: widths._replace(least=0))  # The total keeps its room.
        return ui.read_as_one(ui.line(portrait(player, ui.Size.TINY), name, beside, gap=ui.Gap.TIGHT))

    def _in_words(self) -> Text:
        runs = {seat: commas(map(verbatim, path.values())) for seat, path in self._paths.items()}
        return sentences(
            *(words.RACE_LINE(name=self._players[seat].name, totals=run) for seat, run in runs.items())
        )

    def _draw_lines(self, canvas: Canvas, plot: FRect, ends: dict[int, Point]) -> None:
        """`ends` are measured from the plot's corner, which moves when the page scrolls."""
        for points in self._grid:
            canvas.line(self._at(plot, 0, points), self._at(plot, self._rounds, points), theme.PAPER_RULE)
        for seat, end in ends.items():
            path = [self._at(plot, played, total) for played, total in self._paths[seat].items()]
            canvas.line(path[-1], (plot.x + end[0], plot.y + end[1]), theme.PAPER_RULE)
            for start, stop in pairwise(path):
                canvas.line(start, stop, _color(seat), 2)
                canvas.box(around(stop, _DOT, _DOT), _color(seat), radius=_DOT / 2)

    def _at(self, plot: FRect, played: int, points: int) -> Point:
        bottom, top = self._grid[0], self._grid[-1]
        return plot.x + plot.w * played / self._rounds, plot.bottom - plot.h * (points - bottom) / (
            top - bottom
        )


def _color(seat: int) -> str:
    return theme.CHART_LINES[seat % len(theme.CHART_LINES)]
