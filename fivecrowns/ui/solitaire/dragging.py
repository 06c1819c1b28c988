"""Carrying the turned card to a pile, or a discard out of the close-up."""

import math

from fivecrowns.ui import theme
from fivecrowns.ui.geometry import Point
from fivecrowns.ui.motion.sprite import Sprite
from fivecrowns.ui.solitaire.cloth import Cloth
from fivecrowns.ui.solitaire.moves import Moves


class Dragging:
    def __init__(self, cloth: Cloth, moves: Moves) -> None:
        self._cloth, self._moves = cloth, moves
        self._grip: Sprite | None = None
        self._pressed_at: Point = (0, 0)
        self._offset: Point = (0, 0)

    def press(self, grip: Sprite | None, at: Point) -> None:
        self.cancel()
        self._grip, self._pressed_at = grip, at
        if grip:
            self._offset = grip.pose.x - at[0], grip.pose.y - at[1]

    def move(self, at: Point) -> bool:
        """Returns whether a card is being dragged. A shaky click is still a click."""
        cloth = self._cloth
        if not cloth.held and math.dist(at, self._pressed_at) >= theme.SHAKY_CLICK:
            cloth.held = self._grip
        if cloth.held:
            cloth.held.jump(cloth.held.goal._replace(x=at[0] + self._offset[0], y=at[1] + self._offset[1]))
        return bool(cloth.held)

    def drop(self, at: Point, strayed: bool) -> bool:
        """Returns whether it was a drag. One that never `strayed` from its card is a shaky click."""
        cloth, layout, dragged = self._cloth, self._cloth.layout, self.move(at) and strayed
        if dragged and cloth.held and (card := cloth.held.card):
            target = next((size for size, tray in layout.trays.items() if tray.collidepoint(at)), None)
            on_discards = layout.discard.inflate(30, 60).collidepoint(at)
            if on_discards and cloth.placed:
                self._moves.discard(card)
            elif on_discards:
                self._moves.throw_away()
            elif not cloth.placed and (target or layout.close_up.collidepoint(at)):
                self._moves.place(target or cloth.close_up.size)
            elif target and target != cloth.placed:
                if card is cloth.state.turned:
                    self._moves.place(target)
                else:
                    self._moves.remark(
                        "A card cannot change piles. It can only be discarded.", layout.trays[target]
                    )
        self.cancel()
        return dragged

    def cancel(self) -> None:
        self._grip = self._cloth.held = None
