"""A question whose answer is one of the players."""

import math
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.game.sheet import Sheet
from fivecrowns.play.command import Command, Item
from fivecrowns.ui.cards.players import PlayerTile
from fivecrowns.ui.render.geometry import grid
from fivecrowns.ui.toolkit.common import cancel
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.text import Text, verbatim

_Do = Enum("_Do", "CHOOSE")
_ACROSS = 3


class WhichPlayer(Dialog):
    def __init__(
        self, app: Host, title: Text, sheet: Sheet, seats: Sequence[int], chosen: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self._title, self._sheet, self._seats, self._chosen = title, sheet, seats, chosen
        self._grid = min(len(seats), _ACROSS), math.ceil(len(seats) / _ACROSS)
        self.size = (60 + 270 * self._grid[0], 170 + 76 * self._grid[1])

    def title(self) -> Text:
        return self._title

    def body(self, area: FRect) -> Iterator[Widget]:
        for cell, seat in zip(grid(area.inflate(0, -12), *self._grid), self._seats, strict=False):
            choose = Command(
                Item(_Do.CHOOSE, seat), verbatim(self._sheet.names[seat]), partial(self._choose, seat)
            )
            yield PlayerTile(cell, choose, self._sheet.players[seat])

    def buttons(self) -> Sequence[Command]:
        return [cancel(self.close)]

    def _choose(self, seat: int) -> None:
        self.close()
        self._chosen(seat)
