"""Gold and suit marks that flutter down on a winner."""

import math
import random
from collections.abc import Iterable

from fivecrowns.core.cards import Suit
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import suit_mark
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.toolkit.static import Paragraph

_PIECES = 90


class Confetti:
    def __init__(self) -> None:
        self._age = 0.0
        self._pieces = [(random.random(), random.random(), random.choice(list(Suit))) for _ in range(_PIECES)]

    def update(self, seconds: float) -> bool:
        falling = self._age < theme.CONFETTI
        self._age = min(self._age + seconds, theme.CONFETTI)
        return falling

    def draw(self, canvas: Canvas, widgets: Iterable[ui.Widget]) -> None:
        """Leaves out the pieces that would show through the page's words, since they have the same colors."""
        words = [each.rect for each in widgets if isinstance(each, Paragraph | ui.Panel | ui.Control)]
        for number, (across, lateness, suit) in enumerate(self._pieces):
            fallen = (self._age / theme.CONFETTI - lateness * 0.45) * (1.9 + number % 3 * 0.3)
            at = (
                across * canvas.rect.w + 22 * math.sin(fallen * 9 + number),
                fallen * (canvas.rect.h + 40) - 20,
            )
            size = 12 + number % 3 * 5
            if 0 < fallen < 1 and around(at, size, size).collidelist(words) < 0:
                color = (theme.GOLD, theme.GOLD_LIGHT, theme.GOLD_DEEP, theme.IVORY)[number % 4]
                canvas.place(canvas.picture(suit_mark, suit, canvas.px(size), color), at)
