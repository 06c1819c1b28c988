"""What one person sees and may do. The window only presents it, as a phone or a voice could."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple, Protocol

from fivecrowns.coach.hints import Hint, hint
from fivecrowns.core.cards import Card, Cards
from fivecrowns.core.grouping import Group, Grouping, grouping
from fivecrowns.game.actions import Discard, Draw, Move, Pile, PutBack
from fivecrowns.game.engine import IllegalAction
from fivecrowns.game.events import Discarded, Event, actor
from fivecrowns.game.players import Help, Player
from fivecrowns.game.state import Table, View
from fivecrowns.play import assist
from fivecrowns.play.command import Command, Refused
from fivecrowns.play.hand import Hand, Held
from fivecrowns.play.thinker import PendingAnswer, Thinker
from fivecrowns.words import refusals
from fivecrowns.words import seat as words
from fivecrowns.words.cards import named
from fivecrowns.words.text import Text

Answer = Enum("Answer", "DISCARD KEEP GO_OUT PUT_BACK")
Mark = Pile | Held
"""What a hint or a lesson points at."""


class Referee(Protocol):
    """All that a seat can reach of its match. No hidden card is among it."""

    players: tuple[Player, ...]
    thinker: Thinker

    @property
    def table(self) -> Table: ...
    @property
    def names(self) -> list[str]: ...
    @property
    def log(self) -> list[Event]: ...
    def play(self, move: Move, place: int | None = None) -> None: ...
    def save(self) -> None: ...


class Confirmation(NamedTuple):
    """The question before a slip. The last answer is the safe one."""

    title: Text
    text: Text
    answers: tuple[Command, ...]


class Seat:
    """What cannot be done raises Refused, and changes nothing."""

    def __init__(self, match: Referee, number: int, cards: Cards) -> None:
        self.match, self.number = match, number
        self.hand = Hand(cards)
        self.question: Confirmation | None = None
        self.hint: Hint | None = None
        self._hint_to_come: PendingAnswer[Hint] | None = None
        self._warned_in_turn: tuple[int, int] | None = None

    # What they see.

    @property
    def view(self) -> View:
        return View(self.match.table, self.number, self.hand.cards)

    @property
    def help(self) -> Help:
        return self.match.players[self.number].help

    @property
    def helped(self) -> bool:
        return self.help is not Help.NONE

    @property
    def holds_cards(self) -> bool:
        """Not once they are laid down, nor in a tiebreak between others."""
        return bool(assist.cards_held(self.match.table, self.number))

    @property
    def can_go_out(self) -> bool:
        return self.helped and bool(assist.way_out(self.view))

    def melds(self, order: Sequence[Card | None]) -> Grouping:
        """Among neighbours, were the hand held so. None is a card still face down, which divides it."""
        if not self.helped:
            return Grouping((), 0)
        gap = order.index(None) if None in order else len(order)
        left, right = (
            grouping(tuple(filter(None, side)), self.match.table.wild) for side in (order[:gap], order[gap:])
        )
        shifted = (
            Group(range(group.places.start + gap + 1, group.places.stop + gap + 1), group.kind)
            for group in right.groups
        )
        return Grouping((*left.groups, *shifted), left.penalty + right.penalty)

    def marks(self) -> Sequence[Mark]:
        """The hinted pile or card, or else what guided help has noticed."""
        match self.hint and self.hint.move:
            case Draw(pile=pile):
                return [pile]
            case Discard(card=card):
                return self.hand.find([card])
        return self.hand.find(assist.partners_of_top(self.view)) if self.help is Help.GUIDED else []

    def recap(self) -> list[Event]:
        """What the others have done in public since this seat's last turn."""
        log, seat = self.match.log, self.number
        ends = [at for at, event in enumerate(log) if isinstance(event, Discarded) and event.seat == seat]
        return [event for event in (log[ends[-1] :] if ends else log) if actor(event) != seat]

    # Their moves.

    def draw(self, pile: Pile, place: int | None = None) -> None:
        """To this place in the hand, or to its end."""
        self._play(Draw(self.number, pile), place)

    def discard(self, held: Held) -> None:
        """Asks first, once a turn, if the discard looks like a slip."""
        view, table, card = self.view, self.match.table, named(held.card)
        turn = len(table.scores), len(table.history)
        throw = partial(self._give_up, held, Discard(self.number, held.card))
        heeded = self.helped and view.must_discard and self._warned_in_turn != turn
        if not (slip := assist.slip(view, held.card) if heeded else None):
            throw()
            return
        self._warned_in_turn = turn
        anyway = Command(Answer.DISCARD, words.DISCARD_IT(), throw)
        if slip is assist.Slip.MISSES_GOING_OUT:
            instead = Command(Answer.GO_OUT, words.go_out(table), self.go_out)
            self._ask(words.CAN_SCORE_0(), words.MISSES_GOING_OUT(card=card), anyway, instead)
        else:
            instead = Command(Answer.KEEP, words.KEEP_IT(), self.drop_question)
            self._ask(words.IS_WILD(), words.WASTES_A_WILD(card=card), anyway, instead)

    def discard_selected(self) -> None:
        if not self.hand.selected:
            raise Refused(words.SELECT_FIRST())
        self.discard(self.hand.selected)

    def drop_on_pile(self, held: Held) -> None:
        """To drag back the card just taken could mean either of two things."""
        if not (self.match.table.taken and held is self.hand.drawn and self.view.on_turn):
            self.discard(held)
            return
        self._ask(
            words.CHANGED_YOUR_MIND(),
            words.PUT_BACK_OR_DISCARD(card=named(held.card)),
            Command(Answer.DISCARD, words.DISCARD_IT(), partial(self.discard, held)),
            Command(Answer.PUT_BACK, words.PUT_IT_BACK(), self.put_back),
        )

    def put_back(self) -> None:
        self._give_up(self.hand.newest(self.match.table.taken), PutBack(self.number))

    def go_out(self) -> None:
        if not (card := assist.way_out(self.view)):
            raise Refused(words.HOW_TO_GO_OUT())
        self._give_up(self.hand.newest(card), Discard(self.number, card))

    # Their order.

    def select(self, held: Held) -> None:
        self.hand.selected = None if self.hand.selected is held else held

    def shift(self, held: Held, by: int) -> None:
        order = [other for other in self.hand.order if other is not held]
        order.insert(max(self.hand.order.index(held) + by, 0), held)
        self.reorder(order)

    def sort(self, key: Callable[[Card], tuple[int, int]]) -> None:
        wild = self.match.table.wild
        self.reorder(sorted(self.hand.order, key=lambda held: (held.card.is_wild(wild), key(held.card))))

    def arrange(self) -> None:
        if self.holds_cards:
            self.reorder(self.hand.find(assist.best_order(self.view)))

    def reorder(self, order: Sequence[Held]) -> None:
        """An order that is not of these very cards is out of date, and is ignored."""
        if len(order) == len(self.hand.order) and set(order) == set(self.hand.order):
            self.hand.order = list(order)
            self.match.save()

    # Hints and questions.

    def ask_for_hint(self) -> None:
        if not self.view.on_turn:
            raise Refused(words.HINTS_ON_YOUR_TURN())
        self.hint, self._hint_to_come = None, PendingAnswer(self.match.thinker, partial(hint, self.view))

    def poll(self) -> bool:
        """Returns whether a hint has just come."""
        if not (self._hint_to_come and (answer := self._hint_to_come.answer())):
            return False
        self.hint, self._hint_to_come = answer, None
        return True

    def drop_question(self) -> None:
        self.question = None

    def start_afresh(self) -> None:
        """After a move, or when the hand is hidden."""
        self.question = self.hint = self._hint_to_come = self.hand.selected = None

    def _ask(self, title: Text, text: Text, *answers: Command) -> None:
        self.hand.selected = None  # or the next click on the pile would throw it after all
        self.question = Confirmation(title, text, answers)

    def _give_up(self, held: Held | None, move: Move) -> None:
        self._play(move, self.hand.order.index(held) if held in self.hand.order else None)

    def _play(self, move: Move, place: int | None) -> None:
        try:
            self.match.play(move, place)
        except IllegalAction as refusal:
            raise Refused(refusals.why(refusal)) from None
