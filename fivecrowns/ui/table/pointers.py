"""What the table points out: a hint that was asked for, or what guided help has noticed."""

from collections.abc import Iterable
from dataclasses import replace

from pygame import FRect

from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import around
from fivecrowns.ui.motion.sprite import Sprite
from fivecrowns.ui.widgets.static import STRONG


def place_of_spot(name: str) -> int | None:
    """The place in the hand, if this control is a card."""
    return int(name.removeprefix("Card ")) if name.startswith("Card ") else None


def spots_of_cards(cards: Iterable[Card], order: list[Sprite]) -> list[str]:
    """The names of the places in the hand that hold these cards."""
    held: list[Card | None] = [sprite.card for sprite in order]
    spots = []
    for card in cards:
        place = held.index(card)
        held[place] = None
        spots.append(f"Card {place}")
    return spots


def spots_of_move(move: Move, order: list[Sprite]) -> list[str]:
    if isinstance(move, Discard):
        return spots_of_cards([move.card], order)
    return ["Draw pile" if move == Draw(move.seat, Pile.STOCK) else "Discard pile"]


def draw_pointer(canvas: Canvas, spot: FRect) -> None:
    mark = around((spot.centerx, spot.y + 1), 30, 28)
    canvas.box(mark, theme.FOCUS, theme.INK, line=2, radius=14)
    canvas.text("↓", mark, replace(STRONG, size=theme.TEXT_LARGE, colour=theme.INK))
