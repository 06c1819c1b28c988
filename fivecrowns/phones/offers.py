"""The commands that a phone may request for its seat, keyed by the names that its page sends."""

from dataclasses import replace
from enum import Enum
from functools import partial
from hashlib import sha256

from msgspec import structs

from fivecrowns.commands import Command, Id, Refused
from fivecrowns.phones.messages import Drop, Request
from fivecrowns.play import seating
from fivecrowns.play.match import seat_commands
from fivecrowns.play.match.flow import Flow, Pause
from fivecrowns.play.match.landing import Landing
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.play.match.row import Block, Held, Row
from fivecrowns.play.match.seat import Seat
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.words.common import DONE
from fivecrowns.words.devices.phones import PAUSED
from fivecrowns.words.match.seat import UNDO
from fivecrowns.words.match.seating import COME_BACK
from fivecrowns.words.text import NOTHING

_Do = Enum("_Do", "SELECT MOVE DISCARD DISMISS COME_BACK")
# These touch only the phone's own hand, so that another seat's move does not make them stale.
_OWN = {
    _Do.SELECT,
    _Do.MOVE,
    _Do.DISMISS,
    Play.SORT,
    Play.ARRANGE,
    Play.MOVE_LEFT,
    Play.MOVE_RIGHT,
    Play.CLOSE_HINT,
}
_ONLY_BY_KEY = {Play.BY_RANK, Play.BY_SUIT, Play.PUT_BACK}  # Sort and Undo stand for these.


def offers(flow: Flow, seat: Seat) -> dict[str, Command]:
    match = flow.match
    come_back = {"come-back": Command(_Do.COME_BACK, COME_BACK(), partial(_come_back, match, seat.number))}
    if seat.number not in match.table.seated:
        may = seating.deals_again(match) and not match.table.over
        return come_back if may and seat.number not in match.seat_changes.returning else {}
    found = {"go-on": flow.onward()} if flow.scores_are_read and not flow.pause else {}
    if match.players[seat.number].away and not match.table.over:
        return found | come_back
    if seat.question:
        answers = {f"answer-{name_of(each.id)}": _answering(seat, each) for each in seat.question.answers}
        return {**answers, "dismiss": Command(_Do.DISMISS, NOTHING, seat.drop_question)}
    if seat.holds_cards and match.table.in_play:
        return found | _with_cards(seat)
    if (back := seat_commands.take_back(match)) and match.can_undo(seat.number):
        found["undo"] = replace(back, label=UNDO())
    return found


def asked_for(request: Request, flow: Flow, seat: Seat) -> Command | None:
    """Returns the requested command, or None. One that names places must have seen the row as it is now.

    Raises Refused for a move while the game is paused.
    """
    found = offers(flow, seat)
    if "pile" in found and request.seen.row == version_of(seat.hand.row):
        found |= _by_place(seat, request.drop)
    if request.seen.selected != selected_place(seat):  # A tap on another card was still on its way.
        found.pop("discard", None)
    command = found.get(request.do)
    if command and is_paused(flow) and command.id not in (*_OWN, _Do.COME_BACK):
        raise Refused(PAUSED())
    return command


def is_paused(flow: Flow) -> bool:
    """Whether every phone waits. A look at the moves or the discards does not stop a phone's turn."""
    table = flow.match.table
    plays_on = flow.pause is Pause.LOOKING and table.in_play and table.turn in flow.hands.on_phones
    return bool(flow.pause) and not plays_on


def selected_place(seat: Seat) -> int | None:
    return seat.hand.order.index(seat.hand.selected) if seat.hand.selected else None


def gap_at(row: Row, carried: Block, before: int) -> Landing:
    """Returns the gap that has this many of the row's cards before it."""
    passed = set(row.order[:before])
    return Landing(sum(block[0] in passed for block in row.without(carried).blocks))


def version_of(row: Row) -> str:
    cards = "/".join(" ".join(held.card for held in block) for block in row.blocks)
    return sha256(cards.encode()).hexdigest()[:16]


def card_request(place: int) -> str:
    return f"card-{place}"


def group_request(first: int) -> str:
    return f"group-{first}"


def discard_request(place: int) -> str:
    return f"discard-{place}"


def is_own(command: Command) -> bool:
    return command.id in _OWN


def name_of(id_: Id) -> str:
    assert isinstance(id_, Enum)
    return id_.name.lower().replace("_", "-")


def _with_cards(seat: Seat) -> dict[str, Command]:
    commands = seat_commands.commands(seat)
    found = {name_of(id_): command for id_, command in commands.items() if id_ not in _ONLY_BY_KEY}
    found["pile"] = found["discard" if seat.view.must_discard else "take"]
    if seat.hand.selection:
        found["let-go"] = Command(_Do.SELECT, DONE(), partial(seat.hand.select, ()))
    return found


def _by_place(seat: Seat, drop: Drop | None) -> dict[str, Command]:
    row = seat.hand.row
    found = {"move": Command(_Do.MOVE, NOTHING, partial(_move, seat, drop))} if drop else {}
    for place, held in enumerate(row.order):
        found[card_request(place)] = Command(_Do.SELECT, NOTHING, partial(_tap, seat, held))
        found[discard_request(place)] = Command(_Do.DISCARD, NOTHING, partial(seat.drop_on_pile, held))
    for group in row.groups:
        tap = partial(seat.hand.click_group, group)
        found[group_request(row.order.index(group[0]))] = Command(_Do.SELECT, NOTHING, tap)
    return found


def _tap(seat: Seat, held: Held) -> None:
    """A second tap lets go of a card. While a hint compares discards, a tap never moves one."""
    if held is seat.hand.selected or seat.hinted_card:
        seat.hand.select((held,))
    else:
        seat.hand.click_card(held)


def _move(seat: Seat, drop: Drop) -> None:
    """Does nothing unless the drop carries one card or one whole group, and lands elsewhere in the hand."""
    row = seat.hand.row
    if max(*drop.carried, drop.onto or 0, drop.before - 1) >= len(row.order):
        return
    carried = tuple(row.order[place] for place in drop.carried)
    if len(carried) > 1 and carried not in row.groups:
        return
    if drop.onto is None:
        seat.hand.move(carried, gap_at(row, carried, drop.before))
        return
    hit, passed = set(row.block_of(row.order[drop.onto])), set(row.order[: drop.before])
    for at, block in enumerate(row.without(carried).blocks):
        if block[0] in hit:
            seat.hand.move(carried, Landing(at, len(passed.intersection(block))))


def _answering(seat: Seat, answer: Command) -> Command:
    def run() -> None:
        seat.drop_question()
        answer.run()

    return replace(answer, run=run)


def _come_back(match: PublicMatch, seat: int) -> None:
    if seat not in seating.planned(match).seated:
        seating.come_back(match, seat)
    match.change_player(seat, structs.replace(match.players[seat], away=False))
