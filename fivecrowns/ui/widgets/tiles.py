"""Buttons that show a player."""

from dataclasses import dataclass, replace

from fivecrowns.game.players import Player
from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.widgets.base import Look
from fivecrowns.ui.widgets.buttons import Button
from fivecrowns.ui.widgets.static import NAME, SIDE_NOTE, portrait_of


@dataclass
class PlayerTile(Button):
    """A portrait, with the name and a note beside it if there is room. Its `text` is left empty."""

    player: Player
    note: str = ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        inner = self.rect.inflate(-12, -8)
        if inner.w < 2 * inner.h:
            portrait_of(self.player, inner).draw(canvas, look)
            return
        face, words = row(inner, [inner.h, 0], gap=8)
        portrait_of(self.player, face).draw(canvas, look)
        name, *note = column(words, [21, 17] if self.note else [0], gap=0)
        ink = theme.INK if self.chosen else theme.IVORY
        canvas.text(self.player.name, name, replace(NAME, colour=ink))
        for line in note:
            canvas.text(self.note, line, replace(SIDE_NOTE, colour=theme.INK if self.chosen else theme.MUTED))
