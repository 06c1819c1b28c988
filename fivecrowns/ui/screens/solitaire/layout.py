"""The layout of the solitaire table, computed from the window size and the text size."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect
from pygame.math import clamp

from fivecrowns.core.melds import SMALLEST_MELD
from fivecrowns.ui import theme
from fivecrowns.ui.art.room import RAIL_WIDTH, Rail
from fivecrowns.ui.render.geometry import around, card_rect, column, middle_of, row

_LARGEST = (1200, 1700)  # In a larger window, the table keeps this size and is centered.
_ROWS = ((3, 4, 5, 6), (7, 8, 9), (10, 11), (12, 13))
_TALL_ROWS = ((3, 4, 5), (6, 7), (8, 9), (10, 11), (12, 13))
_TITLE, _BAND, _PAD, _GAP = 22, 20, 5, 6
_HEADER, _PROMPT, _CLOSE_UP, _CAPTION = 32, 32, 150, 28  # These are heights.
_STACK = 78  # This is the width of a card beside the close-up.
_BUBBLE = (310, 58)


@dataclass(frozen=True)
class SolitaireLayout:
    rail: Rail
    header: FRect
    trays: Mapping[int, FRect]  # The key is the pile's size.
    prompt: FRect
    close_up: FRect  # This tray shows one pile enlarged.
    stock: FRect
    turned: FRect
    discard: FRect
    captions: tuple[FRect, ...]  # These lie under the stock, the turned card and the discard pile.
    growth: float  # This is the factor by which text is enlarged.

    @property
    def close_up_cards(self) -> FRect:
        cards = cards_area(self.close_up)
        return FRect(cards.x, cards.y, cards.w, cards.h - _BAND - 2)

    def bubble(self, about: FRect) -> FRect:
        """Returns the place for a remark, next to the rectangle that the remark is about."""
        if about is self.prompt:
            return about
        bubble = around(
            (about.centerx, min(about.centery, self.prompt.top)), *(side * self.growth for side in _BUBBLE)
        )
        return bubble.clamp(self.header.union(self.close_up))

    def band(self, cards: FRect) -> FRect:
        """Returns the place for the label under a group of cards in the close-up."""
        return FRect(cards.x, cards.bottom + 3, cards.w, _BAND - 1)


def _title_height(tray: FRect) -> float:
    """A tray that is higher than the close-up gives some of that room to its heading."""
    return clamp(_TITLE + (tray.h - _CLOSE_UP) / 3, _TITLE, 2 * _TITLE)


def title_area(tray: FRect) -> FRect:
    return FRect(tray.x + _PAD + 2, tray.y + 2, tray.w - 2 * _PAD - 4, _title_height(tray) - 3)


def cards_area(tray: FRect) -> FRect:
    title = _title_height(tray)
    return FRect(tray.x + _PAD, tray.y + title, tray.w - 2 * _PAD, tray.h - title - _PAD)


@lru_cache(maxsize=8)
def solitaire_layout(size: tuple[float, float], growth: float = 1, *, hint: bool = False) -> SolitaireLayout:
    """Computes the layout. With larger text, a `hint` takes a second line of space from the piles."""
    whole = middle_of(size, _LARGEST)
    taller, more = whole.h - theme.STAGE[1], growth - 1
    header, rail, piles, prompt, near = column(
        whole.inflate(-2 * theme.MARGIN, -16),
        [
            _HEADER + 12 * more,
            RAIL_WIDTH - _GAP,
            0,
            _PROMPT + 16 * more + 24 * growth * bool(hint and more),
            _CLOSE_UP,
        ],
        gap=_GAP + min(taller * 0.1, 8),
    )
    trays: dict[int, FRect] = {}
    rows = _TALL_ROWS if piles.h > piles.w else _ROWS
    for sizes, line in zip(rows, column(piles, [0] * len(rows), gap=_GAP / 2), strict=True):
        shares = [_share(size) for size in sizes]
        unit = (line.w - _GAP * (len(sizes) - 1)) / sum(shares)
        trays |= zip(sizes, row(line, [share * unit for share in shares], _GAP), strict=True)
    *left, close_up, right = row(
        near, [_STACK + 8 + 30 * more, _STACK + 12 + 52 * more, 0, _STACK + 18 + 90 * more], gap=8
    )
    cells = [column(cell, [0, _CAPTION + 12 * more], gap=4) for cell in (*left, right)]
    stock, turned, discard = (
        card_rect(card.center, min(_STACK, card.h / theme.CARD_ASPECT)) for card, _ in cells
    )
    return SolitaireLayout(
        Rail(rail.centerx, rail.centery, size[0] * 4, RAIL_WIDTH),
        header,
        trays,
        prompt,
        close_up,
        stock,
        turned,
        discard,
        tuple(caption for _, caption in cells),
        growth,
    )


def _share(size: int) -> float:
    """Returns a pile's share of a row's width, counting its cards, the gaps between melds and its title."""
    return size + math.ceil(size / SMALLEST_MELD) + 4
