"""A menu of commands with icons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fivecrowns.commands import Command
from fivecrowns.ui.toolkit.common import Common
from fivecrowns.ui.toolkit.content import Size, art, at_least, column, grid
from fivecrowns.ui.toolkit.controls import picture_button, picture_tile
from fivecrowns.ui.toolkit.host import Everywhere
from fivecrowns.ui.toolkit.icons import Art, Icon
from fivecrowns.ui.toolkit.layout.node import Node
from fivecrowns.ui.toolkit.page import Dialog
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.words import common as words
from fivecrowns.words.text import Text


class MenuItem(NamedTuple):
    art: Art
    command: Command


MenuGroups = Sequence[Sequence[MenuItem]]


def settings_and_keys(app: Host) -> list[MenuItem]:
    shared = app.everywhere()
    # A controller has the hint bar instead of the key list.
    keys = [] if app.by_controller else [MenuItem(Icon.KEYS, shared[Everywhere.KEYS])]
    return [MenuItem(Icon.COG, shared[Everywhere.SETTINGS]), *keys]


class Menu(Dialog):
    """A pause menu with a row for each group. The first group is the main one, and has large tiles."""

    def __init__(self, app: Host, groups: Callable[[], MenuGroups]) -> None:
        super().__init__(app)
        self._groups = groups  # This is called for every build, because the language can change here.

    def title(self) -> Text:
        return words.PAUSED()

    def body(self) -> Node:
        main, *others = self._groups()
        tiles = (
            at_least(Size.LARGE, picture_tile(each.command, art(each.art, Size.MEDIUM))) for each in main
        )
        return column(
            grid(tiles), *(grid(picture_button(e.command, e.art) for e in group) for group in others)
        )

    def buttons(self) -> Sequence[Command]:
        return [Command(Common.BACK, words.BACK_TO_THE_GAME(), self.close)]
