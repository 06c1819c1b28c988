"""The settings. Each applies at once and is remembered."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from fivecrowns.core.cards import parse_cards
from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.dialog import Page
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.motion.sprite import lying_on
from fivecrowns.ui.scenes.keys import FULL_SCREEN_KEYS
from fivecrowns.ui.table.slots import hand_slots
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Switch, choices, stepper
from fivecrowns.ui.widgets.static import NAME, Drawing, Label, Panel

_SWITCHES = {
    "colour_safe": ("Colour-safe deck", "Suit colours that stay apart with colour blindness"),
    "large_print": ("Large-print deck", "Big ranks and suits in place of the pips"),
    "larger_text": ("Larger text", "Bigger words, wherever they fit"),
    "reduced_motion": ("Reduced motion", "Cards appear in place and nothing flies"),
    "full_screen": ("Full screen", f"{FULL_SCREEN_KEYS} does this too"),
    "muted": ("Mute", "M does this too"),
}
_SAMPLE = (None, *parse_cards("7T QH 10C 5D KS JK"))


class SettingsPage(Page):
    title = "Settings"

    def body(self, area: FRect) -> Iterator[Widget]:
        settings, change = self.app.settings, self.app.change_settings
        left, right = row(area, [0, 0], gap=14)
        yield from (Panel(left), Panel(right))
        sample, *lines = column(left.inflate(-32, -36), [0, 44, 44, 44], gap=22)
        yield Drawing(sample, _draw_sample)
        labels, (room, speed, volume) = zip(*(row(line, [110, 0]) for line in lines), strict=True)
        for label, text in zip(labels, ("Table", "Game speed", "Volume"), strict=True):
            yield Label(label, text, NAME)
        yield from choices(room, {n: n.title() for n in theme.ROOMS}, settings.room, lambda n: change(room=n))
        yield from choices(
            speed, {n: n.title() for n in theme.SPEEDS}, settings.speed, lambda n: change(speed=n)
        )
        level = "Muted" if settings.muted else f"{settings.volume}%"
        yield from stepper(volume, "volume", level, settings.volume, range(0, 101, 10), self._set_volume)
        cells = column(right.inflate(-20, -24), [0] * len(_SWITCHES))
        for cell, (name, (text, note)) in zip(cells, _SWITCHES.items(), strict=True):
            on = getattr(settings, name)
            turn = partial(change, **{name: not on})
            if name == "full_screen":
                on = self.app.display.full_screen
                turn = partial(self.app.fill_screen, not on)
            yield Switch(cell, text, turn, note, chosen=on)

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume, muted=False)
        self.app.sound("meld")


def _draw_sample(canvas: Canvas, rect: FRect) -> None:
    (line,) = column(rect, [150])
    for card, slot in zip(_SAMPLE, hand_slots(line, len(_SAMPLE), [], theme.LARGE_INDEX_STRIP), strict=True):
        canvas.card(card, lying_on(slot), None)
