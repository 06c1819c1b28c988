"""What happened at the table, as everyone saw it."""

from collections.abc import Sequence

from fivecrowns.core.rules import hand_size
from fivecrowns.game.events import (
    Dealt,
    Discarded,
    Drew,
    Event,
    GameEnded,
    LaidDown,
    Reshuffled,
    Returned,
    RoundEnded,
    Took,
)
from fivecrowns.words.cards import named
from fivecrowns.words.lists import listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text, sentences

_DEALT = Plural(
    "{name} dealt {count} card and turned up {card}.", "{name} dealt {count} cards and turned up {card}."
)
_RESHUFFLED = Phrase("The discards were shuffled into a new draw pile.")
_DREW = Phrase("{name} drew from the draw pile.")
_TOOK = Phrase("{name} took {card}.")
_RETURNED = Phrase("{name} put back {card}.")
_DISCARDED = Phrase("{name} discarded {card}.")
_WENT_OUT = Phrase("{name} went out.")
_LAID_DOWN = Plural("{name} laid down and scored {count}.", "{name} laid down and scored {count}.")
_ROUND_OVER = Phrase("The round is over.")
_TIEBREAK_OVER = Phrase("The tiebreak is over.")
_WINS = Phrase("{name} wins.")
_SHARE_THE_WIN = Plural("{names} share the win.", "{names} share the win.")

_TOOK_AND_RETURNED = Phrase("{name} took {card} and put it back.")
_DREW_TURN = Phrase("{name} drew from the draw pile and discarded {discard}.")
_DREW_AND_WENT_OUT = Phrase("{name} drew from the draw pile, discarded {discard} and went out.")
_DREW_AND_LAID_DOWN = Plural(
    "{name} drew from the draw pile, discarded {discard}, laid down and scored {count}.",
    "{name} drew from the draw pile, discarded {discard}, laid down and scored {count}.",
)
_TOOK_TURN = Phrase("{name} took {card} and discarded {discard}.")
_TOOK_AND_WENT_OUT = Phrase("{name} took {card}, discarded {discard} and went out.")
_TOOK_AND_LAID_DOWN = Plural(
    "{name} took {card}, discarded {discard}, laid down and scored {count}.",
    "{name} took {card}, discarded {discard}, laid down and scored {count}.",
)


def sentence(event: Event, names: Sequence[str]) -> Text:
    """Describes the public part of the event, with no period."""
    return Text(_event(event, names).removesuffix("."))


def told(events: Sequence[Event], names: Sequence[str]) -> Text:
    """Describes the events in whole sentences, one for each turn."""
    said = []
    while events:
        match events:
            case [Took(seat, card), Returned(), *events]:
                said.append(_TOOK_AND_RETURNED(name=names[seat], card=named(card)))
            case [Drew() | Took() as draw, Discarded() as discard, LaidDown() as laid, *events]:
                said.append(_turn(names[draw.seat], draw, discard, laid))
            case [Drew() | Took() as draw, Discarded() as discard, *events]:
                said.append(_turn(names[draw.seat], draw, discard, None))
            case [event, *events]:
                said.append(_event(event, names))
    return sentences(*said)


def _turn(name: str, draw: Drew | Took, discarded: Discarded, laid: LaidDown | None) -> Text:
    values = {"name": name, "discard": named(discarded.card)}
    if isinstance(draw, Took):
        values["card"] = named(draw.card)
        plain, went_out, laid_down = _TOOK_TURN, _TOOK_AND_WENT_OUT, _TOOK_AND_LAID_DOWN
    else:
        plain, went_out, laid_down = _DREW_TURN, _DREW_AND_WENT_OUT, _DREW_AND_LAID_DOWN
    if not laid:
        return plain(**values)
    return went_out(**values) if laid.went_out else laid_down(laid.points, **values)


def _event(event: Event, names: Sequence[str]) -> Text:
    match event:
        case Dealt(round_, dealer, _, upcard):
            return _DEALT(hand_size(round_), name=names[dealer], card=named(upcard))
        case Reshuffled():
            return _RESHUFFLED()
        case Drew(seat):
            return _DREW(name=names[seat])
        case Took(seat, card):
            return _TOOK(name=names[seat], card=named(card))
        case Returned(seat, card):
            return _RETURNED(name=names[seat], card=named(card))
        case Discarded(seat, card):
            return _DISCARDED(name=names[seat], card=named(card))
        case LaidDown(seat, went_out=True):
            return _WENT_OUT(name=names[seat])
        case LaidDown(seat, _, points):
            return _LAID_DOWN(points, name=names[seat])
        case RoundEnded(score):
            return (_TIEBREAK_OVER if score.tiebreak else _ROUND_OVER)()
        case GameEnded(winners):
            who = listed([names[seat] for seat in winners])
            if len(winners) == 1:
                return _WINS(name=who)
            return _SHARE_THE_WIN(len(winners), names=who)
