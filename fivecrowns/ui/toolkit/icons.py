"""Small gold pictures."""

from collections.abc import Callable
from enum import StrEnum, auto

from pygame import FRect

from fivecrowns.ui.art.pictures import gold_icon
from fivecrowns.ui.render.geometry import square_in
from fivecrowns.ui.toolkit.static import Picture
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.text import NOTHING

Art = Callable[[FRect], Widget]  # An `Art` makes an icon or a portrait that fills a rectangle.


class Icon(StrEnum):
    """The files in `assets/icons`. Each is an `Art`, and is decorative, so the voice skips it."""

    AGAIN = auto()
    BIN = auto()
    BOOK = auto()
    CARDS = auto()
    CHEST = auto()
    COG = auto()
    CUP = auto()
    DOOR = auto()
    EXPORT = auto()
    FLAG = auto()
    IMPORT = auto()
    KEYS = auto()
    LAMP = auto()
    NOTICE = auto()
    PEOPLE = auto()
    PHONE = auto()
    QUESTION = auto()
    TROUBLE = auto()

    def __call__(self, rect: FRect) -> Picture:
        return Picture(square_in(rect), gold_icon, NOTHING, (self.value,))
