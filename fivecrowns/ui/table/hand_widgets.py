"""The widgets that a person plays with: the piles, the cards, and the bar under the hand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.game.actions import Pile
from fivecrowns.play import assist
from fivecrowns.play.command import Command, Id, Item
from fivecrowns.play.seat import Seat
from fivecrowns.play.seat_commands import Play
from fivecrowns.ui import theme
from fivecrowns.ui.cards.slots import exposed
from fivecrowns.ui.cards.widgets import Band, Spot
from fivecrowns.ui.render.geometry import row
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.toolkit.buttons import Button, small_buttons
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.styles import NAME, NOTE
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import descriptions
from fivecrowns.words import table as words
from fivecrowns.words.cards import spoken
from fivecrowns.words.text import NOTHING, verbatim

InHand = Enum("InHand", "CARD")

_LEFTOVER = replace(NAME, size=theme.TEXT_LARGE - 2)
_ARROW, _SORT, _ARRANGE, _TOOL = 42, 102, 146, 62  # the widths of the bar's buttons
_small = partial(Button, size=theme.TEXT_COMPACT)


def piles(cards: TableCards, seat: Seat | None, commands: Mapping[Id, Command]) -> Iterator[Widget]:
    table, layout = cards.table, cards.layout
    under_stock, under_discards = layout.captions
    if seat and commands[Play.DRAW].enabled and not table.stock_size:
        yield _small(under_stock, commands[Play.DRAW])
    else:
        yield Label(under_stock, words.DRAW_PILE_OF(size=table.stock_size), NOTE)
    if seat and commands[Play.DISCARD].enabled and cards.fan.selected:
        yield Button(under_discards, commands[Play.DISCARD], primary=True)
    elif seat and commands[Play.PUT_BACK].enabled:
        yield _small(under_discards, commands[Play.PUT_BACK])
    else:
        yield Label(under_discards, words.DISCARD_PILE(), NOTE)
    if seat:
        draw = replace(commands[Play.DRAW], id=Pile.STOCK, label=words.DRAW_PILE())
        yield Spot(layout.stock, draw, descriptions.PILE(), descriptions.CARDS(table.stock_size))
        use = commands[Play.DISCARD if seat.view.must_discard else Play.TAKE]
        top = spoken(table.top) if table.top else descriptions.EMPTY()
        use = replace(use, id=Pile.DISCARD, label=words.DISCARD_PILE())
        yield Spot(layout.discard, use, descriptions.PILE(), top)


def hand(cards: TableCards, seat: Seat) -> Iterator[Widget]:
    """In the order that a drag would leave it."""
    fan, line = cards.fan, cards.layout.bands
    slots, groups, selected = fan.slots, fan.grouping.groups, fan.selected
    melds = {place: group.kind for group in groups for place in group.places}
    for place, sprite in enumerate(fan.order):
        if not (held := fan.held.get(sprite)):
            continue  # it is being brought from a pile
        rect = exposed(slots, range(place, place + 1))
        rect.union_ip(rect.move(0, -theme.SELECTED_RISE if sprite is selected else -theme.HOVER_RISE))
        name = descriptions.held(held.card, cards.table.wild, melds.get(place))
        select = Command(Item(InHand.CARD, place), name, partial(seat.select, held))
        yield Spot(
            rect, select, descriptions.CARD(), descriptions.CHOSEN() if sprite is selected else NOTHING
        )
    for group in () if fan.arriving else groups:
        above = exposed(slots, group.places)
        yield Band(FRect(above.x + 2, line.y, above.w - 4, line.h), group.kind, group.places)


def toolbar(
    cards: TableCards, seat: Seat, commands: Mapping[Id, Command], tools: Sequence[Command]
) -> Iterator[Widget]:
    widths = [0, _ARROW, _ARROW, _SORT, _SORT, _ARRANGE, *[_TOOL] * len(tools)]
    score, left, right, rank, suit, arrange, *rest = row(cards.layout.toolbar, widths, gap=6)
    if seat.helped:
        yield Label(score, words.LEFTOVER(points=cards.fan.grouping.penalty), _LEFTOVER)
    if cards.fan.selected:
        yield Button(left, commands[Play.MOVE_LEFT], caption=verbatim("←"))
        yield Button(right, commands[Play.MOVE_RIGHT], caption=verbatim("→"))
    yield _small(rank, commands[Play.BY_RANK])
    yield _small(suit, commands[Play.BY_SUIT])
    if seat.helped:
        yield _small(arrange, commands[Play.ARRANGE], chosen=bool(assist.saved_by_arranging(seat.view)))
    yield from small_buttons(rest, tools)
