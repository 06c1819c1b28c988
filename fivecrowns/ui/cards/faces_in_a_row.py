"""The portraits of everyone at a table, in a strip that is the same size however many they are."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from fivecrowns.game.players import Player
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.toolkit.widget import Description, Look, Widget
from fivecrowns.words import descriptions

_ASPECT = 4
_MOST_ON_ONE_LINE = 6
_ON_TWO_LINES = 0.6  # This is a portrait's share of the height. The two lines overlap a little.


def faces_in_a_row(players: Sequence[Player]) -> ui.Node:
    return ui.art(partial(_Faces, players=tuple(players)), ui.Size.SMALL, _ASPECT)


@dataclass
class _Faces(Widget):
    players: tuple[Player, ...]

    def draw(self, canvas: Canvas, look: Look) -> None:
        area, count = self.rect, len(self.players)
        across = count if count <= _MOST_ON_ONE_LINE else math.ceil(count / 2)
        side = area.h if across == count else area.h * _ON_TWO_LINES
        step = min((area.w - side) / max(across - 1, 1), side)
        for number, player in reversed([*enumerate(self.players)]):
            line, place = divmod(number, across)
            cell = FRect(area.x + place * step, area.y + line * (area.h - side), side, side)
            portrait_of(player, cell).draw(canvas, look)

    def describe(self) -> Description:
        return Description(descriptions.DECORATION())
