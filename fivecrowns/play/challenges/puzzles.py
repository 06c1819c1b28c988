"""How far a person has come with puzzles. All of it follows from their attempts."""

from typing import NamedTuple

from fivecrowns.coach.puzzle_search import LEVELS
from fivecrowns.storage.attempts import first_tries
from fivecrowns.storage.store import Store

STEPS = 4  # A level has this many steps.
STEPS_WHEN_CHOSEN = 2  # A chosen level starts halfway, so that one answer cannot leave it.
_SLIP = 2  # A wrong answer drops this many steps, so two right in three holds a level and guessing sinks.


class Standing(NamedTuple):
    level: int
    steps: int  # This many steps have been climbed within the level.


def solved(store: Store, person: str) -> int:
    """Returns how many puzzles the person got right at the first try."""
    return sum(attempt.right for attempt in first_tries(store.attempts.of(person)))


def standing(store: Store, person: str) -> Standing:
    """Returns the person's level, from first tries only. Missing a puzzle above that level costs nothing."""
    height = 0
    for attempt in first_tries(store.attempts.of(person)):
        if attempt.chosen_level in LEVELS:
            height = LEVELS.index(attempt.chosen_level) * STEPS + STEPS_WHEN_CHOSEN
        if attempt.right:
            height = min(height + 1, len(LEVELS) * STEPS - 1)
        elif attempt.difficulty <= LEVELS[height // STEPS]:
            height = max(height - _SLIP, 0)
    return Standing(LEVELS[height // STEPS], height % STEPS)
