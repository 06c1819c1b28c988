"""The panels beside the piles: their frame, a coach's words, and the melds that a hint keeps."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from itertools import groupby

from pygame import FRect

from fivecrowns.core.cards import Wild
from fivecrowns.core.melds import Meld
from fivecrowns.core.solver import Arrangement
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.group_label import GroupLabel, meld_color
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.slots import laid_out
from fivecrowns.ui.cards.sprite import lying_on
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.words import descriptions
from fivecrowns.words.cards import meld
from fivecrowns.words.text import Text

LINE = 24
WIDEST_CARD = 58
_LOW, _LOW_FOR_WORDS, _HIGHEST = 140, 110, 176
_HEADING = replace(ui.STRONG, color=theme.GOLD_LIGHT)


@dataclass
class SidePanel(ui.Widget):
    """A panel on the free felt beside the piles."""

    heading: Text
    _CAPTION_SHARE = 0.42  # A low panel gives this much of its width to the caption.

    def __post_init__(self) -> None:
        self.rect = self.rect.move_to(h=min(self.rect.h, _HIGHEST), bottom=self.rect.bottom)

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        heading, body = self._parts()
        canvas.box(self.rect, canvas.colors.panel, theme.GOLD, line=2)
        canvas.text(self.caption if self._low else self.heading, heading, replace(_HEADING, wrap=self._low))
        self.draw_body(canvas, body)

    def _parts(self) -> list[FRect]:
        """Returns the places of the heading and the body."""
        if self._low:
            return row(self.rect.inflate(-20, -6), [self.rect.w * self._CAPTION_SHARE, 0])
        return column(self.rect.inflate(-20, -14), [LINE, 0], gap=3)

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
        cards, bands = column(area, [min(WIDEST_CARD * theme.CARD_ASPECT - 4, area.h - 23), 20], gap=3)
        laid = laid_out(Arrangement(self.melds, (), 0), self.wild, cards, WIDEST_CARD)
        for number, of_meld in groupby(laid, lambda each: each.group):
            first, *_, last = placed = list(of_meld)
            for each in placed:
                draw_card(canvas, each.card, lying_on(each.rect), self.wild)
            band = FRect(first.rect.x, first.rect.bottom + 3, last.rect.right - first.rect.x, bands.h)
            kind = self.melds[number].kind
            GroupLabel(meld(kind), meld_color(kind)).draw(canvas, band)

    def describe(self) -> ui.Description:
        melds = descriptions.laid_down(Arrangement(self.melds, (), 0), self.wild)
        return ui.Description(
            descriptions.PICTURE(), descriptions.CAPTIONED(caption=self.heading, cards=melds)
        )
