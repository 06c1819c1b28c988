"""Cards that everyone has seen taken or discarded, with their captions."""

from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.core.cards import Wild
from fivecrowns.play.match.memory import Seen
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.sprite import DOWN, UP, lying_on
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import card_rect
from fivecrowns.ui.render.typeset import CENTER, LEFT, RIGHT
from fivecrowns.words import descriptions
from fivecrowns.words.text import facts

_WIDEST = 64
_CAPTION = (44, 18)  # These are a caption's width beside the cards and its height above them.
_ROOM_FOR_A_CAPTION_ABOVE = 78
_NARROW = 230  # A narrower widget uses smaller captions.
_SMALLEST = replace(ui.NOTE, size=theme.TEXT_SMALLEST)
_GAP = 4
_STEPS = (0.46, 1.06)  # These are the smallest and largest steps between cards, in card widths.


@dataclass
class SeenCards(ui.Widget):
    """Groups of cards from left to right. The last shows as many of its latest cards as fit."""

    groups: tuple[Seen, ...]
    wild: Wild

    def describe(self) -> ui.Description:
        said = (
            descriptions.CAPTIONED(caption=each.caption, cards=descriptions.cards(each.cards, self.wild))
            for each in self.groups
        )
        return ui.Description(descriptions.PICTURE(), facts(said))

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        rect, above = self.rect, self.rect.h >= _ROOM_FOR_A_CAPTION_ABOVE
        width = int(min(_WIDEST, (rect.h - _CAPTION[1] * above - 2) / theme.CARD_ASPECT))
        style = replace(
            ui.NOTE, size=theme.TEXT_SMALLEST if rect.w < _NARROW else theme.TEXT_SMALL, wrap=not above
        )
        beside = _CAPTION[0] * style.size / theme.TEXT_SMALL
        x, y = rect.x, rect.centery + _CAPTION[1] * above / 2
        for group in self.groups:
            if above:
                x += 2 * _GAP + 4 * _GAP * group.earlier
                room = rect.right - x if group.earlier else width
                caption = FRect(x, y - width * theme.CARD_ASPECT / 2 - _CAPTION[1], room, _CAPTION[1])
            else:
                # A caption widens for a long word, such as "Discarded", as long as its card still fits.
                longest = max(map(_SMALLEST.width_of, group.caption.split()))
                spare = int(rect.right - x - _GAP - width)
                caption = FRect(x, rect.y, max(beside, min(longest, spare)), rect.h)
                x += caption.w + _GAP
            if x + width > rect.right:
                return
            align = RIGHT if not above else LEFT if group.earlier else CENTER
            canvas.text(group.caption, caption, replace(style, align=align))
            self._draw_cards(canvas, group, card_rect((x + width / 2, y), width))
            x += width + _GAP

    def _draw_cards(self, canvas: Canvas, group: Seen, first: FRect) -> None:
        room = (self.rect.right - first.right) / first.w
        shown = list(enumerate(group.cards))[-1 - int(room / _STEPS[0]) :]
        step = first.w * min(_STEPS[1], room / max(len(shown) - 1, 1))
        for count, (place, card) in enumerate(shown):
            rect = first.move(count * step, 0)
            draw_card(canvas, card, lying_on(rect, UP if card else DOWN), self.wild)
            if place in group.gone:
                canvas.box(rect, theme.SHADE_DEEP, radius=rect.w * theme.CARD_CORNER)
