"""Long lists, a page at a time."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from fivecrowns.ui.geometry import row
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Button
from fivecrowns.ui.widgets.static import NOTE, Label

T = TypeVar("T")


class Pager:
    def __init__(self, per_page: int) -> None:
        self._per_page, self._page, self._pages = per_page, 0, 1

    def page_of(self, items: Sequence[T]) -> Sequence[T]:
        self._pages = max(1, math.ceil(len(items) / self._per_page))
        self.turn(0)
        return items[self._page * self._per_page :][: self._per_page]

    def turn(self, by: int) -> None:
        self._page = min(max(self._page + by, 0), self._pages - 1)

    def buttons(self, rect: FRect) -> Iterator[Widget]:
        if self._pages > 1:
            back, number, on = row(rect, [56, 110, 56])
            yield Button(
                back, "←", partial(self.turn, -1), id="Previous page", repeats=True, enabled=self._page > 0
            )
            yield Label(number, f"Page {self._page + 1} of {self._pages}", NOTE)
            yield Button(
                on,
                "→",
                partial(self.turn, 1),
                id="Next page",
                repeats=True,
                enabled=self._page < self._pages - 1,
            )
