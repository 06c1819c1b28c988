"""A match that stands still at one person's move, as a puzzle or a moment of the review does."""

from collections.abc import Sequence

from msgspec.structs import replace

from fivecrowns.commands import Refused
from fivecrowns.game.actions import Discard, Draw, Move, PutBack
from fivecrowns.game.players import Level, Player
from fivecrowns.game.record import Game
from fivecrowns.play.match.match import Match
from fivecrowns.play.match.row import Held
from fivecrowns.play.match.seat import Mark
from fivecrowns.play.worker.worker import Worker
from fivecrowns.words.coach.retry import ABOUT_THE_DISCARD


class Position(Match):
    """A move is taken as an answer and is not made, so the cards stay as they are for the verdict."""

    def __init__(self, players: Sequence[Player], game: Game, worker: Worker) -> None:
        alone = (
            replace(each, level=None if seat == game.table.turn else each.level or Level.CASUAL, away=False)
            for seat, each in enumerate(players)
        )
        super().__init__(tuple(alone), game, worker)
        self.seat = self.seats[game.table.turn]

    def play(self, move: Move, held: Held | None = None) -> None:
        self._game.play(move)  # This raises for an illegal move, just as in a game.
        if isinstance(move, PutBack):
            raise Refused(ABOUT_THE_DISCARD())
        self.seat.start_afresh()
        self.answer(move)

    def answer(self, move: Move) -> None:
        raise NotImplementedError

    def marks(self) -> list[Mark]:
        """Returns the pile or card of the best move, once there is a verdict."""
        raise NotImplementedError

    def _marks_of(self, move: Move | None) -> list[Mark]:
        if isinstance(move, Discard):
            return [self.seat.easiest_to_spare(move.card)]
        return [move.pile] if isinstance(move, Draw) else []
