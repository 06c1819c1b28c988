"""A progress bar for work that takes more than a frame."""

import time
from collections.abc import Iterator, Sequence

from pygame import FRect

from fivecrowns.commands import Command
from fivecrowns.storage.transfer.jobs import Job
from fivecrowns.ui import theme
from fivecrowns.ui.render.geometry import around, column
from fivecrowns.ui.toolkit.common import cancel, ok
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import FIGURE
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.home.menus import PERCENT
from fivecrowns.words.text import Text

_SECONDS_IN_A_FRAME = 0.01


class Working(Dialog):
    """Does a little of a job in each frame, and then opens the scene that the job returns."""

    def __init__(self, app: Host, title: Text, job: Job[Scene]) -> None:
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
        until = time.monotonic() + _SECONDS_IN_A_FRAME
        try:
            while time.monotonic() < until:
                self._done = next(self._job)
            self.app.refresh()
        except StopIteration as finished:
            self.close()
            self.app.open(finished.value)
        return True


def report(app: Host, title: Text, text: Text) -> Scene:
    return Question(app, title, text, [ok()])
