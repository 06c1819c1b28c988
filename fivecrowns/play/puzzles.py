"""A person's puzzles: how far they have come, and which is next. All of it follows from their attempts."""

from fivecrowns.storage.attempts import first_tries
from fivecrowns.storage.store import Store


def solved(store: Store, person: str) -> int:
    """How many puzzles they got right at the first try."""
    return sum(attempt.right for attempt in first_tries(store.attempts.of(person)))
