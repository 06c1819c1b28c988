"""Lays out the table for the window's size, the text size and the number of seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.art.room import RAIL_WIDTH, Rail
from fivecrowns.ui.render.geometry import around, card_rect, column, middle_of, row
from fivecrowns.ui.table.places import (
    Place,
    along_the_rail,
    low_place,
    own_place,
    upright_place,
    with_room_for_a_move,
)

_LARGEST = (1440, 1240)  # In a larger window, the table keeps this size and is centered.
# These are heights in the smallest layout.
_SIGN, _MENUS, _FACE, _PROMPT_LINE, _OVER_HAND, _CARD, _BANDS, _TOOLBAR, _CAPTION = (
    48, 36, 96, 38, 12, 164, 22, 46, 24
)  # fmt: skip
_LOW_FACE = 84  # With larger text, a face is beside its plate and has this height.
_VERDICT, _REASONS = 46, 180
_TWO_LINES = 47  # Larger text needs a prompt this many times its growth in height.
# These are widths.
_SIGN_WIDTH, _MENUS_WIDTH, _OWN_PLATE, _SCORE, _TOOLS = 236, 230, 220, 130, 430
_PROMPT = 700  # A wider prompt would put Go out too far from the words that it answers.
_GO_OUT = 130  # This much is kept clear on both sides of the prompt.
_PILE, _ROUND_A_PILE, _SIDE = 112, 22, 440
_CURVED_UP_TO = 6  # With more seats at the rail, it is flatter so that they stay clear of the felt.


@dataclass(frozen=True)
class TableLayout:
    rail: Rail
    sign: FRect  # This shows the wild and the round.
    menus: FRect
    notes: FRect  # This names the house rules.
    places: tuple[Place, ...]  # These run clockwise from the near seat.
    field: FRect  # This is all that lies above the prompt.
    sides: tuple[FRect, FRect]  # This is the free room beside the piles, for hints and hands laid down.
    stock: FRect
    discard: FRect
    captions: tuple[FRect, FRect]
    prompt: FRect
    line: FRect  # This holds the prompt's text, clear of Go out.
    go_out: FRect
    hand: FRect
    bands: FRect  # This is the room for the labels of groups.
    score: FRect
    toolbar: FRect
    growth: float  # This is the text's enlargement factor.
    # Larger text puts the prompt beside the piles, and both sides in this strip above it.
    strip: FRect | None
    is_big_screen: bool  # If true, the hands are on phones, and the piles have their room.
    is_shared: bool  # If true, everyone sits at the rail, and `places` start from the first seat.
    own: Place  # This shows whose cards are at the near edge.

    @property
    def far_places(self) -> tuple[Place, ...]:
        return self.places if self.is_shared else self.places[1:]

    @property
    def is_crowded(self) -> bool:
        """Whether the seats are too small to show all their cards, so that pointing at one shows them."""
        return bool(self.strip) or self.places[-1].backs.y > self.places[-1].plate.y

    @property
    def beside_the_piles(self) -> FRect:
        """With larger text, this is all the room for a verdict or a note."""
        return self.prompt.unionall(self.sides)

    @property
    def verdict(self) -> list[FRect]:
        """With larger text, a verdict has the first of these, and its reasons have the second."""
        room = self.beside_the_piles
        return column(around(room.center, room.w, min(room.h, _VERDICT + _REASONS)), [_VERDICT, 0], gap=5)

    @property
    def banner(self) -> FRect:
        return around(self.line.center, self.line.w, min(self.line.h, _PROMPT_LINE * self.growth))

    @property
    def discard_zone(self) -> FRect:
        """The area around the piles in which a dropped card counts as discarded."""
        return self.discard.union(self.stock).inflate(40, 50).union(self.discard.inflate(240, 50))

    def over_hand(self, y: float) -> bool:
        return y > self.prompt.bottom - _PROMPT_LINE / 2

    def on_the_felt(self, area: FRect) -> FRect:
        """Returns the part of `area` that is inside the rail, and clear of the seats and their news."""
        inside = max(map(self.rail.y_at, (area.left + 20, area.right - 20))) + RAIL_WIDTH / 2 + 2
        return _below(
            _starting_at(area, inside),
            [part for place in self.far_places for part in (place.plate, place.news, place.move)],
        )


@lru_cache(maxsize=8)
def table_layout(
    size: tuple[float, float],
    seats: int,
    growth: float = 1,
    *,
    is_shared: bool = False,
    is_big_screen: bool = False,
) -> TableLayout:
    whole = middle_of(size, _LARGEST)
    wider, taller, more = whole.w - theme.STAGE[0], whole.h - theme.STAGE[1], growth - 1
    inner, is_large = whole.inflate(-2 * theme.MARGIN, -16), growth > 1 and not is_big_screen
    card = _CARD + 10 * more + min(taller * 0.2, 16 + wider * 0.1)
    upper, _, hand, bands, bar = column(
        inner,
        [0, _OVER_HAND - 10 * more + taller * 0.05, card, _BANDS + 14 * more, _TOOLBAR + 4 * more],
        5 + taller * 0.02,
    )
    sign = FRect(inner.topleft, (_SIGN_WIDTH + 130 * more, _SIGN + 4 * more))
    menus = FRect(0, inner.y, _MENUS_WIDTH + 130 * more, _MENUS + 14 * more)
    menus.right = inner.right
    own, score, notes, toolbar = row(bar, [_OWN_PLATE + 25 * more, _SCORE + 90 * more, 0, _TOOLS + 70 * more])
    if growth > 1:
        notes = FRect(sign.right + 6, sign.y, menus.x - sign.right - 12, sign.h)
    is_shared |= is_big_screen
    count, own_seat = seats - (not is_shared), own_place(own, _SCORE + 20 * more)
    face = (_LOW_FACE if is_large else _FACE + 20 * is_big_screen) + min(taller * 0.15, 40)
    seat = partial(low_place if is_large else upright_place, face=face, growth=growth)
    cell = _PILE + _ROUND_A_PILE + taller * 0.05 + 40 * is_big_screen
    depth = 20 + taller * 0.1 if is_large else 270 + taller * 0.2 if count < _CURVED_UP_TO else 150
    rail, far = along_the_rail(inner, count, seat, [sign, menus, *[notes] * (growth > 1)], depth)
    if is_shared and not is_large:
        far = [with_room_for_a_move(place, growth) for place in far]
    seated = [place.whole for place in far]
    if is_large:
        piles, beside = row(
            _starting_at(
                _below(upper, [*seated, *(place.news for place in far)]), rail.y_at(inner.x) + RAIL_WIDTH / 2
            ),
            [2 * cell, 0],
        )
        # Without their margin, the piles are no smaller than at normal text.
        piles = piles.inflate(0, 6).move(0, -2)
        strip, prompt = column(beside, [0, _TWO_LINES * growth + min(taller * 0.15, 44)], gap=4)
        line, go_out = row(prompt, [0, 100 * growth], gap=20)
        field, sides = upper, row(strip, [0, 0], gap=6)
        go_out = around(go_out.center, go_out.w, 34 * growth)
    else:
        field, prompt = column(inner if is_big_screen else upper, [0, _PROMPT_LINE * growth], gap=5)
        left, piles, right = row(field, [0, 2 * cell, 0], gap=6)
        left, right = (side.clip(piles.inflate(2 * _SIDE, 0)) for side in (left, right))
        sides = [_below(side, [*seated, sign, menus]) for side in (left, right)]
        piles, strip = _starting_at(_below(piles, seated), rail.top + RAIL_WIDTH + 6), None
        _, line, go_out = row(prompt, [_GO_OUT, min(prompt.w - 2 * (_GO_OUT + theme.GAP), _PROMPT), _GO_OUT])
    stock, discard, *captions = _piles(piles, _CAPTION + 6 * more)
    return TableLayout(
        rail=rail,
        sign=sign,
        menus=menus,
        notes=notes if growth > 1 or not is_big_screen else FRect(),
        places=tuple(far) if is_shared else (own_seat, *far),
        field=field,
        sides=(sides[0], sides[1]),
        stock=stock,
        discard=discard,
        captions=(captions[0], captions[1]),
        prompt=prompt,
        line=prompt if is_big_screen else line,
        go_out=go_out,
        hand=hand,
        bands=bands,
        score=score,
        toolbar=around(toolbar.center, toolbar.w, min(toolbar.h, theme.BUTTON_HEIGHT * growth)),
        growth=growth,
        strip=strip,
        is_big_screen=is_big_screen,
        is_shared=is_shared,
        own=own_seat,
    )


def _piles(area: FRect, caption: float) -> list[FRect]:
    """Returns the draw pile and the discard pile, and then the room under each."""
    cells = row(area, [0, 0], gap=0)
    width = min(cells[0].w - _ROUND_A_PILE, (area.h - caption - 12) / theme.CARD_ASPECT)
    piles = [card_rect((cell.centerx, cell.centery - caption / 2 - 3), width) for cell in cells]
    return [*piles, *(FRect(cell.x + 2, piles[0].bottom + 8, cell.w - 4, caption) for cell in cells)]


def _below(area: FRect, things: Sequence[FRect]) -> FRect:
    """Returns what is left of `area` under those of `things` that reach into it."""
    return _starting_at(
        area, max((thing.bottom + 4 for thing in things if thing.colliderect(area)), default=0)
    )


def _starting_at(area: FRect, y: float) -> FRect:
    top = max(area.y, y)
    return FRect(area.x, top, area.w, area.bottom - top)
