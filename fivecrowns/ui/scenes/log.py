"""The round's public moves."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.play.match import Match
from fivecrowns.ui.dialog import Dialog
from fivecrowns.ui.geometry import column
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.pager import Pager
from fivecrowns.ui.widgets.static import BODY, Label
from fivecrowns.words.events import sentence

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_LINES = 14


class Log(Dialog):
    title = "This round, latest first"
    size = (620, 600)
    pager: Pager

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._sentences = [sentence(event, match.names) for event in reversed(match.log)]
        self.pager = Pager(_LINES)

    def body(self, area: FRect) -> Iterator[Widget]:
        *lines, pages = column(area, [*[0] * _LINES, 34], gap=2)
        for line, text in zip(lines, self.pager.page_of(self._sentences), strict=False):
            yield Label(line, text, replace(BODY, align=LEFT))
        yield from self.pager.buttons(pages)
