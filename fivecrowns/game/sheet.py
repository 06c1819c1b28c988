"""All that a score sheet shows, of a game in progress or a stored one."""

from msgspec import Struct
from msgspec.structs import replace

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Player
from fivecrowns.game.state import RoundScore, is_over, leaders, totals


class Sheet(Struct, frozen=True):
    players: tuple[Player, ...]
    rules: Rules
    first_dealer: int
    scores: tuple[RoundScore, ...]

    @property
    def over(self) -> bool:
        return is_over(self.scores, len(self.players), self.rules)

    @property
    def leaders(self) -> tuple[int, ...]:
        return leaders(self.scores, len(self.players))

    @property
    def places(self) -> tuple[int, ...]:
        """By seat, from 1. Equal totals share a place, unless a tiebreak has told them apart."""
        winners = self.leaders
        standings = [(total, seat not in winners) for seat, total in enumerate(self.totals())]
        ranked = sorted(standings)
        return tuple(1 + ranked.index(standing) for standing in standings)

    def after(self, rounds: int) -> "Sheet":
        """As it stood then."""
        return replace(self, scores=self.scores[:rounds])

    def totals(self, rounds: int | None = None) -> tuple[int, ...]:
        """After this many rounds, or after all that have been played."""
        return totals(self.scores[:rounds], len(self.players))

    def dealer(self, line: int) -> int:
        """Of the round on this line, from 0, whether or not it has been played."""
        played = line < len(self.scores)
        return self.scores[line].dealer if played else (self.first_dealer + line) % len(self.players)
