"""The dialog that lists the files that could not be read, each with its reason."""

from pathlib import Path

from fivecrowns.ui import toolkit as ui
from fivecrowns.words.home import storage
from fivecrowns.words.home import title as words
from fivecrowns.words.text import Text, verbatim

_REASON_LINES = 3  # A decoder's error may quote much of a damaged file.


class UnreadableFiles(ui.Dialog):
    def __init__(self, app: ui.Host) -> None:
        super().__init__(app)
        self._problems = dict(app.store.unreadable())

    def title(self) -> Text:
        return words.UNREADABLE_TITLE()

    def body(self) -> ui.Node:
        where = ui.text(words.UNREADABLE_TEXT(folder=self.app.store.folder))
        return ui.column(where, ui.long_list(list(reversed(self._problems)), self._row))

    def _row(self, path: Path) -> ui.Node:
        name = ui.text(verbatim(path.relative_to(self.app.store.folder)), ui.NAME, lines=1)
        reason = ui.text(storage.unreadable(self._problems[path]), ui.SIDE_NOTE, lines=_REASON_LINES)
        about = ui.column(name, reason, gap=ui.Gap.NONE)
        return ui.read_as_one(ui.panel(ui.line(ui.art(ui.Icon.TROUBLE, ui.Size.SMALL), about)))
