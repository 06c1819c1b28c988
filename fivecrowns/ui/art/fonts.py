"""The typefaces."""

import io
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame

_SANS = Path(font_source_sans_pro.font_directory)
_SERIF = Path(font_source_serif_pro.font_directory)


class Face(Enum):
    PLAIN = _SANS / "SourceSansPro-Regular.otf"
    BOLD = _SANS / "SourceSansPro-Semibold.otf"
    INDEX = _SANS / "SourceSansPro-Bold.otf"
    SERIF = _SERIF / "SourceSerifPro-Bold.otf"

    __hash__ = object.__hash__  # An enum's own is slow, and every measured text is looked up by its face.


@lru_cache(maxsize=24)  # Each open font holds a quarter of a megabyte.
def font(face: Face, pixels: int) -> pygame.Font:
    return pygame.Font(io.BytesIO(font_file(face)), pixels)


@cache
def font_file(face: Face) -> bytes:
    # Python reads the file, because SDL cannot open every non-ASCII path.
    return face.value.read_bytes()
