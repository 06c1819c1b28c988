"""Portraits, crowns and the other small pictures."""

import pygame

from fivecrowns.core.cards import Suit
from fivecrowns.play.match.expressions import Expression
from fivecrowns.ui import theme
from fivecrowns.ui.art import faces, lettering, svg
from fivecrowns.ui.art.fonts import Face
from fivecrowns.words.cards import ON_THE_COIN

PEOPLE_PORTRAITS: tuple[str, ...] = (
    "queen", "king", "princess", "prince", "duchess", "duke", "archer",
    "knight", "minstrel", "scholar", "countess", "captain", "page", "jester",
)  # fmt: skip
_PATTERNS = "rays", "stripes", "diamonds"
_INNER_RING = 0.07  # The colored ring inside the frame takes this fraction of the size.
_AROUND_FACE = 0.19  # No face comes nearer to a portrait's edge than this fraction of the size.


def portrait_on_backdrop(name: str, backdrop: int, size: int) -> pygame.Surface:
    """Draws a whole, calm portrait in a round gold frame."""
    picture, patch = faceless_portrait(name, backdrop, size), face(name, backdrop, Expression.CALM, size)
    picture.blit(patch, patch.get_rect(center=picture.get_rect().center))
    return picture


def faceless_portrait(name: str, backdrop: int, size: int) -> pygame.Surface:
    """Draws all of a portrait that never changes, which is slow. `face` goes on its center.

    Backdrop 0 is its own; the others differ in pattern as well as color.
    """
    text = faces.without_face(name)
    if not backdrop:
        return _framed(svg.render(text, (size, size)))
    color, pattern = (each[(backdrop - 1) % len(each)] for each in (theme.BACKDROPS, _PATTERNS))
    picture = svg.draw(f"ornaments/backdrop-{pattern}", (size, size), color)
    picture.blit(_figure(text.replace("url(#wall)", "none"), backdrop, size, picture.get_rect()))
    picture.blit(svg.draw("ornaments/portrait-enamel", (size, size), color))
    return _framed(picture)


def face(name: str, backdrop: int, expression: Expression, size: int) -> pygame.Surface:
    """Draws only the eyes, brows and mouth of a portrait of this size, which is quick."""
    # An even margin makes the face and the portrait round to the same pixel when both are centered.
    margin = 2 * int(size * _AROUND_FACE / 2)
    area = pygame.Rect(0, 0, size, size).inflate(-2 * margin, -2 * margin)
    return _figure(faces.face_alone(name, expression), backdrop, size, area)


def _figure(text: str, backdrop: int, size: int, area: pygame.Rect) -> pygame.Surface:
    """Draws a centered area of a portrait. On a backdrop it is smaller, and on every other one mirrored."""
    margin = round(size * _INNER_RING) if backdrop else 0
    picture = svg.render(text, (size - 2 * margin,) * 2, area.move(-margin, -margin))
    return pygame.transform.flip(picture, backdrop % 2 == 1, False)


def _framed(picture: pygame.Surface) -> pygame.Surface:
    square = picture.size
    picture.blit(svg.draw("ornaments/portrait-mask", square), special_flags=pygame.BLEND_RGBA_MIN)
    picture.blit(svg.draw("ornaments/portrait-rim", square))
    return picture


def emblem(width: int) -> pygame.Surface:
    """Draws five crowns, one for each suit. The picture is half as high as it is wide."""
    return svg.draw("ornaments/emblem", (width, round(width * 0.5)))


def gold_icon(name: str, size: int) -> pygame.Surface:
    return svg.draw(f"icons/{name}", (size, size))


def crown(width: int) -> pygame.Surface:
    """Draws the crown that marks a wild and nothing else. Its height is 0.8 of its width."""
    # The detailed crown is illegible at small sizes.
    name = "crown" if width >= 56 else "crown-mark"
    return svg.draw(f"ornaments/{name}", (width, round(width * 0.8)))


def suit_crown(suit: Suit, earned: bool, size: int) -> pygame.Surface:
    """Draws one of the five crowns to earn. Its suit's color tells it from the wild's crown at any size."""
    picture = svg.draw(f"crowns/{suit.name.lower()}{'' if size >= 48 else '-mark'}", (size, size))
    if not earned:
        picture = pygame.transform.grayscale(picture)
        picture.fill(theme.UNEARNED, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def rosette(size: int) -> pygame.Surface:
    """Draws the mark of first place."""
    return svg.draw("ornaments/rosette", (size, size))


def laurel(size: int) -> pygame.Surface:
    """Draws the wreath around a winner's portrait."""
    return svg.draw("ornaments/laurel", (size, size))


def tick(size: int) -> pygame.Surface:
    return svg.draw("ornaments/tick", (size, size))


def arrow(up: bool, color: theme.Color, size: int) -> pygame.Surface:
    return pygame.transform.flip(svg.draw("ornaments/arrow", (size, size), color), False, not up)


def coin(size: int) -> pygame.Surface:
    picture = svg.draw("ornaments/coin", (size, size))
    letter = lettering.rank(ON_THE_COIN(), Face.SERIF, max(size * 0.48, 4), max(size * 0.56, 4), theme.INK)
    picture.blit(letter, letter.get_rect(center=picture.get_rect().center))
    return picture


def suit_mark(suit: Suit, size: int, color: theme.Color) -> pygame.Surface:
    return svg.draw(f"suits/{suit.name.lower()}", (size, size), color)


def icon(size: int) -> pygame.Surface:
    return svg.draw("ornaments/icon" if size > 48 else "ornaments/icon-small", (size, size))


def mac_icon(size: int) -> pygame.Surface:
    """Draws the icon with a margin, because Dock icons fill about four fifths of their square."""
    square, margin = pygame.Surface((size, size), pygame.SRCALPHA), size // 12
    square.blit(icon(size - 2 * margin), (margin, margin))
    return square
