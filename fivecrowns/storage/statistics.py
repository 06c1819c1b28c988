"""The family record, worked out from the finished games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from operator import attrgetter

from fivecrowns.storage.results import Kind, Outcome, Result
from fivecrowns.storage.shelf import Listed
from fivecrowns.storage.store import Store


@dataclass
class Rivalry:
    """How often one player finished ahead of another, behind, or level."""

    game: Result  # their latest together
    seat: int  # the rival's, in that game
    ahead: int = 0
    behind: int = 0
    level: int = 0


@dataclass
class Career:
    """One person's games, the latest first, and how each went for them."""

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

    def average_and_best(self, kind: Kind | None) -> tuple[int, int] | tuple[None, None]:
        played = zip(self.games, self.outcomes, strict=True)
        totals = [own.total for game, own in played if own.total is not None and game.kind == kind]
        return (round(sum(totals) / len(totals)), min(totals)) if totals else (None, None)

    def rivalries(self) -> list[Rivalry]:
        """The most frequent first."""
        found: dict[object, Rivalry] = {}
        for game, own in zip(self.games, self.outcomes, strict=True):
            for other in game.outcomes:
                if other is not own:
                    rivalry = found.setdefault((other.person, other.name), Rivalry(game, other.seat))
                    rivalry.ahead += own.place < other.place
                    rivalry.behind += own.place > other.place
                    rivalry.level += own.place == other.place
        return sorted(found.values(), key=lambda each: -each.ahead - each.behind - each.level)

    @property
    def _won(self) -> list[bool]:
        return [each.place == 1 for each in self.outcomes]


class Statistics:
    def __init__(self, results: list[Result]) -> None:
        self.games = sorted(results, key=attrgetter("when"), reverse=True)
        # With the number of games of each: the commonest first, and of equals the one last played.
        self.kinds = dict(Counter(game.kind for game in self.games if game.kind).most_common())
        self.careers: defaultdict[str, Career] = defaultdict(Career)  # by the key of each person
        for game in self.games:
            for outcome in game.outcomes:
                if outcome.person:
                    career = self.careers[outcome.person]
                    career.games.append(game)
                    career.outcomes.append(outcome)


class Chronicle:
    """Keeps the statistics of the games on the screen and on score pads up to date."""

    def __init__(self, store: Store) -> None:
        self._store, self._ledgers = store, (store.games.ledger(), store.pads.ledger())
        self._opened: dict[Result, Listed | None] = {}
        self.statistics = Statistics([])

    @property
    def unread(self) -> int:
        """Games that `catch_up` has yet to read. The statistics wait for the last of them."""
        return sum(len(ledger.unread) for ledger in self._ledgers)

    def game(self, result: Result) -> Listed | None:
        """None if it can no longer be read."""
        if result not in self._opened:
            shelf = self._store.pads if result.real_cards else self._store.games
            self._opened[result] = shelf.finished_among([result.key]).get(result.key)
        return self._opened[result]

    def catch_up(self) -> None:
        changed = [ledger.catch_up() for ledger in self._ledgers]
        if any(changed) and not self.unread:
            games, pads = self._ledgers
            reopened = self._store.pads.reopened()
            self.statistics = Statistics(
                games.results + [pad for pad in pads.results if pad.key not in reopened]
            )
