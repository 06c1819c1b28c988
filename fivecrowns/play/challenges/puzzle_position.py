"""A puzzle as a match that stands still: a move is taken as the answer, and is not made."""

from collections.abc import Callable

from msgspec.structs import replace

from fivecrowns.coach.options import options
from fivecrowns.coach.plans import Plan, plan_for
from fivecrowns.coach.puzzles import Answer, Ask, Puzzle, Verdict
from fivecrowns.commands import Refused
from fivecrowns.core.cards import Card
from fivecrowns.core.solver import best_discard
from fivecrowns.game.actions import Discard, Draw, Move, PutBack
from fivecrowns.game.players import Help, Level, Player, Sorting
from fivecrowns.play.match.match import Match
from fivecrowns.play.match.row import Held, loose
from fivecrowns.play.match.seat import Mark
from fivecrowns.play.match.sorting import arranged, in_order, with_melds_in_place
from fivecrowns.play.worker.worker import Worker
from fivecrowns.words.challenges import puzzles as words
from fivecrowns.words.coach.retry import ABOUT_THE_DISCARD


class Position(Match):
    """A puzzle's match. The person has no help until they answer, since it could give the answer away."""

    def __init__(
        self, puzzle: Puzzle, players: tuple[Player, ...], worker: Worker, answered: Callable[[bool], None]
    ) -> None:
        view = puzzle.view
        alone = (
            replace(player, level=None, help=Help.NONE, sorts_draws=False, away=False)
            if number == view.seat
            else replace(player, level=player.level or Level.CASUAL, away=False)
            for number, player in enumerate(players)
        )
        super().__init__(tuple(alone), puzzle.game, worker)
        self.puzzle, self.seat, self._answered = puzzle, self.seats[view.seat], answered
        self.verdict: Verdict | None = None
        self.plan: Plan | None = None  # This shows the answer, once there is a verdict.
        # The card just drawn stays last, so that the order does not suggest a discard.
        hand = self.seat.hand
        hand.row = in_order(hand.row, Sorting.BY_RANK)
        if puzzle.ask is not Ask.GO_OUT:
            hand.row = arranged(hand.row, hand.drawn)

    @property
    def match(self) -> Match:
        return self

    def goes_on(self) -> bool:
        """Returns False, because nobody else plays in a puzzle."""
        return False

    def play(self, move: Move, held: Held | None = None) -> None:
        if self.verdict:
            raise Refused(words.ANSWERED())
        if self.puzzle.ask is Ask.GO_OUT:
            raise Refused(words.YES_OR_NO())
        if isinstance(move, PutBack):
            raise Refused(ABOUT_THE_DISCARD())
        self._game.play(move)  # This raises for an illegal move, just as in a game.
        self.answer(move)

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
        seat.hold(row.with_blocks((*melded.blocks, *last)))
        self._answered(self.verdict.right)

    @property
    def equal_discard(self) -> Card | None:
        """A right discard other than the one that is shown, or None."""
        right = (answer for answer, verdict in self.puzzle.verdicts.items() if verdict.right)
        cards = (answer.card for answer in right if isinstance(answer, Discard))
        return next((card for card in cards if self.plan and card != self.plan.discard), None)

    def marks(self) -> list[Mark]:
        """Returns the pile or card of the best move, once there is a verdict."""
        why, plan = self.verdict and self.verdict.why, self.plan
        if why and isinstance(why.better_move, Draw):
            return [why.better_move.pile]
        if plan and plan.discard and (why or not plan.loose):
            return [self.seat.easiest_to_spare(plan.discard)]
        return []
