"""All the cards on the table, and how each event moves them."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect

from fivecrowns.core.cards import Card, Cards
from fivecrowns.game import events
from fivecrowns.game.state import Table
from fivecrowns.play.match.memory import cards_held
from fivecrowns.play.match.row import Block
from fivecrowns.play.match.seat import Seat
from fivecrowns.ui import theme
from fivecrowns.ui.cards.piles import Flights, draw_discards, draw_stock
from fivecrowns.ui.cards.spread import Spread
from fivecrowns.ui.cards.sprite import DOWN, UP, Pose, Sprite, lying_on, update_all
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.table.arc import Arc
from fivecrowns.ui.table.face_down_hand import FaceDownHand
from fivecrowns.ui.table.fan import Fan
from fivecrowns.ui.table.hand_painting import draw_hand
from fivecrowns.ui.table.laid_areas import LaidArea, in_last_turns
from fivecrowns.ui.table.layout import TableLayout
from fivecrowns.ui.table.places import Place

_SEAT_CARD = 30  # A card is this wide when it reaches a far seat.
_DEAL_STEPS = 4
_SHUFFLE_CARDS = 10
_DEALT_CARDS = 42  # Animating more cards than this is slow, and only a blur.


class TableCards:
    """The cards of the public table and, if one is shown, of the near seat's hand."""

    def __init__(
        self, layout: TableLayout, table: Table, near: int, shown: Seat | None, sound: Callable[[str], None]
    ) -> None:
        self.layout, self.table, self.near, self._sound = layout, table, near, sound
        self.fan = Fan(shown, Arc(layout.hand, layout.bands.h, table.hand_size, theme.INDEX_STRIP))
        self.face_down = FaceDownHand()
        self._awaited: int | None = None
        self.flights = Flights()
        self.spreads = _spreads(table)
        self.laid_areas: dict[int, LaidArea] = {}
        self._dealing = 0.0
        self._melds = 0  # The hand's melds are counted so that a new one plays a sound.

    @property
    def about_to_discard(self) -> bool:
        drag = self.fan.drag
        return bool(drag and not drag.is_over_hand and self.layout.discard_zone.collidepoint(drag.pointer))

    @property
    def discards(self) -> Cards:
        """The discard pile, without cards that are still moving to it or are being dragged from it."""
        drag = self.fan.drag
        lifted = drag.sprites[0] if drag and drag.carried[0] not in self.fan.sprites else None
        away = len(self.flights.to_discard) + bool(lifted and lifted.card)
        return self.table.discards[: max(0, len(self.table.discards) - away)]

    def fit(self, layout: TableLayout, *, large_print: bool) -> None:
        """Adapts to the window's size and the settings."""
        strip = theme.LARGE_INDEX_STRIP if large_print else theme.INDEX_STRIP
        self.layout, self.fan.arc = layout, Arc(layout.hand, layout.bands.h, self.table.hand_size, strip)

    def hide_hand(self) -> None:
        self.fan.empty()
        self.fan.seat = None

    def settle_hand(self, attended: Block) -> None:
        """Moves the cards into the seat's order, with the `attended` ones raised."""
        fan, before = self.fan, self.fan.sprites
        if before:
            fan.follow(lying_on(self.layout.hand))
        moved = sum(one is not other for one, other in zip(before, fan.sprites, strict=False))
        sorted_ = moved > 2 and not fan.drag
        fan.settle(() if fan.drag else attended, theme.TRAVEL if sorted_ else theme.MOVE)
        melds = len(fan.row.melds) if fan.row.helped else 0
        if moved:
            self._sound("place")
        if melds > self._melds:
            self._sound("meld")
        self._melds = melds

    def place_of(self, seat: int) -> Place:
        seated = self.table.seated
        return self.layout.places[
            seated.index(seat) - (0 if self.layout.is_shared else seated.index(self.near))
        ]

    def is_near(self, seat: int) -> bool:
        """Whether the seat is at the near edge for the whole game, as a lone person's is."""
        return seat == self.near and not self.layout.is_shared

    def is_at_the_edge(self, seat: int) -> bool:
        """Whether the seat's cards are at the near edge just now, face up or down."""
        return self.is_near(seat) or self._shows(seat) or seat == self._awaited

    def lay_face_down(self, awaited: int | None) -> None:
        """Keeps a hidden hand at the near edge. That of the `awaited` seat slides there from the rail."""
        if awaited != self._awaited:
            self.face_down.clear()
        self._awaited = awaited
        if awaited is not None:
            self.face_down.lay(self.fan.arc, self.held_by(awaited), self._at_the_rail(awaited, DOWN))
        else:
            is_hidden = self.is_near(self.near) and not self.fan.seat
            self.face_down.lay(self.fan.arc, self.held_by(self.near) * is_hidden)

    @property
    def share_dealt(self) -> float:
        """The fraction of the deal that is done, in a few steps because each fan size is a new picture."""
        return 1 - math.ceil(_DEAL_STEPS * self._dealing / theme.DEAL) / _DEAL_STEPS

    def held_by(self, seat: int) -> int:
        return int(cards_held(self.table, seat) * self.share_dealt)

    def go_back(self, table: Table) -> None:
        """Shows the table after an undo. A card that was discarded comes back from the pile."""
        self.table, self.flights = table, Flights()
        self.spreads = _spreads(table)  # Rebuild these, since a phone may already have moved again.
        if self.fan.seat:
            for drawn in self.fan.follow(lying_on(self.layout.discard)):
                self.flights.launch(drawn, lying_on(self.layout.stock, DOWN))
        self._sound("draw")

    def show(self, happened: Iterable[events.Event], table: Table) -> None:
        """Starts the animation and sound for each event."""
        self.table = table
        for event in happened:
            match event:
                case events.Dealt():
                    self._deal(event)
                    self._sound("deal")
                case events.Reshuffled():
                    self._reshuffle()
                    self._sound("shuffle")
                case events.Drew(seat):
                    self._draw(seat, Sprite(None, lying_on(self.layout.stock, DOWN)))
                case events.Took(seat, card):
                    self._draw(seat, Sprite(card, self.lift_discard()))
                case events.Discarded(seat, card) | events.Returned(seat, card):
                    unseen = self._at(seat, DOWN)
                    left = self.fan.follow(unseen) if self._shows(seat) else []
                    self.send_to_pile(left[0] if left else Sprite(card, unseen))
                    self._sound("discard")
                case events.LaidDown(seat, arrangement):
                    delay = 0 if self._shows(seat) else theme.MOVE  # Wait for the seat's discard to land.
                    self.spreads[seat] = Spread(arrangement, table.wild, self._source(seat), delay)
                    self._sound("lay-down")

    def show_again(self, turn: Iterable[events.Event]) -> None:
        """Sends a past turn's cards between the piles and its seat, and leaves both as they are."""
        stock, pile = lying_on(self.layout.stock, DOWN), lying_on(self.layout.discard)
        for event in turn:
            match event:
                case events.Drew(seat):
                    self.flights.launch(Sprite(None, stock), self._at_the_rail(seat, DOWN))
                case events.Took(seat, card):
                    self.flights.launch(Sprite(card, pile), self._at_the_rail(seat, UP))
                case events.Discarded(seat, card):
                    self.flights.launch(Sprite(card, self._at_the_rail(seat, UP)), pile, 2 * theme.TRAVEL)

    def lift_discard(self) -> Pose:
        return self.flights.catch_discard() or lying_on(self.layout.discard)

    def send_to_pile(self, sprite: Sprite) -> None:
        self.flights.launch(sprite, lying_on(self.layout.discard), discarded=True)

    def lay_spreads(self, in_use: Sequence[FRect] = ()) -> None:
        layout, places = self.layout, {seat: self.place_of(seat) for seat in self.spreads}
        # While a lone person waits, the prompt tells of the latest hand.
        is_waiting = not (layout.is_shared or (self.table.in_play and self.table.turn == self.near))
        self.laid_areas = in_last_turns(layout, places, self.table.hand_size, in_use, latest_first=is_waiting)
        for seat, area in self.laid_areas.items():
            area.lay(self.spreads[seat], layout)

    def laid_from(self, seat: int) -> Callable[[Card], Pose]:
        """Returns a function that gives the present pose of each card that this seat has laid down."""
        poses = self.spreads[seat].poses if seat in self.laid_areas else {}
        return lambda card: poses.get(card) or self._at(seat, UP)

    def update(self, seconds: float) -> bool:
        self._dealing = max(0, self._dealing - seconds)
        return update_all([self.fan, self.face_down, self.flights, *self.spreads.values()], seconds)

    def draw_piles(self, canvas: Canvas) -> None:
        stock = self.layout.stock, self.table.stock_size
        discards = self.layout.discard, self.discards, self.table.wild
        canvas.part(draw_stock, stock, partial(draw_stock, canvas, *stock))
        canvas.part(draw_discards, discards, partial(draw_discards, canvas, *discards))

    def draw(self, canvas: Canvas) -> None:
        """Draws every card except the piles."""
        self.face_down.draw(canvas)
        for seat, spread in self.spreads.items():
            if seat in self.laid_areas:
                spread.draw(canvas)
        draw_hand(canvas, self.fan)
        self.flights.draw(canvas, self.table.wild)

    def _shows(self, seat: int) -> bool:
        return bool(self.fan.seat) and seat == self.near

    def _draw(self, seat: int, top: Sprite) -> None:
        self._sound("draw")
        if self._shows(seat):
            dragged, self.fan.drag = self.fan.drag, None
            self.fan.follow((dragged.sprites[0] if dragged else top).pose)
        else:
            self.flights.launch(top, self._at(seat, UP if top.card else DOWN))

    def _deal(self, event: events.Dealt) -> None:
        table, stock = self.table, lying_on(self.layout.stock, DOWN)
        order = table.starting_at(table.left_of(event.dealer, table.playing), table.playing)
        lap = (theme.DEAL - theme.TRAVEL) / table.hand_size
        stride = math.ceil(table.hand_size * len(order) / _DEALT_CARDS)
        self._dealing = theme.DEAL - theme.TRAVEL / 2
        for turn, seat in enumerate(order):
            if self._shows(seat):
                for sprite in self.fan.sprites.values():
                    sprite.jump(stock)
                self.fan.settle(seconds=theme.TRAVEL, stagger=lap)
                continue
            for number in range(0, table.hand_size, stride):
                self.flights.launch(
                    Sprite(None, stock),
                    self._at(seat, DOWN),
                    lap * min(number + stride * turn / len(order), table.hand_size),
                )
        upcard = Sprite(event.upcard, stock)
        self.flights.launch(upcard, lying_on(self.layout.discard), theme.DEAL - theme.TRAVEL, discarded=True)

    def _reshuffle(self) -> None:
        for number in range(_SHUFFLE_CARDS):
            sprite = Sprite(None, lying_on(self.layout.discard, DOWN)._replace(angle=(number % 3 - 1) * 14))
            self.flights.launch(sprite, lying_on(self.layout.stock, DOWN), number * theme.FAN_STEP)

    def _at(self, seat: int, face: float) -> Pose:
        """Returns the pose of a card in this seat's hidden hand."""
        if self.is_near(seat):
            return self.fan.arc.on_the_arc(self.layout.hand.centerx)._replace(face=face)
        return self._at_the_rail(seat, face)

    def _at_the_rail(self, seat: int, face: float) -> Pose:
        return Pose(*(self.place_of(seat).backs or self.place_of(seat).face).center, _SEAT_CARD, face)

    def _source(self, seat: int) -> Callable[[Card], Pose]:
        """Returns a function that gives the starting pose of each card that this seat lays down."""
        held = {sprite.card: sprite.pose for sprite in self.fan.empty()} if seat == self.near else {}
        return lambda card: held.get(card) or self._at(seat, DOWN)


def _spreads(table: Table) -> dict[int, Spread]:
    return {seat: Spread(laid, table.wild) for seat, laid in table.laid}
