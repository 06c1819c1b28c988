"""What everyone knows of a seat's cards: how many it holds, and which it has taken and discarded."""

from collections.abc import Sequence
from typing import NamedTuple

from fivecrowns.core.cards import Card, Cards
from fivecrowns.game.events import Discarded, Drew, Event, Returned, Took
from fivecrowns.game.state import Phase, Table
from fivecrowns.words.cards import label
from fivecrowns.words.match import table as words
from fivecrowns.words.text import NOTHING, Text


class Seen(NamedTuple):
    caption: Text
    cards: tuple[Card | None, ...]  # None is a card that was drawn face down.
    gone: tuple[int, ...] = ()  # These are the indexes of cards that have since been discarded.
    earlier: bool = False  # True for cards that were taken before the last move.


def memory_of(table: Table, seat: int) -> tuple[Seen, ...]:
    """Returns a seat's last move, and then what it took from the discard pile earlier in the round."""
    moves: list[tuple[Card | None, Card | None]] = [
        (turn.took, turn.discard) for turn in table.history if turn.seat == seat
    ]
    if table.phase is Phase.DISCARD and table.turn == seat:
        moves.append((table.taken, None))
    if not moves:
        return ()
    took, discarded = moves[-1]
    seen = [Seen(words.TOOK() if took else words.DREW(), (took,))]
    if discarded:
        seen.append(Seen(words.DISCARDED(), (discarded,)))
    taken: list[Card | None] = []
    gone: list[int] = []
    for number, (took, discarded) in enumerate(moves, start=1):
        if took and number < len(moves):
            taken.append(took)
        gone += [place for place, card in enumerate(taken) if card is discarded and place not in gone][:1]
    if taken:
        seen.append(Seen(words.TOOK_EARLIER(), tuple(taken), tuple(gone), earlier=True))
    return tuple(seen)


def move_in(turn: Sequence[Event]) -> tuple[Seen, ...]:
    """Returns the cards that were drawn, taken or discarded in one turn's events."""
    seen: list[Seen] = []
    for event in turn:
        match event:
            case Drew():
                seen.append(Seen(words.DREW(), (None,)))
            case Took(card=card):
                seen.append(Seen(words.TOOK(), (card,)))
            case Returned(card=card):
                seen = [Seen(words.PUT_BACK(), (card,))]
            case Discarded(card=card):
                seen.append(Seen(words.DISCARDED(), (card,)))
    return tuple(seen)


def cards_held(table: Table, seat: int) -> int:
    """Returns how many cards a seat holds, which is public."""
    if seat not in table.playing or seat in dict(table.laid):
        return 0
    return table.hand_size + (table.phase is Phase.DISCARD and table.turn == seat)


def still_held(table: Table, seat: int) -> Cards:
    """Returns the cards that a seat has taken from the discard pile this round and not discarded again."""
    held: list[Card] = []
    for turn in table.history:
        if turn.seat == seat:
            held += filter(None, [turn.took])
            if turn.discard in held:
                held.remove(turn.discard)
    return (*held, *filter(None, [table.taken if table.turn == seat else None]))


def last_move(table: Table, seat: int) -> Text:
    """Returns a caption for the seat's latest whole turn, or NOTHING before its first."""
    if not (turn := next((each for each in reversed(table.history) if each.seat == seat), None)):
        return NOTHING
    card = label(turn.discard)
    return (
        words.TOOK_AND_DISCARDED(took=label(turn.took), card=card)
        if turn.took
        else words.DREW_AND_DISCARDED(card=card)
    )
