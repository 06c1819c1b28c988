"""What the solitaire table points out: where a card may go, the card just added, and a hint."""

from dataclasses import replace

from fivecrowns.core.cards import Card
from fivecrowns.play.command import Id
from fivecrowns.solitaire.state import Move
from fivecrowns.ui import theme
from fivecrowns.ui.cards.piles import invite
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.solitaire.cards import SolitaireCards
from fivecrowns.ui.solitaire.commands import Place
from fivecrowns.ui.toolkit.styles import STRONG
from fivecrowns.words import solitaire as words
from fivecrowns.words.seat import HINT
from fivecrowns.words.text import Text


def light_piles(canvas: Canvas, cards: SolitaireCards, hovered: Id | None) -> None:
    if cards.held:
        invite(canvas, cards.layout.discard.move(-2, -2), hovered is Place.DISCARDS)
    elif cards.state.turned and not cards.placed:
        invite(canvas, cards.layout.turned.move(-2, -2), hovered is Place.TURNED)


def tag_cards(canvas: Canvas, cards: SolitaireCards, hinted: Move | None) -> None:
    """In the close-up of a pile that awaits its discard."""
    _tag(canvas, cards, cards.state.stock[0], words.NEW(), theme.GOLD_BRIGHT)
    if hinted:
        _tag(canvas, cards, hinted.discard, HINT(), theme.FOCUS)


def _tag(canvas: Canvas, cards: SolitaireCards, card: Card, text: Text, fill: theme.Colour) -> None:
    rect = cards.close_up.places[cards.close_up.place_of(card)].rect
    # Under the suit, unless a crown is there. A wild's suit does not matter.
    down = 0.45 if card.is_wild(cards.close_up.size) else 0.69
    tag = around((rect.x + rect.w / 4, rect.y + rect.h * down), 36, 19)
    canvas.box(tag, fill, theme.INK, radius=8)
    canvas.text(text, tag, replace(STRONG, size=theme.TEXT_SMALLEST + 1, colour=theme.INK))
