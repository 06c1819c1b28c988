"""The arrow with which a hint, guided help or a lesson points at a card or a pile."""

from dataclasses import replace

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.toolkit.styles import STRONG
from fivecrowns.words.text import verbatim


def draw_mark(canvas: Canvas, spot: FRect) -> None:
    mark = around((spot.centerx, spot.y + 1), 30, 28)
    canvas.box(mark, theme.FOCUS, theme.INK, line=2, radius=14)
    canvas.text(verbatim("↓"), mark, replace(STRONG, size=theme.TEXT_LARGE, colour=theme.INK))
