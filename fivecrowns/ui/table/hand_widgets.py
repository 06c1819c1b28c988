"""The widgets that a person plays with: the piles, the cards, and the labels and gaps of the hand."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from enum import Enum
from functools import partial
from itertools import pairwise

from fivecrowns.commands import Command, Id, Item, number_in
from fivecrowns.game.actions import Pile
from fivecrowns.play.match.landing import Landing
from fivecrowns.play.match.row import Block, Row, cards_of
from fivecrowns.play.match.seat import Seat
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.widgets import Spot
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.table.fan import Drag, Fan
from fivecrowns.words import descriptions
from fivecrowns.words.match import hand as hand_words
from fivecrowns.words.match import table as words
from fivecrowns.words.text import NOTHING

InHand = Enum("InHand", "CARD GROUP GAP")

_DISCARD_BUTTON = 132, 26
_GAP_MARK = 30
_small = partial(ui.Button, size=theme.TEXT_COMPACT)


def piles(
    cards: TableCards, seat: Seat | None, commands: Mapping[Id, Command], see_all: Command
) -> Iterator[ui.Widget]:
    table, layout = cards.table, cards.layout
    under_stock, under_discards = layout.captions
    if seat and commands[Play.DRAW].enabled and not table.stock_size:
        yield _small(under_stock, commands[Play.DRAW])
    else:
        yield ui.Label(under_stock, descriptions.CARDS(table.stock_size), ui.NOTE)
    if see_all.enabled:
        yield ui.Button(under_discards, see_all, size=theme.TEXT_SMALL)
    if seat:
        draw = replace(commands[Play.DRAW], id=Pile.STOCK, label=words.DRAW_PILE())
        yield Spot(layout.stock, draw, descriptions.PILE(), descriptions.CARDS(table.stock_size))
        use = commands[Play.DISCARD if seat.view.must_discard else Play.TAKE]
        top = descriptions.top_discard(table.top, table.wild)
        use = replace(use, id=Pile.DISCARD, label=words.DISCARD_PILE())
        yield Spot(layout.discard, use, descriptions.PILE(), top)


class HandWidgets:
    """The controls of the hand that is shown."""

    def __init__(self) -> None:
        self.widgets: list[ui.Widget] = []
        self._row: Row | None = None
        self._built_during: Drag | None = None

    def reordering(self, seat: Seat | None) -> tuple[Row, Row] | None:
        """Returns the old row and the new, if the same cards have been moved since the last call."""
        before, row = self._row, seat.hand.row if seat else None
        self._row = row
        return (before, row) if before and row and before != row and {*before.order} == {*row.order} else None

    def follow(self, fan: Fan, seat: Seat | None, commands: Callable[[], Mapping[Id, Command]]) -> None:
        if not seat:
            self.widgets, self._built_during = [], None
        elif not (fan.drag and fan.drag is self._built_during):  # The controls hold still in a drag.
            self.widgets, self._built_during = list(_hand(fan, seat, commands)), fan.drag


def _hand(fan: Fan, seat: Seat, commands: Callable[[], Mapping[Id, Command]]) -> Iterator[ui.Widget]:
    yield from _cards(fan, seat)
    if not fan.arriving:
        yield from _labels(fan, seat)
    if fan.selection:
        yield from _gaps(fan, seat)
    if fan.selection and (discard := commands()[Play.DISCARD]).enabled:
        slot = fan.slots[fan.selection[0]]
        more = (1 + fan.arc.label_height / 22) / 2  # The button grows as labels do.
        width, height = (side * more for side in _DISCARD_BUTTON)
        above = slot.y - slot.width * theme.CARD_ASPECT / 2 - theme.SELECTED_RISE - height / 2 - 5
        rect = around((slot.x, above), width, height)
        rect.centerx = rect.clamp(fan.arc.area).centerx
        yield _small(rect, discard, primary=True)


def cards_at(row: Row, control: Id | None) -> Block:
    """Returns the card or the group that a control stands for, or no cards."""
    order, card, group = row.order, number_in(control, InHand.CARD), number_in(control, InHand.GROUP)
    if group is not None and group < len(order):
        return row.block_of(order[group])
    return () if card is None else order[card : card + 1]


def moved_with_its_card(control: Id | None, before: Row, row: Row) -> Id | None:
    """Returns the control that stands for the same card or group, once the cards lie in another order."""
    for kind in InHand.CARD, InHand.GROUP:
        if (place := number_in(control, kind)) is not None and place < len(before.order):
            held = before.order[place]
            if kind is InHand.GROUP and len(group := row.block_of(held)) > 1:
                return Item(InHand.GROUP, row.order.index(group[0]))
            return Item(InHand.CARD, row.order.index(held))
    return control


def _cards(fan: Fan, seat: Seat) -> Iterator[ui.Widget]:
    spans = fan.arc.spans(fan.slots)
    for place, held in enumerate(fan.row.order):
        block, is_selected = fan.row.block_of(held), held in fan.selection
        rect, angle = fan.arc.exposed(fan.slots[held], spans[held])
        rect.union_ip(rect.move(0, -theme.SELECTED_RISE if is_selected else -theme.HOVER_RISE))
        name = hand_words.card_aloud(cards_of(block), block.index(held), fan.row.read(block), fan.row.wild)
        click = Command(Item(InHand.CARD, place), name, partial(seat.hand.click_card, held))
        yield Spot(rect, click, descriptions.CARD(), descriptions.CHOSEN() if is_selected else NOTHING, angle)


def _labels(fan: Fan, seat: Seat) -> Iterator[ui.Widget]:
    for group in fan.row.groups:
        rect, angle = fan.arc.label(group, fan.slots)
        name = hand_words.group_aloud(cards_of(group), fan.row.read(group), fan.row.wild)
        click = Command(
            Item(InHand.GROUP, fan.row.order.index(group[0])), name, partial(seat.hand.click_group, group)
        )
        state = NOTHING
        if group == fan.selection:
            rect, state = rect.union(rect.move(0, -theme.SELECTED_RISE)), descriptions.CHOSEN()
        if offered := seat.hand.offered_to(group):
            state = hand_words.add(offered.card)
        # The D-pad cannot step between controls that overlap.
        is_beside_marks = fan.selection and fan.selection != group
        yield Spot(
            rect.inflate(-_GAP_MARK / 2 if is_beside_marks else 4, 8), click, hand_words.GROUP(), state, angle
        )


def _gaps(fan: Fan, seat: Seat) -> Iterator[ui.Widget]:
    """Yields a mark under each gap that the selection can be moved to."""
    spans, selection = fan.arc.spans(fan.slots), fan.selection
    edges = [(spans[block[0]].left, spans[block[-1]].right) for block in fan.row.blocks]
    middles = [(one[1] + other[0]) / 2 for one, other in pairwise(edges)]
    for at, x in enumerate([edges[0][0], *middles, edges[-1][1]]):
        if selection in fan.row.blocks[max(at - 1, 0) : at + 1]:
            continue
        gap = sum(bool(set(block) - set(selection)) for block in fan.row.blocks[:at])
        move = Command(
            Item(InHand.GAP, at), hand_words.PUT_HERE(), partial(seat.hand.move, selection, Landing(gap))
        )
        yield Spot(around(fan.arc.under(x), _GAP_MARK, _GAP_MARK), move, hand_words.PLACE())
