"""What the player asks for, done to the game and its cards, or refused with the reason."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pygame import FRect

from fivecrowns.core.cards import Card
from fivecrowns.play.solitaire_game import SolitaireGame
from fivecrowns.solitaire.state import Move, Refusal
from fivecrowns.ui.solitaire.cards import SolitaireCards
from fivecrowns.words import solitaire as words
from fivecrowns.words.refusals import why
from fivecrowns.words.solitaire_advice import advice
from fivecrowns.words.text import NOTHING, Text


class Moves:
    def __init__(
        self, game: SolitaireGame, cards: SolitaireCards, remark: Callable[[Text, FRect], None]
    ) -> None:
        self._game, self._cards, self.remark = game, cards, remark
        self.hinted: Move | None = None
        self.reason = NOTHING

    def lift(self) -> None:
        self._cards.lifted = not self._cards.lifted

    def place(self, size: int) -> None:
        if size == self._cards.placed:
            self.remark(words.CHOOSE_BELOW(), self._cards.layout.trays[size])
            return
        with self._refusing(self._cards.layout.trays[size]):
            self._game.state.with_turned(size)  # refuses a closed pile
            self._cards.place(size)

    def put_back(self) -> None:
        with self._refusing():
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
        """Adds the card to the advised pile, and leaves the discard to the player."""
        with self._refusing():
            move, reason = self._game.hint()
            self._cards.place(None if move.discard is self._game.state.turned else move.pile)
            self.hinted, self.reason = move, advice(reason)

    def _change(self, change: Callable[[], None]) -> None:
        with self._refusing():
            change()
            self._cards.follow(self._game.state)

    @contextmanager
    def _refusing(self, where: FRect | None = None) -> Iterator[None]:
        """Whatever is done ends the hint. What is refused keeps it, and is remarked on."""
        hint = self.hinted, self.reason
        self.hinted, self.reason = None, NOTHING
        try:
            yield
        except Refusal as refusal:
            self.hinted, self.reason = hint
            self.remark(why(refusal), where or self._cards.layout.prompt)
