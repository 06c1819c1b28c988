"""A finished game, a move at a time, with every hand face up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from fivecrowns.coach.review import Review
from fivecrowns.core.solver import arrange
from fivecrowns.game.events import Drew
from fivecrowns.game.players import Player
from fivecrowns.game.record import Game
from fivecrowns.ui import theme
from fivecrowns.ui.geometry import card_rect, column, row
from fivecrowns.ui.platform.keyboard import Key
from fivecrowns.ui.scene import Scene
from fivecrowns.ui.table import words
from fivecrowns.ui.table.open_hands import hand_rows
from fivecrowns.ui.table.piles import draw_discards, draw_stock
from fivecrowns.ui.table.spread import Spread
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button, stepper
from fivecrowns.ui.widgets.static import NAME, NOTE, PARAGRAPH, STRONG, Drawing, Label, Panel
from fivecrowns.words.cards import named
from fivecrowns.words.coach import contrast
from fivecrowns.words.events import sentence
from fivecrowns.words.text import lines

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class Replay(Scene):
    key_list: Mapping[str, str] = {"← →": "A move back, or on", "Page Up, Down": "A round back, or on"}

    def __init__(
        self,
        app: "App",
        players: Sequence[Player],
        rounds: Sequence[Sequence[Game]],
        review: Review,
        at: tuple[int, int] = (0, 0),
    ) -> None:
        super().__init__(app)
        self._players, self._rounds = players, rounds
        self._grades = {(each.round, each.step + 1): each.grade for each in review.decisions}
        self._round, self._step = at

    def build(self) -> Iterator[Widget]:
        game = self._rounds[self._round][self._step]
        table = game.table
        top, hands, bottom = column(self.stage.inflate(0, 12), [36, 0, 108], gap=6)
        rounds, wilds, done = row(top, [250, 0, 110])
        name = words.round_name(table)
        yield from stepper(rounds, "rounds", name, self._round, range(len(self._rounds)), self._go_to_round)
        yield Label(wilds, words.wilds(table.wild), STRONG)
        yield Button(done, "Done", self.close)
        mover = getattr(game.record.actions[-1], "seat", None)
        for seat, line in zip(table.playing, hand_rows(hands, len(table.playing)), strict=True):
            best = arrange(game.state.hands[seat], table.wild)
            sums = ("Out!", "") if seat == table.out else (str(best.penalty), "leftover")
            yield from line.widgets(self._players[seat], Spread(best, table.wild), sums, seat == mover)
        stock, discard, story, buttons = row(bottom, [76, 76, 0, 170])
        yield Drawing(
            card_rect(stock.center, 71), lambda canvas, rect: draw_stock(canvas, rect, table.stock_size)
        )
        yield Drawing(
            card_rect(discard.center, 71),
            lambda canvas, rect: draw_discards(canvas, rect, table.discards, table.wild),
        )
        yield from self._story(story, game)
        count, steps = column(buttons, [20, 56])
        yield Label(count, f"Move {self._step} of {len(self._rounds[self._round]) - 1}", NOTE)
        back, on = row(steps, [0, 0])
        yield Button(back, "Back", partial(self._move, -1), repeats=True)
        yield Button(on, "Next", partial(self._move, 1), primary=True, repeats=True)

    def _story(self, area: FRect, game: Game) -> Iterator[Widget]:
        names = [player.name for player in self._players]
        told = len(self._rounds[self._round][self._step - 1].events) if self._step else 0
        what = ". ".join(
            f"{names[event.seat]} drew {named(event.card)}"
            if isinstance(event, Drew) and event.card
            else sentence(event, names)
            for event in game.events[told:][:2]
        )
        grade = self._grades.get((self._round, self._step))
        yield Panel(area, theme.SHADE, theme.GOLD if grade and grade.why else theme.CLEAR)
        first, rest = column(area.inflate(-20, -8), [24, 0], gap=0)
        if grade and grade.why:
            yield Label(
                first, f"{what}, losing about {grade.lost:.1f} points", replace(NAME, colour=theme.GOLD_LIGHT)
            )
            yield Label(
                rest,
                f"Better: {lines(*contrast(grade.why))}",
                replace(PARAGRAPH, size=theme.TEXT_SMALL + 1, align=LEFT),
            )
        else:
            yield Label(first, what, NAME)
            yield Label(rest, "A sound move." if grade else "", replace(PARAGRAPH, align=LEFT))

    def shortcuts(self) -> Mapping[Key, Action]:
        return {
            Key(pygame.K_LEFT): partial(self._move, -1),
            Key(pygame.K_RIGHT): partial(self._move, 1),
            Key(pygame.K_PAGEUP): lambda: self._go_to_round(max(self._round - 1, 0)),
            Key(pygame.K_PAGEDOWN): lambda: self._go_to_round(min(self._round + 1, len(self._rounds) - 1)),
        }

    def wheel(self, steps: int) -> None:
        self._move(-steps)

    def _move(self, by: int) -> None:
        places = [(number, step) for number, games in enumerate(self._rounds) for step in range(len(games))]
        at = places.index((self._round, self._step)) + by
        self._round, self._step = places[min(max(at, 0), len(places) - 1)]

    def _go_to_round(self, round_: int) -> None:
        self._round, self._step = round_, 0
