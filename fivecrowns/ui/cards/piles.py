"""The draw and discard piles, and the cards moving between them and the seats."""

from pygame import FRect

from fivecrowns.core.cards import Cards, Wild
from fivecrowns.ui import theme
from fivecrowns.ui.cards.painting import draw_card, draw_glow, draw_sprites
from fivecrowns.ui.cards.sprite import DOWN, Pose, Sprite, lying_on, update_all
from fivecrowns.ui.render.canvas import Canvas

_ASKEW = -5, 4, -3, 6  # The cards under the top discard lie at these angles.


class Flights:
    """Cards that are drawn only while they are moving."""

    def __init__(self) -> None:
        self._sprites: list[Sprite] = []
        self.to_discard: list[Sprite] = []

    def launch(self, sprite: Sprite, goal: Pose, delay: float = 0, *, discarded: bool = False) -> None:
        sprite.send(goal, theme.TRAVEL, delay)
        self._sprites.append(sprite)
        if discarded:
            self.to_discard.append(sprite)

    def catch_discard(self) -> Pose | None:
        """Removes the top discard if it is still moving, and returns its pose. Otherwise returns None."""
        if not self.to_discard:
            return None
        sprite = self.to_discard.pop()
        self._sprites.remove(sprite)
        return sprite.pose

    def update(self, seconds: float) -> bool:
        flying = bool(self._sprites)
        update_all(self._sprites, seconds)
        self._sprites = [sprite for sprite in self._sprites if sprite.moving]
        self.to_discard = [sprite for sprite in self.to_discard if sprite.moving]
        return flying

    def draw(self, canvas: Canvas, wild: Wild) -> None:
        draw_sprites(canvas, self._sprites, wild)


def light_pile(canvas: Canvas, pile: FRect, eager: bool) -> None:
    """Highlights a pile that can be used now, and more brightly if `eager` is true."""
    draw_glow(canvas, pile.move(2, 2), 1 if eager else 0.7)
    if eager:
        canvas.ring(pile.inflate(4, 4).move(2, 2), theme.GOLD_LIGHT)


def draw_stock(canvas: Canvas, rect: FRect, size: int) -> None:
    _draw_outline(canvas, rect)
    thickness = min(size, 2 + size // 30, 4)
    for depth in reversed(range(thickness)):
        draw_card(canvas, None, lying_on(rect.move(depth * 1.4, depth * 1.6), DOWN), None)


def draw_discards(canvas: Canvas, rect: FRect, discards: Cards, wild: Wild) -> None:
    _draw_outline(canvas, rect)
    for place, card in list(enumerate(discards))[-3:]:
        angle = 0 if place == len(discards) - 1 else _ASKEW[place % len(_ASKEW)]
        draw_card(canvas, card, lying_on(rect)._replace(angle=angle), wild)


def _draw_outline(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect.inflate(-2, -2), theme.SHADE_FAINT, theme.HAIRLINE, radius=rect.w * theme.CARD_CORNER)
