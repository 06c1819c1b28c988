"""A review being worked out in the background."""

from functools import partial

from fivecrowns.coach.review import Review, combined, review_round, rounds_of
from fivecrowns.game.record import Record
from fivecrowns.play.thinker import Thinker, Thought


class Analysis:
    """Asks for one round at a time, so to cancel it is only to stop polling."""

    def __init__(self, record: Record, thinker: Thinker) -> None:
        self.rounds = rounds_of(record)
        self.review: Review | None = None
        self._record, self._thinker = record, thinker
        self._done: list[Review] = []
        self._thought: Thought[Review] | None = None

    @property
    def progress(self) -> float:
        return len(self._done) / len(self.rounds)

    def poll(self) -> bool:
        """Returns whether it has got further."""
        if self.review:
            return False
        if not self._thought:
            self._thought = Thought(self._thinker, partial(review_round, self._record, len(self._done)))
        if not (answer := self._thought.answer()):
            return False
        self._done.append(answer)
        self._thought = None
        if len(self._done) == len(self.rounds):
            self.review = combined(self._done)
        return True
