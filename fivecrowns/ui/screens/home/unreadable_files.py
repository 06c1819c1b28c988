"""The files that could not be read, each with its reason."""

from collections.abc import Iterator

from pygame import FRect

from fivecrowns.ui.render.geometry import column
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.styles import NAME, PARAGRAPH, SIDE_NOTE
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import home as words
from fivecrowns.words import storage
from fivecrowns.words.text import Text, verbatim

_ROWS = 4
_LONGEST_REASON = 240  # a decoder may quote much of a damaged file


class UnreadableFiles(Dialog):
    size = (820, 540)
    pager: Pager

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.pager = Pager(_ROWS)

    def title(self) -> Text:
        return words.UNREADABLE_TITLE()

    def body(self, area: FRect) -> Iterator[Widget]:
        store = self.app.store
        where, *lines, pages = column(area, [66, *[0] * _ROWS, 32], gap=6)
        yield Label(where, words.UNREADABLE_TEXT(folder=store.folder), PARAGRAPH)
        files = list(store.unreadable().items())[::-1]
        for line, (path, problem) in zip(lines, self.pager.page_of(files), strict=False):
            name, reason = column(line, [22, 0], gap=0)
            yield Label(name, verbatim(path.relative_to(store.folder)), NAME)
            yield Label(reason, Text(storage.unreadable(problem)[:_LONGEST_REASON]), SIDE_NOTE)
        yield from self.pager.buttons(pages)
