"""A moment of a finished game, set up again. The answer comes only after a try, or on request."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from fivecrowns.bots.evaluator import NOISE
from fivecrowns.coach.claims import Claim
from fivecrowns.coach.grades import grade
from fivecrowns.coach.options import options
from fivecrowns.coach.plans import after_taking, plan_for
from fivecrowns.coach.reasons import Contrast, compare
from fivecrowns.coach.review import Decision
from fivecrowns.core.melds import Meld
from fivecrowns.game.actions import Discard, Draw, Move, PutBack
from fivecrowns.game.players import Level, Player
from fivecrowns.game.record import Game
from fivecrowns.play.match.match import Match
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


class RetryMode:
    def __init__(self, players: Sequence[Player], game: Game, decision: Decision, worker: Worker) -> None:
        number = decision.move.seat
        alone = (
            replace(player, level=None if seat == number else Level.CASUAL, away=False)
            for seat, player in enumerate(players)
        )
        self.match = Match(tuple(alone), game, worker)
        self._seat = self.match.seats[number]
        # A card just drawn stays last, so that the order does not suggest a discard.
        self._seat.hand.row = arranged(self._seat.hand.row, self._seat.hand.drawn)
        self._view, self._decision = game.state.view(number), decision
        self._judged = len(game.record.actions)  # Any later action is a new try.
        self._verdict: Verdict | None = None

    @property
    def question(self) -> Text:
        question = words.WHICH_PILE() if self._view.must_draw else words.WHICH_DISCARD()
        return sentences(LAST_TURN() if self._view.table.last_turn else NOTHING, question)

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the last try. It describes the original cards, so it is None during another try."""
        return self._verdict if self.match.table == self._view.table else None

    @property
    def was_put_back(self) -> bool:
        """Whether the player has put back the card whose discard is in question, which cannot be undone."""
        return self._view.must_discard and isinstance(self._tried, PutBack)

    @property
    def melds_to_go_out(self) -> tuple[Meld, ...]:
        """The melds that the better move makes, if it melds every card."""
        reason, view = self.verdict and self.verdict.why.better, self._view
        if not reason or reason.claim not in _MELDS_EVERY_CARD:
            return ()
        plan = plan_for(after_taking(view), reason.other) if view.must_draw else plan_for(view, reason.card)
        return plan.melds

    def marks(self) -> Sequence[Mark]:
        move = self.verdict and self.verdict.why.better_move
        if isinstance(move, Discard):
            return [self._seat.easiest_to_spare(move.card)]
        return [move.pile] if isinstance(move, Draw) else []

    def goes_on(self) -> bool:
        """Judges the first move that is made, and returns False because nobody else plays."""
        if (tried := self._tried) and not self.was_put_back:
            self._give(self._verdict_on(tried))
        return False

    def give_the_answer(self) -> None:
        title = words.HERE_IS_THE_ANSWER if self._decision.grade.why else words.HERE_IS_YOUR_MOVE
        self._give(self._on_the_move_played(title()))

    @property
    def _tried(self) -> Move | None:
        actions = self.match.record.actions[self._judged :]
        return next((each for each in actions if isinstance(each, Move)), None)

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
            return verdict._replace(why=why, better_heading=words.YOUR_TRY())
        is_nearer = graded.lost < self._decision.grade.lost - NOISE
        title = words.BETTER_BUT_NOT_BEST() if is_nearer else words.THERE_IS_BETTER()
        cost = words.YOUR_TRY() if graded.to_win else words.TRY_COSTS(round(graded.lost))
        return Verdict(title, graded.why, cost, words.THE_BETTER_MOVE())

    def _on_the_move_played(self, title: Text) -> Verdict:
        played = self._decision.grade
        if played.resisted:
            why = compare(self._view, self._decision.move, played.resisted)
            return Verdict(title, why, words.OTHER_COSTS(round(played.saved)), words.YOUR_MOVE())
        assert played.why
        cost = words.YOUR_MOVE() if played.to_win else words.PLAYED_COST(round(played.lost))
        return Verdict(title, played.why, cost, words.THE_BETTER_MOVE())

    def _give(self, verdict: Verdict) -> None:
        """Sets the verdict and puts the cards back as they were, so that both moves can be seen in them."""
        while self.match.table != self._view.table:
            if self.match.table.taken:
                self.match.play(PutBack(self._view.seat))
            else:
                self.match.undo(self._view.seat)
        self._verdict, self._judged = verdict, len(self.match.record.actions)
        self._seat.hints.options = options(self._view, verdict.why.better_move)
