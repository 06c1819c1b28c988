"""How the game looks, sounds and moves."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fivecrowns.game.players import Help
from fivecrowns.storage.json_folder import Stored

Speed = Literal["slow", "normal", "fast"]
RoomName = Literal["emerald", "sapphire", "ruby"]
_Points = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]


class Placement(Struct, frozen=True):
    """The window on the desktop. One that is maximised keeps the place that it will return to."""

    x: _Points
    y: _Points
    width: _Points
    height: _Points
    maximised: bool


class Settings(Stored, frozen=True):
    room: RoomName = "emerald"
    colour_safe: bool = False
    large_print: bool = False
    larger_text: bool = False
    reduced_motion: bool = False
    remarks: bool = True
    full_screen: bool = False
    speed: Speed = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    lessons_offered: bool = False
    window: Placement | None = None
    solitaire_help: Help = Help.STANDARD
