"""The rules of play: a state and an action in, a new state and events out."""

from collections import Counter
from enum import Enum, auto

from msgspec.structs import replace

from fivecrowns.core.cards import Card, Cards, Wild, by_rank, without
from fivecrowns.core.readings import meld_as_held
from fivecrowns.core.rules import SEATS, Rules, hand_size
from fivecrowns.core.solver import Arrangement, arrange, penalty
from fivecrowns.game import events
from fivecrowns.game.actions import Action, Deal, Discard, Draw, Pile, PutBack, Reshuffle
from fivecrowns.game.reseating import NO_RESEATING
from fivecrowns.game.state import Phase, State, Table, Turn

Step = tuple[State, tuple[events.Event, ...]]


class Refusal(Enum):
    GAME_OVER = auto()
    NOT_DEALT = auto()
    ROUND_IN_PLAY = auto()
    SITTING_OUT = auto()
    NOT_YOUR_TURN = auto()
    DRAW_FIRST = auto()
    ALREADY_DREW = auto()
    NOT_IN_HAND = auto()
    NOTHING_TAKEN = auto()
    STOCK_EMPTY = auto()
    NO_RESHUFFLE_DUE = auto()
    WRONG_CARDS = auto()
    NO_SUCH_TABLE = auto()
    NO_ROUND_COMPLETED = auto()


class IllegalAction(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def new_state(rules: Rules, seats: int, dealer: int) -> State:
    if seats not in SEATS:
        raise ValueError(f"a game has {SEATS[0]} to {SEATS[-1]} seats, not {seats}")
    if dealer not in range(seats):
        raise ValueError(f"the dealer's seat {dealer} is not at the table")
    if len(rules.head_starts) > seats:
        raise ValueError("there are more head starts than seats")
    return State(Table(rules=rules, seats=seats, dealer=dealer), hands=((),) * seats)


def apply(state: State, action: Action, melds: tuple[Cards, ...] | None = None) -> Step:
    """Raises IllegalAction, with its reason, for an action that the rules do not allow now.

    A discard that lays the hand down lays these `melds`, which must be as good as any.
    """
    table = state.table
    _require(table.phase is not Phase.OVER, Refusal.GAME_OVER)
    if isinstance(action, Deal):
        return _deal(state, action)
    _require(table.in_play, Refusal.NOT_DEALT)
    if isinstance(action, Reshuffle):
        return _reshuffle(state, action.cards)
    _require(action.seat in table.playing or not table.tiebreak, Refusal.SITTING_OUT)
    _require(action.seat == table.turn, Refusal.NOT_YOUR_TURN)
    match action:
        case Draw():
            return _draw(state, action.pile)
        case PutBack():
            return _put_back(state)
        case Discard():
            return _discard(state, action.card, melds)


def end_early(state: State) -> State:
    """Ends the game on the completed rounds. A round that is still being played does not count."""
    _require(state.table.phase is not Phase.OVER, Refusal.GAME_OVER)
    _require(bool(state.table.scores), Refusal.NO_ROUND_COMPLETED)
    return replace(state, table=replace(state.table, phase=Phase.OVER, ended_early=True))


def _deal(state: State, deal: Deal) -> Step:
    last, cards = state.table, deal.cards
    _require(last.phase is Phase.DEAL, Refusal.ROUND_IN_PLAY)
    if (reseating := deal.reseating) != NO_RESEATING:
        _require(last.allows(reseating), Refusal.NO_SUCH_TABLE)
        last = last.changed(reseating)
    _require(sorted(cards) == sorted(last.deck), Refusal.WRONG_CARDS)
    round_, playing = last.next_round, last.next_players
    dealer = last.left_of(last.dealer, playing) if last.scores else last.starting_at(last.dealer, playing)[0]
    order = last.starting_at(last.left_of(dealer, playing), playing)
    dealt = hand_size(round_) * len(order)
    hands = tuple(
        cards[order.index(seat) : dealt : len(order)] if seat in order else () for seat in range(last.seats)
    )
    upcard, stock = cards[dealt], cards[dealt + 1 :]
    table = Table(
        **last.fields,
        dealer=dealer,
        phase=Phase.DRAW,
        round=round_,
        tiebreak=last.all_rounds_played,
        playing=playing,
        turn=order[0],
        stock_size=len(stock),
        discards=(upcard,),
    )
    return State(table, hands, stock), (events.Dealt(round_, dealer, hands, upcard),)


def _reshuffle(state: State, cards: Cards) -> Step:
    table = state.table
    _require(table.phase is Phase.DRAW and not state.stock, Refusal.NO_RESHUFFLE_DUE)
    _require(sorted(cards) == sorted(table.discards[:-1]), Refusal.WRONG_CARDS)
    table = replace(table, discards=table.discards[-1:], stock_size=len(cards), reshuffled=True)
    return State(table, state.hands, cards), (events.Reshuffled(),)


def _draw(state: State, pile: Pile) -> Step:
    table, stock, seat = state.table, state.stock, state.table.turn
    _require(table.phase is Phase.DRAW, Refusal.ALREADY_DREW)
    event: events.Event
    if pile is Pile.STOCK:
        _require(bool(stock), Refusal.STOCK_EMPTY)
        card, stock = stock[0], stock[1:]
        table = replace(table, phase=Phase.DISCARD, stock_size=len(stock))
        event = events.Drew(seat, card)
    else:
        card = table.discards[-1]
        table = replace(table, phase=Phase.DISCARD, discards=table.discards[:-1], taken=card)
        event = events.Took(seat, card)
    return State(table, _hands_with(state, (*state.hands[seat], card)), stock), (event,)


def _put_back(state: State) -> Step:
    table, seat, card = state.table, state.table.turn, state.table.taken
    if card is None:
        raise IllegalAction(Refusal.NOTHING_TAKEN)
    table = replace(table, phase=Phase.DRAW, discards=(*table.discards, card), taken=None)
    hands = _hands_with(state, state.hands[seat][:-1])
    return State(table, hands, state.stock), (events.Returned(seat, card),)


def _discard(state: State, card: Card, melds: tuple[Cards, ...] | None) -> Step:
    table, seat = state.table, state.table.turn
    _require(table.phase is Phase.DISCARD, Refusal.DRAW_FIRST)
    _require(card in state.hands[seat], Refusal.NOT_IN_HAND)
    hand, laid = without(state.hands[seat], card), table.laid
    happened: list[events.Event] = [events.Discarded(seat, card)]
    # Going out is not a choice: a hand that all melds after the discard is out.
    if laid or not penalty(hand, table.wild):
        if melds is None:
            melds = tuple(meld.cards for meld in arrange(hand, table.wild).melds)
        best = _as_held(hand, melds, table.wild)
        happened.append(events.LaidDown(seat, best, table.rules.score(best.penalty), went_out=not laid))
        laid = (*laid, (seat, best))
    table = replace(
        table,
        phase=Phase.DRAW,
        turn=table.left_of(seat, table.playing),
        discards=(*table.discards, card),
        history=(*table.history, Turn(seat, table.taken, card, table.reshuffled)),
        taken=None,
        reshuffled=False,
        laid=laid,
    )
    if len(laid) == len(table.playing):
        table = _score_round(table)
        happened.append(events.RoundEnded(table.scores[-1]))
        if table.phase is Phase.OVER:
            happened.append(events.GameEnded(table.leaders))
    return State(table, _hands_with(state, hand), state.stock), tuple(happened)


def _as_held(hand: Cards, groups: tuple[Cards, ...], wild: Wild) -> Arrangement:
    melded = [card for group in groups for card in group]
    melds = tuple(filter(None, (meld_as_held(group, wild) for group in groups)))
    _require(len(melds) == len(groups) and Counter(melded) <= Counter(hand), Refusal.WRONG_CARDS)
    leftover = tuple(sorted(without(hand, *melded), key=by_rank))
    points = sum(card.points(wild) for card in leftover)
    _require(points == penalty(hand, wild), Refusal.WRONG_CARDS)
    return Arrangement(melds, leftover, points)


def _score_round(table: Table) -> Table:
    table = replace(table, scores=(*table.scores, table.laid_score))
    return replace(table, phase=Phase.OVER if table.over else Phase.DEAL)


def _hands_with(state: State, hand: Cards) -> tuple[Cards, ...]:
    """Returns all the hands, with `hand` in place of that of the seat whose turn it is."""
    seat = state.table.turn
    return (*state.hands[:seat], hand, *state.hands[seat + 1 :])


def _require(condition: bool, refusal: Refusal) -> None:
    if not condition:
        raise IllegalAction(refusal)
