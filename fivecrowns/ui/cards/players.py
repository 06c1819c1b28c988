"""A player's portrait, alone and with their name."""

from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from fivecrowns.game.players import Player
from fivecrowns.play.match.expressions import Expression
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art import pictures
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import square_in
from fivecrowns.ui.resources import PORTRAITS
from fivecrowns.ui.toolkit.static import Picture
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
