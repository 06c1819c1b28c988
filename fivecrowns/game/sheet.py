"""All that a score sheet shows, of a game in progress or a stored one."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Self

from fivecrowns.game.players import Level, Player, told_apart
from fivecrowns.game.record import Record
from fivecrowns.game.tally import Tally

# Games from 1.1.0 do not say which computer a person took over from.
_UNKNOWN_COMPUTER = Player("Computer", "owl", Level.CASUAL)


class Sheet(Tally, frozen=True, kw_only=True):
    players: tuple[Player, ...]  # Each seat's scores and place belong to this player.
    next_dealer: int  # This seat deals the first line that has no scores.
    deal: int | None = None  # This is None until the game is over, because it would give away the cards.
    aided: bool = False
    daily: date | None = None
    real_cards: bool = False
    ended: datetime | None = None  # This is None for a game that is still on the table.
    too_late: tuple[tuple[int, Player], ...] = ()  # These people took over a seat but finished no round.
    minded: frozenset[tuple[int, int]] = frozenset()  # On these lines, the computer moved for these seats.

    @classmethod
    def of(
        cls,
        tally: Tally,
        players: tuple[Player, ...],
        record: Record,
        *,
        aided: bool,
        replaced: Mapping[int, Player],
        daily: date | None = None,
    ) -> Self:
        """Builds the sheet of an on-screen game. `replaced` maps seats to the computers that people replaced.

        Once the game is over, a seat in which such a person finished no round is the computer's again.
        """
        scores = tally.scores
        too_late = {
            seat: player
            for seat, player in enumerate(players)
            if player.took_over is not None and tally.over and not has_finished_a_round(tally, seat, player)
        }
        if too_late:
            computers = {seat: replaced.get(seat, _UNKNOWN_COMPUTER) for seat in too_late}
            players = told_apart([computers.get(seat, player) for seat, player in enumerate(players)])
        playing = tally.next_players
        next_dealer = tally.left_of(scores[-1].dealer, playing) if scores else record.first_dealer
        return cls(
            **tally.fields,
            players=players,
            next_dealer=tally.starting_at(next_dealer, playing)[0],
            deal=record.deal if tally.over else None,
            aided=aided,
            daily=daily,
            too_late=tuple(too_late.items()),
            minded=record.minded_rounds,
        )

    @property
    def rung(self) -> int | None:
        """The opponent's rung if this is a ladder match, or else None."""
        return next((player.rung for player in self.players if player.rung), None)

    @property
    def is_a_challenge(self) -> bool:
        """Whether this is a daily game or a ladder match, which one person plays from the first seat."""
        return bool(self.daily or self.rung)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def at_the_table(self) -> tuple[Player, ...]:
        """The player now in each seat, even one who came too late to be credited with its place."""
        latecomers = dict(self.too_late)
        return tuple(latecomers.get(seat, player) for seat, player in enumerate(self.players))

    @property
    def people(self) -> list[int]:
        """The seats of the people who have played a round."""
        played = {seat for line in range(len(self.scores)) for seat in self.seated_for(line)}
        return [seat for seat in sorted(played) if not self.players[seat].level]

    def dealer(self, line: int) -> int:
        """Returns the dealer of the round on this line, counted from 0, whether or not it was played."""
        if line < len(self.scores):
            return self.scores[line].dealer
        seated = self.seated
        return seated[(seated.index(self.next_dealer) + line - len(self.scores)) % len(seated)]

    def joined_late(self, seat: int) -> bool:
        arrival = self.arrival_of(seat)
        return bool(self.players[seat].took_over or (arrival and arrival.line))

    def played_throughout(self, seat: int) -> bool:
        """Returns False for a latecomer, and for someone who sat out."""
        is_always_in = all(seat in self.seated_for(line) for line in range(len(self.scores)))
        return not self.players[seat].took_over and is_always_in and seat in self.contenders


def has_finished_a_round(tally: Tally, seat: int, player: Player) -> bool:
    """Returns whether the player has a score, not counting rounds played before they took over the seat."""
    return any(score.points[seat] is not None for score in tally.scores[player.took_over or 0 :])
