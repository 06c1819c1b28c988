"""What a person does with the cards, whether by drag, click or key."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from fivecrowns.core.cards import Card, Cards
from fivecrowns.game.actions import Discard, Draw, Move, Pile, PutBack
from fivecrowns.game.engine import IllegalAction
from fivecrowns.game.events import Event
from fivecrowns.play import assist
from fivecrowns.ui import theme
from fivecrowns.ui.dialog import Question
from fivecrowns.ui.motion.sprite import DOWN, Sprite, lying_on
from fivecrowns.ui.table import words
from fivecrowns.ui.table.hand import Hand
from fivecrowns.words.cards import named
from fivecrowns.words.refusals import why

if TYPE_CHECKING:
    from fivecrowns.ui.table.card_table import CardTable


class Moves:
    def __init__(self, scene: "CardTable") -> None:
        self._scene, self._match = scene, scene.match
        self._drawn: Sprite | None = None
        self._warned_in_turn: tuple[int, int] | None = None

    @property
    def _hand(self) -> Hand:
        return self._scene.cloth.hand

    def draw(self, pile: Pile, sprite: Sprite | None = None, place: int | None = None) -> bool:
        """Draws to the end of the hand, or to where `sprite` was dropped. Returns whether it was allowed."""
        cloth, hand = self._scene.cloth, self._hand
        place = len(hand.sprites) if place is None else place
        happened = self._play(Draw(cloth.near, pile), place)
        if happened and (view := self._match.view):
            start = lying_on(cloth.layout.stock, DOWN) if pile is Pile.STOCK else cloth.lift_discard()
            self._drawn = Sprite(view.hand[place], sprite.pose if sprite else start)
            hand.sprites.insert(place, self._drawn)
            hand.selected = None
            self._scene.show(happened)
            self._scene.focus = f"Card {place}"
        return bool(happened)

    def discard(self, sprite: Sprite) -> None:
        """Asks first, once a turn, if the discard looks like a slip."""
        view, table, card = self._match.view, self._match.table, sprite.card
        assert view and card
        turn = len(table.scores), len(table.history)
        throw = partial(self._give_up, sprite, Discard(view.seat, card))
        heeded = self._match.helped and view.must_discard and self._warned_in_turn != turn
        slip = assist.slip(view, card) if heeded else None
        if slip is assist.Slip.MISSES_GOING_OUT:
            text = f"Another discard would meld every card. Discard {named(card)} anyway?"
            self._ask("You can score 0", text, {"Discard it": throw, words.going_out(table): self.go_out})
        elif slip:
            text = f"It can stand for any card in a book or a run. Discard {named(card)} anyway?"
            self._ask("That card is wild", text, {"Discard it": throw, "Keep it": None})
        else:
            throw()
        if slip:
            self._warned_in_turn = turn

    def drop_on_pile(self, sprite: Sprite) -> None:
        """Dragging back the card just taken could mean either of two things."""
        taken = self._match.table.taken
        if taken and sprite is self._drawn and self._match.table.turn == self._match.shown:
            text = f"Put {named(taken)} back and draw again, or discard it and end your turn?"
            self._ask(
                "Changed your mind?",
                text,
                {"Discard it": partial(self.discard, sprite), "Put it back": self.put_back},
            )
        else:
            self.discard(sprite)

    def put_back(self) -> None:
        self._give_up(self._holding(self._match.table.taken), PutBack(self._scene.cloth.near))

    def go_out(self) -> None:
        view = self._match.view
        if view and (card := assist.way_out(view)):
            self._give_up(self._holding(card), Discard(view.seat, card))
        else:
            self._scene.remark.say(
                "To go out, draw, and then have every card but your discard in a book or a run."
            )

    def select(self, sprite: Sprite) -> None:
        self._hand.selected = None if self._hand.selected is sprite else sprite

    def shift(self, sprite: Sprite, by: int) -> None:
        sprites = self._hand.sprites
        place = min(max(sprites.index(sprite) + by, 0), len(sprites) - 1)
        sprites.remove(sprite)
        sprites.insert(place, sprite)
        self.keep_order()

    def sort(self, key: Callable[[Card], tuple[int, int]]) -> None:
        wild = self._match.table.wild
        self._reorder(tuple(sorted(self._hand.cards, key=lambda card: (card.is_wild(wild), key(card)))))

    def arrange(self) -> None:
        if self._hand.sprites and (view := self._match.view):
            self._reorder(assist.best_order(view))

    def keep_order(self) -> None:
        self._match.reorder(self._hand.cards)
        self._scene.app.sound("place")

    def _reorder(self, order: Cards) -> None:
        self._hand.hold(order)
        self._hand.settle(seconds=theme.TRAVEL)
        self.keep_order()

    def _give_up(self, sprite: Sprite | None, move: Move) -> None:
        place = self._hand.sprites.index(sprite) if sprite else None
        if (happened := self._play(move, place)) and sprite:
            self._hand.remove(sprite)
            self._scene.cloth.throw(sprite)
            self._scene.show(happened)

    def _holding(self, card: Card | None) -> Sprite | None:
        """Of twins, the one just drawn."""
        twins = [sprite for sprite in self._hand.sprites if sprite.card == card]
        return self._drawn if self._drawn in twins else next(reversed(twins), None)

    def _play(self, move: Move, place: int | None) -> list[Event]:
        try:
            return self._match.play(move, place)
        except IllegalAction as refusal:
            self._scene.remark.say(why(refusal))
            return []

    def _ask(self, title: str, text: str, answers: dict[str, Callable[[], object] | None]) -> None:
        self._hand.selected = None  # or the next click on the pile would throw it after all
        self._scene.app.open(Question(self._scene.app, title, text, answers))
