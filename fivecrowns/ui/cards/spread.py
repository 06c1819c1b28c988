"""A laid-down hand on view: its melds, what each wild stands for, and its leftover."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from fivecrowns.core.cards import Card, Wild
from fivecrowns.core.solver import Arrangement
from fivecrowns.ui import theme
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.slots import Laid, laid_out
from fivecrowns.ui.cards.sprite import Pose, Sprite, lying_on, update_all
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.toolkit.static import Drawing
from fivecrowns.ui.toolkit.styles import STRONG
from fivecrowns.words import descriptions
from fivecrowns.words.cards import rank
from fivecrowns.words.text import Text, verbatim

_ROOM_FOR_A_SIGN = 52  # the width of the card


class Spread:
    def __init__(
        self,
        arrangement: Arrangement,
        wild: Wild,
        origin: Callable[[Card], Pose] | None = None,
        delay: float = 0,
    ) -> None:
        """With an `origin`, the cards fan out from there. Without one they are simply there."""
        self._arrangement, self._wild, self._origin = arrangement, wild, origin
        self._delay = delay
        self._cards: list[tuple[Sprite, Laid]] = []

    def lay(self, area: FRect, widest: float, align: float = 0.5) -> None:
        places = laid_out(self._arrangement, self._wild, area, widest, align)
        if places == [laid for _, laid in self._cards]:
            return
        origin, self._origin = self._origin, None
        self._cards = [(Sprite(p.card, origin(p.card) if origin else lying_on(p.rect)), p) for p in places]
        for number, (sprite, laid) in enumerate(self._cards):
            sprite.send(lying_on(laid.rect), theme.TRAVEL, self._delay + number * theme.FAN_STEP)

    def update(self, seconds: float) -> bool:
        return update_all((sprite for sprite, _ in self._cards), seconds)

    def draw(self, canvas: Canvas) -> None:
        for sprite, laid in self._cards:
            canvas.part(sprite, (sprite.pose, sprite.moving), partial(self._draw_card, canvas, sprite, laid))

    def drawing(self, area: FRect) -> Drawing:
        return Drawing(area, lambda canvas, _: self.draw(canvas), descriptions.laid_down(self._arrangement))

    def _draw_card(self, canvas: Canvas, sprite: Sprite, laid: Laid) -> None:
        draw_card(canvas, sprite.card, sprite.pose, self._wild, sprite.rest_width)
        if laid.leftover and not sprite.moving:
            _draw_tag(
                canvas, laid.rect, "+", verbatim(laid.card.points(self._wild)), theme.ALERT, theme.IVORY
            )
        elif laid.stands_for and not sprite.moving:
            _draw_tag(canvas, laid.rect, "=", rank(laid.stands_for), theme.INK, theme.GOLD_LIGHT)


def _draw_tag(canvas: Canvas, card: FRect, sign: str, value: Text, fill: str, ink: str) -> None:
    tag = tag_of(card)
    canvas.box(tag, fill, radius=tag.h / 4)
    text = verbatim(sign + value) if card.w >= _ROOM_FOR_A_SIGN else value
    canvas.text(text, tag, replace(STRONG, size=max(theme.TEXT_SMALLEST, tag.h * 0.75), colour=ink))


def tag_of(card: FRect) -> FRect:
    """On a small card it hangs over the edge, clear of the wild's crown."""
    height = max(14, card.h * 0.17)
    return FRect(card.x + 1, max(card.bottom - height - 1, card.y + card.h * 0.82), card.w * 0.49 - 1, height)
