"""What a hand scores and what it can hope for, in numbers that a player could count."""

from collections.abc import Iterable
from enum import Enum, auto
from fractions import Fraction

from msgspec import Struct

from fivecrowns.bots.counting import drawable
from fivecrowns.bots.prospects import points_after_drawing
from fivecrowns.core.cards import JOKER, RANKS, Card, Cards, by_suit
from fivecrowns.core.solver import best_discard, penalty
from fivecrowns.game.state import View

_MIDDLING = [Fraction(3, 10), Fraction(2, 5), Fraction(3, 5), Fraction(7, 10)]


class Chance(Struct, frozen=True):
    """The chance that the next card from the draw pile is one of `copies` cards."""

    copies: int = 0
    among: int = 1

    @property
    def roughly(self) -> Fraction:
        """The chance as a fraction that is easy to say. It is 0 or 1 only if it is exactly that."""
        exact = Fraction(self.copies, self.among)
        if exact in (0, 1):
            return exact
        rare, common = Fraction(1, round(1 / exact)), 1 - Fraction(1, round(1 / (1 - exact)))
        return min(
            (each for each in (rare, common, *_MIDDLING) if 0 < each < 1), key=lambda e: abs(e - exact)
        )


class Goal(Enum):
    GO_OUT = auto()
    MELD = auto()
    SCORE_LESS = auto()  # The goal is to score less than the top discard would.
    SCORE_ENOUGH = auto()  # The goal is the score that it takes to win.


class AnyOf(Struct, frozen=True):
    rank: int | None  # None stands for the wilds.


Wanted = Card | AnyOf


class Hope(Struct, frozen=True):
    goal: Goal
    wanted: tuple[Wanted, ...]  # The best comes first.
    chance: Chance  # This is the chance of drawing any of them.


class Outlook:
    """The prospects of a hand that is about to draw. Points ignore any cap, and a score is within it."""

    def __init__(self, view: View, hand: Cards) -> None:
        self._table, self._drawable, wild = view.table, drawable(view), view.table.wild
        self.points = penalty(hand, wild)
        self.score = view.table.rules.score(self.points)
        self.points_with = points_after_drawing(hand, wild)
        self.outs = {card for card, points in self.points_with.items() if not points}
        # A card that does better than it could by being discarded, or by lying loose, must be in a meld.
        rest = best_discard(hand, wild)[1]
        self.melding = {
            card
            for card, points in self.points_with.items()
            if points < min(self.points, rest + card.points(wild))
        }

    def score_with(self, card: Card) -> int:
        return self._table.rules.score(self.points_with[card])

    @property
    def average(self) -> float:
        """The expected score after a card from the draw pile."""
        return sum(map(self.score_with, self._drawable.elements())) / self._drawable.total()

    def chance(self, cards: Iterable[Card]) -> Chance:
        return Chance(sum(self._drawable[card] for card in cards), self._drawable.total())

    def scoring_less_than(self, score: int) -> set[Card]:
        return {card for card in Card if self.score_with(card) < score}

    def hope_for_at_most(self, score: int) -> Hope | None:
        return self._hope(Goal.SCORE_ENOUGH, self.scoring_less_than(score + 1))

    def hope(self, rather_than: Card | None = None) -> Hope | None:
        """Returns the best goal that one card can reach: to go out, to meld, or to beat the top discard."""
        less = self._hope(
            Goal.SCORE_LESS, self.scoring_less_than(self.score_with(rather_than) if rather_than else 0)
        )
        if self._table.last_turn:
            return less
        bar = self.points_with[rather_than] if rather_than else self.points
        better = {card for card in self.melding if self.points_with[card] < bar}
        return self._hope(Goal.GO_OUT, self.outs) or self._hope(Goal.MELD, better) or less

    def _hope(self, goal: Goal, cards: set[Card]) -> Hope | None:
        wild, chance = self._table.wild, self.chance(cards)
        kinds = {AnyOf(rank): {card for card in Card if card.rank == rank} for rank in RANKS}
        if wild:
            kinds[AnyOf(None)] = {JOKER, *kinds.pop(AnyOf(wild))}
        wanted: dict[Wanted, set[Card]] = {kind: of for kind, of in kinds.items() if of <= cards}
        # A card that melds the whole hand is named on its own, even if its whole rank is wanted.
        best = (of & self.outs for of in wanted.values() if not of <= self.outs)
        singles = cards.difference(*wanted.values()).union(*best)
        wanted |= {card: {card} for card in sorted(singles, key=by_suit)}

        def merit(each: Wanted) -> tuple[bool, int]:
            return JOKER not in wanted[each], max(self.points_with[card] for card in wanted[each])

        left = (each for each in wanted if self.chance(wanted[each]).copies)
        return Hope(goal, tuple(sorted(left, key=merit)), chance) if chance.copies else None
