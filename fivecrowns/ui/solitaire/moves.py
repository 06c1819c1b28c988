"""What the player asks for, done to the game and its cards, or refused with the reason."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pygame import FRect

from fivecrowns.core.cards import Card
from fivecrowns.play.solitaire_coach import Coach
from fivecrowns.play.solitaire_game import SolitaireGame
from fivecrowns.solitaire.state import Move, Refusal
from fivecrowns.ui.solitaire.cards import SolitaireCards
from fivecrowns.words import solitaire as words
from fivecrowns.words.refusals import why
from fivecrowns.words.text import Text


class Moves:
    def __init__(
        self, game: SolitaireGame, coach: Coach, cards: SolitaireCards, remark: Callable[[Text, FRect], None]
    ) -> None:
        self._game, self._coach, self._cards, self.remark = game, coach, cards, remark

    def lift(self) -> None:
        self._cards.lifted = not self._cards.lifted

    def place(self, size: int) -> None:
        if size == self._cards.placed:
            self.remark(words.CHOOSE_BELOW(), self._cards.layout.trays[size])
            return
        with self._refusing(self._cards.layout.trays[size]):
            self._game.state.with_turned(size)  # refuses a closed pile
            self._cards.place(size)
            if self._coach.hint and self._coach.hinted_pile != size:
                self._coach.drop_hint()  # the player has a plan of their own

    def put_back(self) -> None:
        self._cards.place(None)

    def discard(self, card: Card) -> None:
        if size := self._cards.placed:
            self._change(lambda: self._game.play(Move(size, card)))

    def throw_away(self) -> None:
        """By the rules the card visits a pile first, but it makes no difference which."""
        state = self._game.state
        if state.turned:
            move = Move(state.open_piles[0], state.turned)
            self._change(lambda: self._game.play(move))

    def use_discard_pile(self) -> None:
        if self._cards.lifted:
            self.throw_away()
        else:
            self.remark(words.GONE_FOR_GOOD(), self._cards.layout.discard)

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

    def hint(self) -> None:
        with self._refusing():
            self._coach.ask_for_hint()

    def _change(self, change: Callable[[], None]) -> None:
        with self._refusing():
            change()
            self._cards.follow(self._game.state)

    @contextmanager
    def _refusing(self, where: FRect | None = None) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.remark(why(refusal), where or self._cards.layout.prompt)
