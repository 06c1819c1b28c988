"""Pages and dialogs. They say what they hold, and the layout decides where it goes."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from pygame import FRect
from pygame.math import clamp

from fivecrowns.commands import Command
from fivecrowns.ui import theme
from fivecrowns.ui.art.room import RAIL_WIDTH, Rail, room
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.toolkit.common import back, done
from fivecrowns.ui.toolkit.content import column, text
from fivecrowns.ui.toolkit.controls import button_row
from fivecrowns.ui.toolkit.layout.node import Metrics, Node
from fivecrowns.ui.toolkit.layout.scroll import RING
from fivecrowns.ui.toolkit.scrolling import ScrollingScene
from fivecrowns.ui.toolkit.static import SmallTable
from fivecrowns.ui.toolkit.styles import HEADING, WARNING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.text import Text

_MARGINS = 18, 8
_WIDEST = 1280
_LEAST_VIEW = 0.45  # With less than this share of the height left for the body, the buttons scroll with it.
_SIDE_GAP = 22  # This has room for the scroll bar.
_RAIL_DEPTH = 50
_DIALOG_PADDING, _NARROWEST_DIALOG = (30, 20), 520


class _Parts(NamedTuple):
    heading: Node
    top: Node
    body: Node
    foot: Node


class Page(ScrollingScene):
    """A heading on the wall, and on the table a body that scrolls if it must, above a row of buttons."""

    edits = False  # If true, the page changes settings, so its button says Done instead of Back.
    primary_in_body = False  # If true, no button of the bottom row is the primary one.
    side_share = 0.6  # The side gets this share of the room, unless it or the body needs more.
    _built_on: date | None = None

    def title(self) -> Text:
        raise NotImplementedError

    def heading(self) -> Node:
        return text(self.title(), HEADING)

    def top(self) -> Node | None:
        """Returns what stays in view above the body, such as tabs."""
        return None

    def body(self) -> Node:
        raise NotImplementedError

    def side(self) -> Node | None:
        """Returns what stays in view beside the body, or under it in a narrow window, such as a keypad."""
        return None

    def buttons(self) -> Sequence[Command]:
        """Returns the commands of the bottom row. The last is the primary one."""
        return [(done if self.edits else back)(self.close)]

    def foot(self) -> Node:
        buttons = button_row(self.buttons(), has_primary=not self.primary_in_body)
        return column(text(self.refusal, WARNING) if self.refusal else None, buttons)

    def animate(self, seconds: float) -> bool:
        if self._built_on != date.today():  # Any page may show the date, or offer the day's cards.
            self.app.refresh()
        return super().animate(seconds)

    def build(self) -> Iterator[Widget]:
        self._built_on = date.today()
        self._parts = _Parts(self.heading(), column(self.top()), self.body(), self.foot())
        self._side = self.side()
        return self.placed()

    def placed(self) -> Iterator[Widget]:
        window = self.app.canvas.rect
        area = around(window.center, min(window.w - 2 * _MARGINS[0], _WIDEST), window.h - 2 * _MARGINS[1])
        heading = FRect(area.topleft, (area.w, self._parts.heading.height(self.metrics, area.w)))
        self._rail = Rail(
            window.centerx, round(heading.bottom + RAIL_WIDTH * 0.75), window.w, _RAIL_DEPTH, is_inlaid=False
        )
        yield from self._parts.heading.place(self.metrics, heading)
        yield from self._below(self._rail.y_at(0) + RAIL_WIDTH / 2, area)

    def _below(self, y: float, area: FRect) -> Iterator[Widget]:
        """Places all but the heading, in what is left of `area` under `y`."""
        metrics, (_, top, body, foot) = self.metrics, self._parts
        if self._side:
            yield from self._with_side(self._side, FRect(area.x, y, area.w, area.bottom - y))
            return
        above, below = (_with_margin(each.height(metrics, area.w)) for each in (top, foot))
        view = FRect(area.x, y + above, area.w, area.bottom - y - above - below)
        if view.h < min(_LEAST_VIEW * metrics.view.h, body.height(metrics, area.w)):
            yield from self.scroll.place(
                column(top, body, foot), metrics, FRect(area.x, y, area.w, area.bottom - y)
            )
            return
        yield from top.place(metrics, FRect(area.x, y + RING, area.w, above - RING))
        yield from self.scroll.place(body, metrics, view)
        yield from foot.place(metrics, FRect(area.x, view.bottom + RING, area.w, below - RING))

    def _with_side(self, side: Node, area: FRect) -> Iterator[Widget]:
        """The top is over the body alone, so that the side does not move when the top changes."""
        metrics, (_, top, body, foot) = self.metrics, self._parts
        below = _with_margin(foot.height(metrics, area.w))
        main = FRect(area.topleft, (area.w, area.h - below))
        rest, side_area = _split(main, body, side, metrics, self.side_share)
        above = _with_margin(top.height(metrics, rest.w))
        yield from top.place(metrics, FRect(rest.x, rest.y + RING, rest.w, above - RING))
        yield from self.scroll.place(body, metrics, FRect(rest.x, rest.y + above, rest.w, rest.h - above))
        yield from side.place(metrics, side_area)
        yield from foot.place(metrics, FRect(area.x, main.bottom + RING, area.w, below - RING))

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(room, self._rail, canvas.scale)


class Dialog(Page):
    """A page on a small table of its own, over the scene below. It is as large as its contents need."""

    overlay = True

    def placed(self) -> Iterator[Widget]:
        metrics, parts, (across, down) = self.metrics, self._parts, _DIALOG_PADDING
        most = metrics.view.inflate(-2 * (_MARGINS[1] + across), -2 * (_MARGINS[1] + down))
        natural = max(part.widths(metrics).natural for part in parts)
        width = min(clamp(natural, _NARROWEST_DIALOG, _WIDEST), most.w)
        heading, top, body, foot = (part.height(metrics, width) for part in parts)
        height = heading + _with_margin(top) + body + _with_margin(foot) + 2 * RING + 2 * theme.GAP
        area = around(most.center, width, min(height, most.h))
        yield SmallTable(area.inflate(2 * across, 2 * down))
        yield from parts.heading.place(metrics, FRect(area.topleft, (width, heading)))
        yield from self._below(area.y + heading + RING, area)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.veil()


def _split(view: FRect, body: Node, side: Node, metrics: Metrics, share: float) -> tuple[FRect, FRect]:
    """Returns the body's part of the view, and the side's."""
    if metrics.view.w < metrics.view.h:
        height = max(side.height(metrics, view.w), view.h * share)
        rest = FRect(view.topleft, (view.w, view.h - height - RING))
        return rest, FRect(view.x, rest.bottom + RING, view.w, height)
    room = view.w - _SIDE_GAP
    width = max(side.widths(metrics).least, min(room * share, room - body.widths(metrics).least))
    beside = FRect(view.right - width, view.y + RING, width, view.h - 2 * RING)
    return FRect(view.topleft, (room - width, view.h)), beside


def _with_margin(height: float) -> float:
    return height + RING if height else 0
