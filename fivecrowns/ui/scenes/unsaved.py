"""The question on quitting, while the disk still refuses what was played."""

from typing import TYPE_CHECKING

from fivecrowns.ui.dialog import Question
from fivecrowns.ui.widgets.buttons import Action

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class Unsaved(Question):
    def __init__(self, app: "App", failure: str, try_again: Action, quit_anyway: Action) -> None:
        text = f"{failure}: {app.store.folder}\nIf you quit now, your latest moves and changes will be lost."
        answers = {"Quit anyway": quit_anyway, "Try again": try_again, "Stay": None}
        super().__init__(app, "Not everything is saved", text, answers)
