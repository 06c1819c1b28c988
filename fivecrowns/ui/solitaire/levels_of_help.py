"""Choosing solitaire's level of help, on its page and during a game."""

from collections.abc import Iterator
from enum import Enum

from pygame import FRect

from fivecrowns.play.solitaire_player import Soloist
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


def levels_of_help(soloist: Soloist, area: FRect) -> Iterator[Widget]:
    levels, note = column(area, [40, 22], gap=4)
    names = {level: name() for level, name in HELP_NAMES.items()}
    yield from choices(levels, _Set.HELP, names, soloist.help, soloist.choose_help)
    yield Label(note, words.HELP_NOTES[soloist.help](), NOTE)


class LevelOfHelp(Dialog):
    edits = True

    def __init__(self, app: Host, soloist: Soloist) -> None:
        super().__init__(app)
        self._soloist = soloist

    def title(self) -> Text:
        return words.LEVEL_OF_HELP()

    def body(self, area: FRect) -> Iterator[Widget]:
        return levels_of_help(self._soloist, area)
