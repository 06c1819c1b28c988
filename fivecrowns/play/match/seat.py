"""What one person sees and may do. The window, a phone and the voice only present it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import Protocol

from fivecrowns.bots.winning import better_pile
from fivecrowns.coach.claims import FOR_EITHER_PILE
from fivecrowns.coach.hints import Hint
from fivecrowns.commands import Command, Confirmation, Refused
from fivecrowns.core.arranging import least_left
from fivecrowns.core.cards import Card, Cards, without
from fivecrowns.core.grouping import partners
from fivecrowns.core.solver import arrange
from fivecrowns.game.actions import Discard, Draw, Move, Pile, PutBack
from fivecrowns.game.engine import IllegalAction
from fivecrowns.game.events import Event
from fivecrowns.game.players import Help, Player, Sorting
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.state import Table, View
from fivecrowns.play.match import sorting
from fivecrowns.play.match.hand import Hand
from fivecrowns.play.match.hints import Hints
from fivecrowns.play.match.landing import Landing, landed, landed_face_down
from fivecrowns.play.match.memory import cards_held
from fivecrowns.play.match.row import Block, Held, Row
from fivecrowns.play.worker.worker import Worker
from fivecrowns.words import refusals
from fivecrowns.words.cards import named
from fivecrowns.words.challenges.crowns import NOT_NOW
from fivecrowns.words.challenges.hub import HINT_ANYWAY
from fivecrowns.words.challenges.ladder import COSTS_THE_BADGE
from fivecrowns.words.match import seat as words
from fivecrowns.words.text import Text

Answer = Enum("Answer", "DRAW TAKE DISCARD KEEP GO_OUT PUT_BACK UNDO HINT")
Mark = Pile | Held
"""What a hint or a lesson points at."""


class VisibleMatch(Protocol):
    """The part of a match that a seat can reach. It includes no hidden cards."""

    players: tuple[Player, ...]
    worker: Worker
    aided: bool

    @property
    def table(self) -> Table: ...
    @property
    def sheet(self) -> Sheet: ...
    @property
    def names(self) -> list[str]: ...
    @property
    def log(self) -> list[Event]: ...
    @property
    def open_discard(self) -> Discard | None: ...
    @property
    def hint_warning(self) -> Text: ...
    def can_undo(self, seat: int) -> bool: ...
    def play(self, move: Move, held: Held | None = None) -> None: ...
    def undo(self, seat: int) -> None: ...
    def note_a_hint(self) -> None: ...
    def save(self) -> None: ...


class Seat:
    """One player's hand and actions. An action that is not allowed raises Refused and changes nothing."""

    def __init__(self, match: VisibleMatch, number: int, cards: Cards) -> None:
        self.match, self.number = match, number
        self._take_up(self._loose(cards))
        self.question: Confirmation | None = None
        self.hints = Hints()
        self.has_just_slipped = False  # This is true if the last discard needlessly broke up a meld.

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
        """Whether the seat has a hand. It has none after laying down, or in a tiebreak between others."""
        return bool(cards_held(self.match.table, self.number))

    @property
    def can_go_out(self) -> bool:
        return self.helped and self.view.must_discard and not self.points_left()

    @property
    def hint(self) -> Hint | None:
        return self.hints.shown

    @property
    def hinted_card(self) -> Held | None:
        if not (self.hint and isinstance(move := self.hint.move, Discard)):
            return None
        return self.easiest_to_spare(move.card)

    @property
    def shows_its_best(self) -> bool:
        """Whether the player's groups show the hand's best score, once any discard is made."""
        row, spare = self.hand.row, self._spare()
        return not self.holds_cards or sorting.shows_its_best(row.without([spare] if spare else []))

    @property
    def arranged(self) -> Row:
        """The row that Arrange would give, which follows any hint so that the two agree."""
        return sorting.arranged(self.hand.row, self._spare())

    @property
    def arranging_helps(self) -> bool:
        """Whether Arrange would lower the score that the groups show, or gather more cards."""
        grouped, would_be = (sum(map(len, row.groups)) for row in (self.hand.row, self.arranged))
        return not self.shows_its_best or would_be > grouped

    @property
    def partners(self) -> Block:
        """The cards that the top discard would meld with, which Guided help points out."""
        view, top = self.view, self.match.table.top
        if not (self.help is Help.GUIDED and top and view.must_draw) or better_pile(view) is Pile.STOCK:
            return ()
        return tuple(self.hand.find(partners(view.hand, top, view.table.wild)))

    @property
    def holds_the_hinted_melds(self) -> bool:
        """Whether the player's own groups already show what the hint would keep."""
        if self.hint and self.hint.reason.claim in FOR_EITHER_PILE:
            return True  # Its melds depend on which pile is chosen.
        takes = self.hint and self.hint.move == Draw(self.number, Pile.DISCARD)
        return not self.hint or not self.hint.plan.melds or (self.shows_its_best and not takes)

    def be_dealt(self, cards: Cards) -> None:
        self._take_up(sorting.as_dealt(self._loose(cards), self.match.players[self.number]))

    def resume(self, order: Cards, groups: Sequence[Sequence[int]] | None) -> None:
        """Takes up a stored hand. Without `groups`, it gets the melds that its order shows."""
        row = self._loose(order)
        if groups is None:
            self._take_up(sorting.with_melds_in_place(row, discard_due=self.view.must_discard))
        else:
            self._take_up(row.with_groups_at(groups))

    def follow_the_help(self) -> None:
        self.hand.row = replace(self.hand.row, helped=self.helped)
        self.start_afresh()

    def easiest_to_spare(self, card: Card) -> Held:
        """Returns the copy of `card` that the player's groups need least."""
        return sorting.easiest_to_spare(
            self.hand.row, (held for held in self.hand.order if held.card is card)
        )

    def points_left(self, discard: Held | None = None) -> int:
        """Returns the best arrangement's leftover points after `discard`, or after the best one if due."""
        cards = without(self.hand.cards, discard.card) if discard else self.hand.cards
        due = self.view.must_discard and not discard
        return least_left(tuple(sorted(cards)), self.match.table.wild, discarding=due)

    def marks(self) -> Sequence[Mark]:
        """Returns the pile to take from or the card to discard, as a hint or Guided help suggests."""
        if piles := self.hints.piles:
            return piles
        if hinted := self.hinted_card:
            return [hinted]
        return [Pile.DISCARD] if self.partners else []

    def draw(self, pile: Pile, landing: Landing | None = None) -> None:
        """Draws a card to `landing`. By default it lies loose, last or where the player's sorting puts it."""
        table = self.match.table
        if pile is Pile.STOCK and table.last_turn and table.top and self.partners and not self.hint:
            self._ask(
                words.MAKES_A_MELD(),
                words.LAST_CHANCE(card=named(table.top)),
                Command(Answer.DRAW, words.DRAW_ANYWAY(), partial(self._draw_now, pile, landing)),
                Command(Answer.TAKE, words.TAKE(), partial(self._draw_now, Pile.DISCARD, None)),
            )
        else:
            self._draw_now(pile, landing)

    def _draw_now(self, pile: Pile, landing: Landing | None) -> None:
        move, hand = Draw(self.number, pile), self.hand
        planned = self.hints.discard_after(move)
        self._play(move, None)
        self.hints.planned = planned
        player, drawn = self.match.players[self.number], hand.drawn
        if not drawn:  # A Position takes the move as its answer, and gives no card.
            return
        if landing:
            land = landed_face_down if pile is Pile.STOCK else landed
            hand.row = land(hand.row, (drawn,), landing)
        elif player.sorts_draws and player.sorting is Sorting.ARRANGED:
            hand.hold(self.arranged)
        elif player.sorts_draws and player.sorting is not Sorting.NONE:
            hand.row = sorting.with_card_sorted_in(hand.row, drawn, player.sorting)
        else:
            return
        self.match.save()

    def discard(self, held: Held, *, hasty: bool = False) -> None:
        """Discards `held`, but asks first if that looks like a mistake.

        A `hasty` discard, which is made in one gesture, is checked more strictly.
        """
        discard = partial(self._discard_now, held)
        if not (self.helped and self.view.must_discard) or held is self.hinted_card:
            discard()
            return
        table, card = self.match.table, named(held.card)
        left, least = self.points_left(held), self.points_left()
        anyway = Command(Answer.DISCARD, words.DISCARD_IT(), discard)
        keep = Command(Answer.KEEP, words.KEEP_IT(), self.drop_question)
        if left and not least:
            anyway = replace(anyway, label=words.DISCARD_ANYWAY())  # "Discard it" would be ambiguous here.
            instead = Command(Answer.GO_OUT, words.go_out(table), self.go_out)
            spare = named(sorting.lowest_discard(self.hand.row).card)
            self._ask(words.CAN_SCORE_0(), words.MISSES_GOING_OUT(card=card, spare=spare), anyway, instead)
        # On a last turn, it is right to discard a wild that melds with nothing.
        elif held.card.is_wild(table.wild) and left > (least if table.last_turn else 0):
            self._ask(words.IS_WILD(), words.WASTES_A_WILD(card=card), anyway, keep)
        elif table.last_turn and left > least and (wild := self._wild_left_over(held)):
            costs = words.COSTLY_WILD(wild=named(wild), points=wild.points(table.wild), card=card)
            self._ask(words.WILD_LEFT_OVER(), costs, replace(anyway, label=words.DISCARD_ANYWAY()), keep)
        elif hasty and self._needlessly_breaks_a_meld(held):
            self._ask(words.IS_IN_A_MELD(), words.BREAKS_A_MELD(card=card), anyway, keep)
        else:
            discard()

    def discard_selected(self) -> None:
        if not self.hand.selected:
            raise Refused(words.SELECT_FIRST())
        self.discard(self.hand.selected)

    def drop_on_pile(self, held: Held) -> None:
        """Discards `held`. If it was just taken from the pile, asks whether to put it back instead."""
        just_taken = self.match.table.taken and held is self.hand.drawn and self.view.on_turn
        if not just_taken or held is self.hinted_card:
            self.discard(held)
            return
        # The player saw the card when taking it, so only a missed chance to go out needs a second question.
        discard = partial(self.discard if self.can_go_out else self._discard_now, held)
        self._ask(
            words.CHANGED_YOUR_MIND(),
            words.PUT_BACK_OR_DISCARD(card=named(held.card)),
            Command(Answer.DISCARD, words.DISCARD_IT(), discard),
            Command(Answer.PUT_BACK, words.PUT_IT_BACK(), self.put_back),
        )

    def put_back(self) -> None:
        taken = self.match.table.taken if self._has_taken else None
        self._play(PutBack(self.number), self.hand.newest(taken) if taken else None)

    def go_out(self) -> None:
        if not self.view.must_discard or self.points_left():
            raise Refused(words.CANNOT_GO_OUT() if self.view.must_discard else words.HOW_TO_GO_OUT())
        self._discard_now(sorting.lowest_discard(self.hand.row))

    @property
    def can_undo(self) -> bool:
        return (
            bool(self.hand.earlier and self.holds_cards)
            or self._has_taken
            or self.match.can_undo(self.number)
        )

    def undo(self) -> None:
        """Undoes the latest reordering, or else the latest move. Asks first if that marks the game aided."""
        if not self.can_undo:
            raise Refused(words.NOTHING_TO_UNDO())
        undo_move = partial(self.match.undo, self.number)
        if self.hand.earlier and self.holds_cards:
            self.hand.undo()
        elif self._has_taken:
            self.put_back()
        elif self.match.open_discard or self.match.aided:
            undo_move()
        else:
            self._ask(
                words.UNDO_YOUR_MOVE(),
                COSTS_THE_BADGE() if any(each.rung for each in self.match.players) else words.WILL_BE_AIDED(),
                Command(Answer.UNDO, words.UNDO_MY_MOVE(), undo_move),
                Command(Answer.KEEP, words.KEEP_MY_MOVE(), self.drop_question),
            )

    def sort(self, how: Sorting) -> None:
        if self.holds_cards:
            self.hand.hold(self.arranged if how is Sorting.ARRANGED else sorting.in_order(self.hand.row, how))

    def ask_for_hint(self) -> None:
        if not self.view.on_turn:
            raise Refused(words.HINTS_ON_YOUR_TURN())
        if warning := self.match.hint_warning:
            anyway = Command(Answer.HINT, HINT_ANYWAY(), self._hint_now)
            self._ask(words.HINT(), warning, anyway, Command(Answer.KEEP, NOT_NOW(), self.drop_question))
        else:
            self._hint_now()

    def _hint_now(self) -> None:
        self.match.note_a_hint()
        view, planned = self.view, self.hints.planned
        if not planned and view.must_discard and (view.table.last_turn or not self.points_left()):
            planned = sorting.lowest_discard(self.hand.row).card  # Arrange and Go out choose this one.
        self.hints.ask(self.match.worker, view, planned)

    def drop_question(self) -> None:
        self.question = None

    def start_afresh(self) -> None:
        """Clears the question, hint and selection, after a move or when the hand is hidden."""
        self.question, self.hints, self.hand.selection = None, Hints(), ()

    @property
    def _has_taken(self) -> bool:
        return self.view.must_discard and bool(self.match.table.taken)

    def _spare(self) -> Held | None:
        """Returns the hinted or else the best discard, or None if no discard is due."""
        return self.hinted_card or (sorting.lowest_discard(self.hand.row) if self.view.must_discard else None)

    def _take_up(self, row: Row) -> None:
        self.hand: Hand = Hand(row, self.match.table.hand_size, self.match.save)

    def _loose(self, cards: Cards) -> Row:
        return Row.of(cards, self.match.table.wild, helped=self.helped)

    def _ask(self, title: Text, text: Text, *answers: Command) -> None:
        self.hand.selection = ()  # Otherwise the next click on the pile would discard the card.
        self.question = Confirmation(title, text, answers)

    def _wild_left_over(self, discard: Held) -> Card | None:
        """Returns the best discard if it is a wild, and would count against the player after this one."""
        best, wild = sorting.lowest_discard(self.hand.row).card, self.match.table.wild
        leftovers = arrange(without(self.hand.cards, discard.card), wild).leftover
        return best if best.is_wild(wild) and best in leftovers else None

    def _needlessly_breaks_a_meld(self, held: Held) -> bool:
        return sorting.breaks_a_meld(self.hand.row, held) and self.points_left(held) > self.points_left()

    def _discard_now(self, held: Held) -> None:
        is_a_slip = self.helped and self._needlessly_breaks_a_meld(held)
        self._play(Discard(self.number, held.card), held)
        self.has_just_slipped = is_a_slip

    def _play(self, move: Move, held: Held | None) -> None:
        try:
            self.match.play(move, held)
        except IllegalAction as refusal:
            raise Refused(refusals.why(refusal)) from None
