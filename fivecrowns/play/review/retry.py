"""A moment of a finished game, set up again. The answer comes only after a try, or on request."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fivecrowns.bots.evaluator import NOISE
from fivecrowns.coach.claims import Claim
from fivecrowns.coach.grades import grade
from fivecrowns.coach.options import options
from fivecrowns.coach.plans import after_taking, plan_for
from fivecrowns.coach.reasons import Contrast, compare
from fivecrowns.coach.review import Decision
from fivecrowns.core.melds import Meld
from fivecrowns.game.actions import Move
from fivecrowns.game.players import Player
from fivecrowns.game.record import Game
from fivecrowns.play.match.position import Position
from fivecrowns.play.match.seat import Mark
from fivecrowns.play.match.sorting import arranged
from fivecrowns.play.worker.worker import Worker
from fivecrowns.words.coach import retry as words
from fivecrowns.words.match.seat import LAST_TURN
from fivecrowns.words.text import NOTHING, Text, sentences

_MELDS_EVERY_CARD = Claim.TAKE_GOES_OUT, Claim.TAKE_MELDS_ALL, Claim.DISCARD_GOES_OUT, Claim.DISCARD_MELDS_ALL


class Verdict(NamedTuple):
    title: Text
    why: Contrast
    worse_heading: Text
    better_heading: Text


class RetryPosition(Position):
    def __init__(
        self,
        players: Sequence[Player],
        game: Game,
        decision: Decision,
        worker: Worker,
        judged: Callable[[], None],
    ) -> None:
        """`judged` is called whenever the verdict changes."""
        super().__init__(players, game, worker)
        # A card just drawn stays last, so that the order does not suggest a discard.
        self.seat.hand.row = arranged(self.seat.hand.row, self.seat.hand.drawn)
        self._view, self._decision, self._judged = game.state.view(self.seat.number), decision, judged
        self.verdict: Verdict | None = None

    @property
    def question(self) -> Text:
        question = words.WHICH_PILE() if self._view.must_draw else words.WHICH_DISCARD()
        return sentences(LAST_TURN() if self._view.table.last_turn else NOTHING, question)

    @property
    def melds_to_go_out(self) -> tuple[Meld, ...]:
        """The melds that the better move makes, if it melds every card."""
        reason, view = self.verdict and self.verdict.why.better, self._view
        if not reason or reason.claim not in _MELDS_EVERY_CARD:
            return ()
        plan = plan_for(after_taking(view), reason.other) if view.must_draw else plan_for(view, reason.card)
        return plan.melds

    def marks(self) -> list[Mark]:
        return self._marks_of(self.verdict.why.better_move) if self.verdict else []

    def answer(self, move: Move) -> None:
        self._give(self._verdict_on(move))

    def hide_the_answer(self) -> None:
        self._give(None)

    def give_the_answer(self) -> None:
        title = words.HERE_IS_THE_ANSWER if self._decision.grade.why else words.HERE_IS_YOUR_MOVE
        self._give(self._on_the_move_played(title()))

    def _verdict_on(self, tried: Move) -> Verdict:
        was_good = not self._decision.grade.why
        if tried == self._decision.move:
            return self._on_the_move_played(words.FOUND_IT_AGAIN() if was_good else words.AS_YOU_PLAYED())
        graded = grade(self._view, tried)
        if was_good and not graded.why:
            return self._on_the_move_played(words.GOOD_TOO())
        if not graded.why:
            why = compare(self._view, tried, self._decision.move)
            verdict = self._on_the_move_played(words.THAT_IS_BETTER())
            return verdict._replace(why=why, better_heading=words.WHY_IT_IS_GOOD())
        is_nearer = graded.lost < self._decision.grade.lost - NOISE
        title = words.BETTER_BUT_NOT_BEST() if is_nearer else words.THERE_IS_BETTER()
        cost = words.YOUR_TRY() if graded.to_win else words.TRY_COSTS(round(graded.lost))
        return Verdict(title, graded.why, cost, words.THE_BETTER_MOVE())

    def _on_the_move_played(self, title: Text) -> Verdict:
        played = self._decision.grade
        if played.resisted:
            why = compare(self._view, self._decision.move, played.resisted)
            return Verdict(title, why, words.OTHER_COSTS(round(played.saved)), words.WHY_IT_IS_GOOD())
        assert played.why
        cost = words.YOUR_MOVE() if played.to_win else words.PLAYED_COST(round(played.lost))
        return Verdict(title, played.why, cost, words.THE_BETTER_MOVE())

    def _give(self, verdict: Verdict | None) -> None:
        self.verdict = verdict
        self.seat.hints.options = options(self._view, verdict.why.better_move) if verdict else {}
        self._judged()
