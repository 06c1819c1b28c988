"""The limits on connections and requests. A stranger's flood uses up only the stranger's share."""

import time
from asyncio import WriteTransport
from collections.abc import Hashable
from dataclasses import dataclass

MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 200, 50
RATE, BURST = 60, 300  # Each seated phone and each address gets this many requests a second, and at once.
PATIENCE = 10.0  # A connection has this many seconds to send its next whole request.


@dataclass
class _Visit:
    address: str
    heard: float
    seated: bool = False


class RateLimiter:
    def __init__(self) -> None:
        self._visits: dict[WriteTransport, _Visit] = {}  # The oldest connection comes first.
        self._rested_at: dict[Hashable, float] = {}  # Each client has its whole burst again at this time.

    def admit(self, connection: WriteTransport) -> None:
        """Adds a connection. Past a limit, cuts the oldest that no seated phone has used, even this one."""
        address, *_ = connection.get_extra_info("peername") or ("",)
        self._visits[connection] = _Visit(address, time.monotonic())
        rivals = [each for each, visit in self._visits.items() if visit.address == address]
        if len(rivals) <= MOST_FROM_ONE_ADDRESS:
            rivals = list(self._visits) if len(self._visits) > MOST_CONNECTIONS else []
        if rivals:
            self._cut(next(each for each in rivals if not self._visits[each].seated))

    def allows(self, connection: WriteTransport, token: str | None) -> bool:
        """Records a request, and returns whether it is within the limit. `token` is None unless seated."""
        if not (visit := self._visits.get(connection)):
            return False
        visit.heard = now = time.monotonic()
        visit.seated |= bool(token)
        rested_at = max(self._rested_at.get(token or visit.address, now), now) + 1 / RATE
        if allowed := rested_at - now <= BURST / RATE:
            self._rested_at[token or visit.address] = rested_at
        return allowed

    def forget(self, connection: WriteTransport) -> None:
        self._visits.pop(connection, None)

    def sweep(self) -> None:
        now = time.monotonic()
        for connection in [each for each, visit in self._visits.items() if now - visit.heard > PATIENCE]:
            self._cut(connection)
        self._rested_at = {who: at for who, at in self._rested_at.items() if at > now}

    def close(self) -> None:
        for connection in list(self._visits):
            self._cut(connection)

    def _cut(self, connection: WriteTransport) -> None:
        self.forget(connection)
        connection.abort()
