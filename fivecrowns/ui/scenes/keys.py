"""The list of keys."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.dialog import Dialog
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.platform.keyboard import MAC
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.static import BODY, STRONG, SUBHEADING, Label, Panel

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

FULL_SCREEN_KEYS = "Ctrl Cmd F" if MAC else "F11"
_LINE = 28


def everywhere(mac: bool) -> dict[str, str]:
    """A Mac's function keys need fn, and the system takes F11."""
    return {
        "Arrows, Tab": "Move the blue ring",
        "Enter, Space": "Use what it rings",
        "Esc": "Go back, or open the menu",
        "Cmd ?" if mac else "F1": "The rules",
        "M": "Mute",
        "Ctrl Cmd F" if mac else "F11, Alt Enter": "Full screen",
        "?": "This list",
    }


class KeyList(Dialog):
    title = "Keys"

    def __init__(self, app: "App", here: Mapping[str, str]) -> None:
        super().__init__(app)
        self._lists = {"Everywhere": everywhere(MAC)} | ({"Here": here} if here else {})
        self._lines = max(map(len, self._lists.values())) + 1
        self.size = (60 + 420 * len(self._lists), 170 + (_LINE + 4) * self._lines)

    def body(self, area: FRect) -> Iterator[Widget]:
        for side, (heading, keys) in zip(row(area, [0] * len(self._lists)), self._lists.items(), strict=True):
            top, *lines = column(side, [_LINE] * self._lines, gap=4)
            yield Label(top, heading, replace(SUBHEADING, align=LEFT))
            for line, (key, meaning) in zip(lines, keys.items(), strict=False):
                cap, words = row(line, [116, 0])
                yield Panel(cap, theme.GLAZE, theme.HAIRLINE)
                yield Label(cap, key, replace(STRONG, size=theme.TEXT_SMALL + 1))
                yield Label(words, meaning, replace(BODY, align=LEFT))
