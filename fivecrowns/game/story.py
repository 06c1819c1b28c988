"""The highlights of a finished game, from its score sheet. Each is to someone's credit."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby, islice

from msgspec import Struct

from fivecrowns.game.sheet import Sheet

_FEWEST, _MOST = 2, 3
_COMEBACK = 20  # points behind
_CLOSE = 5  # points behind
_STREAK = 3  # rounds


class Feat(Enum):
    CAME_BACK = auto()  # from `count` points behind after `round`
    LED_THROUGHOUT = auto()
    TOOK_THE_LEAD = auto()  # alone, from `round` to the end
    WON_AT_THE_LAST = auto()
    WON_THE_TIEBREAK = auto()
    CAME_CLOSE = auto()  # to within `count` points
    OUT_IN_A_ROW = auto()
    OUT_MOST = auto()
    HELD_THE_LEAD = auto()  # alone, after `count` rounds, without winning
    MELDED_ALL = auto()  # in `count` rounds
    WON_BY = auto()
    WENT_OUT = auto()  # in `round`


class Highlight(Struct, frozen=True):
    feat: Feat
    seat: int
    count: int = 0
    round: int = 0


def highlights(sheet: Sheet) -> list[Highlight]:
    """Two or three: how the game was won, and then something for as many others as there is room for."""
    told = [*islice(_lead(sheet), 1), *_finish(sheet)]
    feats = list(_feats(sheet))
    while len(told) < _MOST and (fresh := [each for each in feats if _is_news(each, told)]):
        named = {each.seat for each in told}
        # People care more than computers do.
        told.append(min(fresh, key=lambda each: (each.seat in named, bool(sheet.players[each.seat].level))))
    return [*told, *islice(_plain_facts(sheet), max(_FEWEST - len(told), 0))]


def _is_news(highlight: Highlight, told: list[Highlight]) -> bool:
    """Nobody is praised twice for emptying their hand."""
    alike = {Feat.OUT_IN_A_ROW, Feat.OUT_MOST, Feat.MELDED_ALL}
    return not any(
        each.feat is highlight.feat or (each.seat == highlight.seat and {each.feat, highlight.feat} <= alike)
        for each in told
    )


def _lead(sheet: Sheet) -> Iterator[Highlight]:
    """How a lone winner came by the lead, the most stirring first."""
    (winner, *others), last = sheet.leaders, sheet.rules.last_round
    if others or last == 1:
        return
    races = {round_: sheet.totals(round_) for round_ in range(1, last + 1)}
    behind, when = max((totals[winner] - min(totals), round_) for round_, totals in races.items())
    if behind >= _COMEBACK:
        yield Highlight(Feat.CAME_BACK, winner, behind, when)
    chasing = [round_ for round_, leader in enumerate(_lone_leaders(sheet), 1) if leader != winner]
    if not chasing:
        yield Highlight(Feat.LED_THROUGHOUT, winner)
    elif chasing[-1] == last - 1:
        yield Highlight(Feat.WON_AT_THE_LAST, winner)
    elif chasing[-1] < last:
        yield Highlight(Feat.TOOK_THE_LEAD, winner, round=chasing[-1] + 1)


def _finish(sheet: Sheet) -> Iterator[Highlight]:
    if sheet.scores[-1].tiebreak:
        yield Highlight(Feat.WON_THE_TIEBREAK, sheet.leaders[0])
    elif sheet.places.count(2) == 1 and _margin(sheet) <= _CLOSE:
        yield Highlight(Feat.CAME_CLOSE, sheet.places.index(2), _margin(sheet))


def _feats(sheet: Sheet) -> Iterator[Highlight]:
    """What anyone may have done, the rarest first."""
    outs = [score.out for score in sheet.scores]
    for length, seat in sorted(((len(list(run)), seat) for seat, run in groupby(outs)), reverse=True):
        if length >= _STREAK:
            yield Highlight(Feat.OUT_IN_A_ROW, seat, length)
    (keenest, most), *rest = Counter(outs).most_common()
    if most > 1 and all(times < most for _, times in rest):
        yield Highlight(Feat.OUT_MOST, keenest, most)
    for leader, rounds in Counter(_lone_leaders(sheet)).most_common():
        if leader is not None and leader not in sheet.leaders:
            yield Highlight(Feat.HELD_THE_LEAD, leader, rounds)
    clean = Counter(seat for score in sheet.scores for seat, points in enumerate(score.points) if points == 0)
    for seat, rounds in clean.most_common():
        if rounds > 1 or seat not in outs:
            yield Highlight(Feat.MELDED_ALL, seat, rounds)


def _plain_facts(sheet: Sheet) -> Iterator[Highlight]:
    """For a game too short to have a story."""
    for score in reversed(sheet.scores[: sheet.rules.last_round]):
        yield Highlight(Feat.WENT_OUT, score.out, round=score.round)
    if margin := _margin(sheet):
        yield Highlight(Feat.WON_BY, sheet.leaders[0], margin)


def _lone_leaders(sheet: Sheet) -> list[int | None]:
    """After each round but a tiebreak; None where the lead was shared."""
    leaders = (sheet.after(round_).leaders for round_ in range(1, sheet.rules.last_round + 1))
    return [seats[0] if len(seats) == 1 else None for seats in leaders]


def _margin(sheet: Sheet) -> int:
    lowest, next_lowest, *_ = sorted(sheet.totals())
    return next_lowest - lowest
