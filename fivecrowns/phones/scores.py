"""The standings that a phone lists, and its moments: going out, a round's end and the winner."""

from collections.abc import Iterable, Iterator

from fivecrowns.game.state import Table
from fivecrowns.phones.messages import Moment, SeatLine
from fivecrowns.phones.pictures import portrait_path
from fivecrowns.play.match.flow import Stage
from fivecrowns.play.match.seat import VisibleMatch
from fivecrowns.words import descriptions
from fivecrowns.words.devices.phones import BY_ROUND
from fivecrowns.words.match import results
from fivecrowns.words.match import table as words
from fivecrowns.words.text import NOTHING, Text, facts, verbatim

_MOST_PORTRAITS = 3


def seat_lines(match: VisibleMatch, *, in_suspense: bool) -> Iterator[SeatLine]:
    """Yields a line for each seat in ranking order or, in suspense, in seat order and without totals."""
    table, players, laid = match.table, match.sheet.players, dict(match.table.laid)
    totals, places = table.totals, table.places
    has_places = bool(table.scores) and not in_suspense
    for seat in table.listed if in_suspense else table.listed_by_place:
        news = words.ON_TURN() if table.in_play and seat == table.turn else NOTHING
        if hand := None if table.ended_early else laid.get(seat):
            news = words.OUT() if seat == table.out else verbatim(f"+{table.rules.score(hand.penalty)}")
        if table.over and not in_suspense:  # Beside the winner, the last round is old news.
            news = NOTHING
        if seat not in table.contenders:
            news = words.SITS_OUT()
        yield SeatLine(
            seat=seat,
            place=places[seat] if has_places and seat in table.contenders else None,
            picture=portrait_path(players[seat].portrait, players[seat].backdrop),
            name=verbatim(players[seat].name),
            news=news,
            total=NOTHING if in_suspense else results.TOTAL_SO_FAR(points=totals[seat]),
            laid=descriptions.laid_down(hand, table.wild) if hand else NOTHING,
            rounds=NOTHING if in_suspense else _rounds(table, seat),
        )


def _rounds(table: Table, seat: int) -> Text:
    """Lists the seat's points in each finished round, with a dash for a round before it joined."""
    points = (table.missed(line).get(seat, score.points[seat]) for line, score in enumerate(table.counted))
    listed = facts(verbatim("–" if each is None else each) for each in points)
    return BY_ROUND(points=listed) if listed else NOTHING


def moment(match: VisibleMatch, stage: Stage, seat: int, *, in_suspense: bool) -> Moment | None:
    """Returns what this seat's phone makes a moment of. Only good news of its own gets confetti."""
    table, names = match.table, match.names
    if stage is Stage.WINNER and in_suspense:
        return Moment("suspense", results.suspense(table, finalists_only=True))
    if stage is Stage.WINNER:
        crowning = results.crowning([names[each] for each in table.leaders])
        return Moment("winner", crowning, _portraits(match, table.leaders), seat in table.leaders)
    if (out := table.out) is None:
        return None
    if stage is Stage.RESULT:
        is_tied = table.all_rounds_played and not table.over
        return Moment("result", results.round_over(table, names, is_tied), _portraits(match, [out]))
    title = words.YOU_GO_OUT() if out == seat else words.GOES_OUT(name=names[out])
    return Moment("out", title, _portraits(match, [out]), out == seat)


def who_leads(table: Table, names: list[str]) -> Text:
    """Returns NOTHING after the last round, when it would give the winner away."""
    if table.all_rounds_played:
        return NOTHING
    led = table.after(len(table.scores) - 1).leaders
    return words.leading([names[each] for each in table.leaders], is_new=table.leaders[0] not in led)


def _portraits(match: VisibleMatch, seats: Iterable[int]) -> tuple[str, ...]:
    players = [match.sheet.players[seat] for seat in seats]
    return tuple(portrait_path(each.portrait, each.backdrop) for each in players[:_MOST_PORTRAITS])
