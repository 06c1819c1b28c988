"""The dialogs about a failed save: one when it happens, and one when the player quits."""

from enum import Enum

from fivecrowns.commands import Action, Command, do_nothing
from fivecrowns.storage.files.problems import WriteFailure
from fivecrowns.ui import toolkit as ui
from fivecrowns.words.home import menus as words
from fivecrowns.words.home import storage
from fivecrowns.words.text import Text, lines

_Answer = Enum("_Answer", "PLAY_ON QUIT_ANYWAY STAY")


class CannotSave(ui.Question):
    def __init__(self, app: ui.Host, failure: WriteFailure) -> None:
        text = lines(_cause(app, failure), words.YOU_CAN_PLAY_ON())
        super().__init__(
            app,
            words.CANNOT_SAVE(),
            text,
            [Command(_Answer.PLAY_ON, words.PLAY_ON(), do_nothing)],
            art=ui.Icon.TROUBLE,
        )


class Unsaved(ui.Question):
    def __init__(self, app: ui.Host, failure: WriteFailure, quit_anyway: Action) -> None:
        answers = (
            Command(_Answer.QUIT_ANYWAY, words.QUIT_ANYWAY(), quit_anyway),
            ui.try_again(app.quit),
            Command(_Answer.STAY, words.STAY(), do_nothing),
        )
        super().__init__(
            app,
            words.NOT_ALL_SAVED(),
            lines(_cause(app, failure), words.WOULD_BE_LOST()),
            answers,
            art=ui.Icon.TROUBLE,
        )


def _cause(app: ui.Host, failure: WriteFailure) -> Text:
    return words.FAILURE_AT(reason=storage.failure(failure), path=app.store.folder)
