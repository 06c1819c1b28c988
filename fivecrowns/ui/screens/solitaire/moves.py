"""The solitaire player's moves, each applied to the game and its cards or refused with a reason."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Confirmation, Refused, do_nothing
from fivecrowns.core.cards import Card
from fivecrowns.play.solitaire.coach import Coach
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.solitaire.state import Move, Refusal
from fivecrowns.ui.screens.solitaire.cards import SolitaireCards
from fivecrowns.words.cards import the
from fivecrowns.words.match.seat import DISCARD_ANYWAY, KEEP_IT
from fivecrowns.words.refusals import why
from fivecrowns.words.solitaire import table as words

_Answer = Enum("_Answer", "DISCARD KEEP CLOSE")


@contextmanager
def _with_a_reason() -> Iterator[None]:
    """Puts a refusal by the rules into words."""
    try:
        yield
    except Refusal as refusal:
        raise Refused(why(refusal)) from None


class Moves:
    def __init__(
        self, game: SolitaireGame, coach: Coach, cards: SolitaireCards, ask: Callable[[Confirmation], None]
    ) -> None:
        self._game, self._coach, self._cards, self._ask = game, coach, cards, ask

    def lift(self) -> None:
        self._cards.lifted = not self._cards.lifted

    @_with_a_reason()
    def place(self, size: int) -> None:
        if size == self._cards.placed:
            raise Refused(words.CHOOSE_BELOW())
        self._game.state.with_turned(size)  # This raises Refusal if the pile is closed.
        self._cards.place(size)
        if self._coach.hint and self._coach.hinted_pile != size:
            self._coach.drop_hint()  # The player is not following the hint.

    def put_back(self) -> None:
        self._cards.place(None)

    def discard(self, card: Card) -> None:
        """Discards the card, but asks first if a different discard would close the pile."""
        if not (size := self._cards.placed):
            return
        if not (closing := self._coach.missed_close(size, card)):
            self._play(Move(size, card))
            return
        answers = (
            Command(_Answer.DISCARD, DISCARD_ANYWAY(), partial(self._play, Move(size, card))),
            Command(_Answer.KEEP, KEEP_IT(), do_nothing),
            Command(_Answer.CLOSE, words.CLOSE_THE_PILE(), partial(self._play, Move(size, closing))),
        )
        text = words.MISSES_CLOSING(card=the(card), spare=the(closing))
        self._ask(Confirmation(words.CAN_CLOSE(), text, answers))

    def discard_turned(self) -> None:
        """Discards the turned card. The rules add it to a pile first, but any open pile will do."""
        state = self._game.state
        if state.turned and self._cards.placed:
            self.discard(state.turned)
        elif state.turned:
            self._play(Move(state.open_piles[0], state.turned))

    def use_draw_pile(self) -> None:
        raise Refused(words.NEXT_CARD_LATER(card=the(self._game.state.card_to_play())))

    def use_discard_pile(self) -> None:
        if not self._cards.lifted:
            raise Refused(words.GONE_FOR_GOOD())
        self.discard_turned()

    def undo(self) -> None:
        if self._cards.placed:
            self.put_back()
        else:
            self._change(self._game.undo)

    def redo(self) -> None:
        self.put_back()
        self._change(self._game.redo)

    def restart(self) -> None:
        self.put_back()
        self._change(self._game.restart)

    @_with_a_reason()
    def hint(self) -> None:
        self._coach.ask_for_hint()

    def _play(self, move: Move) -> None:
        self._change(partial(self._game.play, move))

    @_with_a_reason()
    def _change(self, change: Callable[[], None]) -> None:
        change()
        self._cards.follow(self._game.state)
