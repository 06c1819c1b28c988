"""`fivecrowns advise`: the move to make with a hand, in words or for a program."""

from argparse import Namespace
from collections.abc import Iterator

from msgspec.structs import replace

from fivecrowns.bots.levels import choose
from fivecrowns.bots.winning import by_pile
from fivecrowns.cli.errors import BadInput
from fivecrowns.cli.hands import read_hand
from fivecrowns.cli.json_lines import serve
from fivecrowns.cli.output import say
from fivecrowns.cli.position import Position, view_of
from fivecrowns.coach.hints import hint
from fivecrowns.coach.options import options, ranked
from fivecrowns.core.cards import parse_wild
from fivecrowns.core.rules import ROUNDS, Rules, hand_size
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.game.players import Level
from fivecrowns.game.state import View
from fivecrowns.words.cards import label, ranks
from fivecrowns.words.coach.hopes import hope
from fivecrowns.words.coach.reasons import move_and_why


def run(args: Namespace) -> int:
    if args.json:
        if args.cards or args.top or args.wild or args.players or args.last_turn:
            raise BadInput("with --json, positions are read from standard input, one to a line")
        return serve(Position, lambda position: _as_data(view_of(position), args.level, lists_all=args.all))
    view = _real_table(args)
    wild = view.table.wild
    say(f"Round {view.table.round}, {ranks(wild) if wild else 'only jokers'} wild.")
    advised = hint(view, args.level)
    say(move_and_why(advised.reason))
    if advised.reason.hope:
        say(hope(advised.reason.hope))
    for line in _table(view, advised.move) if args.all else ():
        say(line)
    return 0


def _table(view: View, advised: Move) -> Iterator[str]:
    if view.must_draw:
        yield "Pile       Cost"
        for move, cost in ranked(view, advised).items():
            yield f"{'Draw' if move == Draw(view.seat, Pile.STOCK) else 'Discard':8}{cost:7.1f}"
        return
    yield "Discard  Score  Outs   Cost"
    for card, option in options(view, advised).items():
        outs = "-" if view.table.last_turn or not option.score else option.outs
        yield f"{label(card):7}{option.score:7}{outs:>6}{option.cost:7.1f}"


def _real_table(args: Namespace) -> View:
    """Builds the view from the arguments. The wild rank, or else the number of cards, gives the round."""
    count = len(read_hand(args.cards))
    wild = parse_wild(args.wild) if args.wild else None
    dealt = count if args.top else count - 1
    round_ = (wild or dealt) - hand_size(0)
    if not 1 <= round_ <= ROUNDS:
        raise BadInput(
            f"give 3 to 13 cards and --top to choose a draw, or 4 to 14 to choose a discard, not {count}"
        )
    if count == hand_size(round_) and not args.top:
        raise BadInput("to choose a draw, give --top, the top card of the discard pile")
    view = view_of(Position(round_, args.cards, args.top, players=args.players, last_turn=args.last_turn))
    return replace(view, table=replace(view.table, rules=Rules(only_jokers=bool(args.wild) and not wild)))


def _as_data(view: View, level: Level, *, lists_all: bool) -> dict[str, object]:
    move = choose(level, view)
    return _named(move) | ({"moves": _moves(view, move)} if lists_all else {})


def _named(move: Move) -> dict[str, object]:
    if isinstance(move, Draw):
        return {"draw": move.pile}
    assert isinstance(move, Discard)  # A computer never puts a card back.
    return {"discard": move.card}


def _moves(view: View, advised: Move) -> list[dict[str, object]]:
    if view.must_discard:
        return [
            {"discard": card, "cost": round(option.cost, 2), "score": option.score, "outs": option.outs}
            for card, option in options(view, advised).items()
        ]
    wins: dict[Move, dict[str, float]] = {
        Draw(view.seat, pile): {"win": round(win, 4)} for pile, win in (by_pile(view) or {}).items()
    }
    return [
        _named(move) | {"cost": round(cost, 2)} | wins.get(move, {})
        for move, cost in ranked(view, advised).items()
    ]
