"""The bar under the hand: its score, and a few buttons that each keep their place."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from pygame import FRect

from fivecrowns.commands import Command, Id
from fivecrowns.play.match import prompts
from fivecrowns.play.match.seat import Seat
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.render.typeset import LEFT, widths_for
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.table.layout import TableLayout
from fivecrowns.words.match import seat as words


def toolbar(
    cards: TableCards,
    seat: Seat | None,
    commands: Mapping[Id, Command],
    undo: Command,
    tools: list[Command],
    *,
    scored: bool,
) -> Iterator[ui.Widget]:
    """Undo and Arrange show only when they apply. Their places are kept, so that no button moves."""
    arrange, first, sort, *rest = _cells(cards.layout, undo, tools)
    if not seat:  # The button then names a person, and has the bar to itself.
        first.union_ip(arrange)
    if undo.enabled:
        yield ui.Button(first, undo, size=theme.TEXT_COMPACT)
    if not (seat and seat.holds_cards):
        return
    if seat.helped and not cards.fan.arriving:
        yield from _score(cards, seat) if scored else ()
        if seat.arranging_helps:
            yield ui.Button(
                arrange, commands[Play.ARRANGE], size=theme.TEXT_COMPACT, chosen=not seat.shows_its_best
            )
    for cell, command in zip((sort, *rest), (commands[Play.SORT], *tools), strict=True):
        yield ui.Button(cell, command, size=theme.TEXT_COMPACT)


def _cells(layout: TableLayout, undo: Command, tools: list[Command]) -> list[FRect]:
    labels = words.ARRANGE(), undo.label, words.SORT(), *(tool.label for tool in tools)
    room = layout.toolbar.w - 6 * len(labels) - 1
    widths = widths_for([(label, ui.SMALL_BUTTON) for label in labels], layout.growth * 1.4, room)
    return row(layout.toolbar, [0, *widths], gap=6)[1:]


def _score(cards: TableCards, seat: Seat) -> Iterator[ui.Widget]:
    fan, rect = cards.fan, cards.layout.score
    carried = fan.drag.carried if fan.drag and cards.about_to_discard else ()
    offered = carried[0] if len(carried) == 1 and carried[0] in fan.sprites else None
    label, points = prompts.score(seat, offered)
    # A text's box is higher than its letters, so with larger text the two boxes overlap.
    more = cards.layout.growth - 1
    lines = rect.inflate(0, 6 + 15 * more).move(0, -3.5 * more)
    caption, figure = column(lines, [19 + 15 * more, 0], gap=-8 * more)
    yield ui.Label(caption, label, replace(ui.NOTE, align=LEFT))
    yield ui.Label(figure, points, replace(ui.NAME, size=theme.TEXT_LARGE))
