"""All that a score sheet shows, of a game in progress or a stored one."""

from datetime import date, datetime
from typing import Self

from fivecrowns.game.players import Player
from fivecrowns.game.tally import Tally, left_of


class Sheet(Tally, frozen=True, kw_only=True):
    players: tuple[Player, ...]
    next_dealer: int  # of the first line with no scores
    deal: int | None = None  # only once it is over: until then it would give away the cards
    aided: bool = False
    daily: date | None = None
    real_cards: bool = False
    ended: datetime | None = None  # None for a game that is still on the table

    @classmethod
    def of(
        cls,
        tally: Tally,
        players: tuple[Player, ...],
        first_dealer: int,
        deal: int,
        *,
        aided: bool,
        daily: date | None = None,
    ) -> Self:
        """For a game on the screen."""
        scores = tally.scores
        return cls(
            **tally.fields,
            players=players,
            next_dealer=left_of(scores[-1].dealer if scores else first_dealer - 1, tally.next_players),
            deal=deal if tally.over else None,
            aided=aided,
            daily=daily,
        )

    @property
    def rung(self) -> int | None:
        """Of the ladder, if this is a match on it."""
        return next((player.rung for player in self.players if player.rung), None)

    @property
    def is_a_challenge(self) -> bool:
        """A daily game or a ladder match, which one person plays from the first seat."""
        return bool(self.daily or self.rung)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def people(self) -> list[int]:
        """The seats of those who have played a round."""
        played = {seat for line in range(len(self.scores)) for seat in self.seated_for(line)}
        return [seat for seat in sorted(played) if not self.players[seat].level]

    @property
    def places(self) -> tuple[int, ...]:
        """By seat, from 1. Equal totals share a place, unless a tiebreak has told them apart.

        Those who have dropped out share the place after the last.
        """
        winners, seated, totals = self.leaders, self.seated, self.totals
        standings = {seat: (totals[seat], seat not in winners) for seat in seated}
        ranked = sorted(standings.values())
        return tuple(
            1 + (ranked.index(standings[seat]) if seat in seated else len(seated))
            for seat in range(self.seats)
        )

    def dealer(self, line: int) -> int:
        """Of the round on this line, from 0, whether or not it has been played."""
        if line < len(self.scores):
            return self.scores[line].dealer
        seated = self.seated
        return seated[(seated.index(self.next_dealer) + line - len(self.scores)) % len(seated)]

    def played_throughout(self, seat: int) -> bool:
        """Not a latecomer, nor someone who dropped out."""
        return not self.players[seat].took_over and seat in self.seated_for(0) and seat in self.seated
