"""Each person's progress. It is never stored, but worked out each time from their finished games."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from fivecrowns.coach.rating import Rating, ratings
from fivecrowns.play.challenges.grader import Grader, Marks
from fivecrowns.play.challenges.streaks import Streaks, streaks_of
from fivecrowns.play.worker.worker import Worker
from fivecrowns.storage.statistics.family import StatisticsTracker
from fivecrowns.storage.statistics.results import Outcome, Result
from fivecrowns.storage.store import Store


class Played(NamedTuple):
    """A finished game, as it went for one person."""

    result: Result
    outcome: Outcome
    marks: Marks | None  # This is None until the game has been graded.

    @property
    def accuracy(self) -> int | None:
        """The accuracy as the daily game scores it, or None until the game has been graded."""
        return self.marks.in_a_contest.accuracy if self.marks else None


class Progress:
    def __init__(self, store: Store, worker: Callable[[], Worker]) -> None:
        self.store, self.tracker = store, StatisticsTracker(store)
        self._grader = Grader(store, worker)
        self._taken_up = self.tracker.statistics

    @property
    def ungraded(self) -> int:
        """The number of games that `catch_up` has yet to read or grade."""
        return self.tracker.unread or self._grader.waiting

    def catch_up(self) -> bool:
        """Reads and grades a little, and never waits. Returns whether any figure may have changed."""
        before = self._taken_up
        self.tracker.catch_up()
        if changed := self.tracker.statistics is not before:
            self._taken_up = self.tracker.statistics
            self._grader.queue_games(self._taken_up.games + self.tracker.deleted)
        return self._grader.step() or changed

    def games(self, person: str | None) -> list[Played]:
        """Returns the person's finished on-screen games, the latest first."""
        return [game for game in self._in_the_record(person) if not game.result.real_cards]

    def ever_played(self, person: str | None) -> list[Played]:
        """Returns all their games, the latest first, with those on the score pad and those since deleted."""
        key_of = self.store.people.key_of
        deleted = [
            Played(game, own, self._grader.marks(game, own.seat))
            for game in self.tracker.deleted
            for own in game.outcomes
            if own.person and key_of(own.person) == key_of(person)
        ]
        return sorted(self._in_the_record(person) + deleted, key=lambda game: -game.result.order)

    def ratings(self, person: str | None) -> list[Rating]:
        """Returns the person's rating after each graded game, the earliest first."""
        return ratings(game.marks.choices for game in reversed(self.games(person)) if game.marks)

    def rating(self, person: str | None) -> Rating | None:
        return next(reversed(self.ratings(person)), None)

    def dailies(self, person: str | None) -> dict[date, Played]:
        """Returns the person's first complete try at each day's game."""
        whole = (game for game in self.games(person) if not game.result.ended_early)
        return {game.result.daily: game for game in whole if game.result.daily}

    def streaks(self, person: str | None) -> Streaks:
        days = {game.result.day for game in self.ever_played(person)}
        return streaks_of(days | self.store.solitaire.days_played(person), date.today())

    def _in_the_record(self, person: str | None) -> list[Played]:
        record = self.tracker.statistics.person_records[self.store.people.key_of(person or "")]
        return [
            Played(game, own, self._grader.marks(game, own.seat))
            for game, own in zip(record.games, record.outcomes, strict=True)
        ]
