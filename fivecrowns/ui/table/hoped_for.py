"""The cards that a hint says to hope for: the best few on a side panel, and all of them in a dialog."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.coach.outlook import AnyOf, Hope, Wanted
from fivecrowns.commands import Command
from fivecrowns.core.cards import Suit, Wild
from fivecrowns.play.match.flow import Flow
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.fonts import Face
from fivecrowns.ui.art.pictures import crown, suit_mark
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.sprite import lying_on
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, card_rect, column, row
from fivecrowns.ui.render.typeset import Style
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.ui.table.side_panels import LINE, WIDEST_CARD, SidePanel
from fivecrowns.words import descriptions
from fivecrowns.words.cards import rank
from fivecrowns.words.coach import hopes
from fivecrowns.words.text import Text, lines, sentences

Hoping = Enum("Hoping", "SEE_ALL")

_MOST_CARDS, _ROOM_FOR_A_CARD, _GAP = 6, 46, 5
_BUTTON = 1.4  # The button is this many cards wide.
_ON_A_CARD = replace(ui.STRONG, size=theme.TEXT_COMPACT, color=theme.INK)


@dataclass
class HopedFor(SidePanel):
    hope: Hope
    wild: Wild
    chance: Text

    @property
    def caption(self) -> Text:
        return lines(Text(f"{self.heading}."), self.chance) if self.chance else self.heading

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        slots, _ = self._slots()
        for slot, wanted in zip(slots, self.hope.wanted, strict=False):
            _Wanted(slot, wanted, self.wild).draw(canvas, ui.Look())
        if self.chance and not self._low:
            canvas.text(self.chance, area.move_to(h=LINE, bottom=area.bottom), ui.BODY)

    def button(self, app: ui.Host, flow: Flow) -> Iterator[ui.Widget]:
        """Yields the button that shows all the cards, if the panel has no room for some."""
        if rect := self._slots()[1]:
            see_all = Command(Hoping.SEE_ALL, hopes.SEE_ALL(), lambda: app.open(AllHopedFor(app, flow, self)))
            yield ui.Button(rect, see_all, size=theme.TEXT_COMPACT, wrap=True, caption=hopes.AND_MORE())

    def describe(self) -> ui.Description:
        return ui.Description(
            descriptions.PICTURE(), sentences(hopes.cards_hoped_for(self.hope), self.chance)
        )

    def _slots(self) -> tuple[list[FRect], FRect | None]:
        """Returns the places of the cards that fit, and that of the button if any do not."""
        _, area = self._parts()
        if self.chance and not self._low:
            area.h -= LINE + 2
        count = min(len(self.hope.wanted), _MOST_CARDS, int(area.w / _ROOM_FOR_A_CARD))
        has_more = count < len(self.hope.wanted)
        shares = [1] * (count - 1) + [_BUTTON if has_more else 1]
        width = int(min(WIDEST_CARD, area.h / theme.CARD_ASPECT, (area.w - _GAP * (count - 1)) / sum(shares)))
        cells = row(area, [share * width for share in shares], _GAP)
        slots = [card_rect(cell.center, width) for cell in cells]
        return (slots[:-1], slots[-1].inflate(cells[-1].w - width, 0)) if has_more else (slots, None)


class AllHopedFor(PartOfGame, ui.Dialog):
    """It is part of the turn, so the hand stays visible, and it closes if the hand is put down."""

    is_private = True

    def __init__(self, app: ui.Host, flow: Flow, panel: HopedFor) -> None:
        super().__init__(app)
        self.flow, self._panel, self._seat = flow, panel, flow.hands.on_screen

    def update(self, seconds: float) -> bool:
        if self.flow.hands.on_screen is not self._seat:
            self.close()
        return False

    def title(self) -> Text:
        return self._panel.heading

    def body(self) -> ui.Node:
        panel = self._panel
        cards = (partial(_Wanted, wanted=each, wild=panel.wild) for each in panel.hope.wanted)
        return ui.column(
            ui.flow(ui.art(card, ui.Size.LARGE, 1 / theme.CARD_ASPECT) for card in cards),
            ui.text(panel.chance) if panel.chance else None,
        )


@dataclass
class _Wanted(ui.Widget):
    wanted: Wanted
    wild: Wild

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        if isinstance(self.wanted, AnyOf):
            _draw_any(canvas, self.rect, self.wanted)
        else:
            draw_card(canvas, self.wanted, lying_on(self.rect), self.wild)

    def describe(self) -> ui.Description:
        return ui.Description(descriptions.PICTURE(), hopes.name_of(self.wanted))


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
