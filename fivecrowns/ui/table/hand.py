"""The cards that a person holds: their order, the melds among them, and the ones being dragged."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect

from fivecrowns.core.cards import Cards, Wild
from fivecrowns.core.grouping import Group, Grouping, grouping
from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import Point, card_rect
from fivecrowns.ui.motion.snap import Snap
from fivecrowns.ui.motion.sprite import DOWN, UP, Pose, Sprite, lying_on, update_all
from fivecrowns.ui.table.slots import hand_slots

_TILT_PER_SPEED = 0.012  # degrees, for each unit a second
_MOST_TILT = 14
_CARRIED_STEP = 0.4  # between the cards of a dragged meld, in card widths


@dataclass
class Drag:
    sprites: list[Sprite]
    grip: Point  # from the pointer to the first card's middle
    pointer: Point
    place: int | None = None  # where they would land among the other cards
    tilt: float = 0
    landings: dict[int, float] = field(default_factory=dict)  # the x of each place tried so far

    @property
    def at(self) -> Point:
        return self.pointer[0] + self.grip[0], self.pointer[1] + self.grip[1]


class Hand:
    def __init__(self) -> None:
        self.sprites: list[Sprite] = []
        self.selected: Sprite | None = None
        self.drag: Drag | None = None
        self.area = FRect()
        self.wild: Wild = None
        self.highlighting = True
        self.strip = theme.INDEX_STRIP
        self._snap = Snap()

    @property
    def cards(self) -> Cards:
        return cards_of(self.sprites)

    @property
    def order(self) -> list[Sprite]:
        """As they would lie if the dragged cards were let go now."""
        return self.sprites if not self.drag or self.drag.place is None else self._landing_at(self.drag.place)

    @property
    def grouping(self) -> Grouping:
        return self._grouping(self.order)

    @property
    def arriving(self) -> bool:
        """Whether some cards have yet to be dealt."""
        return any(sprite.waiting for sprite in self.sprites)

    @property
    def slots(self) -> list[FRect]:
        return self._slots(self.order)

    def hold(self, order: Cards) -> None:
        """Puts the same cards in this order."""
        rest, self.sprites = self.sprites, []
        for card in order:
            self.sprites.append(next(sprite for sprite in rest if sprite.card == card))
            rest.remove(self.sprites[-1])

    def remove(self, sprite: Sprite) -> None:
        self.sprites.remove(sprite)
        self.selected = None

    def settle(self, lifted: int | None = None, seconds: float = theme.MOVE, stagger: float = 0) -> None:
        """Sends each card to its slot. The one at `lifted` is under the pointer or the focus."""
        order = self.order
        self._snap.notice([order[group.places.start : group.places.stop] for group in self.grouping.groups])
        melded = {place for group in self.grouping.groups for place in group.places}
        for place, (sprite, slot) in enumerate(zip(order, self.slots, strict=True)):
            if not (self.drag and sprite in self.drag.sprites):
                rise = (
                    theme.SELECTED_RISE if sprite is self.selected else theme.HOVER_RISE * (place == lifted)
                )
                goal = lying_on(slot.move(0, -max(rise, theme.MELD_RISE * (place in melded))))
                if sprite.waiting:
                    sprite.goal = goal
                else:
                    sprite.send(goal, seconds, stagger * place)

    def pick_up(self, sprites: list[Sprite], pressed_at: Point) -> None:
        first = sprites[0].pose
        self.drag = Drag(sprites, (first.x - pressed_at[0], first.y - pressed_at[1]), pressed_at)
        self.selected = None

    def carry(self, pointer: Point, over_hand: bool) -> None:
        drag = self.drag
        assert drag
        drag.pointer = pointer
        if not over_hand:
            drag.place = None
            return
        # Melds shift the slots as they form, so a place is judged by the row that it would make.
        places = range(len(self.sprites) - sum(sprite in self.sprites for sprite in drag.sprites) + 1)
        guess = drag.place if drag.place is not None else sum(s.centerx < drag.at[0] - 1 for s in self.slots)
        drag.place = min(guess, places[-1])
        while True:
            near = [place for place in (drag.place, drag.place - 1, drag.place + 1) if place in places]
            for place in near - drag.landings.keys():
                drag.landings[place] = self._slots(self._landing_at(place))[place].centerx
            best = min(near, key=lambda place: abs(drag.landings[place] - drag.at[0]))
            if best == drag.place:
                return
            drag.place = best

    def update(self, seconds: float) -> bool:
        moved = update_all([self._snap, *self.sprites], seconds)
        return self._follow_pointer(self.drag, seconds) if self.drag else moved

    def draw(self, canvas: Canvas) -> None:
        lying = [s for s in self.order if not s.waiting and not (self.drag and s in self.drag.sprites)]
        self._snap.draw_light(canvas, lying, self.area.h / theme.CARD_ASPECT)
        for sprite in lying:
            pose = self._snap.pose(sprite)
            canvas.card(sprite.card, pose, self.wild, sprite.rest_width)
            if sprite is self.selected:
                canvas.ring(card_rect(pose[:2], pose.width).inflate(-3, -3), theme.GOLD_BRIGHT)

    def draw_dragged(self, canvas: Canvas) -> None:
        for sprite in self.drag.sprites if self.drag else ():
            canvas.card(sprite.card, sprite.pose, self.wild)

    def _follow_pointer(self, drag: Drag, seconds: float) -> bool:
        (x, y), before = drag.at, drag.sprites[0].pose
        if len(drag.sprites) == 1 and seconds:
            wanted = max(-_MOST_TILT, min(_MOST_TILT, (x - before.x) / seconds * _TILT_PER_SPEED))
            drag.tilt += (wanted - drag.tilt) * min(1, seconds * 14)
        width = self.area.h / theme.CARD_ASPECT
        for number, sprite in enumerate(drag.sprites):
            face = UP if sprite.card else DOWN
            sprite.jump(Pose(x + number * width * max(_CARRIED_STEP, self.strip), y, width, face, drag.tilt))
        return True

    def _landing_at(self, place: int) -> list[Sprite]:
        assert self.drag
        rest = [sprite for sprite in self.sprites if sprite not in self.drag.sprites]
        return [*rest[:place], *self.drag.sprites, *rest[place:]]

    def _slots(self, order: Sequence[Sprite]) -> list[FRect]:
        melds = [group.places for group in self._grouping(order).groups]
        held = [place for place, sprite in enumerate(order) if self.drag and sprite in self.drag.sprites]
        parted = range(held[0], held[-1] + 1) if held else range(0)
        return hand_slots(self.area, len(order), melds, self.strip, parted)

    def _grouping(self, order: Sequence[Sprite]) -> Grouping:
        if not self.highlighting:
            return Grouping((), 0)
        # A card on its way from the stock is still face down, and divides the hand where it lies.
        gap = next((place for place, sprite in enumerate(order) if not sprite.card), len(order))
        left, right = grouping(cards_of(order[:gap]), self.wild), grouping(cards_of(order[gap:]), self.wild)
        shifted = (
            Group(range(g.places.start + gap + 1, g.places.stop + gap + 1), g.kind) for g in right.groups
        )
        return Grouping((*left.groups, *shifted), left.penalty + right.penalty)


def cards_of(sprites: Sequence[Sprite]) -> Cards:
    return tuple(sprite.card for sprite in sprites if sprite.card)
