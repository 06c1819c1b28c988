"""The replay of a finished game, one move at a time, with every hand face up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from fivecrowns.coach.review import Decision, Review
from fivecrowns.commands import Command, Gamepad, Item, Key, do_nothing
from fivecrowns.core.arranging import arrangement_shown
from fivecrowns.game.players import Player
from fivecrowns.game.record import Game, Round
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import card_row
from fivecrowns.ui.cards.open_hand import open_hand
from fivecrowns.ui.cards.players import named_portrait
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.screens.review.scrubber import Scrubber
from fivecrowns.words.coach import review as words
from fivecrowns.words.coach.reasons import contrast
from fivecrowns.words.coach.verdict import better_move
from fivecrowns.words.devices.controller import STEP
from fivecrowns.words.match.seat import AT_THE_CAP
from fivecrowns.words.match.table import OUT, POINTS, TOP_DISCARD, round_name, wilds_in_short
from fivecrowns.words.text import NOTHING, Text, facts, sentences

_Go = Enum("_Go", "BACK ON ROUND AUTOPLAY MISTAKE SCRUB")
_MOVE_SECONDS, _MISTAKE_SECONDS = 1.2, 6.0


class Replay(ui.Page):
    def __init__(
        self,
        app: ui.Host,
        players: Sequence[Player],
        rounds: Sequence[Round],
        review: Review,
        seat: int,
        at: tuple[int, int],
    ) -> None:
        """Marks the mistakes of `seat` and starts at `at`, which is a round and a step in that round."""
        super().__init__(app)
        self._players, self._rounds, self._seat = players, rounds, seat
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
    def _game(self) -> Game:
        return self._rounds[self._round][self._step]

    @property
    def _mover(self) -> int | None:
        return getattr(self._game.record.actions[-1], "seat", None)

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

    def title(self) -> Text:
        return facts([round_name(self._game.table), wilds_in_short(self._game.table.wild)])

    def body(self) -> ui.Node:
        playing = self._game.table.playing
        return ui.column(self._story(), ui.grid(map(self._hand, playing), most=1 if len(playing) <= 2 else 2))

    def foot(self) -> ui.Node:
        scrubber = partial(
            Scrubber,
            command=Command(_Go.SCRUB, words.MOVE(move=self._place, moves=self._last), do_nothing),
            at=self._place,
            last=self._last,
            deals=self._deals,
            mistakes=self._mistakes,
        )
        # The label is Done, because "Back" would read as a step back.
        done = replace(ui.done(self.close), button=Gamepad.B)
        commands = done, self._autoplay(), self._next_mistake(), *self._steps()
        buttons = [ui.snug(ui.button(each, primary=each.id is _Go.ON)) for each in commands]
        slider = ui.drawing(scrubber, ui.Size.HUGE, ui.Size.TINY)
        # The slider uses left and right itself, so the D-pad must be able to leave it downward.
        return ui.column(slider, ui.flow(buttons), gap=ui.Gap.NONE)

    def _story(self) -> ui.Node:
        game, grade = self._game, self._grades.get(self._place)
        told = len(self._rounds[self._round][self._step - 1].events) if self._step else 0
        lost = grade.lost if grade and grade.why and not grade.to_win else None
        move = words.step(game.events[told:], [player.name for player in self._players], lost)
        comment = self._comment()
        story = ui.column(
            ui.text(move, ui.NAME), ui.text(comment, ui.SIDE_TEXT) if comment else None, gap=ui.Gap.NONE
        )
        return ui.row(ui.paper(story), ui.snug(self._piles()))

    def _comment(self) -> Text:
        """The coach's reasons say "you", so they are only for the moves of the person who is looking."""
        record, grade = self._game.record, self._grades.get(self._place)
        if not grade:
            return words.STOOD_IN() if len(record.actions) - 1 in record.minded else NOTHING
        if not grade.why:
            return words.GOOD_MOVE()
        better = better_move(grade.why.better_move)
        return sentences(*contrast(grade.why)) if self._mover == self._seat else better

    def _piles(self) -> ui.Node:
        table = self._game.table
        top = card_row(table.discards[-1:], table.wild, spoken=bool(table.discards))
        return ui.line(card_row([None], spoken=False), ui.captioned(TOP_DISCARD(), top))

    def _hand(self, seat: int) -> ui.Node:
        table = self._game.table
        best = arrangement_shown(self._game.state.hands[seat], table.wild, table.hand_size)
        points = table.rules.score(best.penalty)
        score = (
            OUT() if seat == table.out else AT_THE_CAP(points) if points < best.penalty else POINTS(points)
        )
        owner = ui.line(
            named_portrait(self._players[seat], size=ui.Size.TINY), ui.snug(ui.text(score, ui.STRONG))
        )
        edge = theme.GOLD if seat == self._mover else theme.CLEAR
        return ui.read_as_one(ui.panel(owner, open_hand(best, table), edge=edge))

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

    def move(self, at: Point) -> bool:
        scrubber = self.controls.get(_Go.SCRUB)
        if not (isinstance(scrubber, Scrubber) and self.pressed and self.pressed.on is _Go.SCRUB):
            return super().move(at)
        self._go_to(scrubber.place_under(at[0]))
        self.app.refresh()
        return True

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
