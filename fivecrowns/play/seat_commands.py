"""What a seat may ask for."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from fivecrowns.core.cards import by_rank, by_suit
from fivecrowns.game.actions import Pile
from fivecrowns.play import assist
from fivecrowns.play.command import Command, Id, Key
from fivecrowns.play.seat import Seat
from fivecrowns.words import seat as words

Play = Enum("Play", "DRAW TAKE DISCARD PUT_BACK MOVE_LEFT MOVE_RIGHT BY_RANK BY_SUIT ARRANGE GO_OUT HINT")


def commands(seat: Seat) -> dict[Id, Command]:
    """Those that their level of help leaves out are not there at all."""
    return {command.id: command for command in (*_moves(seat), *_ordering(seat), *_help(seat))}


def _moves(seat: Seat) -> Iterator[Command]:
    view, table = seat.view, seat.match.table
    drawing = partial(Command, enabled=view.must_draw, help=words.DRAW_KEYS())
    label = words.DRAW() if table.stock_size else words.RESHUFFLE()
    yield drawing(Play.DRAW, label, partial(seat.draw, Pile.STOCK), keys=(Key("d"),))
    yield drawing(Play.TAKE, words.TAKE(), partial(seat.draw, Pile.DISCARD), keys=(Key("t"),))
    chosen = view.must_discard and bool(seat.hand.selected)
    yield Command(Play.DISCARD, words.DISCARD(), seat.discard_selected, enabled=chosen)
    yield Command(
        Play.PUT_BACK,
        words.PUT_BACK(),
        seat.put_back,
        enabled=view.must_discard and bool(table.taken),
        keys=(Key("u"),),
        help=words.PUT_BACK_KEY(),
    )


def _ordering(seat: Seat) -> Iterator[Command]:
    if held := seat.hand.selected:
        yield Command(Play.MOVE_LEFT, words.MOVE_LEFT(), partial(seat.shift, held, -1), repeats=True)
        yield Command(Play.MOVE_RIGHT, words.MOVE_RIGHT(), partial(seat.shift, held, 1), repeats=True)
    sorting = partial(Command, enabled=seat.holds_cards, help=words.SORT_KEYS())
    yield sorting(Play.BY_RANK, words.SORT_BY_RANK(), partial(seat.sort, by_rank), keys=(Key("r"),))
    yield sorting(Play.BY_SUIT, words.SORT_BY_SUIT(), partial(seat.sort, by_suit), keys=(Key("s"),))


def _help(seat: Seat) -> Iterator[Command]:
    if seat.helped:
        saved = assist.saved_by_arranging(seat.view) if seat.holds_cards else 0
        yield Command(
            Play.ARRANGE,
            words.ARRANGE_SAVES(saved) if saved else words.ARRANGE(),
            seat.arrange,
            enabled=seat.holds_cards,
            keys=(Key("a"),),
            help=words.ARRANGE(),
        )
        yield Command(
            Play.GO_OUT,
            words.go_out(seat.match.table),
            seat.go_out,
            enabled=seat.can_go_out,
            keys=(Key("g"),),
            help=words.GO_OUT(),
        )
    yield Command(Play.HINT, words.HINT(), seat.ask_for_hint, keys=(Key("h"),), help=words.HINT())
