"""The rules: an index, and one page at a time."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.ui.dialog import Page
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Button
from fivecrowns.ui.widgets.rule_pages import PAGES
from fivecrowns.ui.widgets.static import Panel

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class RuleBook(Page):
    title = "Rules"

    def __init__(self, app: "App", page: str = "How to play") -> None:
        super().__init__(app)
        self.page = self.focus = page

    def body(self, area: FRect) -> Iterator[Widget]:
        index, page = row(area, [180, 0], gap=12)
        for cell, name in zip(column(index, [52] * len(PAGES)), PAGES, strict=True):
            yield Button(cell, name, partial(setattr, self, "page", name), chosen=name == self.page)
        yield Panel(page)
        yield from PAGES[self.page](page.inflate(-44, -28))
