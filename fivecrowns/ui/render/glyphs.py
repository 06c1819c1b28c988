"""Measures, draws and wraps lines of text, in pixels."""

from itertools import accumulate, pairwise

import pygame

from fivecrowns.ui import theme
from fivecrowns.ui.art.fonts import Face, font
from fivecrowns.ui.render.runs import letters, runs

_PATH_SEPARATORS = "/\\"  # A hyphen in a path would be taken for part of it.


def width_of(text: str, face: Face, pixels: int) -> int:
    if text.isascii():  # Nearly every text is, and a page measures hundreds.
        return font(face, pixels).size(text)[0]
    return sum(run.source.width(run.text, pixels) for run in runs(text, face))


def render(text: str, face: Face, pixels: int, color: str, deck: theme.Deck) -> pygame.Surface:
    ours = font(face, pixels)
    line = pygame.Surface((width_of(text, face, pixels), ours.get_height()), pygame.SRCALPHA)
    x = 0
    for run in runs(text, face):
        if width := run.source.width(run.text, pixels):
            image, ascent = run.source.paint(run.text, pixels, color, deck)
            line.blit(image, (x, ours.get_ascent() - ascent))
        x += width
    return line


def cursor_x(text: str, cursor: int, face: Face, pixels: int) -> float:
    """Returns the x where the character before the cursor ends, which is its left if it is right-to-left."""
    x = 0
    for run in runs(text, face):
        width = run.source.width(run.text, pixels)
        if run.start < max(cursor, 1) <= run.start + len(run.text):
            cut = cursor - run.start
            # Joined letters change width when they are split, so only the proportion is used.
            before, after = (run.source.width(part, pixels) for part in (run.text[:cut], run.text[cut:]))
            return x + width * (after if run.from_right else before) / max(before + after, 1)
        x += width
    return x


def wrapped(text: str, face: Face, pixels: int, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = [paragraph] if width_of(paragraph, face, pixels) <= width else paragraph.split(" ")
        for word in words:
            if width_of(f"{line} {word}", face, pixels) > width:
                lines.append(line)
                line = word
            else:
                line += f" {word}"
        lines.append(line)
    return lines


def hyphenated(text: str, face: Face, pixels: int, width: int) -> list[str]:
    """Breaks text into lines in mid-word, for when whole words do not fit."""
    lines = []
    while width_of(text, face, pixels) > width and len(ends := [*accumulate(map(len, letters(text)))]) > 1:
        end = next(a for a, b in pairwise(ends) if width_of(f"{text[:b]}-", face, pixels) > width)
        end = max(map(text[:end].rfind, _PATH_SEPARATORS)) + 1 or end
        head, text = text[:end], text[end:]
        lines.append(head.rstrip() if {head[-1], text[0]} & {" ", "-", *_PATH_SEPARATORS} else f"{head}-")
        text = text.lstrip()
    return [*lines, text]


def shortened(text: str, face: Face, pixels: int, width: int) -> str:
    while len(text) > 1 and width_of(text, face, pixels) > width:
        text = "".join(letters(text.removesuffix("…"))[:-1]).rstrip() + "…"
    return text
