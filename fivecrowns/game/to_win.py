"""What a seat must score on the game's last turn in order to win. It needs only the public table."""

import math
from enum import Enum, auto

from msgspec import Struct

from fivecrowns.game.state import Table


class Goal(Enum):
    WIN = auto()  # The seat wins alone, and with one point more it does not.
    SURE_WIN = auto()  # The seat wins alone. With more points, it depends on the seats still to play.
    TIE = auto()  # The seat ties for first, and can do no better.
    CHANCE = auto()  # The seat is behind nobody who has finished. It depends on the seats still to play.


class Target(Struct, frozen=True):
    goal: Goal
    most: int | None  # The seat may score this many points. It is None if a cap makes any hand good enough.


def is_last_round(table: Table) -> bool:
    """Returns whether the round in play decides the game, as a tiebreak does too."""
    return len(table.scores) + 1 >= len(table.rules.rounds)


def totals_at_stake(table: Table) -> tuple[int, ...]:
    return (0,) * table.seats if table.tiebreak else table.totals


def target(table: Table, seat: int) -> Target | None:
    """Returns the best goal that the seat can reach on its last turn of the last round or of a tiebreak.

    Returns None at any other time, and if the seat can neither win nor tie.
    """
    if not (table.last_turn and table.turn == seat and is_last_round(table)):
        return None
    cap = table.rules.cap or math.inf
    safe, last_chance = _lead(table, seat, 0), _lead(table, seat, cap)
    if last_chance < 0:
        return None
    if safe > 0:
        goal, most = Goal.WIN if safe == last_chance else Goal.SURE_WIN, safe - 1
    else:
        goal, most = Goal.TIE if safe == last_chance else Goal.CHANCE, last_chance
    return Target(goal, most if most < cap else None)


def _lead(table: Table, seat: int, others_score: float) -> int:
    """Returns the seat's lead before its own points count, if all still to play score `others_score`."""
    totals, points = totals_at_stake(table), table.laid_score.points
    best = min(
        totals[rival] + (others_score if (scored := points[rival]) is None else scored)
        for rival in table.playing
        if rival != seat
    )
    return int(best) - totals[seat]
