"""The list of keys."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.key_names import key_list
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import BODY, STRONG, SUBHEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import keys as words
from fivecrowns.words.text import Text

_LINE, _LIST, _CAP = 26, 470, 132  # a line's height, and the widths of a list and of its keys


class KeyList(Dialog):
    def __init__(self, app: Host, scene: Scene) -> None:
        super().__init__(app)
        self._lists = {words.EVERYWHERE(): key_list((*scene.navigation(), *app.everywhere().values()))}
        if here := key_list(scene.shortcuts()):
            self._lists[words.HERE()] = here
        self._lines = max(map(len, self._lists.values())) + 1
        self.size = (60 + _LIST * len(self._lists), 170 + (_LINE + 4) * self._lines)

    def title(self) -> Text:
        return words.KEYS()

    def body(self, area: FRect) -> Iterator[Widget]:
        for side, (heading, keys) in zip(row(area, [0] * len(self._lists)), self._lists.items(), strict=True):
            top, *lines = column(side, [_LINE] * self._lines, gap=4)
            yield Label(top, heading, replace(SUBHEADING, align=LEFT))
            for line, (key, meaning) in zip(lines, keys, strict=False):
                cap, rest = row(line, [_CAP, 0])
                yield Panel(cap, theme.GLAZE, theme.HAIRLINE)
                yield Label(cap.inflate(-10, 0), key, replace(STRONG, size=theme.TEXT_COMPACT))
                yield Label(rest, meaning, replace(BODY, align=LEFT))
