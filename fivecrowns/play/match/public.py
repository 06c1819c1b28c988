"""The public view of a match. The window, the phones and the voice get this, and never the `Match`."""

from datetime import date
from typing import NamedTuple, Protocol, runtime_checkable

from fivecrowns.game.events import Drew, Event, Took
from fivecrowns.game.players import Player, Sorting
from fivecrowns.play.match.analysis import Analysis
from fivecrowns.play.match.seat import VisibleMatch
from fivecrowns.play.seating import ChangingTable


@runtime_checkable
class PublicMatch(VisibleMatch, ChangingTable, Protocol):
    """A match without its hands or draw pile, so that mypy rejects a screen that reaches for them."""

    players: tuple[Player, ...]
    key: str
    daily: date | None
    analysis: Analysis
    deals: int
    log_sizes_after_undo: list[int]

    @property
    def people(self) -> list[int]: ...
    @property
    def alone(self) -> bool: ...
    @property
    def helped(self) -> set[int]: ...
    def is_present(self, seat: int) -> bool: ...
    def change_player(self, seat: int, player: Player) -> None: ...
    def take_over(self, seat: int, person: Player) -> None: ...
    def sort_hand(self, seat: int, sorting: Sorting) -> None: ...


class News(NamedTuple):
    is_new_round: bool
    was_undone: bool
    events: list[Event]


class NewsFeed:
    """A cursor that gives one observer each public event of a match once."""

    def __init__(self, match: PublicMatch, *, from_the_deal: bool = False) -> None:
        self._match, self._deals, self._undos = match, match.deals, len(match.log_sizes_after_undo)
        self._seen = 0 if from_the_deal else len(match.log)

    @property
    def has_news(self) -> bool:
        match = self._match
        is_changed = (self._deals, self._undos) != (match.deals, len(match.log_sizes_after_undo))
        return is_changed or len(match.log) > self._seen

    def read(self, *, whole_turns: bool = False) -> News:
        """Returns what is new. With `whole_turns`, a computer's draw is held back until it has discarded."""
        match = self._match
        undos, is_new_round = match.log_sizes_after_undo[self._undos :], self._deals != match.deals
        self._deals, self._undos = match.deals, self._undos + len(undos)
        self._seen = 0 if is_new_round else min([self._seen, *undos])
        events = match.log[self._seen :]
        last = events[-1] if events and whole_turns else None
        if isinstance(last, Drew | Took) and not match.is_present(last.seat):
            events.pop()
        self._seen += len(events)
        return News(is_new_round, bool(undos), events)
