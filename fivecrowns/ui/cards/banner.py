"""The banner that briefly announces a new round, an undo, or that someone has gone out."""

import math
from dataclasses import replace
from enum import Enum

from pygame import FRect

from fivecrowns.core.cards import Suit
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import crown, suit_mark
from fivecrowns.ui.cards.sprite import ease_out
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.toolkit.styles import HEADING
from fivecrowns.words.text import NOTHING, Text

_WIDTHS = 6  # The banner grows through this many widths, and each is a picture to paint.
_ROOM_FOR_CROWNS = 150
_STARS = 34
_GOLDEN_ANGLE = 2.4


class Mood(Enum):
    """A banner's fill and ink."""

    TRIUMPH = theme.GOLD_BRIGHT, theme.INK  # This banner has a burst of stars.
    WARNING = theme.ALERT, theme.IVORY
    PLAIN = theme.PAPER, theme.INK
    WILDS = theme.IVORY, theme.INK  # This banner has a wild's crown on each side.


class Banner:
    def __init__(self) -> None:
        self._text, self._mood, self._age = NOTHING, Mood.TRIUMPH, theme.BANNER

    @property
    def text(self) -> Text:
        """The banner's text while it is showing, and NOTHING afterward."""
        return self._text if self._age < theme.BANNER else NOTHING

    def start(self, text: Text, mood: Mood = Mood.TRIUMPH) -> None:
        self._text, self._mood, self._age = text, mood, 0.0

    def update(self, seconds: float) -> bool:
        playing = bool(self.text)
        self._age += seconds
        return playing

    def draw(self, canvas: Canvas, line: FRect) -> None:
        if not self.text:
            return
        still, (fill, ink) = canvas.settings.reduced_motion, self._mood.value
        if self._mood is Mood.TRIUMPH and not still:
            self._draw_stars(canvas, line)
        banner = line.inflate(8, 10)
        share = 1 if still else ease_out(min(self._age, theme.BANNER - self._age) / theme.MOVE)
        steps = math.ceil(share * _WIDTHS)
        shape = around(banner.center, banner.h + (banner.w - banner.h) * steps / _WIDTHS, banner.h)
        canvas.box(shape, fill, theme.GOLD, line=2, radius=banner.h / 2, sheen=self._mood is Mood.TRIUMPH)
        if steps < _WIDTHS:
            return  # The words wait for the whole banner, so that no letter is ever cut.
        crowned = self._mood is Mood.WILDS
        room = banner.inflate(-_ROOM_FOR_CROWNS if crowned else -banner.h, 0)
        words = canvas.text(self._text, room, replace(HEADING, color=ink))
        for x in (words.left - 34, words.right + 34) if crowned else ():
            canvas.art(crown, around((x, banner.centery), 38, 30))

    def _draw_stars(self, canvas: Canvas, line: FRect) -> None:
        progress = self._age / theme.BANNER
        for number in range(_STARS):
            reach, angle = ease_out(progress) * (0.55 + number % 5 * 0.12), number * _GOLDEN_ANGLE
            x = line.centerx + math.cos(angle) * reach * line.w * 0.6
            y = line.centery + math.sin(angle) * reach * 170 + 40 * progress**2
            color = (theme.GOLD_BRIGHT, theme.GOLD_LIGHT)[number % 2]
            size = round((12 + number % 3 * 6) * min(1, 3 * (1 - progress)) / 3) * 3
            if size:
                canvas.place(canvas.picture(suit_mark, Suit.STARS, canvas.px(size), color), (x, y))
