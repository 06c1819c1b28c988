"""What the solitaire table points out: where a card may go, the card just added, and a hint."""

from dataclasses import replace

from fivecrowns.core.cards import Card
from fivecrowns.solitaire.state import Move
from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import around
from fivecrowns.ui.solitaire.cloth import Cloth
from fivecrowns.ui.table.piles import invite
from fivecrowns.ui.widgets.static import STRONG


def light_piles(canvas: Canvas, cloth: Cloth, hovered: str) -> None:
    if cloth.held:
        invite(canvas, cloth.layout.discard.move(-2, -2), hovered == "Discard pile")
    elif cloth.state.turned and not cloth.placed:
        invite(canvas, cloth.layout.turned.move(-2, -2), hovered == "Turned card")


def tag_cards(canvas: Canvas, cloth: Cloth, hinted: Move | None) -> None:
    """In the close-up of a pile that awaits its discard."""
    _tag(canvas, cloth, cloth.state.stock[0], "New", theme.GOLD_BRIGHT)
    if hinted:
        _tag(canvas, cloth, hinted.discard, "Hint", theme.FOCUS)


def _tag(canvas: Canvas, cloth: Cloth, card: Card, text: str, fill: theme.Colour) -> None:
    rect = cloth.close_up.places[cloth.close_up.place_of(card)].rect
    # Under the suit, unless a crown is there. A wild's suit does not matter.
    down = 0.45 if card.is_wild(cloth.close_up.size) else 0.69
    tag = around((rect.x + rect.w / 4, rect.y + rect.h * down), 36, 19)
    canvas.box(tag, fill, theme.INK, radius=8)
    canvas.text(text, tag, replace(STRONG, size=theme.TEXT_SMALLEST + 1, colour=theme.INK))
