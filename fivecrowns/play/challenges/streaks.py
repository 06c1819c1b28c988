"""Streaks of days on which a person played."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

_LONGEST_GAP = 2  # One day off is forgiven, which also covers a flight or a day with a wrong clock.


class Streaks(NamedTuple):
    current: int
    longest: int


def streaks_of(days: Collection[date], today: date) -> Streaks:
    """Returns the current and longest streaks. One that ends after `today` is current, as clocks go back."""
    runs: list[list[date]] = []
    for day in sorted(days):
        if not runs or (day - runs[-1][-1]).days > _LONGEST_GAP:
            runs.append([])
        runs[-1].append(day)
    alive = (run for run in runs if (today - run[-1]).days <= _LONGEST_GAP)
    return Streaks(max(map(len, alive), default=0), max(map(len, runs), default=0))
