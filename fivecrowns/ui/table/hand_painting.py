"""Draws the near hand: its cards, their tags, the groups' labels, and where a drop would land."""

from functools import partial

from pygame import FRect

from fivecrowns.play.match.row import Block, Held, cards_of
from fivecrowns.play.match.seat import Seat
from fivecrowns.ui import theme
from fivecrowns.ui.cards.group_label import GroupLabel, label_of
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.sprite import UP, Pose
from fivecrowns.ui.cards.tags import CardTag, tag_in_group
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, card_rect
from fivecrowns.ui.table.arc import Tilted
from fivecrowns.ui.table.fan import Fan
from fivecrowns.ui.table.marks import draw_gap_mark
from fivecrowns.words.match import hand as words
from fivecrowns.words.match.table import NEW

_TAG_HEIGHT, _TAG_LIFT, _NEW_WIDTH = 21, 12, 0.42
_NEARLY_THERE = 0.6  # A label shows once its cards are within this many card widths of their slots.


def draw_hand(canvas: Canvas, fan: Fan) -> None:
    if not (seat := fan.seat):
        return
    carried = fan.drag.carried if fan.drag else ()
    lying = [held for held, sprite in fan.sprites.items() if not sprite.waiting and held not in carried]
    fan.new_melds.draw_light(canvas, (fan.sprites[held] for held in lying), fan.arc.card_width)
    opening = fan.preview_slots.get(carried[0]) if fan.drag and fan.drag.is_over_hand else None
    # A card or a label is drawn afresh only if it has moved, or if any of this has changed.
    state = fan.arc, fan.row, fan.selection, bool(fan.drag), seat.match.table.phase, seat.hand.drawn
    for held in lying:
        if opening and opening.x < fan.preview_slots[held].x:
            _draw_opening(canvas, opening)
            opening = None
        sprite = fan.sprites[held]
        looks = fan.new_melds.pose(sprite), sprite.goal, sprite.rest_width, fan.preview.block_of(held), state
        canvas.part(sprite, looks, partial(_draw_card, canvas, fan, seat, held))
    if opening:
        _draw_opening(canvas, opening)
    for group in fan.preview.groups:
        if not set(group) & set(carried):
            poses = [fan.new_melds.pose(fan.sprites[held]) for held in group]
            label = partial(draw_label, canvas, fan, seat, group)
            canvas.part(group, (poses, state, group in fan.row.blocks or fan.preview), label, bool(fan.drag))


def draw_dragged(canvas: Canvas, fan: Fan) -> None:
    """Draws the dragged cards, and over them the label of the group that they would be in."""
    if not (fan.seat and (drag := fan.drag)):
        return
    row = fan.preview
    target = row.block_of(drag.carried[0]) if drag.carried[0] in row.order else ()
    for sprite in drag.sprites:
        draw_card(canvas, sprite.card, sprite.pose, row.wild)
    if set(target) > set(drag.carried):
        label = label_of(cards_of(target), row.read(target), row.wild)
        _draw_tilted(canvas, label, fan.arc.label(target, fan.preview_slots), is_target=True)
    elif len(drag.carried) > 1:
        rect, angle = fan.arc.label(drag.carried, fan.slots)
        was, now = fan.slots[drag.carried[0]], drag.sprites[0].pose
        label = label_of(cards_of(drag.carried), row.read(drag.carried), row.wild)
        _draw_tilted(canvas, label, Tilted(rect.move(now.x - was.x, now.y - was.y), angle))
    if target == drag.carried and drag.landing:  # The carried cards hide most of the opening.
        opening = fan.preview_slots[target[0]]
        draw_gap_mark(canvas, around(fan.arc.under(opening.x - opening.width * 0.3), 34, 34), is_hovered=True)


def _draw_opening(canvas: Canvas, pose: Pose) -> None:
    with canvas.tilted(pose[:2], pose.angle):
        canvas.box(card_rect(pose[:2], pose.width), theme.OPENING, theme.FOCUS, line=3)


def _draw_card(canvas: Canvas, fan: Fan, seat: Seat, held: Held) -> None:
    sprite = fan.sprites[held]
    pose = fan.new_melds.pose(sprite)
    draw_card(canvas, sprite.card, pose, fan.row.wild, sprite.rest_width)
    if pose.face != UP or pose.width != fan.arc.card_width:
        return
    card, (tag, share) = card_rect(pose[:2], pose.width), _tag(fan, seat, held)
    if not (tag or held in fan.selection):
        return
    with canvas.tilted(pose[:2], sprite.goal.angle):
        if tag:
            height = _TAG_HEIGHT * canvas.growth**0.4
            rect = FRect(card.x + 2, card.bottom - _TAG_LIFT - height, card.w * share - 3, height)
            tag.draw(canvas, rect)
        if held in fan.selection:
            canvas.ring(card.inflate(-3, -3), theme.GOLD_BRIGHT)


def _tag(fan: Fan, seat: Seat, held: Held) -> tuple[CardTag | None, float]:
    """Returns a card's tag, and the tag's width as a share of the card's."""
    row = fan.preview
    block = row.block_of(held)
    if tag := tag_in_group(cards_of(block), block.index(held), row.read(block), row.wild):
        return tag, fan.arc.strip + 0.03
    is_new = held is seat.hand.drawn and seat.view.must_discard and held is block[-1]
    return CardTag(NEW()) if is_new else None, _NEW_WIDTH


def draw_label(canvas: Canvas, fan: Fan, seat: Seat, group: Block) -> None:
    row, poses = fan.preview, [fan.new_melds.pose(fan.sprites[held]) for held in group]
    # An untouched group is measured where it lay, so that its label keeps its size through a drag.
    slots = fan.slots if group in fan.row.blocks else fan.preview_slots
    shifts = [
        (pose.x - slots[held].x, pose.y - slots[held].y) for held, pose in zip(group, poses, strict=True)
    ]
    spread = max(abs(shift[axis] - shifts[0][axis]) for shift in shifts for axis in (0, 1))
    if spread > _NEARLY_THERE * fan.arc.card_width or any(pose.face != UP for pose in poses):
        return
    offered = None if fan.drag else seat.hand.offered_to(group)
    label = (
        GroupLabel(words.add(offered.card), theme.FOCUS)
        if offered
        else label_of(cards_of(group), row.read(group), row.wild)
    )
    rect, angle = fan.arc.label(group, slots)
    _draw_tilted(canvas, label, Tilted(rect.move(min(shifts, key=lambda shift: abs(shift[1]))), angle))


def _draw_tilted(canvas: Canvas, label: GroupLabel, place: Tilted, *, is_target: bool = False) -> None:
    with canvas.tilted(place.rect.center, place.angle):
        label.draw(canvas, place.rect)
        # Where there is room, ridges show that it can be dragged.
        if label.width * canvas.growth + 2 * place.rect.h < place.rect.w:
            for x in place.rect.x + 12, place.rect.x + 16, place.rect.right - 16, place.rect.right - 12:
                canvas.box(
                    around((x, place.rect.centery), 1.5, place.rect.h * 0.4), label.ink + "66", radius=1
                )
        if is_target:
            canvas.ring(place.rect.inflate(-3, -3), theme.FOCUS, radius=place.rect.h / 2)
