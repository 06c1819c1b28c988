"""What happened, what each seat may learn of it, and how it is told."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from fivecrowns.core.cards import Card, Cards
from fivecrowns.core.rules import hand_size
from fivecrowns.core.solver import Arrangement
from fivecrowns.core.words import listed
from fivecrowns.game.state import RoundScore


class Dealt(Struct, frozen=True):
    round: int
    dealer: int
    hands: tuple[Cards, ...]  # empty where unseen
    upcard: Card


class Reshuffled(Struct, frozen=True):
    pass


class Drew(Struct, frozen=True):
    """From the stock."""

    seat: int
    card: Card | None  # None where unseen


class Took(Struct, frozen=True):
    """From the discard pile."""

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
    """The seat whose move it was. None for what happens to the whole table."""
    return event.seat if isinstance(event, Drew | Took | Returned | Discarded | LaidDown) else None


def seen_by(event: Event, seat: int | None) -> Event:
    """The event as `seat` sees it, or as an onlooker does."""
    match event:
        case Dealt():
            hands = tuple(hand if holder == seat else () for holder, hand in enumerate(event.hands))
            return replace(event, hands=hands)
        case Drew() if event.seat != seat:
            return Drew(event.seat, None)
    return event


def sentence(event: Event, names: Sequence[str]) -> str:
    """The public part of the event, in words."""
    match event:
        case Dealt(round_, dealer, _, upcard):
            return f"{names[dealer]} dealt {hand_size(round_)} cards and turned up {named(upcard)}"
        case Reshuffled():
            return "The discards were shuffled into a new draw pile"
        case Drew(seat):
            return f"{names[seat]} drew from the draw pile"
        case Took(seat, card):
            return f"{names[seat]} took {named(card)}"
        case Returned(seat, card):
            return f"{names[seat]} put back {named(card)}"
        case Discarded(seat, card):
            return f"{names[seat]} discarded {named(card)}"
        case LaidDown(seat, went_out=True):
            return f"{names[seat]} went out"
        case LaidDown(seat, _, points):
            return f"{names[seat]} laid down and scored {points}"
        case RoundEnded(score):
            return "The tiebreak is over" if score.tiebreak else f"Round {score.round} is over"
        case GameEnded(winners):
            who = listed([names[seat] for seat in winners])
            return f"{who} wins" if len(winners) == 1 else f"{who} share the win"


def named(card: Card) -> str:
    return f"the {card.label}" if card.suit else "a joker"
