"""A game from its first deal to its winner, with no window. Screens, phones and the voice observe it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Self

from fivecrowns.commands import Command
from fivecrowns.game.actions import Deal
from fivecrowns.game.events import Dealt
from fivecrowns.game.players import SeatChanges, Setup
from fivecrowns.game.reseating import NO_RESEATING
from fivecrowns.game.state import Phase
from fivecrowns.play.match import pace
from fivecrowns.play.match.hands import Hands
from fivecrowns.play.match.match import Match
from fivecrowns.play.match.public import NewsFeed, PublicMatch
from fivecrowns.play.worker.worker import Worker
from fivecrowns.storage.store import Store
from fivecrowns.words.match import results as words

Do = Enum("Do", "GO_ON")


class Stage(Enum):
    TABLE = auto()  # Cards are being dealt or played.
    PASSING = auto()  # The next person has yet to pick up their cards.
    RESULT = auto()
    WINNER = auto()


class Pause(Enum):
    """The kinds of screen that can cover the game. Each of them puts a shared hand face down."""

    LOOKING = auto()  # The log or the discards are open, and a lone person still sees their hand.
    PHONES = auto()  # The code for phones to scan is open.
    OTHER = auto()


class Flow:
    """A game's stage, clock, pausing and computer turns. `hands` says who may see which hand."""

    def __init__(
        self, match: Match, goes_on: Callable[[], bool] | None = None, *, from_the_deal: bool = False
    ) -> None:
        """A match that is no real game has `goes_on`, which says whether the others may move now.

        With `from_the_deal`, it first waits for the deal to be shown.
        """
        self._match, self._goes_on, self._is_a_game = match, goes_on, not goes_on
        self.hands = Hands(match)
        self._stage = Stage.TABLE
        self.pause: Pause | None = None
        self.is_by_ear = False  # This is true while a voice reads the hands.
        self._news = NewsFeed(match, from_the_deal=from_the_deal)
        self._wait = 0.0  # This time passes at the chosen speed, and a click ends it.
        self._hold = 0.0  # This time is the same at any speed.

    @classmethod
    def begin(cls, setup: Setup, worker: Worker, store: Store) -> Self:
        return cls(Match.begin(setup, worker, store))

    @classmethod
    def resume(cls, key: str, worker: Worker, store: Store) -> Self | None:
        """Returns None if the saved game cannot be read."""
        return cls(match) if (match := Match.resume(key, worker, store)) else None

    @property
    def match(self) -> PublicMatch:
        return self._match

    @property
    def stage(self) -> Stage:
        if self._match.table.ended_early:
            return Stage.WINNER
        is_called_off = self._stage is Stage.PASSING and self.hands.awaited is None
        return Stage.TABLE if is_called_off else self._stage

    @property
    def scores_are_read(self) -> bool:
        """Whether a round's result has been up for long enough that a phone may move on from it."""
        return self._stage is Stage.RESULT and self._hold <= 0

    def start(self) -> None:
        """Deals the first round of a new game. An observer that is set up before this sees it."""
        if not self._match.table.playing:
            self._match.deal_round()

    def update(self, seconds: float, speed: float = 1, *, caught_up: bool = True) -> None:
        """Lets time pass. `caught_up` is False while the voice is still telling a move."""
        self._stage = self.stage
        self.hands.forget_an_ended_turn()
        self._hold -= seconds
        if not self.pause:
            self._wait -= seconds * speed
        self._follow_the_match()
        if self.pause:
            return
        if self._is_a_game:
            self._match.analyze()
        if self._stage is not Stage.TABLE:
            return
        if self._wait > 0 or not caught_up:
            self._match.computer_move()  # It thinks while the cards are still moving.
        elif not self._goes_on or self._goes_on():
            self._move_on()

    def set_pause(self, pause: Pause | None) -> None:
        if pause and not self.pause:
            self.hide_hand()
        self._deal_again_if_due(is_paused=pause is Pause.OTHER)
        if pause is Pause.OTHER and self._match.table.phase is Phase.OVER and self._match.open_discard:
            self._match.settle()  # The players may leave from there, and the game must then be in the record.
        self.pause = pause
        self.hands.cover(covered=pause not in (None, Pause.LOOKING))

    def play_on(self) -> None:
        self._stage = Stage.TABLE
        self._match.play_on()

    def hurry(self) -> None:
        self._follow_the_match()
        self._wait = 0

    def hide_hand(self) -> None:
        if self.hands.are_secret and self.hands.on_screen:
            self.hurry()
        self.hands.put_down()

    def onward(self) -> Command:
        """Returns the command that leaves a round's result."""
        table = self._match.table
        if table.phase is Phase.OVER:
            return Command(Do.GO_ON, words.SEE_WHO_WON(), self._leave_the_result)
        label = words.PLAY_THE_TIEBREAK() if table.all_rounds_played else words.NEXT_ROUND()
        return Command(Do.GO_ON, label, self._leave_the_result)

    def _deal_again_if_due(self, *, is_paused: bool) -> None:
        """Seat changes that are made before anybody has looked at their cards count for this round."""
        match, last = self._match, self._match.record.actions[-1:]
        if not is_paused and match.may_deal_again and match.seat_changes != SeatChanges():
            self._stage = Stage.TABLE
            match.deal_round(again=True)
        is_plain_deal = any(isinstance(each, Deal) and each.reseating == NO_RESEATING for each in last)
        match.may_deal_again = (
            is_paused and is_plain_deal and match.table.in_play and self.hands.nobody_has_looked
        )

    def _follow_the_match(self) -> None:
        """Starts the waits for whatever has happened since the last look, whoever did it."""
        if events := self._news.read().events:
            self._wait = pace.wait_after(events, self._match)
            if self.is_by_ear and self._is_a_game and isinstance(events[0], Dealt):
                self.hands.arrange_for_listeners()
            if self._match.open_discard:
                self._hold = pace.TAKE_BACK
            if self._match.alone and self._is_a_game and (discard := self._match.open_discard):
                self._wait += pace.AFTER_A_SLIP * self._match.seats[discard.seat].has_just_slipped

    def _move_on(self) -> None:
        match = self._match
        if self.hands.awaited is not None and self.hands.are_secret:
            self._stage = Stage.PASSING
        elif self.hands.awaited is not None:
            self.hands.pick_up()
        elif self._hold > 0:
            return
        elif not match.table.in_play:
            match.settle()
            self._stage, self._hold = Stage.RESULT, pace.READING_SCORES
        elif move := match.computer_move():
            match.play(move)
            self._follow_the_match()

    def _leave_the_result(self) -> None:
        if self.stage is not Stage.RESULT:  # The screen and a phone may both ask at once.
            return
        self._hold = 0
        if self._match.table.phase is Phase.OVER:
            self._stage = Stage.WINNER
        else:
            self._stage = Stage.TABLE
            self._match.deal_round()
