"""The page that settles a disputed hand: the player taps its cards and sees the best melds."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Gamepad, Item, Key, Refused
from fivecrowns.core.cards import JOKER, RANKS, Card, Suit, card_of
from fivecrowns.core.rules import deck_for, hand_size
from fivecrowns.core.solver import Arrangement
from fivecrowns.core.valued_hand import arrange_by_values
from fivecrowns.play.pad.pad import Pad
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import card_row
from fivecrowns.ui.cards.open_hand import OpenHand
from fivecrowns.ui.screens.pad.card_key import card_key
from fivecrowns.ui.screens.pad.card_values import card_values
from fivecrowns.words import pad as words
from fivecrowns.words.cards import spoken
from fivecrowns.words.common import DONE, ERASE
from fivecrowns.words.match.table import POINTS
from fivecrowns.words.text import NOTHING, Text

_Do = Enum("_Do", "OPEN CARD ERASE USE")


def check_a_hand(
    app: ui.Host, pad: Pad, round_: int, seats: int, use: Callable[[int], object] | None = None
) -> Command:
    return Command(_Do.OPEN, words.CHECK_A_HAND(), lambda: app.open(HandCheck(app, pad, round_, seats, use)))


class HandCheck(ui.Page):
    def __init__(
        self, app: ui.Host, pad: Pad, round_: int, seats: int, use: Callable[[int], object] | None
    ) -> None:
        super().__init__(app)
        self._size, self._wild, self._deck = hand_size(round_), pad.sheet.rules.wild(round_), deck_for(seats)
        self._pad, self._use_points = pad, use
        self._cards: list[Card] = []

    def title(self) -> Text:
        return words.CHECK_A_HAND()

    def top(self) -> ui.Node:
        if not self._cards:
            backs = card_row([None] * self._size, spoken=False)
            return ui.line(backs, ui.text(words.CHOOSE_THE_HAND(), ui.STRONG))
        best = self._best()
        values = self._pad.sheet.rules.values
        laid_out = partial(OpenHand, arrangement=best, wild=self._wild, most_cards=self._size, values=values)
        so_far = words.SO_FAR(tapped=len(self._cards), cards=self._size)
        score = ui.column(ui.text(POINTS(best.penalty), ui.HEADING), ui.text(so_far), gap=ui.Gap.NONE)
        return ui.line(ui.drawing(laid_out, ui.Size.HUGE, ui.Size.LARGE), ui.snug(score))

    def body(self) -> ui.Node:
        suits = (ui.grid((self._key(card_of(rank, suit)) for rank in RANKS), ui.Gap.TIGHT) for suit in Suit)
        joker, values = ui.at_least(ui.Size.HUGE, self._key(JOKER)), card_values(self.app, self._pad)
        return ui.column(*suits, ui.row(ui.snug(joker), ui.snug(ui.button(values))), gap=ui.Gap.TIGHT)

    def buttons(self) -> Sequence[Command]:
        if not self._use_points:
            return [self._erase(), ui.done(self.close)]
        use = Command(_Do.USE, DONE(), self._use_it, enabled=len(self._cards) == self._size)
        return [ui.back(self.close), self._erase(), use]

    def shortcuts(self) -> Iterator[Command]:
        yield self._erase()

    def first_focus(self) -> Item:
        return Item(_Do.CARD, card_of(RANKS[0], next(iter(Suit))))

    def perform(self, command: Command) -> None:
        self.refusal = NOTHING
        super().perform(command)

    def _best(self) -> Arrangement:
        return arrange_by_values(self._cards, self._wild, self._pad.sheet.rules.values)

    def _key(self, card: Card) -> ui.Node:
        add = Command(Item(_Do.CARD, card), spoken(card), partial(self._add, card), repeats=True)
        return card_key(add, card, self._wild, self.app.canvas.deck.ink(card.suit) if card.suit else None)

    def _add(self, card: Card) -> None:
        if len(self._cards) == self._size:
            raise Refused(words.HAND_IS_FULL(self._size))
        if self._cards.count(card) == self._deck.count(card):
            raise Refused(words.NO_MORE_OF())
        self._cards.append(card)

    def _erase(self) -> Command:
        name, run = ERASE(), partial(self._cards.__delitem__, slice(-1, None))
        return Command(
            _Do.ERASE,
            name,
            run,
            enabled=bool(self._cards),
            keys=(Key("backspace"),),
            help=name,
            button=Gamepad.X,
            repeats=True,
        )

    def _use_it(self) -> None:
        assert self._use_points
        self.close()
        self._use_points(self._best().penalty)
