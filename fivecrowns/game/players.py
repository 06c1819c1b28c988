"""Who sits at the table, and what is chosen before a game."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from fivecrowns.core.rules import Rules

LONGEST_NAME = 24
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indian scripts
# Letters and symbols that draw nothing: Hangul fillers, empty braille, and other placeholders.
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


class Player(Struct, frozen=True):
    name: str
    portrait: str = ""  # a person who has not chosen one is given one
    level: Level | None = None  # None for a person
    help: Help = Help.STANDARD
    person: str | None = None  # the key under which a person is remembered
    away: bool = False  # a person whose seat the computer is minding

    def __post_init__(self) -> None:
        _tidied(self.name)  # a stored name may be blank, though no new one is
        if unicodedata.normalize("NFC", self.name) != printable(self.name):
            raise BadName("A name cannot hold control characters.")


class Setup(Struct, frozen=True):
    """The players in clockwise order, and their rules."""

    players: tuple[Player, ...]
    rules: Rules = Rules()
    deal: int | None = None  # None for a new deal


class BadName(ValueError):
    pass


def printable(text: str) -> str:
    """Typed or pasted text on one line, with accents composed and control characters dropped."""
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def same_name(one: str, other: str) -> bool:
    return _as_read(one) == _as_read(other)


def checked_name(text: str, taken: Iterable[str]) -> str:
    """The name, tidied. Raises BadName, in words for the player, if it is blank, too long or taken."""
    name = _tidied(text)
    _require_a_mark("".join(char for char in name if char not in _BLANKS))
    if any(same_name(name, other) for other in taken):
        raise BadName(f"There is already a player called {name}.")
    return name


def _tidied(text: str) -> str:
    name = " ".join(printable(text).split())
    _require_a_mark(name)
    if len(name) > LONGEST_NAME:
        raise BadName(f"A name can have up to {LONGEST_NAME} characters; this one has {len(name)}.")
    return name


def _require_a_mark(name: str) -> None:
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise BadName("Please type a name.")


def _as_read(name: str) -> str:
    seen = "".join(char for char in name if char not in _BLANKS + _JOINERS)
    return unicodedata.normalize("NFKC", seen).casefold().strip()
