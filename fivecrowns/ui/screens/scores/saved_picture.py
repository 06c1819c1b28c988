"""The command that saves a finished game's picture, and the dialog that opens or copies it."""

import time
from collections.abc import Callable, Iterator, Sequence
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
from fivecrowns.storage.transfer.user_folders import save_picture
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import emblem
from fivecrowns.ui.platform import picture_file
from fivecrowns.ui.render.png import png
from fivecrowns.ui.screens.scores.picture import score_picture
from fivecrowns.words.dates import local
from fivecrowns.words.home.export import where
from fivecrowns.words.home.menus import FAILURE_AT
from fivecrowns.words.match import picture as sending
from fivecrowns.words.match import results as words
from fivecrowns.words.text import NOTHING, Text, sentences

_Do = Enum("_Do", "SAVE OPEN COPY")
_SECONDS_A_FRAME = 0.004


def save_a_picture(app: ui.Host, sheet: Sheet) -> Command:
    return Command(_Do.SAVE, words.SAVE_A_PICTURE(), lambda: app.open(Saving(app, sheet)))


class Saving(ui.Dialog):
    """Paints a little of the picture in each frame, saves it, and gives way to the outcome."""

    def __init__(self, app: ui.Host, sheet: Sheet) -> None:
        super().__init__(app)
        self._steps = self._save(sheet)

    def update(self, seconds: float) -> bool:
        until = time.perf_counter() + _SECONDS_A_FRAME
        for _ in self._steps:
            if time.perf_counter() > until:
                break
        return True

    def title(self) -> Text:
        return words.SAVE_A_PICTURE()

    def body(self) -> ui.Node:
        return ui.picture(emblem, ui.Size.LARGE, aspect=2)

    def _save(self, sheet: Sheet) -> Iterator[None]:
        app, day = self.app, (local(sheet.ended) if sheet.ended else datetime.now()).date()
        picture = yield from score_picture(sheet, day, app.settings.room)
        yield
        rgb, thread = pygame.image.tobytes(picture, "RGB"), ThreadPoolExecutor(1)
        saving = thread.submit(lambda: save_picture(png(rgb, *picture.size), day))
        thread.shutdown(wait=False)
        while wait([saving], _SECONDS_A_FRAME).not_done:
            yield
        self.close()
        try:
            app.open(_Saved(app, picture, saving.result()))
        except OSError as error:
            why = FAILURE_AT(reason=error.strerror, path=error.filename)
            app.open(ui.notice(app, words.PICTURE_NOT_SAVED(), why, art=ui.Icon.TROUBLE))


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
        return ui.row(ui.picture(self._preview, ui.Size.POSTER, aspect), said, gap=ui.Gap.WIDE)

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
