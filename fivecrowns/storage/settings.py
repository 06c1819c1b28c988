"""How the game looks, sounds and moves."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import force_setattr, replace

from fivecrowns.core.cards import Suit
from fivecrowns.game.players import Help
from fivecrowns.preferences import (
    DisplayPreferences,
    Speech,
    TextSize,
    Viewer,
    commonest_language,
    first_back,
    greatest_needs,
)
from fivecrowns.storage.files.editable import Editable

Speed = Literal["slow", "normal", "fast"]
ColorThemeName = Literal["emerald", "sapphire", "ruby"]
_Points = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]


class Placement(Struct, frozen=True):
    """The window's place on the desktop. A maximized window keeps the place that it will return to."""

    x: _Points
    y: _Points
    width: _Points
    height: _Points
    maximised: bool


class Settings(Editable, frozen=True):
    room: ColorThemeName = "emerald"
    colour_safe: bool = False
    large_print: bool = False
    text_size: TextSize = 100
    language: str = ""  # This is a language code, or empty for the system's language.
    reduced_motion: bool = False
    remarks: bool = True
    full_screen: bool = False
    speed: Speed = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    speech: Speech = "off"
    speech_mentioned: bool = False
    lessons_offered: bool = False
    lesson: Annotated[int, Meta(ge=0)] = 0  # The lessons resume at this one, counted from 0.
    window: Placement | None = None
    solitaire_help: Help = Help.STANDARD  # This applies to someone who plays without a name.
    back: Suit | UnsetType = UNSET  # Only `suiting` sets this, from a viewer, so it is never written.
    larger_text: bool | UnsetType = UNSET  # Format 1 stored this. It is read, and never written.

    def __post_init__(self) -> None:
        if self.larger_text is True:
            force_setattr(self, "text_size", 150)
        force_setattr(self, "larger_text", UNSET)

    @property
    def comfort(self) -> DisplayPreferences:
        """The display preferences of anyone who has not chosen their own."""
        return DisplayPreferences(self.colour_safe, self.large_print, self.text_size)

    @property
    def back_name(self) -> str:
        """The name of the card back. Each color theme has one, and so has each crown."""
        return self.back.name.lower() if self.back else self.room

    def suiting(self, viewers: Sequence[Viewer]) -> Self:
        language, needs = commonest_language(viewers, self.language), greatest_needs(viewers, self.comfort)
        return replace(self, back=first_back(viewers) or UNSET, language=language, **needs)
