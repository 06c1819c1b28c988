"""The position of a puzzle, which takes one answer."""

from collections.abc import Callable

from msgspec.structs import replace

from fivecrowns.coach.options import options
from fivecrowns.coach.plans import Plan, plan_for
from fivecrowns.coach.puzzles import Answer, Ask, Puzzle, Verdict
from fivecrowns.commands import Refused
from fivecrowns.core.cards import Card
from fivecrowns.core.solver import best_discard
from fivecrowns.game.actions import Discard, Move
from fivecrowns.game.players import Help, Player, Sorting
from fivecrowns.play.match.position import Position
from fivecrowns.play.match.row import Held, loose
from fivecrowns.play.match.seat import Mark
from fivecrowns.play.match.sorting import arranged, in_order, with_melds_in_place
from fivecrowns.play.worker.worker import Worker
from fivecrowns.words.challenges import puzzles as words


class PuzzlePosition(Position):
    """The person has no help until they answer, since it could give the answer away."""

    def __init__(
        self, puzzle: Puzzle, players: tuple[Player, ...], worker: Worker, answered: Callable[[bool], None]
    ) -> None:
        unaided = [replace(each, help=Help.NONE, sorts_draws=False) for each in players]
        super().__init__(unaided, puzzle.game, worker)
        self.puzzle, self._answered = puzzle, answered
        self.verdict: Verdict | None = None
        self.plan: Plan | None = None  # This shows the answer, once there is a verdict.
        # The card just drawn stays last, so that the order does not suggest a discard.
        hand = self.seat.hand
        hand.row = in_order(hand.row, Sorting.BY_RANK)
        if puzzle.ask is not Ask.GO_OUT:
            hand.row = arranged(hand.row, hand.drawn)

    def play(self, move: Move, held: Held | None = None) -> None:
        if self.verdict:
            raise Refused(words.ANSWERED())
        if self.puzzle.ask is Ask.GO_OUT:
            raise Refused(words.YES_OR_NO())
        super().play(move)

    def answer(self, answer: Answer) -> None:
        self.verdict, seat = self.puzzle.verdicts[answer], self.seat
        self.change_player(seat.number, replace(self.players[seat.number], help=Help.STANDARD))
        discard = None
        if not self.verdict.why:
            discard = best_discard(seat.hand.cards, self.table.wild)[0]
        elif isinstance(best := self.verdict.why.better_move, Discard):
            discard, seat.hints.options = best.card, options(seat.view, best)
        self.plan = plan_for(seat.view, discard)
        row = seat.hand.row.with_blocks(loose(seat.hand.find((*self.plan.kept, *filter(None, [discard])))))
        kept, last = row.blocks[: len(self.plan.kept)], row.blocks[len(self.plan.kept) :]
        melded = with_melds_in_place(row.with_blocks(kept), discard_due=False)
        seat.hand.hold(row.with_blocks((*melded.blocks, *last)))
        self._answered(self.verdict.right)

    @property
    def equal_discard(self) -> Card | None:
        """A right discard other than the one that is shown, or None."""
        right = (answer for answer, verdict in self.puzzle.verdicts.items() if verdict.right)
        cards = (answer.card for answer in right if isinstance(answer, Discard))
        return next((card for card in cards if self.plan and card != self.plan.discard), None)

    def marks(self) -> list[Mark]:
        if self.verdict and self.verdict.why:
            return self._marks_of(self.verdict.why.better_move)
        spare = self.plan.discard if self.plan and not self.plan.loose else None
        return [self.seat.easiest_to_spare(spare)] if spare else []
