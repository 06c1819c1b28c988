"""The dialog that lists the keyboard shortcuts."""

from collections.abc import Sequence

from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.toolkit.key_names import key_cap, key_list
from fivecrowns.words.devices import keys as words
from fivecrowns.words.devices import speech
from fivecrowns.words.text import Text


class KeyList(ui.Dialog):
    def __init__(self, app: ui.Host, scene: ui.Scene) -> None:
        super().__init__(app)
        self._scene = scene

    def title(self) -> Text:
        return words.KEYS()

    def body(self) -> ui.Node:
        app, scene = self.app, self._scene
        lists = {
            words.HERE(): key_list(scene.shortcuts()),
            words.EVERYWHERE(): key_list((*scene.navigation(), *app.everywhere().values())),
        }
        if app.settings.speech == "full" and (narrator := app.narrator):
            spoken = key_list((*narrator.questions(scene), *narrator.commands()))
            lists[speech.SPEECH_KEYS()] = [*spoken, (words.CTRL(), speech.STOP_KEY())]
        return ui.grid((_panel(title, keys) for title, keys in lists.items() if keys), most=2)


def _panel(title: Text, keys: Sequence[tuple[Text, Text]]) -> ui.Node:
    lines = (
        ui.read_as_one(ui.line(key_cap(key), ui.at_least(ui.Size.HUGE, ui.text(meaning, ui.SIDE_TEXT))))
        for key, meaning in keys
    )
    return ui.panel(ui.stretched(ui.column(*lines, gap=ui.Gap.TIGHT, from_the_top=True)), title=title)
