"""Lines of text in pixels: our typefaces, cards and suit marks, and a system font for any other script."""

import io
import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import pygame
import pygame.freetype

from fivecrowns.core.cards import Suit
from fivecrowns.ui import theme
from fivecrowns.ui.art.fonts import Face, font, font_file
from fivecrowns.ui.art.pictures import suit_mark
from fivecrowns.ui.art.shapes import rounded_box

_SUITS = {suit.symbol: suit for suit in Suit}
_CARD = re.compile(rf"\b((?:10|[3-9]|[^\W\d_])[{''.join(_SUITS)}])")  # a court's letter is the language's
_LETTER = re.compile(rf"{_CARD.pattern}|.", re.DOTALL)  # a card is never split
# Of the size of the text. A chip is lower than a line, so that it clears one above it.
_SUIT_WIDTH, _CAPITALS = 0.74, 0.66
_CHIP_HEIGHT, _CHIP_PADDING, _CHIP_CORNER = 1.1, 0.17, 0.2
_suit_mark = lru_cache(maxsize=32)(suit_mark)  # one takes longer to draw than a line of letters
# Tried first, for their wide coverage on Windows, macOS and Linux.
_GOOD_FONTS = ("segoeui", "microsoftyahei", "malgungothic", "nirmalaui", "arialunicode", "pingfang")
_GOOD_FONTS_LINUX = ("notosans", "dejavusans")
# Scripts whose letters join or change places, by the first word of their Unicode names.
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "THAI": "Thai",
    "KHMER": "Khmr",
    "MYANMAR": "Mymr",
}


class _Chip(NamedTuple):
    """A card named in a sentence. Its ink would be lost on felt, so it brings a corner of ivory."""

    rank: str
    suit: Suit


Source = Face | Suit | _Chip | str
"""What draws a run of characters: a typeface of ours, a suit mark, a chip, or the system font at a path."""


def width_of(text: str, face: Face, pixels: int) -> int:
    return sum(_run_width(run, source, pixels) for source, run in _runs(text, face))


def render(text: str, face: Face, pixels: int, colour: str, deck: theme.Deck) -> pygame.Surface:
    ours = font(face, pixels)
    line = pygame.Surface((width_of(text, face, pixels), ours.get_height()), pygame.SRCALPHA)
    x = 0
    for source, run in _runs(text, face):
        width = _run_width(run, source, pixels)
        if isinstance(source, _Chip):
            chip = _chip(source, pixels, deck)
            line.blit(chip, (x, ours.get_ascent() - _chip_ascent(pixels)))
        elif isinstance(source, Suit):
            size = round(pixels * _SUIT_WIDTH)
            for place in range(len(run)):
                line.blit(
                    _suit_mark(source, size, colour), (x + place * size, ours.get_ascent() - size * 0.95)
                )
        elif width:
            used = _font(source, pixels, run)
            line.blit(used.render(run, True, colour), (x, ours.get_ascent() - used.get_ascent()))
        x += width
    return line


def wrapped(text: str, face: Face, pixels: int, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if width_of(f"{line} {word}", face, pixels) > width:
                lines.append(line)
                line = word
            else:
                line += f" {word}"
        lines.append(line)
    return lines


def hyphenated(text: str, face: Face, pixels: int, width: int) -> list[str]:
    """Lines filled to the last letter, for when whole words will not fit."""
    lines = []
    while len(ends := _letter_ends(text)) > 1 and width_of(text, face, pixels) > width:
        end = next(a for a, b in pairwise(ends) if width_of(f"{text[:b]}-", face, pixels) > width)
        head, text = text[:end], text[end:]
        lines.append(head.rstrip() if {head[-1], text[0]} & {" ", "-"} else f"{head}-")
        text = text.lstrip()
    return [*lines, text]


def shortened(text: str, face: Face, pixels: int, width: int) -> str:
    while len(text) > 1 and width_of(text, face, pixels) > width:
        *_, last = _LETTER.finditer(text.removesuffix("…"))
        text = text[: last.start()].rstrip() + "…"
    return text


def _letter_ends(text: str) -> list[int]:
    return [letter.end() for letter in _LETTER.finditer(text)]


@lru_cache(maxsize=64)
def _chip(card: _Chip, pixels: int, deck: theme.Deck) -> pygame.Surface:
    ink, padding, baseline = deck.ink(card.suit), round(pixels * _CHIP_PADDING), _chip_ascent(pixels)
    size = _run_width("", card, pixels), round(pixels * _CHIP_HEIGHT)
    chip = rounded_box(size, round(pixels * _CHIP_CORNER), theme.IVORY, theme.CHIP_EDGE, 1, sheen=False)
    rank = render(card.rank, Face.INDEX, pixels, ink, deck)
    chip.blit(rank, (padding, baseline - font(Face.INDEX, pixels).get_ascent()))
    mark = _suit_mark(card.suit, round(pixels * _SUIT_WIDTH), ink)
    chip.blit(mark, (padding + rank.width, (chip.height - mark.height) // 2))
    return chip


def _chip_ascent(pixels: int) -> int:
    return round(pixels * (_CHIP_HEIGHT + _CAPITALS) / 2)


def _run_width(run: str, source: Source, pixels: int) -> int:
    if isinstance(source, _Chip):
        corner = width_of(source.rank, Face.INDEX, pixels) + round(pixels * _SUIT_WIDTH)
        return corner + 2 * round(pixels * _CHIP_PADDING)
    if isinstance(source, Suit):
        return round(pixels * _SUIT_WIDTH) * len(run)
    return _font(source, pixels, run).size(run)[0]


def _runs(text: str, face: Face) -> list[tuple[Source, str]]:
    if text.isascii():
        return [(face, text)]
    if card := _CARD.search(text):
        chip = _Chip(card[0][:-1], _SUITS[card[0][-1]])
        return [*_runs(text[: card.start()], face), (chip, card[0]), *_runs(text[card.end() :], face)]
    sources: list[Source] = []
    for char in text:
        # Spaces, joiners and accents stay in a foreign run, so that it is shaped as a whole.
        follows = sources and type(sources[-1]) is str and unicodedata.category(char)[0] in "ZMC"
        sources.append(sources[-1] if follows else _source(char, face))
    pairs = groupby(zip(sources, text, strict=True), key=lambda pair: pair[0])
    runs = [(source, "".join(char for _, char in run)) for source, run in pairs]
    # A space that ends a right-to-left run would be drawn at its other end.
    return [
        part
        for source, run in runs
        for part in ((source, run.rstrip()), (face, run[len(run.rstrip()) :]))
        if part[1]
    ]


@lru_cache(maxsize=2048)
def _source(char: str, face: Face) -> Source:
    if char in _SUITS:
        return _SUITS[char]
    if char.isascii() or _glyphs(face).get_metrics(char)[0]:
        return face
    return next((path for path in _system_fonts() if _covers(path, char)), face)


@cache
def _glyphs(face: Face) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(io.BytesIO(font_file(face)), 12)


@cache
def _system_fonts() -> list[str]:
    good = _GOOD_FONTS + _GOOD_FONTS_LINUX
    names = sorted(pygame.font.get_fonts(), key=lambda name: (not name.startswith(good), len(name), name))
    return list(dict.fromkeys(filter(None, map(pygame.font.match_font, names))))


def _covers(path: str, char: str) -> bool:
    try:
        candidate = pygame.freetype.Font(path, 12)
        return candidate.scalable and bool(candidate.get_metrics(char)[0])
    except (OSError, pygame.error):
        return False


def _font(source: Face | str, pixels: int, run: str) -> pygame.Font:
    if isinstance(source, Face):
        return font(source, pixels)
    return _system_font(source, pixels, _SCRIPTS.get(unicodedata.name(run[0], "").partition(" ")[0]))


@lru_cache(maxsize=8)
def _system_font(path: str, pixels: int, script: str | None) -> pygame.Font:
    found = pygame.Font(path, pixels)
    if script:
        found.set_script(script)
    if script in ("Arab", "Hebr"):
        found.set_direction(pygame.DIRECTION_RTL)
    return found
