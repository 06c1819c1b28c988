"""Who sits at the table, and what is chosen before a game.

`Level` and `Player` are here so that `storage` can name a computer's level without importing `bots`.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from fivecrowns.core.characters import length
from fivecrowns.core.printable import JOINERS, printable
from fivecrowns.core.rules import Rules
from fivecrowns.game.reseating import Reseating
from fivecrowns.preferences import DisplayPreferences

LONGEST_NAME = 24
# These letters and symbols draw nothing: Hangul fillers, empty braille, and other placeholders.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\U00013441\U00013442"


class Level(StrEnum):
    """How well a computer plays, weakest first."""

    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    EXPERT = "expert"


class Help(StrEnum):
    NONE = "none"
    STANDARD = "standard"
    GUIDED = "guided"


class Sorting(StrEnum):
    """The order in which a person's cards are sorted for them."""

    NONE = "none"
    BY_RANK = "rank"
    BY_SUIT = "suit"
    ARRANGED = "arranged"


class Player(Struct, frozen=True):
    name: str
    portrait: str = ""  # A person who has not chosen a portrait is given one.
    level: Level | None = None  # This is None for a person.
    help: Help = Help.STANDARD
    person: str | None = None  # This is the key under which the person is stored.
    away: bool = False  # The computer plays for a person who is away.
    sorting: Sorting = Sorting.NONE  # This is applied to each hand that is dealt.
    sorts_draws: bool = False  # If true, each drawn card is sorted into the hand too.
    feedback: bool = False  # If true, each round's result says how well they played.
    backdrop: int = 0  # The portrait's own backdrop is 0. See `told_apart`.
    took_over: int | None = None  # A person who took a computer's seat plays from this score sheet line on.
    comfort: DisplayPreferences = DisplayPreferences()
    rung: Annotated[int, Meta(ge=1, le=16)] | None = None  # Only a ladder opponent has a rung.

    def __post_init__(self) -> None:
        _require_storable(self.name)


class Setup(Struct, frozen=True):
    """The players in clockwise order, and their rules."""

    players: tuple[Player, ...]
    rules: Rules = Rules()
    deal: int | None = None  # None asks for a new deal.
    daily: date | None = None  # Only a daily game has a date.
    rounds_seen: int = 0  # The person has seen this many of its rounds in an earlier try.


class SeatChanges(Struct, frozen=True):
    """Who joins the table at the next deal, who sits out or comes back, and who moves. See `Reseating`."""

    joining: tuple[Player, ...] = ()
    leaving: tuple[int, ...] = ()  # These seats will sit out.
    returning: tuple[int, ...] = ()
    starts: tuple[int | None, ...] = ()
    seating: tuple[int, ...] = ()

    @property
    def reseating(self) -> Reseating:
        return Reseating(
            joining=len(self.joining),
            starts=self.starts,
            sitting_out=self.leaving,
            returning=self.returning,
            seating=self.seating,
        )


class NameFault(Enum):
    BLANK = auto()
    TOO_LONG = auto()
    TAKEN = auto()
    CONTROL_CHARACTERS = auto()


@dataclass(eq=False)
class BadName(ValueError):
    fault: NameFault
    name: str


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """Gives players who share a portrait different backdrops, by name so that reseating changes none."""
    by_name = sorted(range(len(players)), key=lambda seat: players[seat].name)

    def backdrop(seat: int) -> int:
        return [other for other in by_name if players[other].portrait == players[seat].portrait].index(seat)

    return tuple(replace(player, backdrop=backdrop(seat)) for seat, player in enumerate(players))


def people_at(players: Sequence[Player], seats: Iterable[int]) -> list[Player]:
    """Returns the people in these seats, leaving out computers and anyone who is away."""
    return [players[seat] for seat in seats if not (players[seat].level or players[seat].away)]


def same_name(one: str, other: str) -> bool:
    return name_as_read(one) == name_as_read(other)


def checked_name(text: str, taken: Iterable[str]) -> str:
    """Returns the name, tidied. Raises BadName if it is blank, too long or taken."""
    name = _tidied(text)
    _require_visible("".join(char for char in name if char not in _BLANKS))
    if any(same_name(name, other) for other in taken):
        raise BadName(NameFault.TAKEN, name)
    return name


@lru_cache(maxsize=256)  # A list of games makes the same few players thousands of times.
def _require_storable(name: str) -> None:
    _tidied(name)  # A stored name may look blank, though a new one may not.
    if unicodedata.normalize("NFC", name) != printable(name):
        raise BadName(NameFault.CONTROL_CHARACTERS, name)


def _tidied(text: str) -> str:
    name = " ".join(printable(text).split())
    _require_visible(name)
    if length(name) > LONGEST_NAME:
        raise BadName(NameFault.TOO_LONG, name)
    return name


def _require_visible(name: str) -> None:
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise BadName(NameFault.BLANK, name)


def name_as_read(name: str) -> str:
    seen = "".join(char for char in name if char not in _BLANKS + JOINERS)
    return unicodedata.normalize("NFKC", seen).casefold().strip()
