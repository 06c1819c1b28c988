"""The hop and flash that play when cards become a meld."""

import math
from collections.abc import Iterable, Sequence

from fivecrowns.ui import theme
from fivecrowns.ui.cards.painting import draw_glow
from fivecrowns.ui.cards.sprite import Pose, Sprite
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import card_rect


class MeldAnimation:
    def __init__(self) -> None:
        self._melds: list[set[Sprite]] = []
        self._ages: dict[Sprite, float] = {}

    def notice(self, melds: Sequence[Sequence[Sprite]]) -> None:
        """Starts the animation for each meld that is new or has grown, unless it is still being dealt."""
        for meld in melds:
            known = any(before.issuperset(meld) for before in self._melds)
            if not known and not any(sprite.waiting for sprite in meld):
                self._ages = dict.fromkeys(meld, 0.0) | self._ages
        self._melds = [set(meld) for meld in melds]

    def update(self, seconds: float) -> bool:
        playing = bool(self._ages)
        self._ages = {
            each: age + seconds for each, age in self._ages.items() if age + seconds < theme.MELD_FLASH
        }
        return playing

    def pose(self, sprite: Sprite) -> Pose:
        """Returns the sprite's pose with the hop added, which rises quickly and falls as the gaps close."""
        hop = math.sin(math.pi * min(1, self._ages.get(sprite, 0) / theme.MOVE) ** 0.7)
        return sprite.pose._replace(y=sprite.pose.y - theme.MELD_HOP * hop)

    def draw_light(self, canvas: Canvas, sprites: Iterable[Sprite], width: float) -> None:
        for sprite in sprites:
            if (age := self._ages.get(sprite)) and sprite.pose.width == width:
                draw_glow(
                    canvas,
                    card_rect(self.pose(sprite)[:2], width),
                    math.sin(math.pi * age / theme.MELD_FLASH),
                )
