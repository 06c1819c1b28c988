"""Where everything on the table goes, from the window's size and the number of seats alone."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.render.geometry import around, card_rect, column, row

_LARGEST = (1440, 1240)  # beyond this the table stays together in the middle of the felt
_PLATE = (200, 56)
_NARROW_PLATE = 136
_CAPTION = 30
_PROMPT = 660  # any wider, and Go out strays from the words that it answers
_SEATS_WITH_FANS = 5
_SEATS_WITH_LARGE_PLATES = 3
_SEATS_WITH_TWO_SHOWCASES = 3
_SEATS_FOR_EACH_SIDE = (7, 10)  # from these many opponents, two and then three sit along each side
# Heights, in the smallest layout.
_HEADER, _PROMPT_LINE, _CARD, _BANDS, _TOOLBAR = 36, 38, 172, 22, 46
_GO_OUT = 130  # its width, which is kept clear on both sides of the prompt
_SHOWCASE = 200  # the most height that one takes
_ROOM_FOR_TWO_TIERS = (330, 300)  # of showcases: this wide, or this high


@dataclass(frozen=True)
class TableLayout:
    header: FRect
    plates: tuple[FRect, ...]  # clockwise from the near seat
    fans: tuple[FRect | None, ...]  # the backs of each seat's cards, where there is room
    stock: FRect
    discard: FRect
    captions: tuple[FRect, FRect]
    showcases: tuple[FRect, ...]  # for laid-down hands, clockwise from the top left
    prompt: FRect
    hand: FRect  # as high as a card
    bands: FRect
    toolbar: FRect
    rail: FRect  # the inlay in the felt, on which the seats sit

    @property
    def discard_zone(self) -> FRect:
        """Where a dropped card counts as discarded: anywhere about the piles."""
        return self.discard.union(self.stock).inflate(40, 50).union(self.discard.inflate(240, 50))

    @property
    def prompt_cells(self) -> list[FRect]:
        """The line of text, between places for two buttons."""
        return row(self.prompt, [_GO_OUT, min(self.prompt.w - 2 * (_GO_OUT + theme.GAP), _PROMPT), _GO_OUT])

    def showcases_for(self, hands: int) -> list[FRect]:
        """Each has a whole side of the table until it must share it."""
        cases = self.showcases
        if hands >= len(cases) or len(cases) == 2:
            return list(cases)
        right = cases[1:3] if hands == 3 else [cases[1].union(cases[2])]
        return [cases[0].union(cases[3]), *right]

    def over_hand(self, y: float) -> bool:
        return y > self.prompt.centery


@lru_cache(maxsize=8)
def table_layout(size: tuple[float, float], seats: int) -> TableLayout:
    whole = around((size[0] / 2, size[1] / 2), min(size[0], _LARGEST[0]), min(size[1], _LARGEST[1]))
    taller = whole.h - theme.STAGE[1]  # each row takes a share of this, and the middle the rest
    card_height = _CARD + min(taller * 0.2, 8 + (whole.w - theme.STAGE[0]) * 0.1)
    seat_height = _PLATE[1] + taller * 0.04 + (16 + taller * 0.06) * (seats <= _SEATS_WITH_LARGE_PLATES)
    header, far, middle, prompt, _, hand, bands, toolbar = column(
        whole.inflate(-2 * theme.MARGIN, -16),
        [_HEADER, seat_height, 0, _PROMPT_LINE, 10 + taller * 0.05, card_height, _BANDS, _TOOLBAR],
        gap=6 + taller * 0.02,
    )
    bands.top = hand.bottom + 2
    own, toolbar = row(toolbar, [_PLATE[0], 0])
    others, fans, centre = _opponents(far, middle, seats - 1)
    pile_width = min((centre.h - _CAPTION - 22) / theme.CARD_ASPECT, card_height / theme.CARD_ASPECT)
    left, *piles, right = row(centre, [0, pile_width + 24, pile_width + 24, 0], gap=6)
    stock, discard = (
        card_rect((pile.centerx, pile.centery - _CAPTION / 2 - 1), pile_width) for pile in piles
    )
    captions = [FRect(pile.x, stock.bottom + 12, pile.w, _CAPTION - 2) for pile in piles]
    roomy = left.w > _ROOM_FOR_TWO_TIERS[0] or left.h > _ROOM_FOR_TWO_TIERS[1]
    tiers = 2 if seats > _SEATS_WITH_TWO_SHOWCASES and roomy else 1
    (first, *fourth), (second, *third) = (
        column(around(side.center, side.w, min(side.h, _SHOWCASE * tiers)), [0] * tiers, 4)
        for side in (left, right)
    )
    inset = 22 if seats <= _SEATS_WITH_FANS else others[0].w / 2
    return TableLayout(
        header=header,
        plates=(own, *others),
        fans=(None, *fans),
        stock=stock,
        discard=discard,
        captions=(captions[0], captions[1]),
        showcases=(first, second, *third, *fourth),
        prompt=prompt,
        hand=hand,
        bands=bands,
        toolbar=around(toolbar.center, toolbar.w, theme.BUTTON_HEIGHT),
        rail=FRect(far.x + inset, far.centery, far.w - 2 * inset, hand.centery - far.centery),
    )


def within_showcase(case: FRect) -> FRect:
    """The room for cards, under the title."""
    return FRect(case.x + 6, case.y + 24, case.w - 12, case.h - 32)


def _opponents(far: FRect, middle: FRect, count: int) -> tuple[list[FRect], list[FRect | None], FRect]:
    """Their plates and fans, up the left side, along the far edge and down the right; and the room left."""
    if count < _SEATS_WITH_FANS:
        width = min(far.h * 2.2 + 200, far.w / count - 12)
        cells = row(far, [width] * count, gap=min(110, max(12, far.w / count - width)))
        pairs = [row(cell, [0, min(far.h * 1.9, cell.w * 0.33)], gap=4) for cell in cells]
        return [plate for plate, _ in pairs], [fan for _, fan in pairs], middle
    each_side = 1 + sum(count >= many for many in _SEATS_FOR_EACH_SIDE)
    along = count - 2 * each_side
    width = min(_PLATE[0], (far.w + 6) / along - 6)
    side_width = min(width, _NARROW_PLATE + (far.w - theme.STAGE[0] + 2 * theme.MARGIN) / 4 + 16)
    left, centre, right = row(middle, [side_width, 0, side_width], gap=6)
    heights, gap = [far.h] * each_side, min(middle.h / each_side - far.h, 60)
    top = row(far, [width] * along, gap=min(40, (far.w - width * along) / (along - 1)))
    return [*column(left, heights, gap)[::-1], *top, *column(right, heights, gap)], [None] * count, centre
