"""As much of a finished game as the family record adds up."""

from datetime import date
from typing import Self

from msgspec import Struct

from fivecrowns.core.rules import CardValues, Rules
from fivecrowns.game.sheet import Sheet
from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.games.screen_games import SavedGame
from fivecrowns.storage.games.stored_game import StoredGame


class Compact(Struct, frozen=True, array_like=True, gc=False):
    """A base for small records. Thousands are read at once and none is in a cycle, so they skip the GC."""


class Kind(Compact, frozen=True):
    """The rules that change what a total means."""

    first_round: int
    last_round: int
    odd_rounds: bool
    only_jokers: bool
    cap: int | None
    values: CardValues

    @classmethod
    def of(cls, rules: Rules) -> Self:
        first, last = min(rules.rounds), max(rules.rounds)
        return cls(first, last, rules.odd_rounds and first < last, rules.only_jokers, rules.cap, rules.values)

    @property
    def rules(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in self.__struct_fields__})


class Outcome(Compact, frozen=True):
    """The result of one player who played a round, or had a place at the end."""

    seat: int
    person: str | None
    name: str | None  # Only a computer, or someone who is not a stored person, has a name here.
    place: int
    total: int | None  # This excludes any head start. It is None if it is not comparable with other games.
    outs: int  # This counts the rounds in which they went out first.
    worst_round: int
    finished: bool  # This is false for someone who had left, or was sitting out, at the end.


class Result(Compact, frozen=True):
    key: str
    real_cards: bool
    when: tuple[float, int]  # This is the date and then the order, which a correction changes.
    kind: Kind | None  # This is None if no person's total is comparable with other games.
    outcomes: tuple[Outcome, ...]
    rounds: int  # This many were played, not counting tiebreaks.
    ended_early: bool
    daily: date | None
    rung: int | None
    day: date  # It was finished on this day.
    hinted: bool
    old: bool  # It was finished in version 1.1.0 or earlier.

    @property
    def order(self) -> int:
        """A number that is higher for a game finished later, whatever the computer's clock said."""
        return self.when[1]


def result_of(key: str, game: StoredGame, sheet: Sheet) -> Result:
    totals, places, outcomes = sheet.totals, sheet.places, []
    # Shuffled rounds that were cut short may be any of them, and so are no kind of game.
    has_no_gaps = sorted(sheet.rules.rounds) == list(Kind.of(sheet.rules).rules.rounds)
    is_whole = has_no_gaps and not (sheet.aided or sheet.ended_early)
    for seat, player in enumerate(sheet.players):
        theirs = sheet.scores[player.took_over or 0 :]
        points = [each for score in theirs if (each := score.points[seat]) is not None]
        if points or seat in sheet.contenders:
            compares = sheet.played_throughout(seat) and is_whole
            outcome = Outcome(
                seat,
                player.person and origin(player.person),
                None if player.person else player.name,
                places[seat],
                total=totals[seat] + sheet.rules.head_start(seat) if compares else None,
                outs=sum(score.out == seat for score in theirs),
                worst_round=max(points, default=0),
                finished=seat in sheet.contenders,
            )
            outcomes.append(outcome)
    comparable = any(each.person and each.total is not None for each in outcomes)
    # One person's daily games and ladder matches would soon crowd out the family's usual kind of game.
    kind = Kind.of(sheet.rules) if comparable and not sheet.is_a_challenge else None
    when, rounds = (game.saved.timestamp(), game.recency), len(sheet.counted)
    return Result(
        key,
        sheet.real_cards,
        when,
        kind,
        tuple(outcomes),
        rounds,
        sheet.ended_early,
        sheet.daily,
        sheet.rung,
        day=game.day_played(sheet.daily),
        hinted=isinstance(game, SavedGame) and bool(game.hints),
        old=not game.day,
    )
