"""Exporting everything to a file, and importing one from another computer."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path

from pygame import FRect

from fivecrowns.play.command import Command, Item
from fivecrowns.storage import places
from fivecrowns.storage.export import Job, pack, unpack
from fivecrowns.storage.merge import merge
from fivecrowns.storage.problems import BadExport
from fivecrowns.ui import theme
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import cancel, ok
from fivecrowns.ui.toolkit.dialog import Dialog, Question
from fivecrowns.ui.toolkit.icons import Icon
from fivecrowns.ui.toolkit.one_size import Line
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import FIGURE, NAME, PARAGRAPH, SIDE_NOTE, SUBHEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import export as words
from fivecrowns.words.lists import one_of
from fivecrowns.words.menus import FAILURE_AT, PERCENT
from fivecrowns.words.text import Text, lines, sentences, verbatim

_Do = Enum("_Do", "EXPORT IMPORT")
_ROWS = 3
_HALF = 34, 84, 0  # the heights of a heading, its text and the rest
_SLICE = 0.03  # seconds of work in a frame
_LOOK_AGAIN = 2.0  # seconds between looks for files
_Report = tuple[Text, Text]  # a title and a text


def offer_import(app: Host, path: Path) -> None:
    """For a file that is dropped on the window."""
    answers = cancel(app.refresh), Command(_Do.IMPORT, words.IMPORT(), partial(_start_import, app, path))
    app.open(Question(app, words.ASK_TITLE(), words.ASK_TEXT(name=path.name), answers, art=Icon.IMPORT))


class Transfer(Dialog):
    size = (940, 560)
    pager: Pager

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.pager = Pager(_ROWS)
        self._found, self._looked = places.exports(), app.now

    def update(self, seconds: float) -> bool:
        """A file may be downloaded while this is on view."""
        if self.app.now > self._looked + _LOOK_AGAIN:
            before, self._found, self._looked = self._found, places.exports(), self.app.now
            if self._found != before:
                self.app.refresh()
        return False

    def title(self) -> Text:
        return words.TITLE()

    def body(self, area: FRect) -> Iterator[Widget]:
        app, (out, in_) = self.app, row(area.inflate(0, -10), [350, 0])
        yield from (Panel(out), Panel(in_))
        heading, text, rest = column(out.inflate(-48, -28), _HALF)
        yield Label(heading, words.TAKE_OUT(), SUBHEADING)
        yield Label(text, words.TAKE_OUT_TEXT(), PARAGRAPH)
        export = Command(
            _Do.EXPORT, words.EXPORT(), lambda: app.open(_Working(app, words.PACKING(), _export(app)))
        )
        picture, below = _pictured(rest)
        yield Icon.EXPORT(picture)
        yield Button(column(below, [52])[0], export)
        heading, text, files = column(in_.inflate(-48, -28), _HALF)
        yield Label(heading, words.BRING_IN(), SUBHEADING)
        yield Label(text, words.BRING_IN_TEXT(), PARAGRAPH)
        yield from self._files(files)

    def _files(self, area: FRect) -> Iterator[Widget]:
        if not self._found:
            yield Panel(area, theme.CLEAR, theme.HAIRLINE)
            picture, text = _pictured(area)
            yield Icon.IMPORT(picture)
            yield Label(text, words.NONE_FOUND(folders=one_of(places.export_folders())), PARAGRAPH)
            return
        *cells, pages = column(area, [*[52] * _ROWS, 0], gap=6)
        for cell, path in zip(cells, self.pager.page_of(self._found), strict=False):
            label, run = words.IMPORT_FILE(name=path.stem), partial(_start_import, self.app, path)
            yield _File(cell, Command(Item(_Do.IMPORT, path), label, run), path)
        yield from self.pager.buttons(pages)


def _pictured(area: FRect) -> list[FRect]:
    """For an icon, and what is under it."""
    return column(area.inflate(-24, -2 * theme.MARGIN), [0, 100], gap=0)


@dataclass
class _File(Button):
    path: Path

    def lines(self) -> Iterator[Line]:
        name, folder = column(self.rect.inflate(-28, 0), [22, 18], gap=0)
        yield Line(self.text, name, NAME)
        yield Line(verbatim(self.path.parent), folder, SIDE_NOTE)


class _Working(Dialog):
    """Does a little of a job in each frame, then shows its report. A job writes only at its end."""

    def __init__(self, app: Host, title: Text, job: Job[_Report]) -> None:
        super().__init__(app)
        self._title, self._job, self._done = title, job, 0.0

    def title(self) -> Text:
        return self._title

    def body(self, area: FRect) -> Iterator[Widget]:
        figure, track = column(area, [30, 14])
        yield Label(figure, PERCENT(percent=int(100 * self._done)), FIGURE)
        yield Panel(track := around(track.center, 400, track.h), theme.SHADE_DEEP, theme.HAIRLINE)
        yield Panel(FRect(track.topleft, (max(track.w * self._done, 2 * track.h), track.h)), theme.GOLD)

    def buttons(self) -> Sequence[Command]:
        return [cancel(self.close)]

    def update(self, seconds: float) -> bool:
        until = time.monotonic() + _SLICE
        try:
            while time.monotonic() < until:
                self._done = next(self._job)
            self.app.refresh()
        except StopIteration as finished:
            self.close()
            title, text = finished.value
            self.app.open(Question(self.app, title, text, [ok()]))
        return True


def _start_import(app: Host, path: Path) -> None:
    app.open(_Working(app, words.CHECKING(), _import(app, path)))


def _export(app: Host) -> Job[_Report]:
    try:
        packed = yield from pack(app.store)
        path = places.save_export(packed.content)
    except BadExport as bad:
        return words.NOT_EXPORTED(), words.refusal(bad)
    except OSError as error:
        return words.NOT_EXPORTED(), FAILURE_AT(reason=error.strerror, path=error.filename)
    said = sentences(words.where(path), words.left_out(packed.left_out))
    return words.EXPORTED(), lines(said, verbatim(path.parent))


def _import(app: Host, path: Path) -> Job[_Report]:
    try:
        files = yield from unpack(path, app.store)
    except BadExport as bad:
        return words.NOT_IMPORTED(), lines(words.refusal(bad), words.NOTHING_CHANGED())
    files["settings"].clear()  # those in use are this computer's, even if they were never changed
    return words.IMPORTED(), words.news(merge(files, app.store))
