"""Works out a game's review in the background, while the game is still being played.

It shares the computer players' worker, because a second process would exceed the memory limit.
"""

from functools import partial

from fivecrowns.coach.review import Bookmark, Findings, Review, combined, next_passage, review_passage
from fivecrowns.game.record import Record, first_state
from fivecrowns.play.worker.worker import PendingAnswer, Worker


class Analysis:
    """A review in progress. It asks for one short passage at a time, so it pauses when polling stops."""

    def __init__(self, record: Record, worker: Worker) -> None:
        self.record, self._worker = record, worker
        self._found: list[Findings] = []
        self._place = self._round_start = Bookmark(first_state(record))
        self._review: Review | None = None  # This combines what was found, once it has been asked for.
        self._pending: PendingAnswer[tuple[Findings, Bookmark]] | None = None

    @property
    def progress(self) -> float:
        return self._place.at / max(len(self.record.actions), 1)

    @property
    def review(self) -> Review | None:
        """The review, or None until the analysis has reached the record's last whole turn."""
        if not self._found or next_passage(self.record, self._place):
            return None
        self._review = self._review or combined(self.record, self._found, self._place)
        return self._review

    def follow(self, record: Record) -> None:
        """Switches to a newer record of the same game, which may have moves of this round undone."""
        if len(record.actions) < len(self.record.actions):
            self._pending = None
            if len(record.actions) < self._place.at:
                self._place, self._review = self._round_start, None
                self._found = [each for each in self._found if each.round <= self._place.round]
        self.record = record

    def poll(self) -> bool:
        """Collects any answer and asks for the next passage. Returns whether the analysis advanced."""
        if answer := self._pending and self._pending.answer():
            if answer[0].round > self._place.round:
                self._round_start = self._place
            self._found.append(answer[0])
            self._place, self._pending, self._review = answer[1], None, None
        if not self._pending and (passage := next_passage(self.record, self._place)):
            self._pending = PendingAnswer(self._worker, partial(review_passage, passage))
        return bool(answer)
