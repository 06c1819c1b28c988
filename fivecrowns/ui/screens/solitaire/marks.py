"""The highlights on the solitaire table: where a card may go, which piles it helps, and the hint."""

from pygame import FRect

from fivecrowns.commands import Id
from fivecrowns.core.cards import Card
from fivecrowns.play.solitaire.coach import Coach
from fivecrowns.ui import theme
from fivecrowns.ui.cards.piles import light_pile
from fivecrowns.ui.cards.tags import CardTag
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point, around
from fivecrowns.ui.screens.solitaire.cards import SolitaireCards
from fivecrowns.ui.screens.solitaire.commands import Place
from fivecrowns.ui.screens.solitaire.layout import LABEL_HEIGHT
from fivecrowns.ui.toolkit.styles import SMALL_BUTTON
from fivecrowns.words.match.seat import HINT
from fivecrowns.words.solitaire import table as words

# On a card, a tag lies this far down: under the suit, or on a wild over the suit, to clear its crown.
_UNDER_THE_SUIT, _OVER_THE_SUIT = 0.69, 0.45


def light_piles(canvas: Canvas, cards: SolitaireCards, hovered: Id | None, hinted: int | None) -> None:
    if hinted and hinted != cards.placed:
        canvas.box(cards.layout.trays[hinted], theme.CLEAR, theme.FOCUS, line=2)
    if cards.held:
        light_pile(canvas, cards.layout.discard.move(-2, -2), hovered is Place.DISCARDS)
    elif cards.state.turned and not cards.placed:
        light_pile(canvas, cards.layout.turned.move(-2, -2), hovered is Place.TURNED)


def pile_tags(cards: SolitaireCards, coach: Coach) -> dict[int, CardTag]:
    """Returns the tags by pile. A hint hides the other tags, and the pile holding the card gets none."""
    if coach.hint:
        tags = {coach.hinted_pile: CardTag(HINT(), theme.FOCUS, theme.INK)} if coach.hinted_pile else {}
    else:
        # A pile that would close gets no special tag, because closing one at every chance is poor play.
        tags = dict.fromkeys(coach.marks, CardTag(words.HELPS(), theme.RUN, theme.INK))
    return {size: tag for size, tag in tags.items() if size != cards.placed}


def tag_piles(canvas: Canvas, cards: SolitaireCards, coach: Coach) -> None:
    """Draws each tag after its pile's last card, where it hides no rank or points."""
    for size, tag in pile_tags(cards, coach).items():
        tray, last = cards.layout.trays[size], cards.views[size].places[-1].rect
        place = _rect_for(tag, last.midright, min(canvas.growth, theme.MOST_TEXT_GROWTH))
        tag.draw(canvas, place.move(place.w / 2, 0).clamp(tray))


def tag_cards(canvas: Canvas, cards: SolitaireCards, hinted: Card | None) -> None:
    """Tags the new card and the hinted card in the close-up of a pile that awaits its discard."""
    _tag_card(canvas, cards, cards.state.stock[0], CardTag(words.NEW(), theme.GOLD_BRIGHT, theme.INK))
    if hinted:
        _tag_card(canvas, cards, hinted, CardTag(HINT(), theme.FOCUS, theme.INK))


def _tag_card(canvas: Canvas, cards: SolitaireCards, card: Card, tag: CardTag) -> None:
    rect = cards.close_up.places[cards.close_up.place_of(card)].rect
    down = _OVER_THE_SUIT if card.is_wild(cards.close_up.size) else _UNDER_THE_SUIT
    center = rect.x + rect.w * theme.LARGE_INDEX_STRIP / 2, rect.y + rect.h * down
    tag.draw(canvas, _rect_for(tag, center))


def _rect_for(tag: CardTag, center: Point, growth: float = 1) -> FRect:
    return around(center, SMALL_BUTTON.width_of(tag.text) * growth + theme.LIST_GAP, LABEL_HEIGHT)
