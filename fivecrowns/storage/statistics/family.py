"""The family record, worked out from the finished games."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, takewhile
from operator import add, attrgetter

from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.games.stored_game import TableGame
from fivecrowns.storage.statistics.results import Kind, Outcome, Result
from fivecrowns.storage.statistics.results_index import COST_TO_ADD_UP, ResultsIndex, Steps
from fivecrowns.storage.store import Store

_SHARE_OF_A_FRAME = 4000  # This is in microseconds.


@dataclass
class Rivalry:
    """How often one player finished ahead of another, behind, or level."""

    game: Result  # This is their latest game together.
    seat: int  # This is the rival's seat in that game.
    person: str | None  # This is the rival's key, if they are a stored person.
    ahead: int = 0
    behind: int = 0
    level: int = 0


@dataclass
class PersonRecord:
    """One person's games, the latest first, and how each went for them."""

    key_of: Callable[[str], str] = field(compare=False)
    games: list[Result] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)

    @property
    def wins(self) -> int:
        return sum(self._won)

    @property
    def streak(self) -> int:
        return sum(takewhile(bool, self._won))

    @property
    def longest_streak(self) -> int:
        return max((sum(run) for _, run in groupby(self._won)), default=0)

    @property
    def outs(self) -> int:
        return sum(each.outs for each in self.outcomes)

    @property
    def worst_round(self) -> int | None:
        return max((each.worst_round for each in self.outcomes), default=None)

    @property
    def kinds(self) -> dict[Kind, int]:
        """The number of games of each kind, the most common first and then the most recently played."""
        return dict(Counter(game.kind for game in self.games if game.kind).most_common())

    def average_and_best(self, kind: Kind | None) -> tuple[int, int] | tuple[None, None]:
        played = zip(self.games, self.outcomes, strict=True)
        totals = [own.total for game, own in played if own.total is not None and kind and game.kind == kind]
        return (round(sum(totals) / len(totals)), min(totals)) if totals else (None, None)

    def rivalries(self) -> list[Rivalry]:
        """Returns this person's rivalries, the most frequent first."""
        found: dict[object, Rivalry] = {}
        for game, own in zip(self.games, self.outcomes, strict=True):
            for other in game.outcomes:
                rival = other.person and self.key_of(other.person), other.name
                # A later import can bring a game between two people who have been joined.
                if other is not own and not (own.person and rival[0] == self.key_of(own.person)):
                    rivalry = found.setdefault(rival, Rivalry(game, other.seat, other.person))
                    if own.finished and other.finished:
                        rivalry.ahead += own.place < other.place
                        rivalry.behind += own.place > other.place
                        rivalry.level += own.place == other.place
        return sorted(found.values(), key=lambda each: -each.ahead - each.behind - each.level)

    @property
    def _won(self) -> list[bool]:
        return [each.place == 1 for each in self.outcomes]


class Statistics:
    def __init__(self, results: list[Result], key_of: Callable[[str], str]) -> None:
        """`key_of` gives the one key of a person whom games know by several."""
        self.games = _latest_first(results)
        self.person_records: defaultdict[str, PersonRecord] = defaultdict(partial(PersonRecord, key_of))
        for game in self.games:
            # Two people who were joined later may have met, and that is still one game.
            outcomes = {key_of(each.person): each for each in reversed(game.outcomes) if each.person}
            for person, outcome in outcomes.items():
                self.person_records[person].games.append(game)
                self.person_records[person].outcomes.append(outcome)


class StatisticsTracker:
    """The statistics of on-screen games and score pads, which `catch_up` keeps up to date."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._work: Steps | None = None
        self._next_cost = 0
        self._added_up_at: object = None
        self._games, self._pads = ResultsIndex(store.games), ResultsIndex(store.pads)
        self._opened: dict[Result, TableGame | None] = {}
        self.statistics = Statistics([], store.people.roster().key_of)
        self.other_endings: set[Result] = set()  # These are listed, but they do not count.
        self.all_endings: list[Result] = []  # The latest is first.
        self.deleted: list[Result] = []  # The latest is first here too.

    @property
    def unread(self) -> int:
        """The number of games that `catch_up` has yet to read. The last includes adding them all up."""
        return max(self._games.unread + self._pads.unread, 1) if self._work else 0

    def game(self, result: Result) -> TableGame | None:
        """Returns the game that has this result, with people's present names, or None if it is unreadable."""
        if result not in self._opened:
            game = (self._pads if result.real_cards else self._games).read(result.key)
            self._opened[result] = game and self._store.with_present_names(game)
        return self._opened[result]

    def delete(self, result: Result) -> None:
        self._mark(result, result.rounds)

    def bring_back(self, result: Result) -> None:
        self._mark(result, None)

    def catch_up(self, frames: int = 1) -> None:
        """Does as much as this many frames have time for."""
        self._work, spent = self._work or self._steps(), self._next_cost
        for cost in self._work:
            if (spent := spent + cost) > frames * _SHARE_OF_A_FRAME:
                self._next_cost = cost
                return
        self._work, self._next_cost = None, 0

    def read_all(self) -> None:
        self.catch_up()
        while self.unread:
            self.catch_up()

    def _mark(self, result: Result, rounds: int | None) -> None:
        games = self._store.pads if result.real_cards else self._store.games
        games.deleted_endings.change(origin(result.key), rounds=rounds)

    def _steps(self) -> Steps:
        games, pads, roster = self._games, self._pads, self._store.people.roster
        while (stamps := (games.stamp(), pads.stamp(), roster())) != self._added_up_at:
            self._added_up_at = stamps
            yield from games.catch_up()
            yield from pads.catch_up()
            counted, others, deleted = map(add, games.endings(), pads.endings())
            yield COST_TO_ADD_UP * len(counted)
            self._opened.clear()
            self.statistics = Statistics(counted, roster().key_of)
            self.all_endings, self.other_endings = _latest_first(counted + others), set(others)
            self.deleted = _latest_first(deleted)


def _latest_first(results: list[Result]) -> list[Result]:
    return sorted(results, key=attrgetter("order"), reverse=True)
