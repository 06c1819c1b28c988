"""What can be dragged at the table: cards of the hand, and the top of a pile."""

from dataclasses import dataclass, field

from fivecrowns.commands import Refused
from fivecrowns.game.actions import Pile
from fivecrowns.play.match.row import Block
from fivecrowns.play.match.seat import Seat
from fivecrowns.ui import theme
from fivecrowns.ui.cards.sprite import DOWN, Sprite, lying_on
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.words.match.seat import HOW_TO_GO_OUT, NO_LAYING_OFF


@dataclass
class _Drag:
    cards: TableCards
    seat: Seat

    slack: float = field(default=theme.DRAG_START, init=False)
    hovers_while_dragging: bool = field(default=False, init=False)

    def carry(self, to: Point) -> None:
        self.cards.fan.carry(to, self.cards.layout.over_hand(to[1]))


@dataclass
class HandDrag(_Drag):
    carried: Block

    @property
    def has_effect(self) -> bool:
        return self.cards.fan.preview != self.cards.fan.row

    def lift(self, pressed_at: Point) -> None:
        self.cards.fan.pick_up(self.carried, pressed_at)

    def drop(self, at: Point) -> None:
        fan, zone = self.cards.fan, self.cards.layout.discard_zone
        assert fan.drag
        fan.update(0)
        self.seat.hand.selection = ()  # It lasts until now, because the drag may have been a shaky click.
        if fan.drag.is_over_hand:
            self.seat.hand.move(self.carried, fan.drag.use_landing())
        elif len(self.carried) == 1 and (zone.collidepoint(at) or zone.collidepoint(fan.drag.at)):
            self.seat.drop_on_pile(self.carried[0])
        elif any(area.cards.collidepoint(at) for area in self.cards.laid_areas.values()):
            raise Refused(NO_LAYING_OFF())  # Other kinds of rummy allow it.
        elif len(self.carried) > 1 and not self.seat.can_go_out:
            raise Refused(HOW_TO_GO_OUT())  # They also allow laying melds down one at a time.

    def let_go(self) -> None:
        self.cards.fan.drag = None


@dataclass
class PileDrag(_Drag):
    pile: Pile

    has_effect = False

    def lift(self, pressed_at: Point) -> None:
        cards = self.cards
        if self.pile is Pile.STOCK:
            cards.fan.pick_up_from_a_pile(Sprite(None, lying_on(cards.layout.stock, DOWN)), pressed_at)
        else:
            cards.fan.pick_up_from_a_pile(Sprite(cards.table.top, cards.lift_discard()), pressed_at)

    def drop(self, at: Point) -> None:
        fan = self.cards.fan
        fan.update(0)
        if fan.drag and fan.drag.landing:
            self.seat.draw(self.pile, fan.drag.use_landing())

    def let_go(self) -> None:
        cards = self.cards
        drag, cards.fan.drag = cards.fan.drag, None
        if drag and self.pile is Pile.DISCARD:
            cards.send_to_pile(drag.sprites[0])
        elif drag:
            cards.flights.launch(drag.sprites[0], lying_on(cards.layout.stock, DOWN))
