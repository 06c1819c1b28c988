"""Which game was played last, even if the computer's clock has been wrong."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from fivecrowns.storage.files.cache import read_cache, write_cache
from fivecrowns.storage.files.json_folder import Stored

Time = Annotated[int, Meta(ge=-(2**62), le=2**62)]
"""A time in microseconds since 1970."""


class Dated(Stored, frozen=True, kw_only=True):
    saved: Annotated[datetime, Meta(tz=True)]
    order: int | None = None  # The SaveClock gives it when the game is stored.
    day: date | None = None  # This is the date where the last move was made. Version 1.1.0 did not store it.

    def day_played(self, daily: date | None) -> date:
        """Returns the day that counts for a streak. In 1.1.0 that was the `daily` date of its cards."""
        return self.day or daily or self.saved.date()

    @property
    def recency(self) -> int:
        return _microseconds(self.saved) if self.order is None else self.order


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
    return max(earlier + 1, _microseconds(datetime.now(UTC)))


def _microseconds(time: datetime) -> int:
    return round(time.timestamp() * 1_000_000)
