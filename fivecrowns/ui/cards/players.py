"""The players' portraits: alone, with a name, or in a row."""

import math
from collections.abc import Sequence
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
from fivecrowns.words import descriptions
from fivecrowns.words.text import NOTHING, Text, verbatim

_ROW_ASPECT = 4
_MOST_ON_ONE_LINE = 6
_ON_TWO_LINES = 0.6  # This is a portrait's share of the height. The two lines overlap a little.


@dataclass
class Portrait(ui.Picture):
    """The face is a small picture of its own, so a new expression repaints nothing else."""

    expression: Expression = Expression.CALM
    is_unspoken: bool = field(default=True, kw_only=True)  # A name is always beside it.

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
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
    return ui.line(portrait(player, size), ui.with_note(verbatim(player.name), note, lines=lines))


def faces_in_a_row(players: Sequence[Player]) -> ui.Node:
    """Returns a strip of portraits that is the same size however many they are."""
    return ui.art(partial(_Faces, players=tuple(players)), ui.Size.SMALL, _ROW_ASPECT)


@dataclass
class _Faces(ui.Decoration):
    players: tuple[Player, ...]

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        area, count = self.rect, len(self.players)
        across = count if count <= _MOST_ON_ONE_LINE else math.ceil(count / 2)
        side = area.h if across == count else area.h * _ON_TWO_LINES
        step = min((area.w - side) / max(across - 1, 1), side)
        for number, player in reversed([*enumerate(self.players)]):
            line, place = divmod(number, across)
            cell = FRect(area.x + place * step, area.y + line * (area.h - side), side, side)
            portrait_of(player, cell).draw(canvas, look)
