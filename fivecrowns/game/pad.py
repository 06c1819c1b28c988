"""Scores that are written down for a game with real cards."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache

from msgspec.structs import replace

from fivecrowns.core.cards import Wild
from fivecrowns.core.melds import SMALLEST_MELD
from fivecrowns.core.rules import CardValues, Rules, deck_for, hand_size
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import RoundScore

_SIGNS = str.maketrans(dict.fromkeys("−‐‑‒–—―﹣－ー", "-") | {"＋": "+", "＝": "="})
_SUM = re.compile(r"=?(?P<terms>[+-]?\d+(?:(?:\+-?|-)\d+)*)\+?(?:=(?P<total>-?\d+)?)?")
_TERM = re.compile(r"-\d+|\w+")
_LETTER = r"[^\W\d]"
_LONGEST_SUM = 39  # Thirteen cards fit. A longer sum may have been cut short by its field.


def round_on(sheet: Sheet, line: int) -> int:
    """Returns the round on a line, which must have scores or be the first without any."""
    return sheet.after(line).next_round


def players_on(sheet: Sheet, line: int) -> tuple[int, ...]:
    return sheet.after(line).next_players


def names_a_card(text: str) -> bool:
    return bool(re.search(_LETTER, text))


def terms_in(text: str) -> list[str]:
    """Returns the numbers and lowercase card names that a sum adds up."""
    return _TERM.findall(_tidy(text).lstrip("=").partition("=")[0])


def read_points(text: str, cards: Mapping[str, int] = {}) -> int | None:
    """Returns the value of a whole number or a sum, or None. Terms that are in `cards` count as it says."""
    in_numbers = _TERM.sub(lambda term: str(cards.get(term[0], term[0])), _tidy(text))
    if len(text) > _LONGEST_SUM or not (found := _SUM.fullmatch(in_numbers)):
        return None
    points = sum(map(int, re.findall(r"-?\d+", found["terms"])))
    return points if int(found["total"] or points) == points else None


def is_possible(points: int, rules: Rules, round_: int, seats: int) -> bool:
    """Returns whether the rules can give this score, before or after any cap."""
    sums = _sums(hand_size(round_), rules.wild(round_), seats, rules.values)
    return points in sums or points in (rules.cap, -rules.values.bonus)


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


def _tidy(text: str) -> str:
    """Returns a sum in lowercase with plain signs. One that names a card may have left out its plus signs."""
    tidy = re.sub(r"\s*([-+=])\s*", r"\1", text.translate(_SIGNS).strip().casefold())
    if names_a_card(tidy):
        return re.sub(rf"[\s,]+|(?<=\d)(?={_LETTER})|(?<={_LETTER})(?=\d)", "+", tidy)
    return tidy


@cache
def _sums(cards: int, wild: Wild, seats: int, values: CardValues) -> frozenset[int]:
    """Returns every score that a hand can leave, even with cards that meld, since people overlook melds."""
    sums = {(0, 0)}  # Each pair is a total and the number of cards in it.
    for points, copies in Counter(values.of(card, wild) for card in deck_for(seats)).items():
        sums = {
            (total + more * points, used + more)
            for total, used in sums
            for more in range(min(copies, cards - used) + 1)
        }
    return frozenset(total for total, used in sums if used == cards or used <= cards - SMALLEST_MELD)
