"""The side panel that shows a small seat's cards while it is pointed at."""

from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.core.cards import Wild
from fivecrowns.core.solver import Arrangement
from fivecrowns.play.match.memory import Seen
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.slots import laid_out
from fivecrowns.ui.cards.sprite import DOWN, UP, lying_on
from fivecrowns.ui.cards.tags import draw_with_tags
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import card_rect
from fivecrowns.ui.render.typeset import CENTER, LEFT, RIGHT
from fivecrowns.ui.table.side_panels import WIDEST_CARD, SidePanel
from fivecrowns.words import descriptions

_CAPTION_WIDTH, _CAPTION_HEIGHT = 44, 18  # The first is for one beside the cards, the second above them.
_ROOM_FOR_A_CAPTION_ABOVE = 78
_SMALLEST = replace(ui.NOTE, size=theme.TEXT_SMALLEST)
_GAP = 4
_LEAST_STEP, _MOST_STEP = 0.46, 1.06  # These are in card widths.


@dataclass
class SeatCloseUp(SidePanel):
    """What a seat has laid down, or else what it has been seen to take and discard."""

    laid: Arrangement | None
    seen: tuple[Seen, ...]
    wild: Wild
    _CAPTION_SHARE = 0.22

    def describe(self) -> ui.Description:
        return ui.Description(descriptions.PICTURE(), self.heading)

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        if self.laid:
            cards = laid_out(self.laid, self.wild, area.inflate(0, -8), WIDEST_CARD * canvas.growth**0.5)
            draw_with_tags(canvas, cards, self.wild)
        else:
            self._draw_seen(canvas, area)

    def _draw_seen(self, canvas: Canvas, area: FRect) -> None:
        """Draws the groups from left to right, each with its caption, for as long as they fit."""
        above = _CAPTION_HEIGHT if area.h >= _ROOM_FOR_A_CAPTION_ABOVE else 0
        width = int(min(WIDEST_CARD, (area.h - above - 2) / theme.CARD_ASPECT))
        style = replace(ui.NOTE, size=theme.TEXT_SMALL, wrap=not above)
        x, y = area.x, area.centery + above / 2
        for group in self.seen:
            if above:
                x += 2 * _GAP + 4 * _GAP * group.earlier
                room = area.right - x if group.earlier else width
                caption = FRect(x, y - width * theme.CARD_ASPECT / 2 - above, room, above)
            else:
                # A caption widens for a long word, such as "Discarded", as long as its card still fits.
                longest = max(map(_SMALLEST.width_of, group.caption.split()))
                spare = int(area.right - x - _GAP - width)
                caption = FRect(x, area.y, max(_CAPTION_WIDTH, min(longest, spare)), area.h)
                x += caption.w + _GAP
            if x + width > area.right:
                return
            align = RIGHT if not above else LEFT if group.earlier else CENTER
            canvas.text(group.caption, caption, replace(style, align=align))
            self._draw_latest(canvas, group, card_rect((x + width / 2, y), width), area.right)
            x += width + _GAP

    def _draw_latest(self, canvas: Canvas, group: Seen, first: FRect, right: float) -> None:
        """Draws as many of the group's latest cards as fit between `first` and `right`."""
        room = (right - first.right) / first.w
        shown = list(enumerate(group.cards))[-1 - int(room / _LEAST_STEP) :]
        step = first.w * min(_MOST_STEP, room / max(len(shown) - 1, 1))
        for count, (place, card) in enumerate(shown):
            rect = first.move(count * step, 0)
            draw_card(canvas, card, lying_on(rect, UP if card else DOWN), self.wild)
            if place in group.gone:
                canvas.box(rect, theme.SHADE_DEEP, radius=rect.w * theme.CARD_CORNER)
