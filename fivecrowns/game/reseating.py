"""How the seats change between two rounds."""

from msgspec import Struct


class Reseating(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The changes before one deal. A seat keeps its number for the whole game, wherever it moves."""

    joining: int = 0  # This is the number of new seats, which are numbered after the last.
    starts: tuple[int | None, ...] = ()  # Each new seat may be given a total. With None it takes the highest.
    sitting_out: tuple[int, ...] = ()
    returning: tuple[int, ...] = ()
    seating: tuple[int, ...] = ()  # This has every seat, clockwise, or is empty if nobody moves.
    leaving: tuple[int, ...] = ()  # In games from 1.1.0, these seats drop out and take no more points.


NO_RESEATING = Reseating()


class Change(Struct, frozen=True, omit_defaults=True):
    """A seat's joining, leaving or coming back, before the deal of this line of the score sheet."""

    line: int
    seat: int
    joins: bool
    sits_out: bool = False  # If true, the seat that leaves takes the highest score of each round it misses.
    total: int | None = None  # A new seat starts on this total, or with None on the highest.
