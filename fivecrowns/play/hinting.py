"""A hint being worked out in the background."""

from functools import partial

from fivecrowns.coach.hints import Hint, hint
from fivecrowns.game.state import View
from fivecrowns.play.thinker import PendingAnswer, Thinker


class Hinting:
    """One request for a hint, and its answer when that comes."""

    def __init__(self, thinker: Thinker, view: View) -> None:
        self._thought = PendingAnswer(thinker, partial(hint, view))
        self.hint: Hint | None = None

    def poll(self) -> bool:
        """Returns whether the answer has just come."""
        if self.hint:
            return False
        self.hint = self._thought.answer()
        return self.hint is not None
