"""A position as `advise` is sent it, and the seat's view that it stands for."""

from typing import Annotated

from msgspec import Meta, Struct

from fivecrowns.cli.errors import BadInput
from fivecrowns.cli.hands import Written, check_copies, read_hand
from fivecrowns.core.cards import Card, Cards, parse_card
from fivecrowns.core.rules import ROUNDS, SEATS, Rules, deck_for, hand_size
from fivecrowns.core.solver import Arrangement
from fivecrowns.game.state import Phase, Table, Turn, View
from fivecrowns.game.tally import RoundScore

Seat = Annotated[int, Meta(ge=0, lt=SEATS[-1])]


class PastTurn(Struct):
    seat: Seat
    discard: str
    took: str | None = None
    reshuffled: bool | None = None


class Position(Struct):
    round: Annotated[int, Meta(ge=1, le=ROUNDS)]
    hand: Written
    top: str | None = None
    took: str | None = None
    upcard: str | None = None
    players: Annotated[int, Meta(ge=SEATS[0], le=SEATS[-1])] | None = None
    seat: Seat | None = None
    totals: Annotated[list[int], Meta(max_length=SEATS[-1])] | None = None
    last_turn: bool | None = None
    history: list[PastTurn] | None = None


def view_of(position: Position) -> View:
    hand, top, size = read_hand(position.hand), _card(position.top), hand_size(position.round)
    phase = _phase(position.round, hand, top)
    taken = _card(position.took) if phase is Phase.DISCARD else None
    if taken and taken not in hand:
        raise BadInput(f"`took` is {taken}, which is not in `hand`")
    history = tuple(
        Turn(turn.seat, _card(turn.took), parse_card(turn.discard), bool(turn.reshuffled))
        for turn in position.history or ()
    )
    seat = position.seat or 0
    seats = _seats(position, highest=max([seat, *(turn.seat for turn in history)]))
    # A `top` that is also `took` may be the very card, which is now in the hand.
    shown = (*hand, top) if top and top != taken else hand
    check_copies(shown, seats if position.players or position.totals else None)
    dealer = ((history[0].seat if history else seat) - 1) % seats
    discards = _discards(_card(position.upcard), history, taken, top)
    in_piles = len(deck_for(seats)) - size * (seats - 1) - len(hand)
    # A position does not mention a reshuffle in this very turn, but its discards then cannot all be there.
    reshuffled = len(discards) > in_piles
    discards = discards[-1:] if reshuffled else discards
    table = Table(
        rules=Rules(),
        seats=seats,
        dealer=dealer,
        scores=_scores(position, seats, dealer),
        phase=phase,
        round=position.round,
        playing=tuple(range(seats)),
        turn=seat,
        stock_size=in_piles - len(discards),
        discards=discards,
        history=history,
        taken=taken,
        reshuffled=reshuffled,
        # A position does not say who went out, or with what, so the previous seat stands in.
        laid=(((seat - 1) % seats, Arrangement((), (), 0)),) if position.last_turn else (),
    )
    return View(table, seat, hand)


def _card(text: str | None) -> Card | None:
    return parse_card(text) if text else None


def _phase(round_: int, hand: Cards, top: Card | None) -> Phase:
    size = hand_size(round_)
    if len(hand) not in (size, size + 1):
        raise BadInput(
            f"in round {round_} a hand has {size} cards, or {size + 1} to discard, not {len(hand)}"
        )
    if len(hand) == size and not top:
        raise BadInput("to choose a draw, give `top`, the top card of the discard pile")
    return Phase.DRAW if len(hand) == size else Phase.DISCARD


def _seats(position: Position, highest: int) -> int:
    seats = position.players or max(SEATS[0], len(position.totals or ()) or highest + 1)
    if highest >= seats:
        raise BadInput(f"{seats} players sit in seats 0 to {seats - 1}, not {highest}")
    if position.totals and len(position.totals) != seats:
        raise BadInput(f"{seats} players need {seats} `totals`, not {len(position.totals)}")
    return seats


def _discards(upcard: Card | None, history: tuple[Turn, ...], taken: Card | None, top: Card | None) -> Cards:
    """Returns as much of the discard pile as the position shows."""
    pile = [upcard] if upcard else []
    for turn in history:
        if turn.reshuffled:
            del pile[:-1]
        if turn.took:
            del pile[-1:]
        pile.append(turn.discard)
    if taken:
        del pile[-1:]
    return (*pile, top) if top and pile[-1:] != [top] else tuple(pile)


def _scores(position: Position, seats: int, dealer: int) -> tuple[RoundScore, ...]:
    """Returns a score sheet of the right length. Only the totals are known, so round 1 has all the points."""
    # Without totals, or with unknown hands laid down, nobody can tell what it takes to win.
    if not position.totals or (position.last_turn and position.round == ROUNDS and seats > SEATS[0]):
        return ()
    zeros, totals = (0,) * seats, tuple(position.totals)
    dealers = {past: (dealer - position.round + past) % seats for past in range(1, position.round)}
    return tuple(RoundScore(past, by, by, totals if past == 1 else zeros) for past, by in dealers.items())
