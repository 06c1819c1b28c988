"""The commands that a seat offers its player."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Gamepad, Id, Key, Mod
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Sorting
from fivecrowns.play.match.seat import Seat, VisibleMatch
from fivecrowns.words.cards import label as card_label
from fivecrowns.words.devices.controller import PUT_BACK_CARD
from fivecrowns.words.match import seat as words
from fivecrowns.words.text import NOTHING

Play = Enum(
    "Play",
    "DRAW TAKE DISCARD PUT_BACK MOVE_LEFT MOVE_RIGHT SORT BY_RANK BY_SUIT ARRANGE GO_OUT "
    "HINT CLOSE_HINT UNDO TAKE_BACK",
)
_UNDO = Key("z", Mod.COMMAND)


def commands(seat: Seat) -> dict[Id, Command]:
    """Returns the seat's commands, without those that its level of help excludes."""
    return {command.id: command for command in (*_moves(seat), *_ordering(seat), *_help(seat))}


def take_back(match: VisibleMatch) -> Command | None:
    """Returns the command that takes back the open discard, or None. The hand need not be visible."""
    if not (discard := match.open_discard):
        return None
    return Command(
        Play.TAKE_BACK,
        words.TAKE_BACK(),
        partial(match.undo, discard.seat),
        unlisted_keys=(_UNDO,),
        button=Gamepad.B,
    )


def _moves(seat: Seat) -> Iterator[Command]:
    view, table = seat.view, seat.match.table
    drawing = partial(Command, enabled=view.must_draw, help=words.TAKE_EITHER())
    label = words.DRAW() if table.stock_size else words.RESHUFFLE()
    yield drawing(Play.DRAW, label, partial(seat.draw, Pile.STOCK), keys=(Key("d"),))
    yield drawing(Play.TAKE, words.TAKE(), partial(seat.draw, Pile.DISCARD), keys=(Key("t"),))
    chosen = seat.hand.selected.card if view.must_discard and seat.hand.selected else None
    yield Command(Play.DISCARD, words.discard(chosen), seat.discard_selected, enabled=bool(chosen))
    yield Command(
        Play.PUT_BACK,
        words.PUT_BACK(),
        seat.put_back,
        enabled=view.must_discard and bool(table.taken),
        keys=(Key("u"),),
        help=words.PUT_BACK_KEY(),
        button=None if seat.hand.selection else Gamepad.B,
        hint=PUT_BACK_CARD(card=card_label(table.taken)) if table.taken else NOTHING,
    )
    yield Command(
        Play.UNDO,
        words.UNDO(),
        seat.undo,
        enabled=seat.can_undo,
        keys=(_UNDO,),
        help=words.UNDO_KEY(),
        repeats=bool(seat.hand.earlier[1:]),
    )


def _ordering(seat: Seat) -> Iterator[Command]:
    if selection := seat.hand.selection:
        yield Command(Play.MOVE_LEFT, words.MOVE_LEFT(), partial(seat.hand.step, selection, -1), repeats=True)
        yield Command(
            Play.MOVE_RIGHT, words.MOVE_RIGHT(), partial(seat.hand.step, selection, 1), repeats=True
        )
    yield Command(Play.SORT, words.SORT(), seat.hand.sort_another_way, enabled=seat.holds_cards)
    sorting = partial(Command, enabled=seat.holds_cards, help=words.SORT_KEYS())
    yield sorting(
        Play.BY_RANK,
        words.SORT_BY_RANK(),
        partial(seat.sort, Sorting.BY_RANK),
        keys=(Key("r"),),
        button=Gamepad.LT,
    )
    yield sorting(
        Play.BY_SUIT,
        words.SORT_BY_SUIT(),
        partial(seat.sort, Sorting.BY_SUIT),
        keys=(Key("s"),),
        button=Gamepad.RT,
    )


def _help(seat: Seat) -> Iterator[Command]:
    if seat.helped:
        yield Command(
            Play.ARRANGE,
            words.ARRANGE(),
            partial(seat.sort, Sorting.ARRANGED),
            enabled=seat.holds_cards,
            keys=(Key("a"),),
            help=words.ARRANGE(),
            button=Gamepad.X,
        )
        yield Command(
            Play.GO_OUT,
            words.go_out(seat.match.table),
            seat.go_out,
            enabled=seat.can_go_out,
            keys=(Key("g"),),
            help=words.GO_OUT(),
            button=Gamepad.Y,
        )
    if seat.hint:
        yield Command(Play.CLOSE_HINT, words.CLOSE_HINT(), seat.hints.close, button=Gamepad.Y)
    yield Command(
        Play.HINT, words.HINT(), seat.ask_for_hint, keys=(Key("h"),), help=words.HINT(), button=Gamepad.Y
    )
