"""Which game was played last, even if the computer's clock has been wrong."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta

from fivecrowns.storage.json_folder import Stored


class Dated(Stored, frozen=True, kw_only=True):
    saved: Annotated[datetime, Meta(tz=True)]
    order: int | None = None  # see SaveClock; given as it is stored

    @property
    def recency(self) -> int:
        return _microseconds(self.saved) if self.order is None else self.order


class SaveClock:
    """A clock that never stands still or goes back behind a game that it has been shown."""

    def __init__(self) -> None:
        self._latest = 0

    def follow(self, games: Iterable[Dated]) -> None:
        self._latest = max([self._latest, *(game.recency for game in games)])

    def next(self) -> int:
        self._latest = max(self._latest + 1, _microseconds(datetime.now(UTC)))
        return self._latest


def _microseconds(time: datetime) -> int:
    return round(time.timestamp() * 1_000_000)
