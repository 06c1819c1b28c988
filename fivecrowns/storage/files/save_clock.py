"""Which game was played last, even if the computer's clock has been wrong."""

from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from fivecrowns.storage.files.cache import read_cache, write_cache

Time = Annotated[int, Meta(ge=-(2**62), le=2**62)]
"""A time in microseconds since 1970."""


class SaveClock:
    """A clock that always advances, and never runs behind a stored game that it has been told of."""

    def __init__(self, folder: Path) -> None:
        self._cache = folder / "clock.cache"
        self._latest = read_cache(self._cache, int) or 0

    def follow(self, orders: Iterable[int]) -> None:
        self._latest = max([self._latest, *orders])

    def next(self) -> int:
        self._latest = time_after(self._latest)
        return self._latest

    def remember(self) -> None:
        """Keeps the present time for the next start, which does not read the finished games."""
        write_cache(self._cache, self._latest)


def time_after(earlier: int) -> int:
    """Returns the present time, raised above `earlier` if the computer's clock has gone back."""
    return max(earlier + 1, microseconds(datetime.now(UTC)))


def microseconds(time: datetime) -> int:
    return round(time.timestamp() * 1_000_000)
