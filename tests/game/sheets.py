"""Score sheets, written as a line of points for each round."""

import random

from fivecrowns.core.rules import Rules
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import RoundScore
from tests.seating import seated

NAMES = "Ann", "Ben", "Cleo", "Dev"


def sheet_of(*lines, tiebreaks=()):
    """In each round the first seat with no points went out."""
    scores = [RoundScore(round_, 0, line.index(0), line) for round_, line in enumerate(lines, 1)]
    scores += [RoundScore(4, 0, line.index(0), line, tiebreak=True) for line in tiebreaks]
    seats, rules = len(lines[0]), Rules(last_round=len(lines), tiebreak=bool(tiebreaks))
    return Sheet(
        players=seated(seats, NAMES[:seats]), rules=rules, seats=seats, scores=tuple(scores), next_dealer=0
    )


def random_sheet(seed):
    """Of a finished game. A low cap makes ties common."""
    chance = random.Random(seed)
    seats, cap = chance.choice([2, 2, 3, 4, 7, 14]), chance.choice([1, 3, 40])

    def line(playing):
        out = chance.choice(playing)
        return tuple(
            chance.randint(0, cap) * (seat != out) if seat in playing else None for seat in range(seats)
        )

    lines, tiebreaks = [line(range(seats)) for _ in range(chance.choice([1, 2, 3, 5, 11]))], []
    while seed % 2 and len(tied := sheet_of(*lines, tiebreaks=tiebreaks).leaders) > 1:
        tiebreaks.append(line(tied))
    return sheet_of(*lines, tiebreaks=tiebreaks)
