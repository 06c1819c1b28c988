"""The settings. Each applies at once and is remembered."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.core.cards import parse_cards
from fivecrowns.play.command import Command, Item
from fivecrowns.ui import theme
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.slots import hand_slots
from fivecrowns.ui.cards.sprite import lying_on
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.toolkit import key_names
from fivecrowns.ui.toolkit.buttons import Switch, choices, stepper
from fivecrowns.ui.toolkit.dialog import Page
from fivecrowns.ui.toolkit.host import Everywhere
from fivecrowns.ui.toolkit.static import Drawing, Panel, labels
from fivecrowns.ui.toolkit.styles import NAME
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import descriptions
from fivecrowns.words import menus as words
from fivecrowns.words.text import Text

_Set = Enum("_Set", "ROOM SPEED VOLUME SWITCH")
_SAMPLE = (None, *parse_cards("7T QH 10C 5D KS JK"))
_VOLUMES = range(0, 101, 10)


class SettingsPage(Page):
    def title(self) -> Text:
        return words.SETTINGS()

    def body(self, area: FRect) -> Iterator[Widget]:
        left, right = row(area, [0, 0], gap=14)
        yield from (Panel(left), Panel(right))
        yield from self._choices(left.inflate(-32, -36))
        switches = list(self._switches())
        cells = column(right.inflate(-20, -24), [0] * len(switches))
        for cell, (command, note, on) in zip(cells, switches, strict=True):
            yield Switch(cell, command, note, chosen=on)

    def _choices(self, area: FRect) -> Iterator[Widget]:
        settings, change = self.app.settings, self.app.change_settings
        sample, *lines = column(area, [0, 44, 44, 44], gap=22)
        yield Drawing(sample, _draw_sample, descriptions.cards(_SAMPLE))
        names, (room, speed, volume) = zip(*(row(line, [110, 0]) for line in lines), strict=True)
        yield from labels(names, (words.TABLE(), words.SPEED(), words.VOLUME()), NAME)
        rooms, speeds = ({key: name() for key, name in each.items()} for each in (words.ROOMS, words.SPEEDS))
        yield from choices(room, _Set.ROOM, rooms, settings.room, lambda name: change(room=name))
        yield from choices(speed, _Set.SPEED, speeds, settings.speed, lambda name: change(speed=name))
        level = words.MUTED() if settings.muted else words.PERCENT(percent=settings.volume)
        yield from stepper(
            volume, _Set.VOLUME, words.VOLUME(), level, settings.volume, _VOLUMES, self._set_volume
        )

    def _switches(self) -> Iterator[tuple[Command, Text, bool]]:
        app = self.app
        for field, (name, note) in words.SWITCHES.items():
            on = getattr(app.settings, field)
            yield (
                Command(Item(_Set.SWITCH, field), name(), partial(app.change_settings, **{field: not on})),
                note(),
                on,
            )
        for id_, on in (
            (Everywhere.FULL_SCREEN, app.display.full_screen),
            (Everywhere.MUTE, app.settings.muted),
        ):
            command = app.everywhere()[id_]
            yield command, words.KEY_DOES_THIS(key=key_names.named(command.keys[:1])), on

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume, muted=False)
        self.app.sound("meld")


def _draw_sample(canvas: Canvas, rect: FRect) -> None:
    (line,) = column(rect, [150])
    for card, slot in zip(_SAMPLE, hand_slots(line, len(_SAMPLE), [], theme.LARGE_INDEX_STRIP), strict=True):
        draw_card(canvas, card, lying_on(slot), None)
