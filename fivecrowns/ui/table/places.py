"""Seats people along the table's far rail. Every seat has the same parts, as large as there is room for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect
from pygame.math import clamp

from fivecrowns.ui import theme
from fivecrowns.ui.art.room import RAIL_WIDTH, Rail
from fivecrowns.ui.render.geometry import around, column, row

_ROOMY = 160  # A seat with this much width has its cards beside it, and its name and total on one line.
_ONE_LINE, _TWO_LINES, _NEWS = 30, 38, 20  # These are heights.
_TOTAL_LINE = 0.58  # In a plate of two lines, the total has this share of the height, and lies on the rail.
_FACE_BESIDE_PLATE, _FACE_BESIDE_TOTAL = 300, 140  # A low seat needs these widths for its face to be there.
_WIDEST_PLATE, _WIDEST_NEWS, _FAN_ASPECT = 184, 220, 1.5
_NARROWEST_MOVE = 90
_FACE_BEHIND_PLATE = 0.1
_REACH = 0.66  # This is half the table's width, as a share of the window's.
_SPREAD = {1: 0.0, 2: 0.29, 3: 0.345}  # The outermost of a few seats is this far from the middle.


class Place(NamedTuple):
    face: FRect
    plate: FRect  # This shows the name and the total.
    backs: FRect  # This shows the seat's cards face down, and those that it took face up.
    news: FRect  # This shows the seat's points once it has laid down, or that it is away.
    move: FRect = FRect()  # When people share the screen, this shows the seat's last move.
    name: FRect = FRect()  # In a plate of two lines, this is the lower one.

    @property
    def whole(self) -> FRect:
        return self.face.unionall([each for each in (self.plate, self.backs, self.move) if each])

    def moved(self, down: float) -> "Place":
        return Place(*(part.move(0, down) for part in self))


def along_the_rail(
    area: FRect,
    count: int,
    seat: Callable[[float, Rail, float], Place],
    keep_clear: Sequence[FRect],
    depth: float,
) -> tuple[Rail, list[Place]]:
    """Returns a rail as high in `area` as its seats allow, and the seats from left to right.

    `seat` returns the place at an x on the rail, within a width.
    """
    cell, rail = area.w / count, Rail(area.centerx, 0, area.w * _REACH, depth)
    spread = _SPREAD.get(count, (1 - 1 / count) / 2) * area.w
    xs = [area.centerx + spread * (2 * number / max(count - 1, 1) - 1) for number in range(count)]
    places = [seat(x, rail, cell) for x in xs]
    down = max(_floor_for(part, area, keep_clear) - part.y for place in places for part in place if part)
    return rail._replace(top=down), [place.moved(down) for place in places]


def with_room_for_a_move(place: Place, growth: float) -> Place:
    """A small seat has no room, and shows its last move when it is pointed at."""
    plate = place.plate
    return (
        place
        if place.news.y > plate.y or plate.w < _NARROWEST_MOVE * growth
        else place._replace(move=FRect(plate.bottomleft, (plate.w, plate.h * 0.7)))
    )


def own_place(area: FRect, news_width: float) -> Place:
    """The near seat lies along the bottom bar, so its face is beside its plate, which fits two lines."""
    face, plate = row(area, [area.h, 0], gap=0)
    news = around((area.right + theme.GAP + news_width / 2, area.centery), news_width, area.h * 0.6)
    return Place(face, around(plate.move(-5, 0).center, plate.w + 10, area.h * 0.9), FRect(), news)


def low_place(x: float, rail: Rail, cell: float, face: float, growth: float) -> Place:
    """Larger text needs the felt, so the face is level with the plate, and the cards are beside the face."""
    more = _enlarged(growth)
    if cell < _FACE_BESIDE_TOTAL:
        plate = _two_lines(x, rail, cell - 4, _TWO_LINES * more**0.5)
        size = min(face * 0.6, cell * 0.66)
        portrait = around((x, plate.y - size * (0.5 - _FACE_BEHIND_PLATE)), size, size)
        news = around((x, plate.bottom + _NEWS / 2), plate.w, _NEWS)
        return Place(portrait, plate, FRect(plate.midbottom, (0, 0)), news, name=_name(plate))
    if cell < _FACE_BESIDE_PLATE:
        plate = _two_lines(x, rail, min(cell - 14, _WIDEST_PLATE), _TWO_LINES * more)
        size = min(face * 0.82, plate.w * 0.48)
        portrait = FRect(plate.x, plate.y + plate.h * _TOTAL_LINE - size, size, size)
        name = _name(plate)
    else:
        width = min(cell - 20, face + _WIDEST_PLATE * growth**0.5)
        portrait = FRect(x - width / 2, 0, face, face)
        plate = around((x + face / 4, rail.y_at(x)), width - face / 2, _ONE_LINE * more)
        portrait.bottom = plate.bottom + 1
        name = FRect()
    above = FRect(portrait.right + 2, portrait.y, plate.right - portrait.right - 2, plate.y - portrait.y - 1)
    backs = around(above.center, min(above.w, above.h * 2), above.h)
    news = around(above.center, above.w, min(above.h - 4, _NEWS * more * 1.3))
    backs.x = news.x = above.x  # They keep to their own face, since the next one is near.
    return Place(portrait, plate, backs, news, name=name)


def upright_place(x: float, rail: Rail, cell: float, face: float, growth: float) -> Place:
    more, is_roomy = _enlarged(growth), cell >= _ROOMY * growth**0.6
    width = min(cell - (12 if is_roomy else 4), _WIDEST_PLATE * growth**0.7)
    plate = (
        around((x, rail.y_at(x)), width, _ONE_LINE * more)
        if is_roomy
        else _two_lines(x, rail, width, _TWO_LINES * more)
    )
    size = min(face, cell * 0.46) if is_roomy else min(face * 0.6 * more, cell * 0.74)
    portrait = around((x, plate.y - size * (0.5 - _FACE_BEHIND_PLATE)), size, size)
    news = around((x, plate.bottom + _NEWS * more / 2 + 1), min(plate.w, 110 * growth), _NEWS * more)
    if not is_roomy and growth > 1:
        return Place(portrait, plate, FRect(plate.midbottom, (0, 0)), news, name=_name(plate))
    if not is_roomy:
        fan = clamp(cell - 8, 0, 62)
        return Place(
            portrait, plate, FRect(x - fan / 2, plate.bottom, fan, fan / _FAN_ASPECT), news, name=_name(plate)
        )
    room = min(size * 1.35 * growth, cell - size - 6, _WIDEST_NEWS)
    inward = -1 if x > rail.middle + 1 and cell > 2 * _ROOMY else 1
    # Where the seats are close, the face moves aside to share the plate's width with the cards.
    portrait.x -= inward * max(0, size / 2 + room - cell / 2 + 4)
    fan = min(room, size * 1.35)
    backs = around((portrait.centerx + inward * (size + fan) / 2, 0), fan, fan / _FAN_ASPECT)
    backs.bottom = plate.y - 1
    news = around((portrait.centerx + inward * (size + room) / 2, 0), room - 4, news.h * 1.3)
    news.bottom = backs.bottom - 2
    return Place(portrait, plate, backs, news)


def _enlarged(growth: float) -> float:
    """Returns how much a seat's lines grow. They have room to spare, so they grow less than the text."""
    return 1 + (growth - 1) * 0.42


def _two_lines(x: float, rail: Rail, width: float, height: float) -> FRect:
    """Returns a plate whose upper line lies on the rail, and whose lower line is on the felt."""
    felt = max(rail.y_at(x - width / 3), rail.y_at(x + width / 3)) + RAIL_WIDTH / 2 + 3
    return FRect(x - width / 2, felt - height * _TOTAL_LINE, width, height)


def _name(plate: FRect) -> FRect:
    return column(plate, [plate.h * _TOTAL_LINE, 0], gap=0)[1]


def _floor_for(part: FRect, area: FRect, keep_clear: Sequence[FRect]) -> float:
    """Returns the least y that the top of this part of a seat may have."""
    return max(
        [area.y, *(each.bottom + 2 for each in keep_clear if each.x < part.right and part.x < each.right)]
    )
