"""Fits text into a box by wrapping, shrinking and squeezing it, and cuts it only as a last resort."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from fivecrowns.core.printable import printable
from fivecrowns.ui import theme
from fivecrowns.ui.art.fonts import Face, font
from fivecrowns.ui.render import glyphs

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
_NO_BREAK = "\xa0"  # French uses this space before a question mark.
_LEADING = 1.22
_NARROWEST = 0.8  # A line may be squeezed to this fraction of its width.
_PADDING = 14  # This is a button's padding, both sides together.
_GROWTH_MARGIN = 0.8, 0.33  # Enlarged text keeps this much margin, across and down, per pixel of growth.


@dataclass(frozen=True)
class Style:
    size: float = theme.TEXT
    color: str = theme.IVORY
    face: Face = Face.PLAIN
    align: float = CENTER
    wrap: bool = False
    limit: int | None = None  # This caps the size in pixels, to match similar texts.

    def sizes(self, scale: float) -> range:
        """Returns the pixel sizes allowed at the normal text size, largest first."""
        largest = round(self.size * scale)
        # In a window smaller than the stage, small text does not shrink with the rest if it has room.
        largest = max(1, largest, min(theme.TEXT_SMALLEST, round(self.size * theme.MOST_TEXT_GROWTH * scale)))
        largest = min(largest, self.limit or largest)
        return range(largest, max(1, min(largest, round(theme.TEXT_SMALLEST * scale))) - 1, -1)

    def pixels(self, scale: float, growth: float) -> int:
        """Returns the size of a text that has all the room it needs."""
        return _pixels(self.size, scale, growth)

    def in_color(self, color: str) -> "Style":
        return Style(self.size, color, self.face, self.align, self.wrap, self.limit)

    def width_of(self, text: str) -> int:
        """Returns the width of the text at full size, in layout units."""
        return glyphs.width_of(text, self.face, round(self.size))

    def fits(self, text: str, width: float) -> bool:
        """Returns whether one line of text fits `width`, in layout units, at the smallest size."""
        return glyphs.width_of(text, self.face, theme.TEXT_SMALLEST) <= width


@lru_cache(maxsize=64)
def _pixels(size: float, scale: float, growth: float) -> int:
    return round(Style(size).sizes(scale).start * growth)


@lru_cache(maxsize=512)  # A table fits its texts each time it is built.
def fitted(text: str, style: Style, box: tuple[int, int], sizes: range) -> tuple[list[str], int]:
    """Returns the lines, and the first of `sizes` at which they fit."""
    text = _drawable(text)
    width, height = box
    for pixels in sizes:
        lines = glyphs.wrapped(text, style.face, pixels, width) if style.wrap else [text]
        room = lines_in(height, pixels)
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


@lru_cache(maxsize=1024)
def text_widths(text: str, face: Face, pixels: int) -> tuple[int, int]:
    """Returns the widths of the longest word and of the longest line."""
    text = _drawable(text)
    words, lines = text.replace("\n", " ").split(" "), text.split("\n")
    line = max(glyphs.width_of(each, face, pixels) for each in lines)
    return line if words == lines else max(glyphs.width_of(each, face, pixels) for each in words), line


@lru_cache(maxsize=1024)
def broken(text: str, face: Face, pixels: int, width: int, most: int | None) -> tuple[str, ...]:
    """Returns the text in lines of this width. If there are more than `most`, the last is cut short."""
    if text_widths(text, face, pixels)[1] <= width and "\n" not in text:
        return (_drawable(text),)
    wrapped = glyphs.wrapped(_drawable(text), face, pixels, width)
    lines = [part for line in wrapped for part in glyphs.hyphenated(line, face, pixels, width)]
    if most and len(lines) > most:
        rest = " ".join(wrapped[most - 1 :] if len(wrapped) == len(lines) or most == 1 else lines[most - 1 :])
        lines[most - 1 :] = [glyphs.shortened(rest, face, pixels, width)]
    return tuple(lines)


def line_height(pixels: int) -> int:
    return round(pixels * _LEADING)


def lines_in(height: float, pixels: int) -> int:
    return int((height - pixels) // (pixels * _LEADING)) + 1


def within(box: tuple[int, int], usual: int, pixels: int) -> tuple[int, int]:
    """Returns the part of `box` left for text that has grown from `usual` to `pixels`."""
    return box[0] - int((pixels - usual) * _GROWTH_MARGIN[0]), box[1] - int(
        (pixels - usual) * _GROWTH_MARGIN[1]
    )


@lru_cache(maxsize=512)
def grown(text: str, style: Style, box: tuple[int, int], usual: int, wanted: int) -> int:
    """Returns the size nearest to `wanted` at which the whole text fits, but at least `usual`."""
    text = _drawable(text)

    def overflows(pixels: int) -> bool:
        width, height = within(box, usual, pixels)
        lines = glyphs.wrapped(text, style.face, pixels, width) if style.wrap else [text]
        return len(lines) > lines_in(height, pixels) or any(
            glyphs.width_of(line, style.face, pixels) > width for line in lines
        )

    largest = min(wanted, box[1])
    if largest > usual and not overflows(largest):
        return largest
    return usual + bisect_left(range(usual + 1, largest), True, key=overflows)


def widths_for(texts: Sequence[tuple[str, Style]], growth: float, room: float) -> list[float]:
    """Returns the widths, in layout units, of side-by-side boxes for texts enlarged as `room` allows."""
    needs = [(style.width_of(text) * 1.02 + style.size * _GROWTH_MARGIN[0] / 2) for text, style in texts]
    growth = min(growth, (room - _PADDING * len(needs)) / sum(needs))
    return [need * growth + _PADDING for need in needs]


def typeset(text: str, style: Style, box: tuple[int, int], sizes: range, deck: theme.Deck) -> pygame.Surface:
    """Returns the text as a picture that fits the box, and is vertically centered on its capitals."""
    lines, pixels = fitted(text, style, box, sizes)
    return paragraph(lines, style, pixels, deck, box[0])


def paragraph(
    lines: Sequence[str], style: Style, pixels: int, deck: theme.Deck, most: int = 0
) -> pygame.Surface:
    """Returns a picture of the lines. Any that is wider than `most` is squeezed."""
    images = [_squeezed(glyphs.render(line, style.face, pixels, style.color, deck), most) for line in lines]
    step, width = line_height(pixels), max(image.width for image in images)
    block = pygame.Surface((width, step * (len(lines) - 1) + round(pixels * 1.5)), pygame.SRCALPHA)
    top = round(pixels * 1.06) - font(style.face, pixels).get_ascent()
    for number, image in enumerate(images):
        block.blit(image, ((width - image.width) * style.align, top + number * step))
    return block


@lru_cache(maxsize=256)
def _drawable(text: str) -> str:
    """Removes characters that fonts reject, which a path or an error message may contain."""
    lines = text.replace("\u202f", _NO_BREAK).split("\n")
    return "\n".join(_NO_BREAK.join(map(printable, line.split(_NO_BREAK))) for line in lines)


def _squeezed(line: pygame.Surface, width: int) -> pygame.Surface:
    return pygame.transform.smoothscale(line, (width, line.height)) if 0 < width < line.width else line
