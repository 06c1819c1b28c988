"""What the winner's screen and the saved picture both show."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from fivecrowns.game.highlights import Highlight
from fivecrowns.game.players import Player
from fivecrowns.game.sheet import Sheet
from fivecrowns.play.match.expressions import Expression
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import laurel
from fivecrowns.ui.cards.players import portrait, portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.words import descriptions
from fivecrowns.words.match.highlights import told

UNDER_THE_NAME = replace(ui.BODY, size=theme.TEXT_LARGE)
_FACE_IN_WREATH = 0.72


def wreathed(player: Player, size: ui.Size, grown: Callable[[], float] = lambda: 1) -> ui.Node:
    """Returns a winner's portrait in a wreath. `grown` gives the share of the wreath that shows."""

    def wreath_in(area: FRect) -> FRect:
        side = min(*area.size, ui.Size.GIANT)  # A larger portrait would take more than a frame to paint.
        return around(area.center, side, side)

    def face(area: FRect) -> ui.Widget:
        return portrait_of(player, wreath_in(area).scale_by(_FACE_IN_WREATH), Expression.PLEASED)

    def paint(canvas: Canvas, wreath: FRect) -> None:
        if share := grown():
            with canvas.clipped(wreath.inflate(2, 2).move(0, wreath.h * (1 - share))):
                canvas.slow_art(laurel, wreath)

    leaves = partial(ui.Drawing, paint=paint, shows=descriptions.LAUREL())
    return ui.Box(ui.art(leaves, size, up_to=ui.Size.GIANT), face, (0, 0))


def highlight_row(sheet: Sheet, highlight: Highlight, size: ui.Size = ui.Size.SMALL) -> ui.Node:
    face = portrait(sheet.at_the_table[highlight.seat], size)
    return ui.Box(ui.line(face, ui.text(told(highlight, sheet), ui.SIDE_TEXT)), ui.Panel, (ui.Gap.USUAL, 2))
