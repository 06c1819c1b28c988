"""The shape of a game: seats, rounds and house rules."""

from msgspec import Struct

from fivecrowns.core.cards import ONE_SET, Cards, Wild

ROUNDS = 11
TIEBREAK_ROUND = 4  # six cards, 6s wild
SEATS = range(2, 15)
CAPS = range(1, 1000)
_SEATS_FOR_ONE_SET = 7


class Rules(Struct, frozen=True):
    """The house rules. The defaults are the standard game."""

    last_round: int = ROUNDS
    only_jokers: bool = False
    cap: int | None = None
    tiebreak: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.last_round <= ROUNDS:
            raise ValueError(f"a game has 1 to {ROUNDS} rounds, not {self.last_round}")
        if self.cap is not None and self.cap not in CAPS:
            raise ValueError(f"a scoring cap is {CAPS[0]} to {CAPS[-1]} points, not {self.cap}")

    def wild(self, round_: int) -> Wild:
        return None if self.only_jokers else hand_size(round_)

    def score(self, penalty: int) -> int:
        return penalty if self.cap is None else min(penalty, self.cap)


def hand_size(round_: int) -> int:
    return round_ + 2


def deck_for(seats: int) -> Cards:
    return ONE_SET if seats <= _SEATS_FOR_ONE_SET else ONE_SET * 2
