"""Why something did not happen, said for a while."""

from typing import TYPE_CHECKING

from fivecrowns.ui import theme

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class Remark:
    def __init__(self, app: "App") -> None:
        self.text = ""
        self._app, self._ends = app, 0.0

    def say(self, text: str) -> None:
        self.text, self._ends = text, self._app.now + theme.REMARK
        self._app.refuse()

    def clear(self) -> None:
        self.text = ""

    def update(self) -> None:
        if self.text and self._app.now > self._ends:
            self.clear()
            self._app.refresh()
