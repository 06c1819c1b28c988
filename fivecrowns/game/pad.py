"""Scores that are written down for a game with real cards."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from msgspec.structs import replace

from fivecrowns.core.cards import Wild
from fivecrowns.core.melds import SMALLEST_MELD
from fivecrowns.core.rules import Rules, deck_for, hand_size
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import RoundScore


class ScoreFault(Enum):
    NOT_A_NUMBER = auto()
    TOO_HIGH = auto()
    NO_SUCH_CARDS = auto()


@dataclass(eq=False)
class BadScore(ValueError):
    fault: ScoreFault
    points: int = 0  # These are the points entered, or for TOO_HIGH the most that are possible.
    cards: int = 0  # This is the size of the hand.


def round_on(sheet: Sheet, line: int) -> int:
    """Returns the round on a line, which must have scores or be the first without any."""
    return sheet.after(line).next_round


def players_on(sheet: Sheet, line: int) -> tuple[int, ...]:
    return sheet.after(line).next_players


def checked_score(text: str, rules: Rules, round_: int, seats: int) -> int:
    """Returns the points entered, before any cap. Raises BadScore if no leftover cards add up to them."""
    digits, cards = text.strip().removeprefix("+"), hand_size(round_)
    if not digits.isdecimal():
        raise BadScore(ScoreFault.NOT_A_NUMBER)
    points, sums = int(digits), _sums(cards, rules.wild(round_), seats)
    if points > max(sums):
        raise BadScore(ScoreFault.TOO_HIGH, max(sums), cards)
    if points not in sums and points != rules.cap:
        raise BadScore(ScoreFault.NO_SUCH_CARDS, points, cards)
    return points


def with_line(sheet: Sheet, line: int, points: Mapping[int, int], out: int | None) -> Sheet:
    """Writes the next line, or corrects one. A tiebreak is removed if its players are no longer the tied."""
    row = tuple(sheet.rules.score(points[seat]) if seat in points else None for seat in range(sheet.seats))
    tiebreak = line >= len(sheet.rules.rounds)
    score = RoundScore(round_on(sheet, line), sheet.dealer(line), out, row, tiebreak)
    written = replace(sheet, scores=(*sheet.scores[:line], score, *sheet.scores[line + 1 :]))
    for later in range(len(sheet.rules.rounds), len(written.scores)):
        played = {seat for seat, each in enumerate(written.scores[later].points) if each is not None}
        if played != set(players_on(written, later)):
            written = replace(written, scores=written.scores[:later])
            break
    moves_on = line == len(sheet.scores)
    return dealt_by(
        written, written.left_of(score.dealer, written.next_players) if moves_on else sheet.next_dealer
    )


def dealt_by(sheet: Sheet, seat: int) -> Sheet:
    """Makes this seat the next dealer, or the seat to its left if it is not in the next round."""
    return replace(sheet, next_dealer=sheet.starting_at(seat, sheet.next_players)[0])


@cache
def _sums(cards: int, wild: Wild, seats: int) -> frozenset[int]:
    """Returns every score that a hand can leave, even with cards that meld, since people overlook melds."""
    sums = {(0, 0)}  # Each pair is a total and the number of cards in it.
    for points, copies in Counter(card.points(wild) for card in deck_for(seats)).items():
        sums = {
            (total + more * points, used + more)
            for total, used in sums
            for more in range(min(copies, cards - used) + 1)
        }
    return frozenset(total for total, used in sums if used == cards or used <= cards - SMALLEST_MELD)
