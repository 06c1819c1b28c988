"""Players joining, sitting out and changing places, whether the cards are on the screen or real.

Seat changes wait for the next deal and become part of that action, so an undo cannot lose a latecomer.
"""

from typing import Protocol

from msgspec.structs import replace

from fivecrowns.commands import Refused
from fivecrowns.core.rules import SEATS
from fivecrowns.game.players import Player, SeatChanges, same_name
from fivecrowns.game.reseating import Reseating
from fivecrowns.game.sheet import Sheet, has_finished_a_round
from fivecrowns.game.tally import POINTS, Tally
from fivecrowns.words.lists import listed
from fivecrowns.words.match import seating as words
from fivecrowns.words.text import NOTHING, Text, sentences


class ChangingTable(Protocol):
    @property
    def players(self) -> tuple[Player, ...]:
        """The players, without those who have yet to join."""

    @property
    def seat_changes(self) -> SeatChanges: ...

    @property
    def tally(self) -> Tally:
        """The tally before the seat changes take effect."""

    @property
    def next_deal(self) -> int:
        """The line of the score sheet at which the seat changes take effect."""

    def expect(self, seat_changes: SeatChanges) -> None: ...

    def end_after(self, rounds: int | None) -> None: ...

    def finish_now(self) -> None: ...


def everyone(game: ChangingTable) -> tuple[Player, ...]:
    """Returns the players by seat number, with the latecomers who are still to be dealt in."""
    return *game.players, *game.seat_changes.joining


def planned(game: ChangingTable) -> Tally:
    """Returns the tally with the table as it will be. Its totals leave out a round that is being played."""
    return game.tally.changed(game.seat_changes.reseating)


def deals_again(game: ChangingTable) -> bool:
    """Returns whether a regular round is still to be dealt. A tiebreak is only for those who are tied."""
    return game.next_deal < len(game.tally.rules.rounds)


def is_mid_round(game: ChangingTable) -> bool:
    """Returns whether a round has been dealt and not yet scored."""
    return game.next_deal > len(game.tally.scores)


def next_number(game: ChangingTable) -> int:
    """Returns the number of the round at which the seat changes take effect."""
    rules = game.tally.rules
    return rules.number_of(rules.rounds[game.next_deal])


def total_of(game: ChangingTable, seat: int) -> int:
    """Returns the seat's total so far. For someone who is sitting out, it is what they would come back on."""
    table = planned(game)
    return (table if seat in table.seated else table.changed(Reseating(returning=(seat,)))).totals[seat]


def highest_total(game: ChangingTable) -> int:
    """Returns the total that a latecomer would start on, were the next deal now."""
    return game.tally.changed(Reseating(joining=1)).totals[-1]


def why_no_seat(game: ChangingTable) -> Text:
    """Returns why a latecomer cannot have a new seat, or NOTHING if they can."""
    if not deals_again(game):
        return words.NO_MORE_DEALS()
    return (
        NOTHING
        if game.tally.seats + len(game.seat_changes.joining) < SEATS[-1]
        else words.SHEET_IS_FULL(SEATS[-1])
    )


def require_a_free_seat(game: ChangingTable) -> None:
    if why := why_no_seat(game):
        raise Refused(why)


def may_sit_out(game: ChangingTable, seat: int) -> bool:
    changes = replace(game.seat_changes, leaving=(*game.seat_changes.leaving, seat))
    return deals_again(game) and game.tally.allows(changes.reseating)


def require_a_new_name(game: ChangingTable, player: Player, instead_of: Player | None = None) -> None:
    others = (other for other in (*game.players, *game.seat_changes.joining) if other != instead_of)
    if any(same_name(player.name, other.name) for other in others):
        raise Refused(words.NAME_AT_THE_TABLE(name=player.name))


def join(game: ChangingTable, player: Player) -> None:
    """Gives a latecomer a new seat, which is last in the order until it is moved."""
    require_a_free_seat(game)
    require_a_new_name(game, player)
    changes = game.seat_changes
    seating = changes.seating and (*changes.seating, len(everyone(game)))
    game.expect(replace(changes, joining=(*changes.joining, player), seating=seating))


def cancel_joining(game: ChangingTable, seat: int) -> None:
    """Removes a latecomer who will not play after all. Any later ones move up a number."""
    changes, place = game.seat_changes, seat - len(game.players)
    joining, starts = changes.joining[:place] + changes.joining[place + 1 :], _starts(changes)
    del starts[place]
    seating = tuple(each - (each > seat) for each in changes.seating if each != seat)
    _expect(game, replace(changes, joining=joining, starts=tuple(starts), seating=seating))


def start_on(game: ChangingTable, seat: int, total: int | None) -> None:
    """Gives a latecomer a total, or with None the highest when they are dealt in."""
    starts = _starts(game.seat_changes)
    starts[seat - len(game.players)] = total and min(max(total, POINTS[0]), POINTS[-1])
    _expect(game, replace(game.seat_changes, starts=tuple(starts)))


def move(game: ChangingTable, seat: int, by: int) -> None:
    """Moves a seat this many places clockwise, or if `by` is negative the other way."""
    if not deals_again(game):
        raise Refused(words.NO_MORE_DEALS())
    seating = list(planned(game).clockwise)
    place = seating.index(seat)
    seating.insert((place + by) % len(seating), seating.pop(place))
    is_unchanged = (
        tuple(seating) == game.tally.changed(Reseating(joining=len(game.seat_changes.joining))).clockwise
    )
    _expect(game, replace(game.seat_changes, seating=() if is_unchanged else tuple(seating)))


def sit_after(game: ChangingTable, seat: int, other: int) -> None:
    """Moves a seat to the other's left, so that it plays next after it."""
    order = planned(game).clockwise
    distance = order.index(other) - order.index(seat)
    move(game, seat, distance + (distance < 0))


def sit_out(game: ChangingTable, seat: int) -> None:
    """Has the seat miss rounds from the next deal on, or cancels its coming back."""
    changes = game.seat_changes
    if seat in changes.returning:
        _expect(game, replace(changes, returning=_without(changes.returning, seat)))
    elif deals_again(game):
        _expect(game, replace(changes, leaving=(*changes.leaving, seat)))
    else:
        raise Refused(words.NO_MORE_DEALS())


def come_back(game: ChangingTable, seat: int) -> None:
    """Has the seat play again from the next deal on, or cancels its sitting out."""
    changes = game.seat_changes
    if seat in changes.leaving:
        _expect(game, replace(changes, leaving=_without(changes.leaving, seat)))
    elif deals_again(game):
        _expect(game, replace(changes, returning=(*changes.returning, seat)))
    else:
        raise Refused(words.NO_MORE_DEALS())


def may_end_sooner(game: ChangingTable) -> bool:
    """Returns whether a round is planned after the one that is being played, or is about to be."""
    return not game.tally.over and len(game.tally.scores) + 1 < len(game.tally.rules.rounds)


def make_this_the_last_round(game: ChangingTable) -> None:
    """Seat changes that were for a later round are cancelled."""
    game.end_after(len(game.tally.scores) + 1)
    if not deals_again(game):
        game.expect(SeatChanges())


def may_play_on(sheet: Sheet) -> bool:
    """Returns whether this is a short game that was played to its end, and has rounds left to play."""
    rules = sheet.rules
    has_more = len(rules.played_on(1).rounds) > len(rules.rounds)
    return sheet.over and has_more and not (sheet.ended_early or sheet.is_a_challenge or sheet.too_late)


def cost_of_finishing(game: ChangingTable) -> Text:
    """Says what finishing now would do to head starts and to people who come and go, if anything."""
    tally = game.tally
    seated = (
        player for seat, player in enumerate(game.players) if not has_finished_a_round(tally, seat, player)
    )
    late = [player.name for player in (*seated, *game.seat_changes.joining)]
    last_round = tally.seated_for(len(tally.scores) - 1) if tally.scores else ()
    staying = planned(game).seated
    gone = [game.players[seat].name for seat in last_round if seat not in staying]
    played = {seat for line in range(len(tally.scores)) for seat in tally.seated_for(line)}
    out = [game.players[seat].name for seat in sorted(played.difference(last_round))]
    return sentences(
        words.SAT_OUT_THE_LAST(len(out), names=listed(out)) if out else NOTHING,
        words.STILL_HAS_A_PLACE(len(gone), names=listed(gone)) if gone else NOTHING,
        words.HEAD_START_SHRINKS()
        if any(tally.rules.head_starts) and not tally.all_rounds_played
        else NOTHING,
        words.TOO_LATE_FOR_A_PLACE(len(late), names=listed(late)) if late else NOTHING,
    )


def _expect(game: ChangingTable, seat_changes: SeatChanges) -> None:
    if not game.tally.allows(seat_changes.reseating):
        raise Refused(words.TOO_FEW_LEFT())
    game.expect(seat_changes)


def _starts(changes: SeatChanges) -> list[int | None]:
    return [*changes.starts, *[None] * (len(changes.joining) - len(changes.starts))]


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(each for each in seats if each != seat)
