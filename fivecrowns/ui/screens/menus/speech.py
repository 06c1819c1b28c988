"""The shortcut that turns speech on and off."""

from fivecrowns.commands import Command
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.platform.keyboard import function_key
from fivecrowns.ui.toolkit.key_names import named
from fivecrowns.words.devices import speech as words
from fivecrowns.words.text import Text


def on_or_off(app: ui.Host) -> Command:
    def switch() -> None:
        app.change_settings(speech="off" if app.settings.speech == "full" else "full")

    label, keys = words.ON_OR_OFF(), function_key(2)
    return Command(ui.Everywhere.SPEECH, label, switch, keys=keys[:1], unlisted_keys=keys[1:], help=label)


def speech_key(app: ui.Host) -> Text:
    return named(on_or_off(app).keys)
