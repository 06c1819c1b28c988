"""A key that stands for a real card."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from fivecrowns.commands import Command
from fivecrowns.core.cards import Card, Suit, Wild
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.fonts import Face
from fivecrowns.ui.art.pictures import crown, suit_mark
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.words.cards import rank
from fivecrowns.words.pad import JOKER
from fivecrowns.words.text import NOTHING

_CROWN = 20
_RANK = replace(ui.FIGURE, size=theme.TEXT_LARGER, color=theme.INK, face=Face.INDEX)


def card_key(command: Command, card: Card, wild: Wild, ink: str | None = None) -> ui.Node:
    """Returns a key with the card's rank. Given the `ink` of its suit, it shows the suit too."""
    if not card.suit:
        face = ui.text(JOKER(), replace(_RANK, size=theme.TEXT))
    elif not ink:
        face = ui.text(rank(card.rank), _RANK)
    else:
        suit = ui.art(
            partial(ui.Drawing, paint=partial(_draw_suit, card.suit, ink), shows=NOTHING), ui.Size.TINY
        )
        face = ui.line(ui.snug(ui.text(rank(card.rank), replace(_RANK, color=ink))), suit, gap=ui.Gap.NONE)
    blank = partial(_Card, command=command, caption=NOTHING, is_wild=card.is_wild(wild))
    return ui.stretched(ui.Box(ui.unspoken(face), blank, (2, 2), least_height=theme.TOUCH_TARGET))


def _draw_suit(suit: Suit, ink: str, canvas: Canvas, rect: FRect) -> None:
    canvas.place(canvas.picture(suit_mark, suit, canvas.px(rect.w - theme.LIST_GAP), ink), rect.center)


@dataclass
class _Card(ui.Button):
    """A blank card, which is gold and wears a crown if it is wild."""

    is_wild: bool

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        rect, paper = self.rect.move(0, look.pressed), theme.GOLD_LIGHT if self.is_wild else theme.IVORY
        edge = theme.GOLD_DEEP if look.hovered else theme.PAPER_RULE
        canvas.box(rect, paper, edge, line=1 + 2 * look.hovered)
        if self.is_wild:
            canvas.art(crown, around(rect.topleft, _CROWN, _CROWN).move(_CROWN / 2 + 2, _CROWN / 2))
        if look.focused:
            canvas.ring(rect, theme.FOCUS)
