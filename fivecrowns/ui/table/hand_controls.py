"""The widgets that a person plays with: the piles, the cards, and the bar under the hand."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from fivecrowns.core.cards import by_rank, by_suit
from fivecrowns.game.actions import Pile
from fivecrowns.game.state import View
from fivecrowns.play import assist
from fivecrowns.ui import theme
from fivecrowns.ui.geometry import row
from fivecrowns.ui.motion.sprite import Sprite
from fivecrowns.ui.platform.keyboard import ARROWS, CONFIRM, LEFT, RIGHT, Key, Mod
from fivecrowns.ui.table.furniture import Band, Spot
from fivecrowns.ui.table.slots import exposed
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.static import NAME, NOTE, Label

if TYPE_CHECKING:
    from fivecrowns.ui.table.card_table import CardTable

KEY_LIST = {
    "D, T": "Draw a card, or take the discard",
    "← →": "Choose a card",
    "Enter": "Discard it",
    "Shift ← →": "Move it along the hand",
    "U": "Put back the card just taken",
    "R, S": "Sort by rank, or by suit",
    "A": "Arrange",
    "G": "Go out",
    "L": "Log of this round",
}
PILES = {"Draw pile": Pile.STOCK, "Discard pile": Pile.DISCARD}
_LEFTOVER = replace(NAME, size=theme.TEXT_LARGE - 2)


def piles(scene: "CardTable", view: View | None) -> Iterator[Widget]:
    layout, table, moves = scene.cloth.layout, scene.match.table, scene.moves
    selected = scene.cloth.hand.selected
    if view and view.must_draw and not table.stock_size:
        yield Button(
            layout.captions[0], "Reshuffle", partial(moves.draw, Pile.STOCK), size=theme.TEXT_SMALL + 1
        )
    else:
        yield Label(layout.captions[0], f"Draw pile · {table.stock_size}", NOTE)
    discarding = view and view.must_discard
    if discarding and selected:
        yield Button(layout.captions[1], "Discard", partial(moves.discard, selected), primary=True)
    elif discarding and table.taken:
        yield Button(layout.captions[1], "Put back", moves.put_back, size=theme.TEXT_SMALL + 1)
    else:
        yield Label(layout.captions[1], "Discard pile", NOTE)
    if view:
        yield Spot(layout.stock, "Draw pile", partial(moves.draw, Pile.STOCK))
        use: Action = partial(moves.draw, Pile.DISCARD)
        if discarding and selected:
            use = partial(moves.discard, selected)
        elif discarding:
            use = partial(scene.remark.say, "First click the card that you want to discard, then this pile.")
        yield Spot(layout.discard, "Discard pile", use)


def usable_piles(scene: "CardTable") -> Iterator[tuple[pygame.FRect, bool]]:
    """Each, and whether the pointer is about to use it."""
    cloth, view = scene.cloth, scene.match.view
    if view and view.must_draw:
        yield cloth.layout.stock, scene.hovered == "Draw pile"
    if view and view.on_turn:
        yield cloth.layout.discard, scene.hovered == "Discard pile" or cloth.about_to_discard


def cards(scene: "CardTable") -> Iterator[Widget]:
    """All that depends on the order of the hand."""
    hand, layout = scene.cloth.hand, scene.cloth.layout
    slots, grouping = hand.slots, hand.grouping
    for place, sprite in enumerate(hand.order):
        rect = exposed(slots, range(place, place + 1))
        rect.union_ip(rect.move(0, -theme.SELECTED_RISE if sprite is hand.selected else -theme.HOVER_RISE))
        yield Spot(
            rect,
            f"Card {place}",
            partial(scene.moves.select, sprite),
            on_key=partial(_card_key, scene, sprite),
        )
    for group in grouping.groups:
        above, line = exposed(slots, group.places), layout.bands
        yield Band(pygame.FRect(above.x + 2, line.y, above.w - 4, line.h), group.kind, group.places)
    if scene.match.view and scene.match.helped and hand.sprites:
        yield Label(_toolbar_cells(scene)[0], f"Leftover: {grouping.penalty}", _LEFTOVER)


def toolbar(scene: "CardTable", view: View) -> Iterator[Widget]:
    hand, moves, helped = scene.cloth.hand, scene.moves, scene.match.helped
    _, left, right, rank, suit, arrange, *rest = _toolbar_cells(scene)
    if hand.selected:
        yield Button(left, "←", partial(moves.shift, hand.selected, -1), id="Move left", repeats=True)
        yield Button(right, "→", partial(moves.shift, hand.selected, 1), id="Move right", repeats=True)
    small = partial(Button, size=theme.TEXT_SMALL + 1)
    yield small(rank, "Sort by rank", partial(moves.sort, by_rank))
    yield small(suit, "Sort by suit", partial(moves.sort, by_suit))
    if helped:
        saved = assist.saved_by_arranging(view)
        text = f"Arrange: saves {saved}" if saved else "Arrange"
        yield small(arrange, text, moves.arrange, id="Arrange", chosen=bool(saved))
    for cell, (text, action) in zip(rest, scene.extra_tools().items(), strict=True):
        yield small(cell, text, action)


def shortcuts(scene: "CardTable") -> dict[Key, Action]:
    moves = scene.moves
    keys: dict[int, Action] = {
        pygame.K_d: partial(moves.draw, Pile.STOCK),
        pygame.K_t: partial(moves.draw, Pile.DISCARD),
        pygame.K_u: moves.put_back,
        pygame.K_r: partial(moves.sort, by_rank),
        pygame.K_s: partial(moves.sort, by_suit),
    }
    if scene.match.helped:
        keys |= {pygame.K_a: moves.arrange, pygame.K_g: moves.go_out}
    return {Key(code): action for code, action in keys.items()}


def _toolbar_cells(scene: "CardTable") -> list[pygame.FRect]:
    return row(
        scene.cloth.layout.toolbar, [0, 42, 42, 102, 102, 146, *[62] * len(scene.extra_tools())], gap=6
    )


def _card_key(scene: "CardTable", sprite: Sprite, key: Key) -> bool:
    if key in CONFIRM:
        scene.moves.discard(sprite)
    elif (arrow := Key(key.code, key.mods & ~Mod.SHIFT)) in (LEFT, RIGHT):
        sprites, by = scene.cloth.hand.sprites, ARROWS[arrow][0]
        if key.mods:
            scene.moves.shift(sprite, by)
            scene.focus = f"Card {sprites.index(sprite)}"
        else:
            scene.focus = f"Card {(sprites.index(sprite) + by) % len(sprites)}"
    else:
        return False
    return True
