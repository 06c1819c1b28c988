"""The pictures of the challenge pages."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from fivecrowns.core.cards import Suit
from fivecrowns.game.players import Player
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import rosette, suit_crown
from fivecrowns.ui.cards.painting import draw_back
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.words.text import NOTHING

_RAIL = theme.LIST_GAP


def crown_picture(suit: Suit, earned: bool, size: ui.Size) -> ui.Node:
    return ui.art(partial(ui.SlowPicture, paint=suit_crown, shows=NOTHING, args=(suit, earned)), size)


def card_back(suit: Suit, size: ui.Size) -> ui.Node:
    back = partial(ui.Drawing, paint=lambda canvas, rect: draw_back(canvas, suit, rect), shows=NOTHING)
    return ui.art(back, size, 1 / theme.CARD_ASPECT)


def opponent_picture(player: Player, has_badge: bool, size: ui.Size) -> ui.Node:
    return ui.art(partial(_Opponent, player=player, has_badge=has_badge), size)


def ladder_picture() -> ui.Node:
    """Returns a ladder as high as whatever stands beside it."""
    return ui.snug(ui.stretched(ui.drawing(_Ladder, ui.Size.TINY, ui.Size.TINY)))


@dataclass
class _Opponent(ui.Decoration):
    player: Player
    has_badge: bool

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        portrait_of(self.player, self.rect).draw(canvas, look)
        if self.has_badge:
            canvas.art(rosette, FRect(self.rect.center, (self.rect.w / 2, self.rect.h / 2)))


class _Ladder(ui.Decoration):
    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        rect = self.rect
        for step in range(int(rect.h // rect.w)):
            rung = FRect(rect.x, rect.y + rect.w / 2 + step * rect.w, rect.w, _RAIL)
            canvas.box(rung, theme.GOLD_DEEP, radius=1)
        for x in rect.left, rect.right - _RAIL:
            canvas.box(FRect(x, rect.y, _RAIL, rect.h), theme.GOLD, radius=1)
