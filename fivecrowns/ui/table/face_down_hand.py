"""The hand at the near edge while it is face down. It depends only on how many cards there are."""

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.cards.painting import draw_sprites
from fivecrowns.ui.cards.sprite import DOWN, Pose, Sprite, update_all
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import card_rect
from fivecrowns.ui.table.arc import Arc

_STEP = 0.3  # The cards are this many card widths apart.


class FaceDownHand:
    def __init__(self) -> None:
        self._sprites: list[Sprite] = []

    @property
    def rect(self) -> FRect:
        first, *rest = [card_rect(each.goal[:2], each.goal.width) for each in self._sprites] or [FRect()]
        return first.unionall(rest)

    def lay(self, arc: Arc, count: int, origin: Pose | None = None) -> None:
        """New cards slide in from `origin`. Without one, they appear in place."""
        xs = (arc.area.centerx + (place - (count - 1) / 2) * arc.card_width * _STEP for place in range(count))
        goals = [arc.on_the_arc(x)._replace(face=DOWN) for x in xs]
        kept = self._sprites[:count]
        self._sprites = kept + [Sprite(None, origin or goal) for goal in goals[len(kept) :]]
        for sprite, goal in zip(self._sprites, goals, strict=True):
            sprite.send(goal, theme.TRAVEL)

    def clear(self) -> None:
        self._sprites = []

    def update(self, seconds: float) -> bool:
        return update_all(self._sprites, seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_sprites(canvas, self._sprites, None)
