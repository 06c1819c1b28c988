"""How someone likes to see the game: the deck, its back, the size of the text, and its language."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import asdict

from fivecrowns.core.cards import Suit

Speech = Literal["off", "room", "full"]
TextSize = Literal[100, 150, 200]  # The size is in percent.


class DisplayPreferences(Struct, frozen=True, omit_defaults=True):
    """A person's display choices. None leaves a choice to the settings."""

    colour_safe: bool | None = None
    large_print: bool | None = None
    text_size: TextSize | None = None
    back: Suit | None = None  # This is the crown whose card back they use.
    language: str | None = None  # This is a language code.

    @property
    def chosen(self) -> dict[str, int]:
        """The choices that override the settings, apart from the card back."""
        needs = asdict(self).items()
        return {field: value for field, value in needs if value is not None and field != "back"}


class Viewer(Protocol):
    """Someone who is looking at the screen."""

    @property
    def name(self) -> str: ...

    @property
    def comfort(self) -> DisplayPreferences: ...


class _Reader(NamedTuple):
    comfort: DisplayPreferences
    name: str = ""


def by_text_size(viewers: Iterable[Viewer]) -> list[Viewer]:
    """Returns stand-ins that have only the text sizes of those viewers who chose their own."""
    sizes = {viewer.comfort.text_size for viewer in viewers} - {None}
    return [_Reader(DisplayPreferences(text_size=size)) for size in sizes]


def greatest_needs(viewers: Sequence[Viewer], usual: DisplayPreferences) -> dict[str, int]:
    """Returns, by field, the largest text size and each deck option that any of the viewers uses."""
    return {
        field: max((viewer.comfort.chosen.get(field, value) for viewer in viewers), default=value)
        for field, value in usual.chosen.items()
    }


def commonest_language(viewers: Sequence[Viewer], usual: str) -> str:
    """Returns the language that most viewers use. A tie goes to the usual one, or else to the first."""
    readers = Counter(viewer.comfort.language or usual for viewer in viewers)
    return max(readers, key=lambda code: (readers[code], code == usual), default=usual)


def first_back(viewers: Sequence[Viewer]) -> Suit | None:
    """Returns the card back of the first viewer who has chosen one, since a deck has only one back."""
    return next((viewer.comfort.back for viewer in viewers if viewer.comfort.back), None)
