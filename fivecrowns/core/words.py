"""Small pieces of English."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    """As in "1 point" and "2 points"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: Sequence[str]) -> str:
    """As in "Ann, Ben and Cleo"."""
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last
