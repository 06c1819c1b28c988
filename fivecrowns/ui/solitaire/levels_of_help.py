"""Choosing solitaire's level of help, on its page and during a game."""

from collections.abc import Iterator
from enum import Enum

from pygame import FRect

from fivecrowns.ui.render.geometry import column
from fivecrowns.ui.toolkit.buttons import choices
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.styles import NOTE
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import solitaire as words
from fivecrowns.words.setup import HELP_NAMES
from fivecrowns.words.text import Text

_Set = Enum("_Set", "HELP")


def levels_of_help(app: Host, area: FRect) -> Iterator[Widget]:
    levels, note = column(area, [40, 22], gap=4)
    names, chosen = {level: name() for level, name in HELP_NAMES.items()}, app.settings.solitaire_help
    yield from choices(
        levels, _Set.HELP, names, chosen, lambda level: app.change_settings(solitaire_help=level)
    )
    yield Label(note, words.HELP_NOTES[chosen](), NOTE)


class LevelOfHelp(Dialog):
    def title(self) -> Text:
        return words.LEVEL_OF_HELP()

    def body(self, area: FRect) -> Iterator[Widget]:
        return levels_of_help(self.app, area)
