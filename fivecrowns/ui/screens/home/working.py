"""A progress bar for work that takes more than a frame."""

import time
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from fivecrowns.commands import Command
from fivecrowns.storage.transfer.jobs import Job
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.words.home.menus import PERCENT
from fivecrowns.words.text import NOTHING, Text

_SECONDS_IN_A_FRAME = 0.01


class Working(ui.Dialog):
    """Does a little of a job in each frame, and then opens the scene that the job returns."""

    def __init__(self, app: ui.Host, title: Text, job: Job[ui.Scene]) -> None:
        super().__init__(app)
        self._title, self._job, self._done = title, job, 0.0

    def title(self) -> Text:
        return self._title

    def body(self) -> ui.Node:
        bar = ui.drawing(partial(ui.Drawing, paint=self._draw_bar, shows=NOTHING), ui.Size.HUGE, ui.Gap.WIDE)
        return ui.column(ui.text(PERCENT(percent=int(100 * self._done)), ui.FIGURE), bar)

    def _draw_bar(self, canvas: Canvas, track: FRect) -> None:
        canvas.box(track, theme.SHADE_DEEP, theme.HAIRLINE)
        canvas.box(FRect(track.topleft, (max(track.w * self._done, 2 * track.h), track.h)), theme.GOLD)

    def buttons(self) -> Sequence[Command]:
        return [ui.cancel(self.close)]

    def update(self, seconds: float) -> bool:
        until = time.monotonic() + _SECONDS_IN_A_FRAME
        try:
            while time.monotonic() < until:
                self._done = next(self._job)
            self.app.refresh()
        except StopIteration as finished:
            self.close()
            self.app.open(finished.value)
        return True
