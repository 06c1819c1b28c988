"""The shape of a game: seats, rounds and house rules."""

from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from fivecrowns.core.cards import ONE_SET, Card, Cards, Wild
from fivecrowns.core.shuffle import shuffled

ROUNDS = 11
TIEBREAK_ROUND = 4  # This round has six cards, with 6s wild.
SEATS = range(2, 15)
CAPS = range(1, 1000)
HEAD_STARTS = range(201)
CARD_VALUES = range(201)
_SEATS_FOR_ONE_SET = 7
_HIGHEST_NUMBER = 10
_Points = Annotated[int, Meta(ge=CARD_VALUES[0], le=CARD_VALUES[-1])]


class CardValues(Struct, frozen=True):
    """What a family counts leftovers as, on the score pad. The defaults are the printed rules'."""

    wild: _Points = 20
    joker: _Points = 50
    face: _Points | None = None  # With None, a jack is 11, a queen 12 and a king 13.
    bonus: _Points = 0  # Going out takes this much off the total.

    def of(self, card: Card, wild: Wild) -> int:
        if card.is_wild(wild):
            return self.wild if card.suit else self.joker
        return self.face if self.face is not None and card.rank > _HIGHEST_NUMBER else card.rank


PRINTED_VALUES = CardValues()


class Rules(Struct, frozen=True):
    """The house rules. The defaults are the standard game."""

    last_round: int = ROUNDS
    only_jokers: bool = False
    cap: int | None = None
    tiebreak: bool = False
    first_round: int = 1
    odd_rounds: bool = False
    shuffled_rounds: bool = False
    head_starts: tuple[int, ...] = ()  # Each seat starts this far below zero. It is empty if none does.
    order: tuple[int, ...] = ()  # The deal number sets this order if the rounds are shuffled.
    # Finishing early sets this. Games finished in 1.1.0 or before lack it, and so keep their totals.
    head_start_rounds: int | None = None
    open_hands: bool = False  # People's cards are face up on the shared screen. Computers never see them.
    ends_after: int | None = None  # The players chose to stop after this many of the rounds.
    values: CardValues = CardValues()  # Only a score pad has other values.

    def __post_init__(self) -> None:
        if not 1 <= self.last_round <= ROUNDS:
            raise ValueError(f"a game has 1 to {ROUNDS} rounds, not {self.last_round}")
        if not 1 <= self.first_round <= self.last_round:
            raise ValueError(f"the first round is 1 to {self.last_round} (the last), not {self.first_round}")
        if not self.chosen_rounds:
            raise ValueError(f"round {self.first_round} is not odd, so no round is left to play")
        if self.cap is not None and self.cap not in CAPS:
            raise ValueError(f"a scoring cap is {CAPS[0]} to {CAPS[-1]} points, not {self.cap}")
        if wrong := [points for points in self.head_starts if points not in HEAD_STARTS]:
            raise ValueError(f"a head start is {HEAD_STARTS[0]} to {HEAD_STARTS[-1]} points, not {wrong[0]}")
        if self.order and sorted(self.order) != list(self.chosen_rounds):
            raise ValueError("the order of the rounds does not hold each chosen round once")
        if self.ends_after is not None and not 1 <= self.ends_after <= len(self.chosen_rounds):
            raise ValueError(f"a game cannot end after {self.ends_after} of the chosen rounds")
        if self.head_start_rounds is not None and not 1 <= self.head_start_rounds <= len(self.rounds):
            raise ValueError(f"a head start cannot count for {self.head_start_rounds} of the chosen rounds")

    @property
    def chosen_rounds(self) -> range:
        if self.odd_rounds:
            return range(self.first_round | 1, self.last_round + 1, 2)
        return range(self.first_round, self.last_round + 1)

    @property
    def rounds(self) -> tuple[int, ...]:
        """The rounds in the order of play."""
        return (self.order or tuple(self.chosen_rounds))[: self.ends_after]

    def played_on(self, chance: int) -> Self:
        """Returns the rules with the rounds that a short game left out at its end. Others are unchanged."""
        longer = replace(self, last_round=ROUNDS, order=(), ends_after=None)
        more = [each for each in longer.for_deal(chance).rounds if each not in self.order]
        return replace(longer, order=(*self.order, *more) if self.order else ())

    def for_deal(self, deal: int) -> Self:
        return replace(
            self, order=shuffled(self.chosen_rounds, deal, "rounds") if self.shuffled_rounds else ()
        )

    def number_of(self, round_: int) -> int:
        """Returns the number that players see for a round. Shuffled rounds are numbered in order of play."""
        return self.order.index(round_) + 1 if round_ in self.order else round_

    def full_head_start(self, seat: int) -> int:
        """Returns the seat's head start as it was given, for all the chosen rounds."""
        return self.head_starts[seat] if seat < len(self.head_starts) else 0

    def head_start(self, seat: int) -> int:
        """Returns the part of the seat's head start that counts, which is less if the game ended early."""
        played = self.head_start_rounds or len(self.rounds)
        return in_proportion(self.full_head_start(seat), played, len(self.chosen_rounds))

    def finished_after(self, rounds: int) -> Self:
        """Returns the rules for a game finished early, where head starts count only for the rounds played."""
        return replace(self, head_start_rounds=rounds) if any(self.head_starts) else self

    def for_another_game(self) -> Self:
        """Returns the rules without what belongs to one game only, such as the order of its rounds."""
        return replace(self, head_starts=(), order=(), head_start_rounds=None, ends_after=None)

    def wild(self, round_: int) -> Wild:
        return None if self.only_jokers else hand_size(round_)

    def score(self, penalty: int) -> int:
        """Returns what leftover points count for. Applying it twice changes nothing."""
        return penalty if self.cap is None else min(penalty, self.cap)


def in_proportion(points: int, rounds: int, out_of: int) -> int:
    """Scales points by `rounds / out_of`, to the nearest whole number. A half is rounded up."""
    return (2 * points * rounds + out_of) // (2 * out_of)


def hand_size(round_: int) -> int:
    return round_ + 2


def deck_for(seats: int) -> Cards:
    return ONE_SET if seats <= _SEATS_FOR_ONE_SET else ONE_SET * 2
