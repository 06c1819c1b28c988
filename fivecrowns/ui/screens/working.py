"""A progress bar for work that takes more than a frame."""

import time
from collections.abc import Sequence

from fivecrowns.commands import Command
from fivecrowns.storage.transfer.jobs import Job
from fivecrowns.ui import toolkit as ui
from fivecrowns.words.home.menus import PERCENT
from fivecrowns.words.text import Text

_FRAMES_TO_OPEN = 2  # These are needed to lay the dialog out and to paint it.
_SECONDS_IN_A_FRAME = 0.007


class Working(ui.Dialog):
    """Does a little of a job in each frame, and then opens the scene that the job returns."""

    def __init__(self, app: ui.Host, title: Text, job: Job[ui.Scene]) -> None:
        super().__init__(app)
        self._title, self._job, self._done = title, job, 0.0
        self._frames = 0

    def title(self) -> Text:
        return self._title

    def body(self) -> ui.Node:
        return ui.column(
            ui.text(PERCENT(percent=int(100 * self._done)), ui.FIGURE), ui.progress_bar(self._done)
        )

    def buttons(self) -> Sequence[Command]:
        return [ui.cancel(self.close)]

    def update(self, seconds: float) -> bool:
        self._frames += 1
        if self._frames <= _FRAMES_TO_OPEN:
            return True
        until = time.monotonic() + _SECONDS_IN_A_FRAME
        try:
            while time.monotonic() < until:
                self._done = next(self._job)
            self.app.refresh()
        except StopIteration as finished:
            self.app.replace(self, finished.value)
        return True
