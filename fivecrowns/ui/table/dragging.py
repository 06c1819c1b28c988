"""Picking up cards with the pointer, from the hand or a pile, and letting them go."""

import math
from collections.abc import Callable

from fivecrowns.game.actions import Pile
from fivecrowns.ui import theme
from fivecrowns.ui.geometry import Point
from fivecrowns.ui.motion.sprite import DOWN, Sprite, lying_on
from fivecrowns.ui.table.cloth import Cloth
from fivecrowns.ui.table.moves import Moves

Grip = range | Pile
"""Places in the hand, or the top of a pile."""


class Dragging:
    def __init__(self, cloth: Callable[[], Cloth], moves: Moves) -> None:
        self._cloth, self._moves = cloth, moves
        self._grip: Grip | None = None
        self._pressed_at: Point = (0, 0)
        self._selected: Sprite | None = None  # before the drag

    def press(self, grip: Grip | None, at: Point) -> None:
        self.cancel()
        self._grip, self._pressed_at, self._selected = grip, at, self._cloth().hand.selected

    def move(self, at: Point) -> bool:
        """Returns whether cards are being dragged."""
        cloth, hand = self._cloth(), self._cloth().hand
        if self._grip is None:
            return False
        if not hand.drag:
            if math.dist(at, self._pressed_at) < theme.DRAG_START:
                return False
            hand.pick_up(self._lift(self._grip), self._pressed_at)
        hand.carry(at, cloth.layout.over_hand(at[1]))
        return True

    def drop(self, at: Point, strayed: bool) -> bool:
        """Returns whether it was a drag. One that never `strayed` from its card or pile is a shaky click."""
        cloth, hand, grip = self._cloth(), self._cloth().hand, self._grip
        if not self.move(at) or not (drag := hand.drag):
            self._grip = None
            return False
        hand.update(0)
        sprite, order, zone = drag.sprites[0], hand.order, cloth.layout.discard_zone
        if not strayed and (isinstance(grip, Pile) or order == hand.sprites):
            hand.selected = self._selected
            self.cancel()
            return False
        if isinstance(grip, Pile):
            if drag.place is not None and self._moves.draw(grip, sprite, drag.place):
                hand.drag = None
        elif drag.place is not None:
            hand.sprites = order
            self._moves.keep_order()
        elif len(drag.sprites) == 1 and (zone.collidepoint(at) or zone.collidepoint(drag.at)):
            self.cancel()
            self._moves.drop_on_pile(sprite)
        self.cancel()
        return True

    def cancel(self) -> None:
        """Whatever is held glides home."""
        cloth, grip = self._cloth(), self._grip
        drag, cloth.hand.drag, self._grip = cloth.hand.drag, None, None
        if drag and grip is Pile.DISCARD:
            cloth.throw(drag.sprites[0])
        elif drag and grip is Pile.STOCK:
            cloth.flights.launch(drag.sprites[0], lying_on(cloth.layout.stock, DOWN))

    def _lift(self, grip: Grip) -> list[Sprite]:
        cloth = self._cloth()
        if grip is Pile.STOCK:
            return [Sprite(None, lying_on(cloth.layout.stock, DOWN))]
        if grip is Pile.DISCARD:
            return [Sprite(cloth.table.top, cloth.lift_discard())]
        return cloth.hand.sprites[grip.start : grip.stop]
