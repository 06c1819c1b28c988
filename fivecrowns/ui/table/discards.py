"""The discard pile, fanned out over the far half of the table. The hand stays in view."""

import math
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum

from pygame import FRect

from fivecrowns.commands import Command, Key, do_nothing
from fivecrowns.play.match.flow import Flow, Pause
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.painting import draw_sprites
from fivecrowns.ui.cards.sprite import Sprite, lying_on, update_all
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point, card_rect, column
from fivecrowns.ui.table.layout import TableLayout, table_layout
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.words import descriptions
from fivecrowns.words.match import table as words

_Do = Enum("_Do", "SEE_ALL")
_KEY = Key("v")
_STEPS = (0.5, 1.06)  # These are the smallest and largest steps between cards, in card widths.
_LINE_GAP = 6


def see_all_command(app: ui.Host, flow: Flow, *, remembering: bool) -> Command:
    size = len(flow.match.table.discards)
    enabled = remembering and size > 1
    run = (lambda: app.open(Discards(app, flow))) if enabled else do_nothing
    label = words.SEE_ALL(size=size)
    return Command(_Do.SEE_ALL, label, run, enabled=enabled, keys=(_KEY,), help=words.SEE_ALL_KEY())


class Discards(PartOfGame, ui.Scene):
    pause = Pause.LOOKING
    overlay = True

    def __init__(self, app: ui.Host, flow: Flow) -> None:
        super().__init__(app)
        self.flow, table = flow, flow.match.table
        self._table, self._cards = table, table.discards[::-1]
        self._sprites: list[Sprite] = []

    @property
    def _layout(self) -> TableLayout:
        return table_layout(self.app.canvas.rect.size, len(self._table.seated), self.app.canvas.growth)

    def follow(self) -> None:
        slots = fanned(self._parts()[1], len(self._cards), self._layout.discard.w)
        if not self._sprites:
            pile = lying_on(self._layout.discard)._replace(width=slots[0].w)
            self._sprites = [Sprite(card, pile) for card in self._cards]
        for number, (sprite, slot) in enumerate(zip(self._sprites, slots, strict=True)):
            sprite.send(lying_on(slot), theme.MOVE, theme.TRAVEL * number / len(slots))

    def update(self, seconds: float) -> bool:
        return update_all(self._sprites, self.app.motion(seconds))

    def build(self) -> Iterator[ui.Widget]:
        heading, cards = self._parts()
        yield ui.Panel(self._panel(), self.app.canvas.colors.panel, theme.GOLD_DEEP)
        yield from self._heading().place(ui.Metrics.of(self.app.canvas), heading)
        yield ui.Drawing(cards, self._draw_cards, descriptions.cards(self._cards, self._table.wild))

    def shortcuts(self) -> Iterator[Command]:
        yield replace(ui.back(self.close), unlisted_keys=(_KEY,))

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Draws no veil, because the player is comparing these cards with their own."""

    def release(self, at: Point) -> None:
        """Closes on a click anywhere."""
        pressed, self.pressed = self.pressed, None
        if pressed and pressed.clicks:
            self.close()

    def _panel(self) -> FRect:
        return self._layout.field.union(self._layout.prompt).inflate(4, 4)

    def _heading(self) -> ui.Node:
        close = ui.button(ui.back(self.close), primary=True)
        return ui.line(ui.text(words.ALL_DISCARDS(), ui.SUBHEADING), ui.snug(close))

    def _parts(self) -> list[FRect]:
        inner = self._panel().inflate(-28, -16)
        return column(
            inner, [self._heading().height(ui.Metrics.of(self.app.canvas), inner.w), 0], gap=_LINE_GAP
        )

    def _draw_cards(self, canvas: Canvas, area: FRect) -> None:
        draw_sprites(canvas, self._sprites, self._table.wild)


def fanned(area: FRect, count: int, largest: float) -> list[FRect]:
    """Returns card slots in reading order, as large as fit with every index showing."""

    def widest(lines: int) -> int:
        by_height = ((area.h + _LINE_GAP) / lines - _LINE_GAP) / theme.CARD_ASPECT
        return int(min(largest, by_height, area.w / (1 + _STEPS[0] * (math.ceil(count / lines) - 1))))

    lines = max(range(1, count + 1), key=widest)
    width, in_a_line = widest(lines), math.ceil(count / lines)
    step = min(width * _STEPS[1], (area.w - width) / max(in_a_line - 1, 1))
    return [
        card_rect((line.centerx + (place - (in_a_line - 1) / 2) * step, line.centery), width)
        for line in column(area, [width * theme.CARD_ASPECT] * lines, _LINE_GAP)
        for place in range(in_a_line)
    ][:count]
