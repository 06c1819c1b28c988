"""The command that saves a finished game's picture, and the dialog that opens or copies it."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import datetime
from enum import Enum
from functools import partial
from pathlib import Path
from subprocess import Popen

import pygame
from pygame import Surface

from fivecrowns.commands import Command
from fivecrowns.game.sheet import Sheet
from fivecrowns.storage.transfer.jobs import Job
from fivecrowns.storage.transfer.user_folders import save_picture
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.platform import picture_file
from fivecrowns.ui.render.png import png
from fivecrowns.ui.screens.scores.picture import score_picture
from fivecrowns.ui.screens.working import Working
from fivecrowns.words.dates import local
from fivecrowns.words.home.export import where
from fivecrowns.words.home.menus import FAILURE_AT
from fivecrowns.words.match import picture as sending
from fivecrowns.words.match import results as words
from fivecrowns.words.text import NOTHING, Text, sentences

_Do = Enum("_Do", "SAVE OPEN COPY")
_SECONDS_A_STEP = 0.001


def save_a_picture(app: ui.Host, sheet: Sheet) -> Command:
    label = words.SAVE_A_PICTURE()
    return Command(_Do.SAVE, label, lambda: app.open(Working(app, label, _save(app, sheet))))


def _save(app: ui.Host, sheet: Sheet) -> Job[ui.Scene]:
    day = (local(sheet.ended) if sheet.ended else datetime.now()).date()
    picture = yield from score_picture(sheet, day, app.settings.room)
    yield 1
    rgb, thread = pygame.image.tobytes(picture, "RGB"), ThreadPoolExecutor(1)
    saving = thread.submit(lambda: save_picture(png(rgb, *picture.size), day))
    thread.shutdown(wait=False)
    while wait([saving], _SECONDS_A_STEP).not_done:
        yield 1
    try:
        return _Saved(app, picture, saving.result())
    except OSError as error:
        why = FAILURE_AT(reason=error.strerror, path=error.filename)
        return ui.notice(app, words.PICTURE_NOT_SAVED(), why, art=ui.Icon.TROUBLE)


class _Saved(ui.Dialog):
    def __init__(self, app: ui.Host, picture: Surface, path: Path) -> None:
        super().__init__(app)
        self._picture, self._path = picture, path
        self._program: Popen[bytes] | None = None
        self._news = self._if_it_works = self._if_it_fails = NOTHING

    def update(self, seconds: float) -> bool:
        if self._program and (status := self._program.poll()) is not None:
            self._program, self._news = None, self._if_it_fails if status else self._if_it_works
            self.app.refresh()
        return False

    def title(self) -> Text:
        return words.PICTURE_SAVED()

    def body(self) -> ui.Node:
        aspect = self._picture.width / self._picture.height
        news = ui.text(self._news, ui.WARNING) if self._news else None
        said = ui.column(ui.text(where(self._path)), news)
        preview = partial(ui.SlowPicture, paint=self._preview, shows=NOTHING)
        return ui.row(ui.art(preview, ui.Size.POSTER, aspect), said, gap=ui.Gap.WIDE)

    def buttons(self) -> Sequence[Command]:
        open_it = partial(self._start, picture_file.start_opening, NOTHING, sending.NOT_OPENED())
        copy_it = partial(self._start, picture_file.start_copying, sending.COPIED(), sending.NOT_COPIED())
        return [
            Command(_Do.OPEN, sending.OPEN(), open_it),
            Command(_Do.COPY, sending.COPY(), copy_it),
            *super().buttons(),
        ]

    def _start(self, start: Callable[[Path], Popen[bytes] | None], works: Text, fails: Text) -> None:
        self._news, self._if_it_works, self._if_it_fails = NOTHING, works, fails
        try:
            self._program = start(self._path)
        except OSError as error:
            missing = error.filename if isinstance(error, FileNotFoundError) else None
            why = sending.NOT_FOUND(name=Path(missing).name) if missing else NOTHING
            self._program, self._news = None, sentences(fails, why)

    def _preview(self, width: int) -> Surface:
        return pygame.transform.smoothscale_by(self._picture, width / self._picture.width)
