"""How the game looks, sounds and moves."""

from typing import Annotated, Literal

from msgspec import Meta

from fivecrowns.storage.shelf import Stored

Speed = Literal["slow", "normal", "fast"]
RoomName = Literal["emerald", "sapphire", "ruby"]


class Settings(Stored, frozen=True):
    room: RoomName = "emerald"
    colour_safe: bool = False
    large_print: bool = False
    larger_text: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    speed: Speed = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    lessons_offered: bool = False
