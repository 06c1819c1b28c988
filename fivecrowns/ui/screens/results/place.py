"""A seat's place in the standings."""

from dataclasses import dataclass, replace

from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import arrow, rosette
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, square_in
from fivecrowns.words import descriptions
from fivecrowns.words.match import results as words
from fivecrowns.words.text import verbatim

_DISC, _FIGURE, _ARROW = 0.8, 0.52, 0.46  # These are fractions of the rosette's size.
_LARGEST_ARROW = 17


@dataclass
class Place(ui.Widget):
    """A rosette for first place or a number for the others, with an arrow if the player rose or fell."""

    place: int
    climbed: int = 0

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        size = min(self.rect.size)
        badge = square_in(self.rect)
        if self.place == 1:
            canvas.art(rosette, badge)
        else:
            disc = badge.scale_by(_DISC)
            canvas.box(disc, theme.NAME_PLATE, theme.GOLD, radius=disc.h / 2)
            canvas.text(verbatim(self.place), disc, replace(ui.STRONG, size=size * _FIGURE))
        if self.climbed:
            up, side = self.climbed > 0, min(size * _ARROW, _LARGEST_ARROW)
            mark = around(badge.center, side, side).move(0, (size + side) / (-2 if up else 2))
            canvas.art(arrow, mark, up, theme.CLIMB if up else theme.FALL)

    def describe(self) -> ui.Description:
        return ui.Description(descriptions.TEXT(), words.PLACE(place=self.place), words.moved(self.climbed))
