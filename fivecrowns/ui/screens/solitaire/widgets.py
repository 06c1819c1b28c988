"""Solitaire's widgets: the header, the trays, the close-up and the cards beside it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from fivecrowns.commands import Command, Id, Item
from fivecrowns.core.cards import Card
from fivecrowns.play.solitaire.coach import Coach
from fivecrowns.storage.games.solitaire import SavedSolitaire
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.slots import exposed
from fivecrowns.ui.cards.widgets import Spot
from fivecrowns.ui.render.geometry import row
from fivecrowns.ui.render.typeset import LEFT, widths_for
from fivecrowns.ui.screens.solitaire import commands
from fivecrowns.ui.screens.solitaire.cards import SolitaireCards
from fivecrowns.ui.screens.solitaire.commands import Do, Place
from fivecrowns.ui.screens.solitaire.marks import pile_tags
from fivecrowns.ui.screens.solitaire.moves import Moves
from fivecrowns.ui.screens.solitaire.pile_view import PileView
from fivecrowns.ui.screens.solitaire.trays import Tray
from fivecrowns.ui.table.header import buttons_at_the_right
from fivecrowns.words import descriptions
from fivecrowns.words.cards import spoken
from fivecrowns.words.match import table
from fivecrowns.words.match.seat import discard
from fivecrowns.words.solitaire import table as words
from fivecrowns.words.solitaire.piles import cards_aloud
from fivecrowns.words.text import NOTHING, Text, facts

_TITLE, _DEAL = replace(ui.SUBHEADING, align=LEFT), replace(ui.NOTE, color=theme.IVORY, align=LEFT)


def header(cards: SolitaireCards, saved: SavedSolitaire, tools: Sequence[Command]) -> Iterator[ui.Widget]:
    """A tool shows only when it applies. Its place is kept, so that no button moves."""
    layout, (signs, menus) = cards.layout, row(cards.layout.header, [0, 0])
    texts = [(words.progress(cards.state), ui.NAME)]
    if layout.growth == 1:  # Larger text leaves room only for the progress and the buttons.
        title, deal = (words.SOLITAIRE(), _TITLE), (words.deal_name(saved), _DEAL)
        texts = [title, *texts, deal]
    *cells, _ = row(signs, [*widths_for(texts, layout.growth, signs.w - theme.GAP * len(texts)), 0])
    yield from (ui.Label(cell, *text) for cell, text in zip(cells, texts, strict=True))
    yield from (button for button in buttons_at_the_right(menus, tools, layout.growth) if button.id)


def trays(cards: SolitaireCards, moves: Moves, coach: Coach) -> Iterator[ui.Widget]:
    tags = {size: tag.text for size, tag in pile_tags(cards, coach).items()}
    for (size, rect), place in zip(cards.layout.trays.items(), commands.piles(moves), strict=True):
        view, closed = cards.views[size], not cards.state.leftover(size)
        note = words.CLOSED() if closed else _note(cards, size, coach)
        is_chosen = size == cards.close_up.size
        yield Tray(
            rect, _heading(cards, rect, view), size, view.groups, note, chosen=is_chosen, closed=closed
        )
        standing = facts(filter(None, [note, tags.get(size)]))
        yield Spot(rect, place, descriptions.PILE(), standing)


def _heading(cards: SolitaireCards, tray: FRect, view: PileView) -> FRect:
    """In a high tray, the heading comes down to its cards."""
    return cards.layout.heading_in(tray).move_to(bottom=view.places[0].rect.top)


def _note(cards: SolitaireCards, size: int, coach: Coach) -> Text:
    if size == cards.placed:
        return words.DISCARD_ONE()
    if not cards.state.stock:
        return table.POINTS(cards.state.leftover(size))
    return words.NEEDS(short) if (short := coach.short(size)) else NOTHING


def _note_in_full(cards: SolitaireCards, size: int, coach: Coach) -> Text:
    if cards.placed:
        return words.DISCARD_ONE_CARD()
    if not (points := cards.state.leftover(size)):
        return words.CLOSED()
    if short := coach.short(size):
        return facts([words.NEEDS_IN_FULL(short), words.LEFT_OVER(points)])
    return words.LEFT_OVER(points) if coach.helps else NOTHING


def close_up(
    cards: SolitaireCards, moves: Moves, coach: Coach, press: Callable[[Id, Card], None]
) -> Iterator[ui.Widget]:
    """Yields the enlarged pile. While a discard is due, each of its cards is a control that calls `press`."""
    layout, view = cards.layout, cards.close_up
    note = _note_in_full(cards, view.size, coach)
    yield Tray(layout.close_up, _heading(cards, layout.close_up, view), view.size, view.groups, note)
    if not cards.placed:
        place = Command(Place.CLOSE_UP, words.CLOSE_UP(), partial(moves.place, view.size))
        yield Spot(layout.close_up.union(layout.labels), place, descriptions.PILE(), note)
        return
    rects = [laid.rect for laid in view.places]
    names = [name for group in view.groups for name in cards_aloud(group, view.size)]
    for at, (laid, name) in enumerate(zip(view.places, names, strict=True)):
        id_ = Item(Place.CARD, at)
        discard = Command(id_, name, partial(press, id_, laid.card))
        yield Spot(exposed(rects, range(at, at + 1)), discard, descriptions.CARD())


def stacks(
    cards: SolitaireCards, moves: Moves, tools: Mapping[Id, Command], *, discard_hinted: bool
) -> Iterator[ui.Widget]:
    """Yields the stock, turned card and discard pile. `discard_hinted` highlights the discard button."""
    layout, state = cards.layout, cards.state
    under_stock, under_turned, under_discards = layout.captions
    to_come = len(state.stock) - bool(state.turned)
    yield ui.Label(under_stock, words.TO_COME(to_come), ui.NOTE)
    if state.turned and not cards.placed:
        yield ui.Label(under_turned, words.YOUR_CARD(), ui.NOTE)
        lift = Command(Place.TURNED, words.YOUR_CARD(), moves.lift)
        yield Spot(layout.turned, lift, descriptions.CARD(), spoken(state.turned))
        # The button is under the last discard, so it names the card that it is about.
        discard_it, named = tools[Do.DISCARD_TURNED], discard(state.turned)
        yield ui.Button(
            under_discards, discard_it, size=theme.TEXT_COMPACT, chosen=discard_hinted, caption=named
        )
    if state.turned:
        draw = Command(Place.STOCK, table.DRAW_PILE(), moves.use_draw_pile)
        yield Spot(layout.stock, draw, descriptions.PILE(), descriptions.CARDS(to_come))
        use = Command(Place.DISCARDS, table.DISCARD_PILE(), moves.use_discard_pile)
        top = spoken(state.discards[-1]) if state.discards else descriptions.EMPTY()
        yield Spot(layout.discard, use, descriptions.PILE(), top)
