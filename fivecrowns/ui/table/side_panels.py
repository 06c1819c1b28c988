"""The panels beside the piles: the melds that a hint keeps, the cards to hope for, and a coach's words."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from itertools import groupby

from pygame import FRect

from fivecrowns.coach.outlook import AnyOf, Hope
from fivecrowns.core.cards import Suit, Wild
from fivecrowns.core.melds import Meld
from fivecrowns.core.solver import Arrangement
from fivecrowns.play.match.memory import Seen
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.fonts import Face
from fivecrowns.ui.art.pictures import crown, suit_mark
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.slots import laid_out
from fivecrowns.ui.cards.sprite import lying_on
from fivecrowns.ui.cards.tags import draw_with_tags
from fivecrowns.ui.cards.widgets import Band
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, card_rect, column, row
from fivecrowns.ui.render.typeset import Style
from fivecrowns.ui.table.seen_cards import SeenCards
from fivecrowns.words import descriptions
from fivecrowns.words.cards import rank
from fivecrowns.words.coach import hopes
from fivecrowns.words.text import Text, lines, sentences

_LINE = 24
_MAX_CARD_WIDTH = 58
_MOST_HOPED, _ROOM_FOR_A_HOPE = 6, 46
_LOW, _LOW_FOR_WORDS, _HIGHEST = 140, 110, 176
_HEADING = replace(ui.STRONG, color=theme.GOLD_LIGHT)
_ON_A_CARD = replace(ui.STRONG, size=theme.TEXT_COMPACT, color=theme.INK)


@dataclass
class SidePanel(ui.Widget):
    """A panel on the free felt beside the piles."""

    heading: Text
    _CAPTION_SHARE = 0.42  # A low panel gives this much of its width to the caption.

    def __post_init__(self) -> None:
        self.rect = FRect(
            self.rect.x,
            max(self.rect.y, self.rect.bottom - _HIGHEST),
            self.rect.w,
            min(self.rect.h, _HIGHEST),
        )

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        canvas.box(self.rect, canvas.colors.panel, theme.GOLD, line=2)
        if self._low:
            heading, body = row(self.rect.inflate(-20, -6), [self.rect.w * self._CAPTION_SHARE, 0])
            canvas.text(self.caption, heading, replace(_HEADING, wrap=True))
        else:
            heading, body = column(self.rect.inflate(-20, -14), [_LINE, 0], gap=3)
            canvas.text(self.heading, heading, _HEADING)
        self.draw_body(canvas, body)

    @property
    def caption(self) -> Text:
        """The text beside the body, used when the panel is too short for text above and below."""
        return self.heading

    @property
    def _low(self) -> bool:
        return self.rect.h < _LOW

    @abstractmethod
    def draw_body(self, canvas: Canvas, area: FRect) -> None: ...


@dataclass
class Comment(SidePanel):
    text: Text
    _CAPTION_SHARE = 0.32

    @property
    def _low(self) -> bool:
        return self.rect.h < _LOW_FOR_WORDS

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        canvas.text(self.text, area, ui.PARAGRAPH)

    def describe(self) -> ui.Description:
        return ui.Description(
            descriptions.TEXT(), descriptions.CAPTIONED(caption=self.heading, cards=self.text)
        )


@dataclass
class Melds(SidePanel):
    melds: tuple[Meld, ...]
    wild: Wild

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        # The height fits only one line of cards, so that every band is under its meld.
        cards, bands = column(area, [min(_MAX_CARD_WIDTH * theme.CARD_ASPECT - 4, area.h - 23), 20], gap=3)
        laid = laid_out(Arrangement(self.melds, (), 0), self.wild, cards, _MAX_CARD_WIDTH)
        for number, of_meld in groupby(laid, lambda each: each.group):
            first, *_, last = placed = list(of_meld)
            for each in placed:
                draw_card(canvas, each.card, lying_on(each.rect), self.wild)
            band = FRect(first.rect.x, first.rect.bottom + 3, last.rect.right - first.rect.x, bands.h)
            Band(band, self.melds[number].kind).draw(canvas, ui.Look())

    def describe(self) -> ui.Description:
        melds = descriptions.laid_down(Arrangement(self.melds, (), 0), self.wild)
        return ui.Description(
            descriptions.PICTURE(), descriptions.CAPTIONED(caption=self.heading, cards=melds)
        )


@dataclass
class HopedFor(SidePanel):
    hope: Hope
    wild: Wild
    chance: Text

    @property
    def caption(self) -> Text:
        return lines(Text(f"{self.heading}."), self.chance) if self.chance else self.heading

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        cards, chance = column(area, [0, _LINE], gap=2) if self.chance and not self._low else (area, None)
        count = min(len(self.hope.wanted), _MOST_HOPED, int(cards.w / _ROOM_FOR_A_HOPE))
        width = int(min(_MAX_CARD_WIDTH, cards.h / theme.CARD_ASPECT, (cards.w + 5) / count - 5))
        slots = [card_rect(cell.center, width) for cell in row(cards, [width] * count, gap=5)]
        if len(self.hope.wanted) > count:
            canvas.text(hopes.AND_MORE(), slots.pop(), replace(ui.STRONG, size=theme.TEXT_COMPACT, wrap=True))
        for slot, wanted in zip(slots, self.hope.wanted, strict=False):
            if isinstance(wanted, AnyOf):
                _draw_any(canvas, slot, wanted)
            else:
                draw_card(canvas, wanted, lying_on(slot), self.wild)
        if chance:
            canvas.text(self.chance, chance, ui.BODY)

    def describe(self) -> ui.Description:
        return ui.Description(
            descriptions.PICTURE(), sentences(hopes.cards_hoped_for(self.hope), self.chance)
        )


def _draw_any(canvas: Canvas, card: FRect, wanted: AnyOf) -> None:
    """Draws a card that stands for any card of a rank, or for any wild."""
    fill = theme.IVORY if wanted.rank else theme.GOLD_LIGHT
    canvas.box(card, fill, theme.GOLD_DEEP, radius=card.w * theme.CARD_CORNER)
    word, middle, foot = column(card.inflate(-4, -4), [card.h * 0.27, 0, card.h * 0.24], gap=0)
    canvas.text(hopes.any_over(wanted), word, _ON_A_CARD)
    if not wanted.rank:
        canvas.art(crown, around(middle.move(0, -1).center, card.w * 0.6, 0))
        canvas.text(hopes.WILD(), foot.inflate(4, 0).move(0, -2), _ON_A_CARD)
        return
    canvas.text(rank(wanted.rank), middle.inflate(0, 8), Style(card.w * 0.6, theme.INK, Face.INDEX))
    for suit, cell in zip(Suit, row(foot, [0] * len(Suit), gap=0), strict=True):
        canvas.place(
            canvas.picture(suit_mark, suit, canvas.px(cell.w - 1), canvas.deck.ink(suit)), cell.center
        )


@dataclass
class SeatCloseUp(SidePanel):
    """What a small seat has laid down, or else what it has been seen to take and discard."""

    laid: Arrangement | None
    seen: tuple[Seen, ...]
    wild: Wild
    _CAPTION_SHARE = 0.22

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        if not self.laid:
            SeenCards(area, self.seen, self.wild).draw(canvas, ui.Look())
            return
        cards = laid_out(self.laid, self.wild, area.inflate(0, -8), _MAX_CARD_WIDTH * canvas.growth**0.5)
        draw_with_tags(canvas, cards, self.wild)

    def describe(self) -> ui.Description:
        if self.laid:
            return ui.Description(descriptions.PICTURE(), descriptions.laid_down(self.laid, self.wild))
        return SeenCards(self.rect, self.seen, self.wild).describe()
