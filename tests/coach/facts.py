"""Works out the facts of a position by brute force from the rules, without the solver or the coach."""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import combinations

from fivecrowns.core.cards import Card
from tests.core import brute_force
from tests.core.brute_force import cost

is_meld = lru_cache(maxsize=1 << 16)(brute_force.is_meld)


def less(cards, *gone):
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)


def is_wild(card, wild):
    return card == "JK" or card.rank == wild


@lru_cache(maxsize=1 << 17)
def least(cards, wild, discards=0):
    """The first card is discarded, is left over, or is in a meld."""
    if not cards:
        return 999 * discards
    first, rest = cards[0], cards[1:]
    ways = [cost([first], wild) + least(rest, wild, discards), least_melding(first, rest, wild, discards)]
    return min(*ways, least(rest, wild) if discards else 999)


def least_melding(card, others, wild, discards):
    """Returns the least score with this card in a meld. Longer melds split into ones of three to five."""
    mates = [
        other
        for other in others
        if is_wild(card, wild) or is_wild(other, wild) or other.rank == card.rank or other.suit == card.suit
    ]
    melds = {some for size in (2, 3, 4) for some in combinations(mates, size) if is_meld((card, *some), wild)}
    return min((least(less(others, *some), wild, discards) for some in melds), default=999)


class Facts:
    def __init__(self, view):
        self.view, self.table, self.wild = view, view.table, view.table.wild
        self.hand = tuple(sorted(view.hand, key=lambda card: (is_wild(card, self.wild), card)))
        self.top, self.cap = self.table.top, self.table.rules.cap or 999

    @cached_property
    def drawable(self):
        table = self.table
        if not table.stock_size:
            return Counter(table.discards[:-1] if self.view.must_draw else table.discards)
        sets = 1 if table.seats <= 7 else 2
        held = {seat: Counter() for seat in table.playing}
        for turn in table.history:
            held[turn.seat] = held[turn.seat] + Counter(filter(None, [turn.took])) - Counter([turn.discard])
        for seat, laid in table.laid:
            held[seat] = Counter([*laid.leftover, *(card for meld in laid.melds for card in meld.cards)])
        held[self.view.seat] = Counter(self.hand + table.discards)
        deck = Counter({card: sets * (6 if card == "JK" else 2) for card in Card})
        return deck - sum(held.values(), Counter())

    def chance(self, test):
        return sum(copies for card, copies in self.drawable.items() if test(card)) / self.drawable.total()

    def score(self, hand):
        return min(least(hand, self.wild), self.cap)

    def points_with(self, card, hand):
        return least((card, *hand), self.wild, 1)

    def score_with(self, card, hand):
        return min(self.points_with(card, hand), self.cap)

    def melds_to_gain(self, card, hand):
        """Returns whether every best way to play the card puts it in a meld."""
        otherwise = min(least(hand, self.wild), cost([card], self.wild) + least(hand, self.wild, 1))
        return self.points_with(card, hand) < otherwise

    @property
    def average(self):
        return self.average_of(self.hand)

    def average_of(self, hand):
        scores = [self.score_with(card, hand) for card in self.drawable.elements()]
        return sum(scores) / len(scores)

    def one_short(self, one, other):
        naturals = [card for card in Card if not is_wild(card, self.wild)]
        thirds = [*naturals, *(card for card in Card if card.rank == self.wild)]
        # A card of the wild rank counts only in its own place, or any two cards would be one short.
        return {one, other} <= {*naturals} and any(is_meld((one, other, third), None) for third in thirds)

    @property
    def taken_by_next(self):
        seats = self.table.playing * 2
        following = seats[seats.index(self.view.seat) + 1]
        return [turn.took for turn in self.table.history if turn.seat == following and turn.took]
