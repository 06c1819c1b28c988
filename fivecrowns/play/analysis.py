"""A review being worked out in the background."""

from functools import partial

from fivecrowns.coach.review import Review, combined, passages, review_passage
from fivecrowns.game.record import Record, rounds_of
from fivecrowns.play.thinker import PendingAnswer, Thinker


class Analysis:
    """Asks for one short passage at a time, so to cancel it is only to stop polling."""

    def __init__(self, record: Record, thinker: Thinker) -> None:
        self.rounds = rounds_of(record)
        self.review: Review | None = None
        self.progress = 0.0
        self._thinker = thinker
        self._passages = (
            each for number, games in enumerate(self.rounds) for each in passages(games, number)
        )
        self._steps = sum(map(len, self.rounds))
        self._done: list[Review] = []
        self._ask()

    def poll(self) -> bool:
        """Returns whether it has got further."""
        if self.review or not (answer := self._pending.answer()):
            return False
        self._done.append(answer)
        self._ask()
        return True

    def _ask(self) -> None:
        if passage := next(self._passages, None):
            self.progress = (sum(map(len, self.rounds[: passage.round])) + passage.step) / self._steps
            self._pending: PendingAnswer[Review] = PendingAnswer(
                self._thinker, partial(review_passage, passage)
            )
        else:
            self.review = combined(self._done)
