"""The layout of the solitaire table, computed from the window size and the text size."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from pygame import FRect
from pygame.math import clamp

from fivecrowns.core.melds import SMALLEST_MELD
from fivecrowns.solitaire.state import PILES
from fivecrowns.ui import theme
from fivecrowns.ui.art.room import RAIL_WIDTH, Rail
from fivecrowns.ui.render.geometry import card_rect, column, middle_of, row, span
from fivecrowns.ui.render.typeset import line_height

_LARGEST = (1200, 1700)  # In a larger window, the table keeps this size and is centered.
_PILES_PER_ROW, _PILES_PER_TALL_ROW = (4, 3, 2, 2), (3, 2, 2, 2, 2)
_HEADING_SHARE = 0.2  # With larger text, a heading grows to this share of its tray's height.
_HEADING_IN_CARDS = 4  # A tray is wider than its cards by this many, so that its heading fits.
_GAP = theme.LIST_GAP
LABEL_HEIGHT = theme.TEXT_COMPACT + _GAP


@dataclass(frozen=True)
class SolitaireLayout:
    rail: Rail
    header: FRect
    trays: Mapping[int, FRect]  # The key is the pile's size.
    prompt: FRect
    close_up: FRect  # This tray shows one pile enlarged.
    labels: FRect  # This is the strip under the close-up.
    stock: FRect
    turned: FRect
    discard: FRect
    captions: tuple[FRect, ...]  # These lie under the stock, the turned card and the discard pile.
    growth: float  # This is the factor by which text is enlarged.

    def heading_in(self, tray: FRect) -> FRect:
        height = clamp(tray.h * _HEADING_SHARE, LABEL_HEIGHT, LABEL_HEIGHT * self.growth)
        return FRect(tray.topleft, (tray.w, height))

    def cards_in(self, tray: FRect) -> FRect:
        """Returns the room under the heading. The margin below it is for the tags that hang from cards."""
        top = self.heading_in(tray).bottom
        return FRect(tray.x + _GAP, top, tray.w - 2 * _GAP, tray.bottom - _GAP - top)


@lru_cache(maxsize=2)
def solitaire_layout(size: tuple[float, float], growth: float = 1, *, hint: bool = False) -> SolitaireLayout:
    """Computes the layout. With larger text, a `hint` takes a second line of space from the piles."""

    def bar_for(text_size: int) -> float:
        return text_size * growth + theme.MARGIN

    # The bottom row has less room to spare than the bars, so it follows larger text only in part.
    some_growth = math.sqrt(growth)
    second_line = line_height(round(theme.TEXT_PROMPT * growth)) if hint and growth > 1 else 0
    label_height = LABEL_HEIGHT * some_growth
    header, rail, piles, prompt, near = column(
        middle_of(size, _LARGEST).inflate(-2 * theme.MARGIN, -2 * _GAP),
        [
            bar_for(theme.TEXT),
            RAIL_WIDTH - _GAP,
            0,
            bar_for(theme.TEXT_PROMPT) + second_line,
            LABEL_HEIGHT + theme.SMALL_CARD * theme.CARD_ASPECT + _GAP + label_height,
        ],
        _GAP,
    )
    side = theme.SMALL_CARD + 2 * theme.GAP
    *left, middle, right = row(near, [side * some_growth, side * some_growth, 0, side * growth], _GAP)
    close_up, labels = column(middle, [0, label_height], gap=0)
    cells = [column(cell, [0, bar_for(theme.TEXT_SMALL)], _GAP) for cell in (*left, right)]
    stock, turned, discard = (card_rect(card.center, card.h / theme.CARD_ASPECT) for card, _ in cells)
    return SolitaireLayout(
        rail=Rail(rail.centerx, rail.centery, size[0] * 4, RAIL_WIDTH),
        header=header,
        trays=dict(_trays(piles)),
        prompt=prompt,
        close_up=close_up,
        labels=labels,
        stock=stock,
        turned=turned,
        discard=discard,
        captions=tuple(caption for _, caption in cells),
        growth=growth,
    )


def _trays(area: FRect) -> Iterator[tuple[int, FRect]]:
    """Yields each pile's size and tray. A tray's share of its row counts the gaps between melds too."""
    counts, piles = _PILES_PER_TALL_ROW if area.h > area.w else _PILES_PER_ROW, iter(PILES)
    for count, line in zip(counts, column(area, [0] * len(counts), gap=0), strict=True):
        sizes = list(islice(piles, count))
        shares = [size + math.ceil(size / SMALLEST_MELD) + _HEADING_IN_CARDS for size in sizes]
        unit = (line.w - span([0] * count, _GAP)) / sum(shares)
        yield from zip(sizes, row(line, [share * unit for share in shares], _GAP), strict=True)
