"""A finished game, a move at a time, with every hand face up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.coach.review import Review
from fivecrowns.core.solver import arrange
from fivecrowns.game.players import Player
from fivecrowns.game.record import Game, Round
from fivecrowns.play.command import Command, Item, Key
from fivecrowns.ui import theme
from fivecrowns.ui.cards.open_hands import hand_rows
from fivecrowns.ui.cards.piles import draw_discards, draw_stock
from fivecrowns.ui.cards.spread import Spread
from fivecrowns.ui.render.geometry import card_rect, column, row
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.toolkit.buttons import Button, stepper
from fivecrowns.ui.toolkit.common import done
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Drawing, Label, Panel
from fivecrowns.ui.toolkit.styles import NAME, NOTE, PARAGRAPH, STRONG
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common, descriptions
from fivecrowns.words import review as words
from fivecrowns.words.coach import contrast
from fivecrowns.words.table import DRAW_PILE_OF, OUT, round_name, wilds
from fivecrowns.words.text import NOTHING, lines, sentences, verbatim

_Go = Enum("_Go", "BACK ON ROUND")
_PILE = theme.SMALL_CARD + 4  # the room for each


class Replay(Scene):
    def __init__(
        self,
        app: Host,
        players: Sequence[Player],
        rounds: Sequence[Round],
        review: Review,
        at: tuple[int, int],
    ) -> None:
        super().__init__(app)
        self._players, self._rounds = players, rounds
        self._grades = {(each.round, each.step + 1): each.grade for each in review.decisions}
        self._round, self._step = at

    def build(self) -> Iterator[Widget]:
        game = self._rounds[self._round][self._step]
        table = game.table
        top, hands, bottom = column(self.stage.inflate(0, 12), [36, 0, 108], gap=6)
        rounds, wild, leave = row(top, [250, 0, 110])
        played = range(len(self._rounds))
        yield from stepper(
            rounds, _Go.ROUND, words.ROUND(), round_name(table), self._round, played, self._go_to_round
        )
        yield Label(wild, wilds(table.wild), STRONG)
        yield Button(leave, done(self.close))
        mover = getattr(game.record.actions[-1], "seat", None)
        # With room for a drawn card, so that the cards keep their size from move to move.
        rows = hand_rows(hands, [self._players[seat] for seat in table.playing], table.hand_size + 1)
        for seat, line in zip(table.playing, rows, strict=True):
            best = arrange(game.state.hands[seat], table.wild)
            points = table.rules.score(best.penalty)
            sums = (OUT(), NOTHING) if seat == table.out else (verbatim(points), words.LEFTOVER())
            yield from line.owner(marked=seat == mover)
            yield line.hand(Spread(best, table.wild))
            yield from line.scoring(*sums, capped=points < best.penalty)
        stock, discard, story, buttons = row(bottom, [_PILE, _PILE, 0, 170])
        # On the same side of SMALL_CARD as the hands, so that the piles have their design.
        pile = theme.SMALL_CARD - (rows[0].card_width < theme.SMALL_CARD)
        yield Drawing(
            card_rect(stock.center, pile),
            lambda canvas, rect: draw_stock(canvas, rect, table.stock_size),
            DRAW_PILE_OF(size=table.stock_size),
        )
        yield Drawing(
            card_rect(discard.center, pile),
            lambda canvas, rect: draw_discards(canvas, rect, table.discards, table.wild),
            descriptions.cards(table.discards[-1:]),
        )
        yield from self._story(story, game)
        count, steps = column(buttons, [20, 56])
        yield Label(count, words.MOVE(move=self._step, moves=len(self._rounds[self._round]) - 1), NOTE)
        for cell, command in zip(row(steps, [0, 0]), self._steps(), strict=True):
            yield Button(cell, command, primary=command.id is _Go.ON)

    def _story(self, area: FRect, game: Game) -> Iterator[Widget]:
        names = [player.name for player in self._players]
        told = len(self._rounds[self._round][self._step - 1].events) if self._step else 0
        grade = self._grades.get((self._round, self._step))
        yield Panel(area, theme.SHADE, theme.GOLD if grade and grade.why else theme.CLEAR)
        first, rest = column(area.inflate(-20, -8), [24, 0], gap=0)
        if grade and grade.why:
            better, worse = contrast(grade.why)
            yield Label(
                first,
                words.step(game.events[told:], names, grade.lost),
                replace(NAME, colour=theme.GOLD_LIGHT),
            )
            text = lines(sentences(words.BETTER(), better), worse)
            yield Label(rest, text, replace(PARAGRAPH, size=theme.TEXT_COMPACT, align=LEFT))
        else:
            yield Label(first, words.step(game.events[told:], names, None), NAME)
            yield Label(rest, words.SOUND_MOVE() if grade else NOTHING, replace(PARAGRAPH, align=LEFT))

    def shortcuts(self) -> Iterator[Command]:
        yield from self._steps()
        for key, by in (Key("page up"), -1), (Key("page down"), 1):
            go = partial(self._go_to_round, min(max(self._round + by, 0), len(self._rounds) - 1))
            yield Command(Item(_Go.ROUND, key), words.ROUND(), go, keys=(key,), help=words.ROUND_KEYS())

    def wheel(self, steps: int) -> None:
        self._move(-steps)

    def _steps(self) -> Iterator[Command]:
        for id_, label, key, by in (
            (_Go.BACK, common.BACK(), Key("left"), -1),
            (_Go.ON, words.NEXT(), Key("right"), 1),
        ):
            yield Command(
                id_, label, partial(self._move, by), keys=(key,), help=words.MOVE_KEYS(), repeats=True
            )

    def _move(self, by: int) -> None:
        places = [(number, step) for number, games in enumerate(self._rounds) for step in range(len(games))]
        at = places.index((self._round, self._step)) + by
        self._round, self._step = places[min(max(at, 0), len(places) - 1)]

    def _go_to_round(self, round_: int) -> None:
        self._round, self._step = round_, 0
