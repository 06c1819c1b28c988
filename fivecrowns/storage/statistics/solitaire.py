"""The solitaire statistics, worked out from the finished games."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from fivecrowns.storage.games.solitaire import SavedSolitaire


class Tally(NamedTuple):
    played: int  # This includes games that were given up.
    won: int
    longest_streak: int


def tally(games: Sequence[SavedSolitaire]) -> Tally:
    """Adds up the games, which must be in the order they were played."""
    wins = [game.score == 0 for game in games]
    return Tally(len(wins), sum(wins), max((sum(streak) for _, streak in groupby(wins)), default=0))
