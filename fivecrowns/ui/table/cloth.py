"""All the cards on the table, and how each event moves them."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, cycle

from pygame import FRect

from fivecrowns.core.cards import Card, Cards
from fivecrowns.game import events
from fivecrowns.game.state import Table, View
from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.motion.fanfare import Fanfare
from fivecrowns.ui.motion.sprite import DOWN, UP, Pose, Sprite, lying_on, update_all
from fivecrowns.ui.table.hand import Hand
from fivecrowns.ui.table.layout import TableLayout
from fivecrowns.ui.table.piles import Flights, draw_discards, draw_stock
from fivecrowns.ui.table.plate import cards_held, draw_backs, draw_fan
from fivecrowns.ui.table.spread import Spread, within_showcase

_SEAT_CARD = 30  # the width of a card as it reaches a far seat
_SHUFFLE_CARDS = 10
_DEALT_CARDS = 42  # any more in the air are a blur, and slow


class Cloth:
    """Knows the public table and, if one is shown, the near seat's hand."""

    def __init__(self, layout: TableLayout, table: Table, near: int, view: View | None) -> None:
        self.layout, self.table, self.near = layout, table, near
        self.hand = Hand()
        self.hand.area, self.hand.wild = layout.hand, table.wild
        self.open = view is not None
        start = lying_on(layout.hand, DOWN)._replace(width=layout.hand.h / theme.CARD_ASPECT)
        self.hand.sprites = (
            [Sprite(card, start) for card in view.hand] if view and cards_held(table, near) else []
        )
        self.flights = Flights()
        self.fanfare = Fanfare()
        self.spreads = {seat: Spread(laid, table.wild) for seat, laid in table.laid}
        self.on_view: dict[int, FRect] = {}
        self._dealing = 0.0

    @property
    def about_to_discard(self) -> bool:
        drag = self.hand.drag
        return bool(drag and drag.place is None and self.layout.discard_zone.collidepoint(drag.pointer))

    @property
    def discards(self) -> Cards:
        """Less any that are in the air, or in the player's fingers."""
        drag = self.hand.drag
        lifted = drag.sprites[0] if drag and drag.sprites[0] not in self.hand.sprites else None
        away = len(self.flights.to_discard) + bool(lifted and lifted.card)
        return self.table.discards[: max(0, len(self.table.discards) - away)]

    def fit(self, layout: TableLayout, *, highlighting: bool, large_print: bool) -> None:
        """Follows the window's size and the settings."""
        self.layout, self.hand.area = layout, layout.hand
        self.hand.highlighting = highlighting
        self.hand.strip = theme.LARGE_INDEX_STRIP if large_print else theme.INDEX_STRIP

    def hide_hand(self) -> None:
        self.open = False
        self.hand.sprites, self.hand.selected = [], None

    def plate(self, seat: int) -> FRect:
        return self.layout.plates[(seat - self.near) % self.table.seats]

    def show(self, happened: Iterable[events.Event], table: Table, sound: Callable[[str], None]) -> float:
        """Sets the cards moving, and returns how long that is worth watching.

        A card that the near seat draws or gives up is its player's to move, in the hand.
        """
        self.table, watch = table, theme.TRAVEL
        for event in happened:
            ours = self.open and events.actor(event) == self.near
            match event:
                case events.Dealt():
                    self._deal(event)
                    sound("deal")
                    watch += theme.DEAL
                case events.Reshuffled():
                    self._reshuffle()
                    sound("shuffle")
                    watch += theme.TRAVEL
                case events.Drew(seat):
                    if not ours:
                        self.flights.launch(
                            Sprite(None, lying_on(self.layout.stock, DOWN)), self._at(seat, DOWN)
                        )
                    sound("draw")
                case events.Took(seat, card):
                    if not ours:
                        self.flights.launch(Sprite(card, self.lift_discard()), self._at(seat, UP))
                    sound("draw")
                case events.Discarded(seat, card) | events.Returned(seat, card):
                    if not ours:
                        self.throw(Sprite(card, self._at(seat, DOWN)))
                    sound("discard")
                case events.LaidDown(seat, arrangement, _, went_out):
                    delay = 0 if ours else theme.MOVE  # until its discard is all but down
                    self.spreads[seat] = Spread(arrangement, table.wild, self._source(seat), delay)
                    sound("out" if went_out else "place")
                    watch += delay + (theme.ADMIRE if went_out else theme.COMPUTER_PAUSE)
        return watch

    def lift_discard(self) -> Pose:
        return self.flights.catch_discard() or lying_on(self.layout.discard)

    def throw(self, sprite: Sprite) -> None:
        self.flights.launch(sprite, lying_on(self.layout.discard), discarded=True)

    def lay_spreads(self, asked_for: int | None) -> None:
        """The near seat lays down where it sits. The showcases take whoever went out, then the latest."""
        far = [seat for seat in self.spreads if seat != self.near]
        cases = self.layout.showcases_for(len(far))
        # The first case is kept for whoever went out. The rest are shared in turn, a later hand on top.
        case_of = dict(zip(far, chain([0], cycle(range(1, len(cases)))), strict=False))
        on_top = {case: seat for seat, case in case_of.items()}
        if asked_for in case_of:
            on_top[case_of[asked_for]] = asked_for
        self.on_view = {seat: cases[case] for case, seat in on_top.items()}
        for seat, case in self.on_view.items():
            self.spreads[seat].lay(within_showcase(case), self.layout.stock.w * 0.85)
        if self.near in self.spreads:
            self.spreads[self.near].lay(self.layout.hand, self.layout.hand.h)

    def update(self, seconds: float) -> bool:
        self._dealing = max(0, self._dealing - seconds)
        return update_all([self.hand, self.flights, self.fanfare, *self.spreads.values()], seconds)

    def finish_moving(self) -> None:
        self.update(math.inf)

    def draw_piles(self, canvas: Canvas) -> None:
        stock = self.layout.stock, self.table.stock_size
        discards = self.layout.discard, self.discards, self.table.wild
        canvas.part("stock", stock, partial(draw_stock, canvas, *stock))
        canvas.part("discards", discards, partial(draw_discards, canvas, *discards))

    def draw(self, canvas: Canvas) -> None:
        """All but the piles."""
        layout, table = self.layout, self.table
        for place, fan in enumerate(layout.fans):
            held = int(
                cards_held(table, (self.near + place) % table.seats) * (1 - self._dealing / theme.DEAL)
            )
            if fan and held:
                draw_fan(canvas, fan, held)
            elif not place and not self.open:
                draw_backs(canvas, layout.hand, held)
        self.fanfare.draw(canvas, layout.prompt_cells[1])
        for seat, spread in self.spreads.items():
            if seat == self.near or seat in self.on_view:
                spread.draw(canvas)
        self.hand.draw(canvas)
        self.flights.draw(canvas, table.wild)

    def _deal(self, event: events.Dealt) -> None:
        table, stock = self.table, lying_on(self.layout.stock, DOWN)
        order = sorted(table.playing, key=lambda seat: (seat - event.dealer - 1) % table.seats)
        lap = (theme.DEAL - theme.TRAVEL) / table.hand_size
        stride = math.ceil(table.hand_size * len(order) / _DEALT_CARDS)
        self._dealing = theme.DEAL
        for turn, seat in enumerate(order):
            if self.open and seat == self.near:
                for sprite in self.hand.sprites:
                    sprite.jump(stock)
                self.hand.settle(seconds=theme.TRAVEL, stagger=lap)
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
        """Where a card is when this seat holds it unseen."""
        if seat == self.near:
            return Pose(*self.layout.hand.center, self.layout.hand.h / theme.CARD_ASPECT, face)
        plate = self.plate(seat)
        fan = self.layout.fans[(seat - self.near) % self.table.seats]
        return Pose(fan.centerx if fan else plate.x + plate.h / 2, plate.centery, _SEAT_CARD, face)

    def _source(self, seat: int) -> Callable[[Card], Pose]:
        """Where each card that this seat lays down comes from."""
        held: dict[Card | None, Pose] = {}
        if seat == self.near:
            held, self.hand.sprites = {sprite.card: sprite.pose for sprite in self.hand.sprites}, []
        return lambda card: held.get(card) or self._at(seat, DOWN)
