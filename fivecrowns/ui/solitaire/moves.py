"""What the player asks for, done to the game and its cards, or refused with the reason."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pygame import FRect

from fivecrowns.core.cards import Card
from fivecrowns.play.solitaire_game import SolitaireGame
from fivecrowns.solitaire.state import Move, Refusal
from fivecrowns.ui.solitaire.cloth import Cloth
from fivecrowns.words.refusals import why
from fivecrowns.words.solitaire_advice import advice


class Moves:
    def __init__(self, sitting: SolitaireGame, cloth: Cloth, remark: Callable[[str, FRect], None]) -> None:
        self._sitting, self._cloth, self.remark = sitting, cloth, remark
        self.hinted: Move | None = None
        self.reason = ""

    def lift(self) -> None:
        self._cloth.lifted = not self._cloth.lifted

    def place(self, size: int) -> None:
        if size == self._cloth.placed:
            self.remark("Now choose a discard from the big cards below.", self._cloth.layout.trays[size])
            return
        with self._refusing(self._cloth.layout.trays[size]):
            self._sitting.state.with_turned(size)  # refuses a closed pile
            self._cloth.place(size)

    def put_back(self) -> None:
        with self._refusing():
            self._cloth.place(None)

    def discard(self, card: Card) -> None:
        if size := self._cloth.placed:
            self._change(lambda: self._sitting.play(Move(size, card)))

    def throw_away(self) -> None:
        """By the rules the card visits a pile first, but it makes no difference which."""
        state = self._sitting.state
        if state.turned:
            move = Move(state.open_piles[0], state.turned)
            self._change(lambda: self._sitting.play(move))

    def use_discard_pile(self) -> None:
        if self._cloth.lifted:
            self.throw_away()
        else:
            self.remark("Discards are gone for good: they cannot be taken.", self._cloth.layout.discard)

    def undo(self) -> None:
        if self._cloth.placed:
            self.put_back()
        else:
            self._change(self._sitting.undo)

    def redo(self) -> None:
        self.put_back()
        self._change(self._sitting.redo)

    def restart(self) -> None:
        self.put_back()
        self._change(self._sitting.restart)

    def hint(self) -> None:
        """Adds the card to the advised pile, and leaves the discard to the player."""
        with self._refusing():
            move, reason = self._sitting.hint()
            self._cloth.place(None if move.discard is self._sitting.state.turned else move.pile)
            self.hinted, self.reason = move, advice(reason)

    def _change(self, change: Callable[[], None]) -> None:
        with self._refusing():
            change()
            self._cloth.follow(self._sitting.state)

    @contextmanager
    def _refusing(self, where: FRect | None = None) -> Iterator[None]:
        """Whatever is done ends the hint. What is refused keeps it, and is remarked on."""
        hint = self.hinted, self.reason
        self.hinted, self.reason = None, ""
        try:
            yield
        except Refusal as refusal:
            self.hinted, self.reason = hint
            self.remark(why(refusal), where or self._cloth.layout.prompt)
