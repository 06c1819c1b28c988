"""The round's public moves."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from fivecrowns.play.match import Match
from fivecrowns.ui.render.geometry import column
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.styles import BODY
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import table as words
from fivecrowns.words.events import sentence
from fivecrowns.words.text import Text

_LINES = 14


class Log(Dialog):
    size = (620, 600)
    pager: Pager

    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app)
        self._events, self._names = match.log[::-1], match.names
        self.pager = Pager(_LINES)

    def title(self) -> Text:
        return words.LOG_TITLE()

    def body(self, area: FRect) -> Iterator[Widget]:
        *lines, pages = column(area, [*[0] * _LINES, 34], gap=2)
        for line, event in zip(lines, self.pager.page_of(self._events), strict=False):
            yield Label(line, sentence(event, self._names), replace(BODY, align=LEFT))
        yield from self.pager.buttons(pages)
