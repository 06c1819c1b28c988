"""The replay of a finished game, one move at a time, with every hand face up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.coach.review import Decision, Review
from fivecrowns.commands import Command, Gamepad, Item, Key, do_nothing
from fivecrowns.core.arranging import arrangement_shown
from fivecrowns.game.players import Player
from fivecrowns.game.record import Game, Round
from fivecrowns.ui import theme
from fivecrowns.ui.cards.open_hands import hand_rows
from fivecrowns.ui.cards.piles import draw_discards, draw_stock
from fivecrowns.ui.cards.spread import Spread
from fivecrowns.ui.render.geometry import Point, card_rect, column, row
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.screens.review.scrubber import Scrubber
from fivecrowns.ui.toolkit.buttons import Button, stepper
from fivecrowns.ui.toolkit.common import done
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Drawing, Label, Panel
from fivecrowns.ui.toolkit.styles import NAME, PARAGRAPH, STRONG
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import descriptions
from fivecrowns.words.coach import review as words
from fivecrowns.words.coach.reasons import contrast
from fivecrowns.words.devices.controller import STEP
from fivecrowns.words.match.table import DRAW_PILE_OF, OUT, TOP_DISCARD, round_name, wilds
from fivecrowns.words.text import NOTHING, lines, sentences, verbatim

_Go = Enum("_Go", "BACK ON ROUND AUTOPLAY MISTAKE SCRUB")
_PILE_WIDTH = theme.SMALL_CARD + 4
_MOVE_SECONDS, _MISTAKE_SECONDS = 1.2, 6.0


class Replay(Scene):
    def __init__(
        self,
        app: Host,
        players: Sequence[Player],
        rounds: Sequence[Round],
        review: Review,
        seat: int,
        at: tuple[int, int],
    ) -> None:
        """Marks the mistakes of `seat` and starts at `at`, which is a round and a step in that round."""
        super().__init__(app)
        self._players, self._rounds = players, rounds
        self._places = [(number, step) for number, games in enumerate(rounds) for step in range(len(games))]
        self._deals = tuple(place for place, (_, step) in enumerate(self._places) if not step)
        decisions = (each for round_ in review.rounds for each in round_.decisions)
        # Another person's grades belong in their own review.
        graded = (each for each in decisions if each.move.seat == seat or players[each.move.seat].level)
        self._grades = {self._place_after(each): each.grade for each in graded}
        self._mistakes = tuple(sorted(map(self._place_after, review.mistakes(seat))))
        self._place = self._places.index(at)
        self._shown_for: float | None = None  # This counts seconds during autoplay, and is None otherwise.

    @property
    def _round(self) -> int:
        return self._places[self._place][0]

    @property
    def _step(self) -> int:
        return self._places[self._place][1]

    @property
    def _last(self) -> int:
        return len(self._places) - 1

    def update(self, seconds: float) -> bool:
        if self._shown_for is not None and not self.app.speaking:
            self._shown_for += seconds
            if self._shown_for >= (_MISTAKE_SECONDS if self._place in self._mistakes else _MOVE_SECONDS):
                self._place += 1
                self._shown_for = 0 if self._place < self._last else None
                self.app.refresh()
        return False

    def build(self) -> Iterator[Widget]:
        game = self._rounds[self._round][self._step]
        table = game.table
        top, hands, bottom, playback = column(self.stage.inflate(0, 12), [36, 0, 104, 38], gap=6)
        rounds, wild, leave = row(top, [250, 0, 110])
        played = range(len(self._rounds))
        yield from stepper(
            rounds, _Go.ROUND, words.ROUND(), round_name(table), self._round, played, self._go_to_round
        )
        yield Label(wild, wilds(table.wild), STRONG)
        # The label is Done, because "Back" would read as a step back.
        yield Button(leave, replace(done(self.close), button=Gamepad.B))
        mover = getattr(game.record.actions[-1], "seat", None)
        # Leave room for a drawn card, so that the cards keep their size from move to move.
        rows = hand_rows(hands, [self._players[seat] for seat in table.playing], table.hand_size + 1)
        for seat, line in zip(table.playing, rows, strict=True):
            best = arrangement_shown(game.state.hands[seat], table.wild, table.hand_size)
            points = table.rules.score(best.penalty)
            sums = (
                (OUT(), NOTHING)
                if seat == table.out
                else (verbatim(points), words.LEFT_OVER() if points == best.penalty else NOTHING)
            )
            yield from line.owner(marked=seat == mover)
            yield line.hand(Spread(best, table.wild))
            yield from line.scoring(*sums, capped=points < best.penalty)
        stock, discard, story = row(bottom, [_PILE_WIDTH, _PILE_WIDTH, 0])
        # Stay on the same side of SMALL_CARD as the hands, so that the piles use the same card design.
        pile = theme.SMALL_CARD - (rows[0].card_width < theme.SMALL_CARD)
        top_card = descriptions.cards(table.discards[-1:], table.wild)
        yield Drawing(
            card_rect(stock.center, pile),
            lambda canvas, rect: draw_stock(canvas, rect, table.stock_size),
            DRAW_PILE_OF(size=table.stock_size),
        )
        yield Drawing(
            card_rect(discard.center, pile),
            lambda canvas, rect: draw_discards(canvas, rect, table.discards, table.wild),
            descriptions.CAPTIONED(caption=TOP_DISCARD(), cards=top_card or descriptions.EMPTY()),
        )
        yield from self._story(story, game)
        yield from self._playback(playback)

    def _playback(self, area: FRect) -> Iterator[Widget]:
        autoplay, track, mistake, back, on = row(area, [90, 0, 140, 80, 80], gap=8)
        yield Button(autoplay, self._autoplay())
        where = words.MOVE(move=self._place, moves=self._last)
        yield Scrubber(
            track, Command(_Go.SCRUB, where, do_nothing), self._place, self._last, self._deals, self._mistakes
        )
        yield Button(mistake, self._next_mistake())
        for cell, command in zip((back, on), self._steps(), strict=True):
            yield Button(cell, command, primary=command.id is _Go.ON)

    def _story(self, area: FRect, game: Game) -> Iterator[Widget]:
        names = [player.name for player in self._players]
        told = len(self._rounds[self._round][self._step - 1].events) if self._step else 0
        grade = self._grades.get(self._place)
        yield Panel(area, theme.SHADE, theme.GOLD if grade and grade.why else theme.CLEAR)
        first, rest = column(area.inflate(-20, -8), [24, 0], gap=0)
        if grade and grade.why:
            better, worse = contrast(grade.why)
            yield Label(
                first,
                words.step(game.events[told:], names, grade.lost),
                replace(NAME, color=theme.GOLD_LIGHT),
            )
            text = lines(sentences(words.BETTER(), better), worse)
            yield Label(rest, text, replace(PARAGRAPH, size=theme.TEXT_COMPACT, align=LEFT))
        else:
            yield Label(first, words.step(game.events[told:], names, None), NAME)
            minded = words.STOOD_IN() if len(game.record.actions) - 1 in game.record.minded else NOTHING
            yield Label(rest, words.SOUND_MOVE() if grade else minded, replace(PARAGRAPH, align=LEFT))

    def shortcuts(self) -> Iterator[Command]:
        yield from (*self._steps(), self._autoplay(), self._next_mistake())
        for key, by in (Key("page up"), -1), (Key("page down"), 1):
            go = partial(self._go_to_round, min(max(self._round + by, 0), len(self._rounds) - 1))
            button = Gamepad.LT if by < 0 else Gamepad.RT
            yield Command(
                Item(_Go.ROUND, key), words.ROUND(), go, keys=(key,), help=words.ROUND_KEYS(), button=button
            )

    def steer(self, arrow: Key) -> None:
        """Steps through the moves if the slider has the focus, and otherwise moves the focus."""
        if self.focus is _Go.SCRUB:
            self.key(arrow)
        else:
            self.move_focus(arrow)

    def wheel(self, steps: int) -> None:
        self._move(-steps)

    def press(self, at: Point, clicks: bool) -> None:
        super().press(at, clicks)
        self.move(at)

    def move(self, at: Point) -> bool:
        scrubber = self.controls.get(_Go.SCRUB)
        if isinstance(scrubber, Scrubber) and self.pressed and self.pressed.on is _Go.SCRUB:
            self._go_to(scrubber.place_under(at[0]))
            self.app.refresh()
        return super().move(at)

    def _autoplay(self) -> Command:
        playing = self._shown_for is not None

        def toggle() -> None:
            self._go_to(self._place if playing else self._place % self._last)
            self._shown_for = None if playing else 0

        label = words.PAUSE() if playing else words.PLAY()
        return Command(
            _Go.AUTOPLAY, label, toggle, keys=(Key("p"),), help=words.AUTOPLAY_KEY(), button=Gamepad.X
        )

    def _next_mistake(self) -> Command:
        """Returns the command that jumps to the next mistake, wrapping from the last to the first."""
        later = [place for place in self._mistakes if place > self._place]
        go = partial(self._go_to, (*later, *self._mistakes, self._place)[0])
        label, enabled = words.NEXT_MISTAKE(), bool(self._mistakes)
        return Command(
            _Go.MISTAKE,
            label,
            go,
            enabled=enabled,
            keys=(Key("n"),),
            help=label,
            repeats=True,
            button=Gamepad.Y,
        )

    def _steps(self) -> Iterator[Command]:
        for id_, label, key, by in (
            (_Go.BACK, words.PREVIOUS(), Key("left"), -1),
            (_Go.ON, words.NEXT(), Key("right"), 1),
        ):
            yield Command(
                id_,
                label,
                partial(self._move, by),
                keys=(key,),
                help=words.MOVE_KEYS(),
                repeats=True,
                button=Gamepad.LB if by < 0 else Gamepad.RB,
                hint=STEP(),
            )

    def _move(self, by: int) -> None:
        self._go_to(self._place + by)

    def _go_to_round(self, round_: int) -> None:
        self._go_to(self._deals[round_])

    def _go_to(self, place: int) -> None:
        self._place, self._shown_for = min(max(place, 0), self._last), None

    def _place_after(self, decision: Decision) -> int:
        return self._deals[decision.round] + decision.step + 1
