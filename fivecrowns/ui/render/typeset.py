"""Fitting text into a box: wrapped if it may be, smaller and narrower if it must be, cut as a last resort."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from fivecrowns.core.printable import printable
from fivecrowns.ui import theme
from fivecrowns.ui.art.fonts import Face, font
from fivecrowns.ui.render import glyphs

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_LEADING = 1.22
_NARROWEST = 0.8  # of its own width, that a line is squeezed to


@dataclass(frozen=True)
class Style:
    size: float = theme.TEXT
    colour: str = theme.IVORY
    face: Face = Face.PLAIN
    align: float = CENTRE
    wrap: bool = False
    limit: int | None = None  # in pixels: the size of the texts that it must match

    def sizes(self, scale: float, larger: bool) -> range:
        """Those that it may take, in pixels, the largest first."""
        largest = round(self.size * (theme.LARGER_TEXT if larger else 1) * scale)
        # In a window smaller than the stage, small text does not shrink with the rest if it has room.
        largest = max(1, largest, min(theme.TEXT_SMALLEST, round(self.size * theme.MOST_TEXT_GROWTH * scale)))
        largest = min(largest, self.limit or largest)
        return range(largest, max(1, min(largest, round(theme.TEXT_SMALLEST * scale))) - 1, -1)

    def width_of(self, text: str) -> int:
        """At its full size, in units."""
        return glyphs.width_of(text, self.face, round(self.size))


@lru_cache(maxsize=512)  # a page measures its texts each time it is built
def fitted(text: str, style: Style, box: tuple[int, int], sizes: range) -> tuple[list[str], int]:
    """The lines, and the first of `sizes` at which they fit."""
    # A path or an error from a file may hold characters that no font will take.
    text = "\n".join(map(printable, text.split("\n")))
    width, height = box
    for pixels in sizes:
        lines = glyphs.wrapped(text, style.face, pixels, width) if style.wrap else [text]
        room = int((height - pixels) // (pixels * _LEADING)) + 1
        if len(lines) <= room and all(glyphs.width_of(line, style.face, pixels) <= width for line in lines):
            return lines, pixels
    widest = max(glyphs.width_of(line, style.face, pixels) for line in lines)
    if len(lines) <= room and widest * _NARROWEST <= width:
        return lines, pixels
    if style.wrap and "\n" not in text:
        broken = glyphs.hyphenated(text, style.face, pixels, width)
        if len(broken) <= room:
            return broken, pixels
    last = max(room, 1) - 1
    lines = [*lines[:last], " ".join(lines[last:])] if len(lines) > last else lines
    return [glyphs.shortened(line, style.face, pixels, width) for line in lines], pixels


def typeset(text: str, style: Style, box: tuple[int, int], sizes: range, deck: theme.Deck) -> pygame.Surface:
    """The text as a picture whose middle is the middle of its capitals."""
    lines, pixels = fitted(text, style, box, sizes)
    images = [
        _squeezed(glyphs.render(line, style.face, pixels, style.colour, deck), box[0]) for line in lines
    ]
    step, width = round(pixels * _LEADING), max(image.width for image in images)
    block = pygame.Surface((width, step * (len(lines) - 1) + round(pixels * 1.5)), pygame.SRCALPHA)
    top = round(pixels * 1.06) - font(style.face, pixels).get_ascent()
    for number, image in enumerate(images):
        block.blit(image, ((width - image.width) * style.align, top + number * step))
    return block


def _squeezed(line: pygame.Surface, width: int) -> pygame.Surface:
    return pygame.transform.smoothscale(line, (width, line.height)) if 0 < width < line.width else line
