"""Where the cards of a hand lie, in a shallow arc. Each group is held together at one angle."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from statistics import fmean
from typing import NamedTuple

from pygame import FRect, Vector2

from fivecrowns.play.match.row import Block, Held, Row
from fivecrowns.ui import theme
from fivecrowns.ui.cards.sprite import Pose
from fivecrowns.ui.render.geometry import Point, around, card_rect

Poses = Mapping[Held, Pose]

# These are shares of the area's height. The room above the cards is for a selected card and its button.
_CARD_HEIGHT, _ROOM_ABOVE, _DROOP, _LOOSE_DROP = 0.927, 0.075, 0.065, 0.055
_LIKE_A_GROUP = 3  # This many loose cards could be taken for a group, so they lie apart.
_MOST_ANGLE, _MISFIT_ANGLE = 4, 4
# These are in card widths.
_IN_A_GROUP, _BEFORE_A_MISFIT, _LOOSE, _APART, _BORDER = 0.34, 0.55, 0.62, 1.08, 1.12
_PARTING, _PARTING_REACH = 0.2, 3.5
_LABEL_INSET, _LABEL_OVERLAP = 9, 8


class Span(NamedTuple):
    left: float
    right: float

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def holds(self, x: float, margin: float = 0) -> bool:
        return self.left - margin <= x <= self.right + margin


class Tilted(NamedTuple):
    rect: FRect
    angle: float


@dataclass(frozen=True)
class Arc:
    area: FRect
    label_height: float
    hand_size: int
    strip: float  # At least this share of every card's width shows, so that its index is never covered.

    @property
    def card_width(self) -> float:
        """In a narrow window the largest hands have smaller cards, to leave gaps between their groups."""
        return min(
            self.area.h * _CARD_HEIGHT / theme.CARD_ASPECT, self.area.w / (2.75 + 0.55 * self.hand_size)
        )

    @property
    def _label_drop(self) -> float:
        """How far a label's middle is below that of its cards."""
        return (self.card_width * theme.CARD_ASPECT + self.label_height) / 2 - _LABEL_OVERLAP

    def poses(self, row: Row) -> Poses:
        offsets = [0, *accumulate(step * self.card_width for step in self._steps(row))]
        xs = {
            held: self.area.centerx - offsets[-1] / 2 + x for held, x in zip(row.order, offsets, strict=False)
        }
        return dict(each for block in row.blocks for each in self._placed(row, block, xs))

    def spans(self, poses: Poses) -> dict[Held, Span]:
        """Returns the part of each card's width that the next card does not cover."""
        lefts = [pose.x - pose.width / 2 for pose in poses.values()]
        edges = zip(poses, pairwise([*lefts, math.inf]), strict=False)
        return {held: Span(left, min(left + self.card_width, after)) for held, (left, after) in edges}

    def exposed(self, pose: Pose, span: Span) -> Tilted:
        whole = card_rect(pose[:2], pose.width)
        center = Vector2(span.middle - pose.x, 0).rotate(pose.angle) + pose[:2]
        return Tilted(around((center.x, center.y), span.right - span.left, whole.h), pose.angle)

    def label(self, group: Block, poses: Poses) -> Tilted:
        """Returns the place of a group's label, which lies across the bottom of its cards."""
        first, last = min(poses[held] for held in group), max(poses[held] for held in group)
        after = min((pose.x for pose in poses.values() if pose.x > last.x), default=math.inf)
        length = last.x - first.x + min(self.card_width, after - last.x)
        center = Vector2((length - self.card_width) / 2, self._label_drop).rotate(first.angle) + first[:2]
        return Tilted(
            around((center.x, center.y), round(length) - 2 * _LABEL_INSET, self.label_height), first.angle
        )

    def under(self, x: float) -> Point:
        """Returns the point at `x` on the line that the labels follow."""
        return x, self.on_the_arc(x).y + self._label_drop

    def parted(self, poses: Poses, result: Row, carried: Block) -> Poses:
        """Nudges the cards apart where the carried ones will land, and puts those in the opening."""
        width, target = self.card_width, result.block_of(carried[0])
        at = min(map(result.order.index, carried))
        before = [held for held in result.order[:at] if held not in carried]
        after = [held for held in result.order[at:] if held not in carried]
        if before and (before[-1] in target or not after):
            x = poses[before[-1]].x + width * ((_IN_A_GROUP if before[-1] in target else _LOOSE) - _PARTING)
        else:
            x = poses[after[0]].x - width * _PARTING if after else self.area.centerx
        moved: dict[Held, Pose] = {}
        for held in *before, *after:
            block = (held,) if held in target else result.block_of(held)
            moved[held] = self._nudged(poses[held], [poses[each].x for each in block], x, held in after)
        mates = [moved[held] for held in target if held not in carried]
        opening = self.on_the_arc(max(x, self.area.x + width / 2))
        opening = opening._replace(y=mates[0].y, angle=mates[0].angle) if mates else opening
        return {held: moved.get(held, opening) for held in result.order}

    def _nudged(self, pose: Pose, block: list[float], opening: float, to_the_right: bool) -> Pose:
        """Far cards move less, and none leaves the table."""
        width = self.card_width
        distance = min(abs(x - opening) for x in block)
        room = self.area.right - max(block) if to_the_right else min(block) - self.area.x
        by = min(
            _PARTING * width * max(0, 1 - distance / width / _PARTING_REACH), room - width / 2 + theme.GAP
        )
        return pose._replace(x=pose.x + (by if to_the_right else -by))

    def _steps(self, row: Row) -> list[float]:
        """Returns the distance from each card to the next, in card widths."""
        inside, misfits, borders, few, many = (list[int]() for _ in range(5))
        stretches = [list(blocks) for size, blocks in groupby(row.blocks, len) if size == 1]
        crowded = {block for blocks in stretches if len(blocks) > _LIKE_A_GROUP for block in blocks}
        for place, (here, there) in enumerate(pairwise(row.order)):
            block, next_block = row.block_of(here), row.block_of(there)
            if block is next_block:
                (misfits if row.read(block).misfit == block.index(there) else inside).append(place)
            elif len(block) == len(next_block) == 1:
                (many if block in crowded else few).append(place)
            else:
                borders.append(place)
        steps = [self.strip] * (len(row.order) - 1)
        # The spare room goes to these wishes in turn.
        for places, wanted in (
            (borders + few + many, _LOOSE),
            (inside + misfits, _IN_A_GROUP - 0.03),
            (borders, _BORDER),
            (few, _APART),
            (inside, _IN_A_GROUP),
            (misfits, _BEFORE_A_MISFIT),
            (many, 0.8),
            (borders, 1.25),
            (inside, 0.4),
            (many, _APART),
        ):
            spare = (self.area.w - theme.GAP) / self.card_width - 1 - sum(steps)
            for place in places:
                steps[place] = min(max(wanted, steps[place]), steps[place] + max(spare, 0) / len(places))
        return steps

    def _placed(self, row: Row, block: Block, xs: Mapping[Held, float]) -> Iterator[tuple[Held, Pose]]:
        middle = self.on_the_arc(fmean(xs[held] for held in block))
        misfit = row.read(block).misfit if len(block) > 1 else None
        for place, held in enumerate(block):
            y = middle.y + (xs[held] - middle.x) * math.tan(math.radians(middle.angle))
            pose = middle._replace(x=xs[held], y=y + self.area.h * _LOOSE_DROP * (len(block) == 1))
            yield held, pose._replace(angle=pose.angle + _MISFIT_ANGLE * (place == misfit))

    def on_the_arc(self, x: float) -> Pose:
        share = (x - self.area.centerx) / (self.area.w - self.card_width) * 2
        y = self.area.y + self.area.h * (_ROOM_ABOVE + _CARD_HEIGHT / 2 + _DROOP * share**2)
        return Pose(x, y, self.card_width, angle=round(_MOST_ANGLE * share))
