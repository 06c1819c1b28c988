"""A seat's hint, from when it is asked for until the next move."""

from functools import partial

from fivecrowns.coach.claims import FOR_EITHER_PILE
from fivecrowns.coach.hints import Hint, hint_in_order
from fivecrowns.coach.options import Options
from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.state import View
from fivecrowns.play.worker.worker import PendingAnswer, Worker


class Hints:
    def __init__(self) -> None:
        self.shown: Hint | None = None
        self.options: Options = {}  # These are every discard's figures, once a hint or an answer is given.
        self.planned: Card | None = None  # This is the discard that a hint planned, once its draw is made.
        self._to_come: PendingAnswer[Hint] | None = None

    @property
    def piles(self) -> list[Pile]:
        """The pile that the hint says to draw from, and then the other one if it is as good."""
        if not (self.shown and isinstance(move := self.shown.move, Draw)):
            return []
        return (
            [move.pile, *{*Pile} - {move.pile}] if self.shown.reason.claim in FOR_EITHER_PILE else [move.pile]
        )

    def discard_after(self, draw: Draw) -> Card | None:
        """Returns the discard that the hint plans, if this is the draw that it advises."""
        return self.shown.plan.discard if self.shown and self.shown.move == draw else None

    def ask(self, worker: Worker, view: View, preferred: Card | None) -> None:
        self.close()
        self._to_come = PendingAnswer(worker, partial(hint_in_order, view, preferred))

    def poll(self) -> bool:
        """Returns whether a hint has just arrived."""
        if not (self._to_come and (answer := self._to_come.answer())):
            return False
        self.shown, self.options, self._to_come = answer, answer.options, None
        return True

    def close(self) -> None:
        self.shown, self.options = None, {}
