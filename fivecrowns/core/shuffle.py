"""Shuffles that a deal number fixes for good.

Of Python's generator only `random()` is promised to stay the same from version to version, so
nothing else of it is used here.
"""

import random
from collections.abc import Iterable
from typing import TypeVar

from fivecrowns.core.cards import Card

DEAL_NUMBERS = range(1, 1_000_000_000)
_EASY_TO_COPY = 999_999
_T = TypeVar("_T", Card, int)


def new_deal_number() -> int:
    return random.SystemRandom().randint(1, _EASY_TO_COPY)


def shuffled(things: Iterable[_T], deal: int, occasion: str) -> tuple[_T, ...]:
    """Cards or rounds in the order that this deal number gives them on this occasion, such as "round 3"."""
    chance = random.Random(f"{deal}/{occasion}")
    return tuple(sorted(sorted(things), key=lambda _: chance.random()))


def first_dealer(deal: int, seats: int) -> int:
    return int(random.Random(f"{deal}/dealer").random() * seats)
