"""Every seat's hand face up, a row to each: after a round, and in a replay."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from fivecrowns.game.players import Player
from fivecrowns.ui import theme
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.cards.spread import Spread
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.render.typeset import LEFT, RIGHT
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import BODY, NAME, STRONG
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.text import Text, verbatim

_ONE_COLUMN = 6


class HandRow(NamedTuple):
    rect: FRect
    face: FRect
    name: FRect
    cards: FRect
    sums: FRect

    def widgets(
        self, player: Player, spread: Spread, sums: tuple[Text, Text], marked: bool
    ) -> Iterator[Widget]:
        yield Panel(self.rect, theme.SHADE, theme.GOLD if marked else theme.CLEAR)
        yield portrait_of(player, self.face)
        size = 19 if self.name.h > 20 else theme.TEXT_SMALL
        yield Label(self.name, verbatim(player.name), replace(NAME, size=size, wrap=True))
        spread.lay(self.cards, widest=90, align=LEFT)
        yield spread.drawing(self.cards)
        above, below = column(self.sums, [27, 19], gap=0)
        yield Label(above, sums[0], replace(STRONG, size=24, colour=theme.GOLD_LIGHT, align=RIGHT))
        yield Label(below, sums[1], replace(BODY, align=RIGHT))


def hand_rows(area: FRect, count: int) -> list[HandRow]:
    sides = [area] if count <= _ONE_COLUMN else row(area, [0, 0], gap=8)
    lines = math.ceil(count / len(sides))
    height = min(136, (area.h + 4) / lines - 4)
    rows = []
    for cell in [cell for side in sides for cell in column(side, [height] * lines, gap=4)][:count]:
        inner = cell.inflate(-14, -max(6, cell.h * 0.12 - 2))
        if len(sides) > 1:
            face, middle, sums = row(inner, [42, 0, 66], gap=6)
            name, cards = column(middle, [15, 0], gap=0)
        else:
            face, name, cards, sums = row(inner, [min(inner.h, 76), 150, 0, 90])
        rows.append(HandRow(cell, face, name, cards, sums))
    return rows
