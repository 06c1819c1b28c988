"""What makes the game easy for someone to see: the deck, and the size of the text."""

from collections.abc import Sequence
from typing import Literal, Protocol

from msgspec import Struct
from msgspec.structs import asdict

TextSize = Literal[100, 150, 200]  # per cent


class Comfort(Struct, frozen=True, omit_defaults=True):
    """None leaves the choice to the settings."""

    colour_safe: bool | None = None
    large_print: bool | None = None
    text_size: TextSize | None = None

    @property
    def chosen(self) -> dict[str, int]:
        return {field: value for field, value in asdict(self).items() if value is not None}


class Viewer(Protocol):
    """Someone who is looking at the screen."""

    @property
    def name(self) -> str: ...

    @property
    def comfort(self) -> Comfort: ...


def greatest_needs(viewers: Sequence[Viewer], usual: Comfort) -> dict[str, int]:
    """By field: the largest text that any of them has, and each deck that any of them has."""
    return {
        field: max((viewer.comfort.chosen.get(field, value) for viewer in viewers), default=value)
        for field, value in usual.chosen.items()
    }
