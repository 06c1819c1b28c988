"""The near seat's hand on the screen: a sprite for each card, and the ones being dragged."""

from dataclasses import dataclass

from pygame.math import clamp

from fivecrowns.core.cards import JOKER
from fivecrowns.play.match.landing import Landing, landed, landed_face_down
from fivecrowns.play.match.row import Block, Held, Row
from fivecrowns.play.match.seat import Seat
from fivecrowns.ui import theme
from fivecrowns.ui.cards.meld_animation import MeldAnimation
from fivecrowns.ui.cards.sprite import DOWN, UP, Pose, Sprite, update_all
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.table.aim import Aim
from fivecrowns.ui.table.arc import Arc, Poses

_TILT_PER_SPEED = 0.012  # This is in degrees per layout unit per second.
_MOST_TILT, _TILT_STEP = 8, 2  # Each angle is a picture to paint, so a dragged card has few.
_TILT_RESPONSE = 14  # The tilt follows the speed at this rate per second.
_NO_ROW = Row((), None, helped=False)


@dataclass
class Drag:
    carried: Block
    sprites: list[Sprite]
    offsets: list[Pose]  # These are the cards' poses, measured from the pointer.
    pointer: Point
    aim: Aim
    is_over_hand: bool = False
    landing: Landing | None = None
    tilt: float = 0

    @property
    def at(self) -> Point:
        return self.pointer[0] + self.offsets[0].x, self.pointer[1] + self.offsets[0].y

    def use_landing(self) -> Landing | None:
        """Returns the landing and forgets it, because it is no place in the row that the drop makes."""
        landing, self.landing = self.landing, None
        return landing


class Fan:
    """The sprites of a seat's hand. With no seat, there are none."""

    def __init__(self, seat: Seat | None, arc: Arc) -> None:
        self.seat, self.arc = seat, arc
        self.drag: Drag | None = None
        self.sprites: dict[Held, Sprite] = {}
        self.new_melds = MeldAnimation()
        self.row = _NO_ROW
        self.slots: Poses = {}  # The cards lie here when nothing is dragged, raised or moving.
        self.preview = _NO_ROW  # Dropping the dragged cards now would give this row.
        self.preview_slots: Poses = {}
        if seat and seat.holds_cards:
            self.follow(Pose(*arc.area.center, arc.card_width, DOWN))

    @property
    def selection(self) -> Block:
        return self.seat.hand.selection if self.seat and self.sprites and not self.drag else ()

    @property
    def arriving(self) -> bool:
        """Whether some cards have yet to be dealt."""
        return any(sprite.waiting for sprite in self.sprites.values())

    def follow(self, source: Pose) -> list[Sprite]:
        """Matches the seat's hand, starting new cards at `source`. Returns the sprites that have left."""
        assert self.seat
        had, self.row = self.sprites, self.seat.hand.row
        self.sprites = {held: had.get(held) or Sprite(held.card, source) for held in self.row.order}
        self.slots = self.arc.poses(self.row)
        self.preview, self.preview_slots = self.row, self.slots
        return [sprite for held, sprite in had.items() if held not in self.sprites]

    def empty(self) -> list[Sprite]:
        gone, self.sprites = list(self.sprites.values()), {}
        self.row, self.slots, self.preview, self.preview_slots = _NO_ROW, {}, _NO_ROW, {}
        return gone

    def settle(self, lifted: Block = (), seconds: float = theme.MOVE, stagger: float = 0) -> None:
        """Sends each card to its slot. The `lifted` ones are under the pointer or the focus."""
        self._preview_the_drop()
        if not self.drag and self.row.helped:
            self.new_melds.notice([[self.sprites[held] for held in meld] for meld in self.row.melds])
        for place, (held, sprite) in enumerate(self.sprites.items()):
            if self.drag and sprite in self.drag.sprites:
                continue
            slot = self.preview_slots[held]
            rise = theme.SELECTED_RISE if held in self.selection else theme.HOVER_RISE * (held in lifted)
            if sprite.waiting:
                sprite.goal = slot._replace(y=slot.y - rise)
            else:
                sprite.send(slot._replace(y=slot.y - rise), seconds, stagger * place)

    def pick_up(self, carried: Block, pressed_at: Point) -> None:
        self._start_drag(carried, [self.sprites[held] for held in carried], carried, pressed_at)

    def pick_up_from_a_pile(self, sprite: Sprite, pressed_at: Point) -> None:
        held = Held(sprite.card or JOKER)  # A face-down card needs only a place in the preview.
        self._start_drag((held,), [sprite], (held,) if sprite.card else (), pressed_at)

    def carry(self, pointer: Point, over_hand: bool) -> None:
        assert self.drag
        self.drag.pointer, self.drag.is_over_hand = pointer, over_hand
        self.drag.landing = self.drag.aim.landing_at(pointer[0]) if over_hand else None

    def update(self, seconds: float) -> bool:
        moved = update_all([self.new_melds, *self.sprites.values()], seconds)
        return self._follow_pointer(self.drag, seconds) if self.drag else moved

    def _start_drag(self, carried: Block, sprites: list[Sprite], known: Block, at: Point) -> None:
        poses = [sprite.pose for sprite in sprites]
        offsets = [pose._replace(x=pose.x - at[0], y=pose.y - at[1]) for pose in poses]
        aim = Aim(self.row, known, self.arc.spans(self.slots), self.arc.card_width)
        self.drag = Drag(carried, sprites, offsets, at, aim)

    def _preview_the_drop(self) -> None:
        drag, row = self.drag, self.row
        self.preview, self.preview_slots = row, self.slots
        if drag and drag.landing:
            land = landed if drag.sprites[0].card else landed_face_down
            self.preview = land(row, drag.carried, drag.landing)
            if self.preview != row:
                self.preview_slots = self.arc.parted(self.slots, self.preview, drag.carried)
        elif drag and not drag.is_over_hand:
            self.preview = row.without(drag.carried)

    def _follow_pointer(self, drag: Drag, seconds: float) -> bool:
        if len(drag.sprites) == 1 and seconds:
            speed = (drag.at[0] - drag.sprites[0].pose.x) / seconds
            wanted = clamp(speed * _TILT_PER_SPEED, -_MOST_TILT, _MOST_TILT)
            drag.tilt += (wanted - drag.tilt) * min(1, seconds * _TILT_RESPONSE)
        for sprite, offset in zip(drag.sprites, drag.offsets, strict=True):
            angle = offset.angle if len(drag.sprites) > 1 else _TILT_STEP * round(drag.tilt / _TILT_STEP)
            x, y = drag.pointer[0] + offset.x, drag.pointer[1] + offset.y
            sprite.jump(Pose(x, y, self.arc.card_width, UP if sprite.card else DOWN, angle))
        return True
