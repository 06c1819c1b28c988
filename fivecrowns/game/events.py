"""What happened, and how much of it is public."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from fivecrowns.core.cards import Card, Cards
from fivecrowns.core.solver import Arrangement
from fivecrowns.game.tally import RoundScore


class Dealt(Struct, frozen=True):
    round: int
    dealer: int
    hands: tuple[Cards, ...]  # In public, each is empty.
    upcard: Card


class Reshuffled(Struct, frozen=True):
    pass


class Drew(Struct, frozen=True):
    """A draw from the draw pile."""

    seat: int
    card: Card | None  # In public, this is None.


class Took(Struct, frozen=True):
    """A draw from the discard pile."""

    seat: int
    card: Card


class Returned(Struct, frozen=True):
    seat: int
    card: Card


class Discarded(Struct, frozen=True):
    seat: int
    card: Card


class LaidDown(Struct, frozen=True):
    seat: int
    arrangement: Arrangement
    points: int
    went_out: bool


class RoundEnded(Struct, frozen=True):
    score: RoundScore


class GameEnded(Struct, frozen=True):
    winners: tuple[int, ...]


Event = Dealt | Reshuffled | Drew | Took | Returned | Discarded | LaidDown | RoundEnded | GameEnded


def actor(event: Event) -> int | None:
    """Returns the seat whose move it was, or None for an event of the whole table."""
    return event.seat if isinstance(event, Drew | Took | Returned | Discarded | LaidDown) else None


def in_public(event: Event) -> Event:
    """Returns the event as everyone at the table sees it."""
    match event:
        case Dealt():
            return replace(event, hands=((),) * len(event.hands))
        case Drew():
            return replace(event, card=None)
    return event


def by_turn(events: Iterable[Event]) -> list[list[Event]]:
    """Groups the events by turn. An event of the whole table is a group of its own."""
    turns: list[list[Event]] = []
    for event in events:
        if turns and _same_turn(turns[-1][-1], event):
            turns[-1].append(event)
        else:
            turns.append([event])
    return turns


def _same_turn(earlier: Event, event: Event) -> bool:
    if actor(event) is None or actor(event) != actor(earlier):
        return False
    return isinstance(event, LaidDown) or not isinstance(earlier, Discarded | LaidDown)
