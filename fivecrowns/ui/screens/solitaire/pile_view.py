"""The view of one pile, whose cards glide to their new places when the pile changes."""

from collections.abc import Iterator
from functools import cache, partial

from pygame import FRect

from fivecrowns.core.cards import Card, Cards
from fivecrowns.solitaire.groups import Group, groups_of
from fivecrowns.ui import theme
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.slots import Laid, in_lines
from fivecrowns.ui.cards.sprite import Pose, Sprite, lying_on, update_all
from fivecrowns.ui.cards.tags import CardTag, Tag, cost_tag, tag_in_group, tags_on
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.typeset import line_height
from fivecrowns.ui.toolkit.styles import SMALL_BUTTON
from fivecrowns.words.language import translations

_WIDEST = theme.SMALL_CARD - 1  # This keeps the large-print faces on every pile.
_ROOM_FOR_LABELS = 50  # The close-up adds up to this much to each gap between groups.


class PileView:
    def __init__(self, size: int, *, is_close_up: bool = False) -> None:
        self.size, self._is_close_up = size, is_close_up
        self.groups: tuple[Group, ...] = ()
        self.places: list[Laid] = []
        self._sprites: list[Sprite] = []
        self._shown: object = None
        self._area = FRect()
        self._moving = False
        # Tags are cached per language, because some show a face card's letter.
        self._tags = cache(lambda language: list(self._tagged()))

    def show(
        self, cards: Cards, area: FRect, hinted: Card | None, source: Pose | None = None, *, helped: bool
    ) -> None:
        """Lays out the cards. New cards fly in from `source`, or appear in place if it is None."""
        if (cards, area, hinted, helped) == self._shown:
            return
        before = self.places if area == self._area else []
        self._shown, self._area = (cards, area, hinted, helped), area
        self.groups = groups_of(cards, self.size, hinted, helped=helped)
        self.places = list(self._laid_out())
        starts: dict[Card, list[Pose]] = {}
        for laid in before:
            starts.setdefault(laid.card, []).append(lying_on(laid.rect))
        for laid in self.places:
            start = source._replace(width=laid.rect.w) if source else lying_on(laid.rect)
            starts.setdefault(laid.card, []).append(start)
        self._sprites = [Sprite(laid.card, starts[laid.card].pop(0)) for laid in self.places]
        for number, (sprite, laid) in enumerate(zip(self._sprites, self.places, strict=True)):
            sprite.send(lying_on(laid.rect), theme.TRAVEL, number * theme.FAN_STEP)
        self._moving = True
        self._tags.cache_clear()

    def place_of(self, card: Card) -> int:
        """Returns the card's index. Of two equal cards it picks the later, as leftovers come last."""
        return max(place for place, laid in enumerate(self.places) if laid.card is card)

    def pose_of(self, card: Card) -> Pose:
        return lying_on(self.places[self.place_of(card)].rect)

    def rect_of(self, group: int) -> FRect:
        first, *rest = (laid.rect for laid in self.places if laid.group == group)
        return first.unionall(rest)

    def update(self, seconds: float) -> bool:
        self._moving = self._moving and update_all(self._sprites, seconds)
        return self._moving

    def draw(self, canvas: Canvas) -> None:
        for sprite in self._sprites:
            draw = partial(draw_card, canvas, sprite.card, sprite.pose, self.size, sprite.rest_width)
            canvas.part(sprite, (sprite.pose, sprite.moving), draw)
        for where, tag in self._tags(translations()):
            if not any(self._sprites[place].moving for place in where.cards):
                canvas.part((self, where.cards), (where, tag), partial(tag.draw, canvas, where.rect))

    def dim(self, canvas: Canvas) -> None:
        """Darkens a closed pile's cards once they lie still, so that the open piles stand out."""
        shade = canvas.colors.panel + theme.CLOSED_PILE_OPACITY
        radius = self.places[0].rect.w * theme.CARD_CORNER
        for group in () if any(sprite.moving for sprite in self._sprites) else range(len(self.groups)):
            canvas.box(self.rect_of(group).inflate(1, 1), shade, radius=radius)

    def _laid_out(self) -> Iterator[Laid]:
        rects = iter(self._close_up_rects() if self._is_close_up else self._small_rects())
        for number, group in enumerate(self.groups):
            for place, card in enumerate(group.cards):
                stands_for = group.read.stands_for[place] if group.read.meld else None
                yield Laid(card, next(rects), stands_for, not group.is_meld, number)

    def _small_rects(self) -> list[FRect]:
        """Leaves gaps around the pairs only if that does not make the cards smaller."""
        melds = [len(group.cards) for group in self.groups if group.is_meld]
        rest = [len(group.cards) for group in self.groups if not group.is_meld]
        apart, together = (in_lines(melds + each, self._area, _WIDEST) for each in (rest, [sum(rest)]))
        return together if rest and apart[0].w < together[0].w else apart

    def _close_up_rects(self) -> list[FRect]:
        """Shares any spare width among the gaps, because a pair's label is wider than its cards."""
        rects = in_lines([len(group.cards) for group in self.groups], self._area, _WIDEST)
        if not any(group.read.needs for group in self.groups):
            return rects
        extra = min(_ROOM_FOR_LABELS, (self._area.w - rects[0].union(rects[-1]).w) / len(self.groups))
        numbers = [number for number, group in enumerate(self.groups) for _ in group.cards]
        return [rect.move((n - numbers[-1] / 2) * extra, 0) for n, rect in zip(numbers, rects, strict=True)]

    def _tagged(self) -> Iterator[tuple[Tag, CardTag]]:
        """Yields where each tag lies and how it looks. In the close-up, a pair has a label instead."""
        in_groups = [(group, place) for group in self.groups for place in range(len(group.cards))]
        for where in tags_on(self._places_to_tag(), self.size, theme.MOST_TEXT_GROWTH):
            _make_readable(where)
            group, place = in_groups[where.cards[0]]
            if tag := tag_in_group(group.cards, place, group.read, self.size):
                yield where, tag._replace(text=where.text)
            elif group.is_loose or not self._is_close_up:
                yield where, cost_tag(where.text)

    def _places_to_tag(self) -> list[Laid]:
        """Counts leftover groups that overlap as one, so that they can share a tag."""
        places = self.places[:1]
        for laid in self.places[1:]:
            joins = laid.leftover and laid.rect.colliderect(places[-1].rect)
            places.append(laid._replace(group=places[-1].group) if joins else laid)
        return places


def _make_readable(tag: Tag) -> None:
    """Enlarges a tag upward and sideways, since on a small card it would be too small for its text."""
    rect, foot = tag.rect, tag.rect.midbottom
    rect.width = max(rect.w, SMALL_BUTTON.width_of(tag.text) + theme.LIST_GAP)
    rect.height = max(rect.h, line_height(theme.TEXT_COMPACT))
    rect.midbottom = foot
