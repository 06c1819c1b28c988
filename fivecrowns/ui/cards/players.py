"""A player's portrait, alone and on a button."""

from dataclasses import dataclass, field, replace
from functools import partial

from pygame import FRect

from fivecrowns.game.players import Player
from fivecrowns.play.match.expressions import Expression
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art import pictures
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import column, row, square_in
from fivecrowns.ui.resources import PORTRAITS
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.static import Picture
from fivecrowns.ui.toolkit.styles import NAME, SIDE_NOTE
from fivecrowns.ui.toolkit.widget import Look
from fivecrowns.words import descriptions
from fivecrowns.words.text import NOTHING, Text, verbatim


@dataclass
class Portrait(Picture):
    """The face is a small picture of its own, so a new expression repaints nothing else."""

    expression: Expression = Expression.CALM
    is_unspoken: bool = field(default=True, kw_only=True)  # A name is always beside it.

    def draw(self, canvas: Canvas, look: Look) -> None:
        if canvas.slow_art(self.paint, self.rect, *self.args):
            width = canvas.px(self.rect.w)
            face = canvas.picture_if_time(pictures.face, *self.args, self.expression, width)
            canvas.place(
                face or canvas.picture(pictures.face, *self.args, Expression.CALM, width), self.rect.center
            )


def portrait_of(player: Player, rect: FRect, expression: Expression = Expression.CALM) -> Portrait:
    """Returns the player's portrait, as large as fits in `rect`."""
    name = player.portrait if player.portrait in PORTRAITS else pictures.PEOPLE_PORTRAITS[0]
    return Portrait(
        square_in(rect),
        pictures.faceless_portrait,
        descriptions.PORTRAIT(name=player.name),
        (name, player.backdrop),
        expression,
    )


def portrait(player: Player, size: ui.Size = ui.Size.SMALL, up_to: ui.Size | None = None) -> ui.Node:
    return ui.art(partial(portrait_of, player), size, up_to=up_to)


def named_portrait(
    player: Player, note: Text = NOTHING, *, size: ui.Size = ui.Size.SMALL, lines: int | None = None
) -> ui.Node:
    """Returns a small portrait with the name beside it, and perhaps a note under that."""
    name = ui.text(verbatim(player.name), ui.NAME, lines=lines)
    words = ui.column(name, ui.text(note, ui.SIDE_NOTE, lines=lines) if note else None, gap=ui.Gap.NONE)
    return ui.line(portrait(player, size), words)


@dataclass
class PlayerTile(Button):
    """A portrait, with the name and a note beside it if there is room."""

    player: Player
    note: Text = NOTHING

    @property
    def text(self) -> Text:
        return NOTHING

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
        canvas.text(verbatim(self.player.name), name, replace(NAME, color=ink))
        for line in note:
            canvas.text(self.note, line, replace(SIDE_NOTE, color=theme.INK if self.chosen else theme.MUTED))
