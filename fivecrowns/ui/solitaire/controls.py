"""Solitaire's widgets: the header, the trays, the close-up and the cards beside it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

import pygame

from fivecrowns.core.melds import Kind
from fivecrowns.solitaire.state import PILES
from fivecrowns.storage.solitaire import SavedSolitaire
from fivecrowns.ui import theme
from fivecrowns.ui.geometry import row
from fivecrowns.ui.platform.keyboard import Key
from fivecrowns.ui.solitaire import words
from fivecrowns.ui.solitaire.cloth import Cloth
from fivecrowns.ui.solitaire.moves import Moves
from fivecrowns.ui.solitaire.trays import LeftoverBand, Tray
from fivecrowns.ui.table.furniture import Band, Spot
from fivecrowns.ui.table.slots import exposed
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.static import NAME, NOTE, SUBHEADING, Label
from fivecrowns.words.cards import label


def header(
    cloth: Cloth, moves: Moves, saved: SavedSolitaire, menus: Mapping[str, Action]
) -> Iterator[Widget]:
    state = cloth.state
    can_go_back = bool(saved.record.moves) and not state.won
    tools: dict[str, tuple[Action, bool]] = {
        "Hint": (moves.hint, bool(state.turned)),
        "Undo": (moves.undo, can_go_back or bool(cloth.placed)),
        "Redo": (moves.redo, bool(saved.undone)),
        "Restart": (moves.restart, can_go_back),
    }
    tools |= {text: (action, True) for text, action in menus.items()}
    title, progress, deal, *cells = row(cloth.layout.header, [104, 190, 0, *[74] * len(tools)], gap=6)
    yield Label(title, "Solitaire", replace(SUBHEADING, align=LEFT))
    yield Label(progress, words.progress(state), NAME)
    yield Label(deal, words.deal_name(saved), NOTE)
    for cell, (text, (action, enabled)) in zip(cells, tools.items(), strict=True):
        yield Button(
            cell, text, action, enabled=enabled, repeats=text in ("Undo", "Redo"), size=theme.TEXT_SMALL + 1
        )


def trays(cloth: Cloth, moves: Moves) -> Iterator[Widget]:
    for size, rect in cloth.layout.trays.items():
        points = cloth.state.leftover(size)
        note = "Discard one" if size == cloth.placed else f"{points} points" if points else ""
        yield Tray(rect, size, note, lit=size == cloth.close_up.size, closed=not points)
        yield Spot(rect, f"Pile {size}", partial(moves.place, size))


def close_up(cloth: Cloth, moves: Moves) -> Iterator[Widget]:
    layout, view = cloth.layout, cloth.close_up
    points = cloth.state.leftover(view.size)
    note = "Discard one card" if cloth.placed else f"{points} points left over" if points else "Closed"
    yield Tray(layout.close_up, view.size, note, lit=True)
    for kind, cards in view.groups():
        yield Band(layout.band(cards), Kind(kind), range(0)) if kind else LeftoverBand(layout.band(cards))
    if not cloth.placed:
        yield Spot(layout.close_up, "Close-up", partial(moves.place, view.size))
        return
    rects = [laid.rect for laid in view.places]
    for place, laid in enumerate(view.places):
        yield Spot(
            exposed(rects, range(place, place + 1)), f"Card {place}", partial(moves.discard, laid.card)
        )


def stacks(cloth: Cloth, moves: Moves) -> Iterator[Widget]:
    layout, state = cloth.layout, cloth.state
    stock, turned, discard = layout.captions
    small = partial(Button, size=theme.TEXT_SMALL + 1)
    yield Label(stock, f"{len(state.stock) - bool(state.turned)} to come", NOTE)
    if cloth.placed:
        yield small(turned, "Put back", moves.put_back)
    elif state.turned:
        yield Label(turned, "Your card", NOTE)
        yield Spot(layout.turned, "Turned card", moves.lift)
    if state.turned and not cloth.placed:
        yield small(discard, "Throw away", moves.throw_away, chosen=bool(moves.hinted))
    else:
        yield Label(discard, "Discards", NOTE)
    if state.turned:
        why = f"The next card turns up when you have played the {label(state.turned)}."
        yield Spot(layout.stock, "Draw pile", partial(moves.remark, why, layout.stock))
        yield Spot(layout.discard, "Discard pile", moves.use_discard_pile)


def shortcuts(moves: Moves) -> dict[Key, Action]:
    keys: dict[int, Action] = {
        ord(key): partial(moves.place, size) for key, size in zip("34567890jqk", PILES, strict=True)
    } | {
        pygame.K_BACKSPACE: moves.put_back,
        pygame.K_d: moves.throw_away,
        pygame.K_h: moves.hint,
    }
    return {Key(code): action for code, action in keys.items()}
