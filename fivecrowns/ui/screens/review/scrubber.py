"""The slider that shows and sets the replay's position in the whole game."""

from dataclasses import dataclass

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.toolkit.widget import Control, Description, Look
from fivecrowns.words import descriptions

_TRACK, _KNOB, _DOT = theme.LIST_GAP, 2 * theme.GAP, theme.GAP


@dataclass
class Scrubber(Control):
    """A slider with marks for deals and mistakes. All positions are counted in moves."""

    at: int
    last: int
    deals: tuple[int, ...]
    mistakes: tuple[int, ...]

    def place_under(self, x: float) -> int:
        return min(max(round((x - self._track.x) / self._track.w * self.last), 0), self.last)

    def describe(self) -> Description:
        return Description(descriptions.SLIDER(), self.command.label)

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self._track, theme.SHADE_DEEP, theme.HAIRLINE, radius=_TRACK / 2)
        for place in self.deals:
            canvas.box(self._spot(place, 2, _DOT + _TRACK), theme.MUTED, radius=1)
        for place in self.mistakes:
            canvas.box(self._spot(place, _DOT, _DOT), theme.FALL, theme.INK, radius=_DOT / 2)
        knob = self._spot(self.at, _KNOB, _KNOB)
        canvas.box(knob, theme.GOLD_LIGHT if look.hovered else theme.GOLD_BRIGHT, theme.INK, radius=_KNOB / 2)
        if look.focused:
            canvas.ring(knob, theme.FOCUS, _KNOB / 2)

    @property
    def _track(self) -> FRect:
        return around(self.rect.center, self.rect.w - _KNOB, _TRACK)

    def _spot(self, place: int, width: float, height: float) -> FRect:
        return around((self._track.x + self._track.w * place / self.last, self.rect.centery), width, height)
