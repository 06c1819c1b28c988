"""Decides what each seat's face shows, from public events and the clock alone."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from fivecrowns.game.events import Dealt, Event, LaidDown, Took
from fivecrowns.game.state import Table

CAUGHT_WITH = 30  # A hand laid down with at least this many points gets a reaction.
REACTION_SECONDS = 2.0
_BLINK_SECONDS = 0.15
_BLINK_GAP = 1.5  # Blinks cost redraws, so the whole table has one in this many seconds.
# The two groups of seats alternate, so that the few faces of a small table blink more often.
_BLINK_ORDERS = (1, 3, 2, 0), (4, 9, 6, 12, 8, 5, 11, 7, 13, 10)


class Expression(Enum):
    CALM = auto()
    BLINKING = auto()
    THINKING = auto()
    PLEASED = auto()
    DISMAYED = auto()


class Expressions:
    """The faces at one table. They change only in `update`, so that its result tells of every change."""

    def __init__(self) -> None:
        self._clock = 0.0
        self._seated: tuple[int, ...] = ()
        self._on_turn: int | None = None
        self._reactions: dict[int, tuple[Expression, float]] = {}  # Each lasts until its time.
        self._shown: dict[int, Expression] = {}

    def notice(self, events: Iterable[Event], table: Table) -> None:
        """Takes in the new public events, if any, and the table after them."""
        self._seated = tuple(table.seated)
        self._on_turn = table.turn if table.in_play else None
        for event in events:
            if isinstance(event, Dealt):  # A lingering look would seem to be about the new hand.
                self._reactions.clear()
            for seat, expression in _reactions_to(event, table):
                self._reactions[seat] = expression, self._clock + REACTION_SECONDS

    def update(self, seconds: float) -> bool:
        """Lets time pass, and returns whether any seat's expression changed."""
        self._clock += seconds
        before, self._shown = self._shown, self._other_than_calm()
        return self._shown != before

    def of(self, seat: int) -> Expression:
        return self._shown.get(seat, Expression.CALM)

    def _other_than_calm(self) -> dict[int, Expression]:
        faces: dict[int | None, Expression] = {
            _blinker(self._clock): Expression.BLINKING,
            self._on_turn: Expression.THINKING,
        }
        faces.update((seat, face) for seat, (face, until) in self._reactions.items() if self._clock < until)
        return {seat: face for seat, face in faces.items() if seat is not None and seat in self._seated}


def _reactions_to(event: Event, table: Table) -> Iterator[tuple[int, Expression]]:
    match event:
        case Took(seat, card) if card.is_wild(table.wild):
            yield seat, Expression.PLEASED
        case LaidDown(seat, went_out=True):
            for each in table.playing:
                yield each, Expression.PLEASED if each == seat else Expression.DISMAYED
        case LaidDown(seat, points=0):
            yield seat, Expression.PLEASED
        case LaidDown(seat, points=points) if points >= CAUGHT_WITH:
            yield seat, Expression.DISMAYED


def _blinker(clock: float) -> int | None:
    """Returns the seat whose eyes are shut at this time, if any."""
    span = int(clock / _BLINK_GAP)
    order = _BLINK_ORDERS[span % 2]
    start = span * _BLINK_GAP + 0.1 + span * 0.37 % 0.8  # Evenly spaced blinks would look mechanical.
    return order[span // 2 % len(order)] if start <= clock < start + _BLINK_SECONDS else None
