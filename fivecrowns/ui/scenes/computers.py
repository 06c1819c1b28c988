"""Choosing a computer player, and so its level."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.bots.characters import CHARACTERS, character
from fivecrowns.game.players import Level, Player
from fivecrowns.ui.dialog import Dialog
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action
from fivecrowns.ui.widgets.static import SIDE_NOTE, SUBHEADING, Label
from fivecrowns.ui.widgets.tiles import PlayerTile
from fivecrowns.words.players import level_description

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class ComputerPicker(Dialog):
    title = "Choose an opponent"
    size = (980, 180 + 84 * len(Level))

    def __init__(
        self, app: "App", current: Player, taken: list[str], chosen: Callable[[Player], object]
    ) -> None:
        super().__init__(app)
        self._current, self._taken, self._chosen = current, taken, chosen

    def body(self, area: FRect) -> Iterator[Widget]:
        for line, level in zip(column(area, [66] * len(Level), gap=18), Level, strict=True):
            about, *cells = row(line, [0, 172, 172, 172, 172], gap=8)
            name, note = column(about, [24, 0], gap=0)
            yield Label(name, level.title(), replace(SUBHEADING, align=LEFT))
            yield Label(note, level_description(level), SIDE_NOTE)
            for cell, (known_as, portrait) in zip(cells, CHARACTERS[level].items(), strict=True):
                player = character(level, self._taken, portrait)
                choose = partial(self._choose, player)
                yield PlayerTile(cell, "", choose, player, id=known_as, chosen=player == self._current)

    def actions(self) -> Mapping[str, Action]:
        return {"Cancel": self.close}

    def _choose(self, player: Player) -> None:
        self.close()
        self._chosen(player)
