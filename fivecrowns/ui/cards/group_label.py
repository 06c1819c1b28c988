"""The label under a group of cards, in a hand or on a solitaire pile."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from fivecrowns.core.cards import Cards, Wild
from fivecrowns.core.melds import Kind
from fivecrowns.core.readings import Reading
from fivecrowns.ui import theme
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.typeset import Style
from fivecrowns.ui.toolkit.styles import BODY, STRONG
from fivecrowns.words.match.hand import group_label
from fivecrowns.words.text import Text, verbatim

_STYLE = replace(STRONG, size=theme.TEXT_COMPACT)
_UNFINISHED = replace(_STYLE, face=BODY.face)
_PADDING = 8
_HANDLE = verbatim("• • •")


class GroupLabel(NamedTuple):
    text: Text
    fill: str
    ink: str = theme.INK
    edge: str = theme.CLEAR
    style: Style = _STYLE

    def draw(self, canvas: Canvas, rect: FRect, *, wrap: bool = False) -> None:
        canvas.box(rect, self.fill, self.edge, radius=rect.h / (3 if wrap else 2))
        canvas.text(self.text, rect.inflate(-_PADDING, 0), replace(self.style, color=self.ink, wrap=wrap))

    @property
    def width(self) -> float:
        """The width that the label needs at full size."""
        return self.style.width_of(self.text) + 2 * _PADDING

    def fits(self, width: float) -> bool:
        return self.style.fits(self.text, width - _PADDING)


def label_of(cards: Cards, read: Reading, wild: Wild) -> GroupLabel:
    """Only a whole meld is bright, so that a glance shows what is finished."""
    text = group_label(cards, read, wild)
    if read.meld and read.is_meld:
        return GroupLabel(text, meld_color(read.meld.kind))
    return GroupLabel(text or _HANDLE, theme.UNFINISHED, theme.IVORY, theme.GOLD, _UNFINISHED)


def meld_color(kind: Kind) -> str:
    return theme.RUN if kind is Kind.RUN else theme.BOOK
