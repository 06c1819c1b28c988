"""The highlights of a finished game, from its score sheet: one for each person, and to their credit."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from fivecrowns.core.rules import hand_size
from fivecrowns.game.sheet import Sheet

_SEVERAL = 3  # Fewer rounds, times or players than this are nothing to speak of.
_COMEBACK_POINTS = 20
_CLOSE_POINTS = 5
_CLIMB_PLACES = 2
_BIG_HAND = 8
_FEW_POINTS = 15  # This is a good score for several rounds together.
_LITTLE_LEFT = 10  # This is a good score for one round.
_IMPROVEMENT = 5


class Feat(Enum):
    """The feats, the most remarkable first."""

    CAME_BACK = auto()  # The winner was `count` points behind after `round`.
    LED_THROUGHOUT = auto()
    WON_AT_THE_LAST = auto()
    TOOK_THE_LEAD = auto()  # The winner led alone from `round` to the end.
    FORCED_A_TIEBREAK = auto()
    CAME_CLOSE = auto()  # The runner-up lost by `count` points.
    OUT_IN_A_ROW = auto()
    OUT_MOST = auto()
    HELD_THE_LEAD = auto()  # The seat led alone after `count` of the rounds, but did not win.
    CLIMBED = auto()  # The seat finished `count` places higher than it was after `round`.
    MELDED_OFTEN = auto()  # The seat melded every card in `count` rounds.
    MELDED_A_BIG_HAND = auto()  # The seat melded all `count` cards in `round`.
    SCORED_LITTLE = auto()  # The seat scored `count` points in three rounds, starting with `round`.
    # These are good moments, for someone with none of the feats above.
    WENT_OUT = auto()
    MELDED_A_HAND = auto()  # The seat melded all `count` cards in `round`, after another had gone out.
    TOP_THREE = auto()
    LITTLE_LEFT = auto()  # The seat had `count` points left over in `round`.
    BEAT_COMPUTERS = auto()  # The seat finished ahead of `count` computer players.
    IMPROVED = auto()  # The seat scored `count` points fewer in `round` than in the round before.
    BEAT_THE_AVERAGE = auto()  # The seat scored less in `round` than the table's average.
    # These are for taking part. One of the last three is true of everyone.
    WENT_FIRST = auto()
    HAD_THE_LAST_TURN = auto()
    DEALT = auto()  # The seat dealt `round`.
    JOINED_IN = auto()
    STAYED = auto()
    PLAYED = auto()  # The person was there at the start, but not at the end.

    @property
    def grade(self) -> int:
        """This is 0 for a remarkable feat, 1 for a good moment and 2 for taking part."""
        return sum(self.value >= first.value for first in (Feat.WENT_OUT, Feat.WENT_FIRST))


class Highlight(Struct, frozen=True):
    feat: Feat
    seat: int
    count: int = 0
    round: int = 0


def highlights(sheet: Sheet) -> list[Highlight]:
    """Returns one highlight for each person, by place. Within a grade, it prefers a feat not yet told."""
    rounds = list(_rounds(sheet))
    of_the_game, outs = [*_lead(sheet, rounds), *_finish(sheet)], list(_outs(sheet))
    told: list[Highlight] = []
    times_told = Counter[Feat]()
    for seat in dict.fromkeys((*sheet.listed_by_place, *sheet.seated)):
        player = sheet.at_the_table[seat]
        if player.level:
            continue
        feats = [_taking_part(sheet, seat), *_good_rounds(sheet, seat)]
        # Whoever took over a seat did not do all that the seat did.
        if seat in sheet.contenders and not player.took_over and player == sheet.players[seat]:
            feats += [each for each in of_the_game if each.seat == seat]
            feats += [*_race(sheet, rounds, seat), *_good_place(sheet, seat), *_duties(sheet, seat)]
            if all(each != seat for _, each in sheet.minded):  # These would credit the computer's hands.
                feats += [each for each in outs if each.seat == seat]
                feats += [*_hands(sheet, seat), *_best_stretch(sheet, seat)]
        told.append(min(feats, key=lambda each: (each.feat.grade, times_told[each.feat], each.feat.value)))
        times_told[told[-1].feat] += 1
    return told


def _lead(sheet: Sheet, rounds: list[Sheet]) -> Iterator[Highlight]:
    """Yields the ways in which a sole winner got the lead."""
    (winner, *others), last = sheet.leaders, len(rounds) - 1
    if others or not last or not sheet.played_throughout(winner):
        return
    # Nobody makes up ground on someone who leaves, so only those who stayed count.
    behind, when = max(
        (totals[winner] - totals[seat], line)
        for line, then in enumerate(rounds)
        for totals in [then.totals]
        for seat in then.contenders
        if seat in sheet.contenders
    )
    if behind >= _COMEBACK_POINTS:
        yield Highlight(Feat.CAME_BACK, winner, behind, _number(sheet, when))
    chasing = [line for line, then in enumerate(rounds) if then.leaders != (winner,)]
    if not chasing:
        # It is no feat to be given the lead.
        if len(rounds) >= _SEVERAL and not sheet.rules.head_start(winner):
            yield Highlight(Feat.LED_THROUGHOUT, winner)
    elif sheet.seated_for(chasing[-1]) != sheet.contenders:
        return  # The leader may simply have left the game.
    elif chasing[-1] == last - 1:
        yield Highlight(Feat.WON_AT_THE_LAST, winner)
    elif chasing[-1] < last:
        yield Highlight(Feat.TOOK_THE_LEAD, winner, round=_number(sheet, chasing[-1] + 1))


def _finish(sheet: Sheet) -> Iterator[Highlight]:
    """Yields the feats of those who nearly won."""
    (winner, second, *_), totals = sheet.ranking, sheet.totals
    margin = totals[second] - totals[winner]
    if sheet.scores[-1].tiebreak:
        for seat in sheet.ranking[len(sheet.leaders) :]:
            if totals[seat] == totals[winner]:
                yield Highlight(Feat.FORCED_A_TIEBREAK, seat)
    elif 0 < margin <= _CLOSE_POINTS and len(sheet.counted) >= _SEVERAL:
        yield Highlight(Feat.CAME_CLOSE, second, margin)


def _outs(sheet: Sheet) -> Iterator[Highlight]:
    outs = [score.out for score in sheet.scores]
    runs = ((len(list(run)), seat) for seat, run in groupby(outs) if seat is not None)
    for length, seat in sorted(runs, reverse=True):
        if length >= _SEVERAL:
            yield Highlight(Feat.OUT_IN_A_ROW, seat, length)
    (seat, most), *rest = Counter(seat for seat in outs if seat is not None).most_common() or [(0, 0)]
    if min(most, len(sheet.contenders)) >= _SEVERAL and all(times < most for _, times in rest):
        yield Highlight(Feat.OUT_MOST, seat, most)


def _race(sheet: Sheet, rounds: list[Sheet], seat: int) -> Iterator[Highlight]:
    led = sum(then.leaders == (seat,) for then in rounds)
    if led >= _SEVERAL and seat not in sheet.leaders and not sheet.rules.head_start(seat):
        yield Highlight(Feat.HELD_THE_LEAD, seat, led)
    # Places mean little in the first rounds, and compare only among the same players.
    places = [
        (then.places[seat], line)
        for line, then in enumerate(rounds)
        if line + 1 >= _SEVERAL and then.contenders == sheet.contenders
    ]
    lowest, when = max(places, default=(0, 0))
    if (climbed := lowest - sheet.places[seat]) >= _CLIMB_PLACES:
        yield Highlight(Feat.CLIMBED, seat, climbed, _number(sheet, when))


def _hands(sheet: Sheet, seat: int) -> Iterator[Highlight]:
    melded = [score.round for score in sheet.counted if score.points[seat] == 0 or score.out == seat]
    if len(melded) >= _SEVERAL:
        yield Highlight(Feat.MELDED_OFTEN, seat, len(melded))
    if melded and (cards := hand_size(max(melded))) >= _BIG_HAND:
        yield Highlight(Feat.MELDED_A_BIG_HAND, seat, cards, sheet.rules.number_of(max(melded)))


def _best_stretch(sheet: Sheet, seat: int) -> Iterator[Highlight]:
    """Yields the seat's best three rounds in a row, unless they are the whole game or a cap explains them."""
    points = [score.points[seat] for score in sheet.counted]
    stretches = [
        (sum(filter(None, stretch)), line)
        for line in range(len(points) - _SEVERAL + 1)
        if None not in (stretch := points[line : line + _SEVERAL])
        and sheet.rules.cap not in stretch
        and min(filter(None, stretch), default=0) >= 0  # A bonus would hide points that were left over.
    ]
    scored, line = min(stretches, default=(0, 0))
    if 0 < scored <= _FEW_POINTS and len(points) > _SEVERAL:
        yield Highlight(Feat.SCORED_LITTLE, seat, scored, _number(sheet, line))


def _own_rounds(sheet: Sheet, seat: int) -> dict[int, int]:
    """Returns the points of the rounds that the person in this seat played, keyed by line."""
    first = sheet.at_the_table[seat].took_over or 0
    lines = enumerate(score.points[seat] for score in sheet.counted)
    played = {line: points for line, points in lines if line >= first and points is not None}
    return {line: points for line, points in played.items() if (line, seat) not in sheet.minded}


def _good_rounds(sheet: Sheet, seat: int) -> Iterator[Highlight]:
    """Yields what was good in each of the person's rounds, starting with their best round."""
    own = _own_rounds(sheet, seat)
    for line, points in sorted(own.items(), key=lambda each: (each[1], -each[0])):
        score, number = sheet.scores[line], _number(sheet, line)
        if score.out == seat:
            yield Highlight(Feat.WENT_OUT, seat, round=number)
        elif not points:
            yield Highlight(Feat.MELDED_A_HAND, seat, hand_size(score.round), number)
        elif 0 < points <= _LITTLE_LEFT and points != sheet.rules.cap:
            yield Highlight(Feat.LITTLE_LEFT, seat, points, number)
        elif points > 0:  # Less is a bonus, which says nothing about the hand.
            is_the_worst = points == max(filter(None, score.points))
            if (fewer := own.get(line - 1, 0) - points) >= _IMPROVEMENT and not is_the_worst:
                yield Highlight(Feat.IMPROVED, seat, fewer, number)
            if points < fmean(each for each in score.points if each is not None):
                yield Highlight(Feat.BEAT_THE_AVERAGE, seat, round=number)


def _good_place(sheet: Sheet, seat: int) -> Iterator[Highlight]:
    places = sheet.places
    behind = [other for other in sheet.contenders if places[other] > places[seat]]
    if places[seat] <= _SEVERAL <= len(behind):
        yield Highlight(Feat.TOP_THREE, seat)
    if computers := sum(bool(sheet.players[other].level) for other in behind):
        yield Highlight(Feat.BEAT_COMPUTERS, seat, computers)


def _duties(sheet: Sheet, seat: int) -> Iterator[Highlight]:
    """Yields the seat's part in starting and ending the game, unless the computer may have played it."""
    player, last = sheet.players[seat], sheet.scores[-1]
    if player.away or player.took_over is not None:
        return
    kept_their_places = not sheet.seating  # The sheet has only the latest order.
    if kept_their_places and sheet.left_of(sheet.scores[0].dealer, sheet.seated_for(0)) == seat:
        yield Highlight(Feat.WENT_FIRST, seat)
    in_the_last = [each for each, points in enumerate(last.points) if points is not None]
    if not sheet.ended_early and sheet.left_of(seat, in_the_last) == last.out and seat in in_the_last:
        yield Highlight(Feat.HAD_THE_LAST_TURN, seat)
    for line in _own_rounds(sheet, seat):
        if sheet.scores[line].dealer == seat:
            yield Highlight(Feat.DEALT, seat, round=_number(sheet, line))


def _taking_part(sheet: Sheet, seat: int) -> Highlight:
    player = sheet.at_the_table[seat]
    if player.took_over is not None or seat not in sheet.seated_for(0):
        return Highlight(Feat.JOINED_IN, seat)
    if seat in sheet.seated and not player.away:
        return Highlight(Feat.STAYED, seat)
    return Highlight(Feat.PLAYED, seat)


def _rounds(sheet: Sheet) -> Iterator[Sheet]:
    """Yields the sheet after each round but a tiebreak, before anyone joined or left for the next."""
    for played in range(1, len(sheet.counted) + 1):
        yield replace(sheet.after(played), ended_early=True)


def _number(sheet: Sheet, line: int) -> int:
    return sheet.rules.number_of(sheet.scores[line].round)
