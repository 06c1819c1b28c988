"""The highlights on the solitaire table: where a card may go, which piles it helps, and the hint."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from fivecrowns.commands import Id
from fivecrowns.core.cards import Card
from fivecrowns.play.solitaire.coach import Coach
from fivecrowns.ui import theme
from fivecrowns.ui.cards.piles import light_pile
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.screens.solitaire.cards import SolitaireCards
from fivecrowns.ui.screens.solitaire.commands import Place
from fivecrowns.ui.toolkit.styles import STRONG
from fivecrowns.words.match.seat import HINT
from fivecrowns.words.solitaire import table as words
from fivecrowns.words.text import Text

_TAG = replace(STRONG, size=theme.TEXT_SMALL, color=theme.INK)


class Tag(NamedTuple):
    text: Text
    fill: theme.Color


def light_piles(canvas: Canvas, cards: SolitaireCards, hovered: Id | None) -> None:
    if cards.held:
        light_pile(canvas, cards.layout.discard.move(-2, -2), hovered is Place.DISCARDS)
    elif cards.state.turned and not cards.placed:
        light_pile(canvas, cards.layout.turned.move(-2, -2), hovered is Place.TURNED)


def pile_tags(cards: SolitaireCards, coach: Coach) -> dict[int, Tag]:
    """Returns the tags by pile. A hint hides the other tags, and the pile holding the card gets none."""
    if coach.hint:
        tags = {coach.hinted_pile: Tag(HINT(), theme.FOCUS)} if coach.hinted_pile else {}
    else:
        # A pile that would close gets no special tag, because closing one at every chance is poor play.
        tags = dict.fromkeys(coach.marks, Tag(words.HELPS(), theme.RUN))
    return {size: tag for size, tag in tags.items() if size != cards.placed}


def tag_piles(canvas: Canvas, cards: SolitaireCards, coach: Coach) -> None:
    """Draws each tag after its pile's last card, where it hides no rank or points."""
    for size, tag in pile_tags(cards, coach).items():
        tray, last = cards.layout.trays[size], cards.views[size].places[-1].rect
        place = FRect(0, 0, _TAG.width_of(tag.text) * min(canvas.growth, 1.3) + 16, 22)
        place.midleft = last.right + 4, last.y + last.h * 0.62
        place.clamp_ip(tray)
        if coach.hint:
            canvas.box(tray, theme.CLEAR, tag.fill, line=2)
        _draw_tag(canvas, place, tag)


def tag_cards(canvas: Canvas, cards: SolitaireCards, hinted: Card | None) -> None:
    """Tags the new card and the hinted card in the close-up of a pile that awaits its discard."""
    _tag_card(canvas, cards, cards.state.stock[0], Tag(words.NEW(), theme.GOLD_BRIGHT))
    if hinted:
        _tag_card(canvas, cards, hinted, Tag(HINT(), theme.FOCUS))


def _tag_card(canvas: Canvas, cards: SolitaireCards, card: Card, tag: Tag) -> None:
    rect = cards.close_up.places[cards.close_up.place_of(card)].rect
    # The tag goes under the suit. On a wild a crown is there, so the tag covers the unneeded suit.
    down = 0.45 if card.is_wild(cards.close_up.size) else 0.69
    _draw_tag(canvas, around((rect.x + rect.w / 4, rect.y + rect.h * down), 36, 19), tag)


def _draw_tag(canvas: Canvas, place: FRect, tag: Tag) -> None:
    canvas.box(place, tag.fill, theme.INK, radius=8)
    canvas.text(tag.text, place.inflate(-4, 0), _TAG)
