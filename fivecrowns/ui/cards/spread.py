"""Shows a laid-down hand: its melds, what each wild stands for, and its leftovers."""

from collections.abc import Callable
from functools import cache, partial

from pygame import FRect

from fivecrowns.core.cards import Card, Wild
from fivecrowns.core.solver import Arrangement
from fivecrowns.ui import theme
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.slots import Laid, laid_out
from fivecrowns.ui.cards.sprite import Pose, Sprite, lying_on, update_all
from fivecrowns.ui.cards.tags import Tag, tags_on
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.toolkit.static import Drawing
from fivecrowns.words import descriptions
from fivecrowns.words.language import translations


class Spread:
    def __init__(
        self,
        arrangement: Arrangement,
        wild: Wild,
        origin: Callable[[Card], Pose] | None = None,
        delay: float = 0,
    ) -> None:
        """With an `origin`, the cards fan out from there. Without one, they appear in place."""
        self._arrangement, self._wild, self._origin = arrangement, wild, origin
        self._delay = delay
        self._cards: list[tuple[Sprite, Laid]] = []
        self._tags: Callable[[object], list[Tag]] = lambda language: []
        self._laid_in: tuple[FRect, float, float, float] | None = None
        self._moving = False

    def lay(self, area: FRect, widest: float, align: float = 0.5, growth: float = 1) -> None:
        """`growth` is the text's enlargement, which the tags follow as far as they have room."""
        if (area, widest, align, growth) == self._laid_in:
            return
        self._laid_in = area.copy(), widest, align, growth
        places = laid_out(self._arrangement, self._wild, area, widest, align)
        # Tags are cached per language, because some show a face card's letter.
        self._tags = cache(lambda language: tags_on(places, self._wild, growth))
        origin, self._origin = self._origin, None
        sprites = [sprite for sprite, _ in self._cards] or [
            Sprite(laid.card, origin(laid.card) if origin else lying_on(laid.rect)) for laid in places
        ]
        self._cards = list(zip(sprites, places, strict=True))
        for number, (sprite, laid) in enumerate(self._cards):
            sprite.send(
                lying_on(laid.rect), theme.TRAVEL, self._delay + number * theme.FAN_STEP * bool(origin)
            )
        self._moving, self._delay = True, 0

    @property
    def poses(self) -> dict[Card | None, Pose]:
        return {sprite.card: sprite.pose for sprite, _ in self._cards}

    def update(self, seconds: float) -> bool:
        self._moving = self._moving and update_all((sprite for sprite, _ in self._cards), seconds)
        return self._moving

    def draw(self, canvas: Canvas) -> None:
        draw = partial(self._draw, canvas)
        if self._moving:
            draw()
        else:
            canvas.part(self, self._laid_in, draw)

    def _draw(self, canvas: Canvas) -> None:
        sprites = [sprite for sprite, _ in self._cards]
        on_top = {sprite.pose: sprite for sprite in sprites}  # A stack shows only its top card.
        for sprite in on_top.values():
            card = sprite.card, sprite.pose, self._wild, sprite.rest_width
            draw = partial(draw_card, canvas, *card, large_print=True)
            canvas.part(sprite, (sprite.pose, sprite.moving), draw)
        for tag in () if all(sprite.moving for sprite in sprites) else self._tags(translations()):
            if all(not sprites[place].moving for place in tag.cards):
                canvas.part((self, tag.cards), tag, partial(tag.draw, canvas))

    def drawing(self, area: FRect) -> Drawing:
        shows = descriptions.laid_down(self._arrangement, self._wild)
        return Drawing(area, lambda canvas, _: self.draw(canvas), shows)
