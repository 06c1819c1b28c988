"""The family record, worked out from the finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Player
from fivecrowns.storage.copies import origin
from fivecrowns.storage.games import Summary


@dataclass
class Rivalry:
    """How often one player finished ahead of another, behind, or level."""

    rival: Player
    ahead: int = 0
    behind: int = 0
    level: int = 0


@dataclass
class Career:
    games: int = 0
    wins: int = 0
    outs: int = 0  # rounds in which they went out first
    standard_totals: list[int] = field(default_factory=list)  # other games' totals do not compare
    rivalries: dict[str, Rivalry] = field(default_factory=dict)

    @property
    def average(self) -> float | None:
        return sum(self.standard_totals) / len(self.standard_totals) if self.standard_totals else None

    @property
    def best(self) -> int | None:
        return min(self.standard_totals, default=None)


def careers(games: Iterable[Summary]) -> defaultdict[str, Career]:
    """By the key under which each person is remembered."""
    found: defaultdict[str, Career] = defaultdict(Career)
    for game in games:
        totals, places = game.sheet.totals, game.sheet.places
        outs = Counter(score.out for score in game.scores)
        for seat, player in enumerate(game.players):
            if not player.person:
                continue
            career = found[origin(player.person)]
            career.games += 1
            career.wins += places[seat] == 1
            career.outs += outs[seat]
            if game.record.rules == Rules() and not game.aided:
                career.standard_totals.append(totals[seat])
            for other, rival in enumerate(game.players):
                if other != seat:
                    key = origin(rival.person) if rival.person else f"computer {rival.name}"
                    rivalry = career.rivalries.setdefault(key, Rivalry(rival))
                    rivalry.ahead += places[seat] < places[other]
                    rivalry.behind += places[seat] > places[other]
                    rivalry.level += places[seat] == places[other]
    return found
