"""Card faces, backs and shadows. Positions are in hundredths of the card's width."""

from functools import cache, lru_cache

import pygame

from fivecrowns.core.cards import Card, Suit
from fivecrowns.ui import theme
from fivecrowns.ui.art import lettering, svg
from fivecrowns.ui.art.fonts import Face
from fivecrowns.words import cards as words

# Parts that many cards have in common are drawn once.
_shared = lru_cache(maxsize=16)(svg.draw)

_COURTS = {0: "joker", 11: "jack", 12: "queen", 13: "king"}
PICTURE_CARDS = [card for card in Card if card.rank in _COURTS]
BACKS = [*theme.COLOR_THEMES, *(suit.name.lower() for suit in Suit)]
_MIDDLE = 50 * theme.CARD_ASPECT
_STRIP = 14  # This is the x of the center of the left index strip.
_LARGE_STRIP = 25
_JOKER_LETTERS = 5  # This many letters fit down the strip at full size.
_CAMEO_ASPECT = 74 / 46
_CACHED_CAMEO_WIDTH, _CACHED_BACK_WIDTH = 92, 250
_JESTER = pygame.FRect(22.5, 5, 61, 127)  # This part of the joker's picture is the juggling jester.

_LEFT, _RIGHT = 36.5, 63.5
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (25, 115)]
_SIX = [*_CORNERS, (_LEFT, 70), (_RIGHT, 70)]
_EIGHT = [(x, y) for x in (_LEFT, _RIGHT) for y in (20.5, 53.5, 86.5, 119.5)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    3: [(50, 29), (50, 70), (50, 111)],
    4: [*_CORNERS],
    5: [*_CORNERS, (50, 70)],
    6: [*_SIX],
    7: [*_SIX, (50, 47.5)],
    8: [*_SIX, (50, 47.5), (50, 92.5)],
    9: [*_EIGHT, (50, 70)],
    10: [*_EIGHT, (50, 37), (50, 103)],
}
_PIP_SIZES = {3: 29, 4: 21.5, 5: 21.5, 6: 21.5, 7: 21, 8: 21, 9: 18.5, 10: 18.5}


def face(card: Card, width: int, deck: theme.Deck, *, wild: bool, large_print: bool) -> pygame.Surface:
    if not large_print:
        return with_index(index(card, width, deck, wild), card, width, deck, wild)
    surface = _paper(card, width, wild)
    _print_large(surface, card, deck, wild or not card.suit)
    return surface


def with_index(
    corner: pygame.Surface, card: Card, width: int, deck: theme.Deck, wild: bool
) -> pygame.Surface:
    """Draws a face around its `index`. This needs no font, so any thread may draw a picture card."""
    surface = _paper(card, width, wild)
    if card.suit is None:
        surface.blit(svg.draw("courts/joker", surface.size, deck.joker))
    elif card.rank in _COURTS:
        _print_court(surface, card.rank, card.suit, deck)
    else:
        _print_pips(surface, card.rank, card.suit, deck)
    _print_both_ways(surface, corner)
    return surface


def _paper(card: Card, width: int, wild: bool) -> pygame.Surface:
    return _shared("cards/paper-wild" if wild or not card.suit else "cards/paper", _size(width)).copy()


def blank(width: int) -> pygame.Surface:
    return _shared("cards/paper", _size(width))


def back(name: str, width: int) -> pygame.Surface:
    """Draws one of `BACKS`. A crown's back has its own colors, and the others use their theme's."""
    if width > _CACHED_BACK_WIDTH:
        return _back(name, width)
    return pygame.transform.smoothscale(_cached_back(name), _size(width))


@lru_cache(maxsize=2)  # A back is slow to draw, and is needed at a new size in most rounds.
def _cached_back(name: str) -> pygame.Surface:
    return _back(name, _CACHED_BACK_WIDTH)


def _back(name: str, width: int) -> pygame.Surface:
    colors = theme.COLOR_THEMES.get(name)
    return svg.draw(f"cards/back-{name}", _size(width), colors.back if colors else None)


@lru_cache(maxsize=2)  # Both decks are kept, for players who share a laptop.
def cameos(deck: theme.Deck) -> dict[Card, pygame.Surface]:
    """Returns small face-card pictures to scale down, since they are slow to draw and many are needed."""
    return {card: _cameo(card, _CACHED_CAMEO_WIDTH, deck) for card in PICTURE_CARDS}


def draw_ahead(back_name: str, deck: theme.Deck) -> None:
    """Draws the slow parts that every game needs. They have no letters, so any thread may do it."""
    _cached_back(back_name)
    cameos(deck)


def shadowed(card: pygame.Surface) -> pygame.Surface:
    """Returns the card on a soft shadow, which adds an eighth of its width on every side."""
    margin = 2 * round(card.width / 8)
    image = pygame.transform.smoothscale(_shade(), (card.width + margin, card.height + margin))
    image.blit(card, card.get_rect(center=image.get_rect().center))
    return image


def glow(width: int, strength: float) -> pygame.Surface:
    """Returns a halo to center under a card. It is hollow, because the card may move away."""
    light = _halo().copy()
    light.fill((255, 255, 255, round(255 * strength)), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(light, (round(width * 1.4), round(width * 1.8)))


def fan(name: str, count: int, size: tuple[int, int]) -> pygame.Surface:
    """Returns card backs fanned out as in a hand."""
    width = round(size[1] * 0.55)
    sheet, gaps = pygame.Surface(size, pygame.SRCALPHA), max(count - 1, 1)
    reach = min(size[0] - width * 1.65, gaps * width * 0.42) / 2
    for place in range(count):
        side = (2 * place + 1 - count) / gaps
        turned = _turned_back(name, width, 2 * round(-side * min(10, 3 * gaps)))
        _center(sheet, turned, size[0] / 2 + side * reach, size[1] * (0.45 + 0.08 * side**2))
    return sheet


@lru_cache(maxsize=64)
def _turned_back(name: str, width: int, angle: int) -> pygame.Surface:
    # Turning a picture twice the size, with a clear margin, keeps the edges smooth.
    return pygame.transform.rotozoom(_shadowed_back(name, 2 * width), angle, 0.5)


@lru_cache(maxsize=3)
def _shadowed_back(name: str, width: int) -> pygame.Surface:
    return shadowed(back(name, width))


@cache
def _shade() -> pygame.Surface:
    shade = pygame.Surface((60, 79), pygame.SRCALPHA)
    pygame.draw.rect(shade, theme.SHADE_DEEP, shade.get_rect().inflate(-12, -12), border_radius=4)
    return pygame.transform.gaussian_blur(shade, 2)


@cache
def _halo() -> pygame.Surface:
    light = pygame.Surface((70, 90), pygame.SRCALPHA)
    light.fill(theme.GOLD_BRIGHT + "00")
    pygame.draw.rect(light, theme.GOLD_BRIGHT, light.get_rect().inflate(-18, -18), border_radius=5)
    light = pygame.transform.gaussian_blur(light, 5)
    pygame.draw.rect(light, theme.GOLD_BRIGHT + "00", light.get_rect().inflate(-24, -24), border_radius=3)
    return light


def index(card: Card, width: int, deck: theme.Deck, wild: bool) -> pygame.Surface:
    """Draws the top left corner: the rank, the suit and a wild's crown."""
    unit = width / 100
    corner = pygame.Surface((round(26 * unit), round(90 * unit)), pygame.SRCALPHA)
    ink = deck.ink(card.suit)
    if card.suit:
        rank = lettering.rank(words.rank(card.rank), Face.SERIF, 16.5 * unit, 19.5 * unit, ink)
        corner.blit(rank, rank.get_rect(midtop=(round(_STRIP * unit), round(6 * unit))))
        _center(corner, _pip(card.suit, 16.5 * unit, deck), _STRIP * unit, 36 * unit)
    else:
        word = words.ON_A_JOKER()
        scale = min(1, _JOKER_LETTERS / len(word))
        for place, letter in enumerate(word):
            glyph = lettering.rank(letter, Face.SERIF, 8.5 * scale * unit, 20 * unit, ink)
            corner.blit(
                glyph,
                glyph.get_rect(center=(round(_STRIP * unit), round((29 + 12.4 * scale * place) * unit))),
            )
    if wild or not card.suit:
        _center(corner, _wild_crown(17 * unit), _STRIP * unit, (53 if card.suit else 13.5) * unit)
    return corner


def _print_pips(surface: pygame.Surface, rank: int, suit: Suit, deck: theme.Deck) -> None:
    unit = surface.width / 100
    upright = _pip(suit, _PIP_SIZES[rank] * unit, deck)
    inverted = _upside_down(upright)
    for x, y in _PIPS[rank]:
        _center(surface, inverted if y > _MIDDLE else upright, x * unit, y * unit)


def _print_court(surface: pygame.Surface, rank: int, suit: Suit, deck: theme.Deck) -> None:
    unit = surface.width / 100
    name = f"courts/{_COURTS[rank]}-{suit.name.lower()}"
    _print_both_ways(
        surface, svg.draw(name, (surface.width, round(80 * unit)), deck.ink(suit), _fill(suit, deck))
    )
    surface.blit(_shared("courts/sash", surface.size, deck.ink(suit)))
    _center(surface, _pip(suit, 9.5 * unit, deck), surface.width / 2, surface.height / 2)


def _print_large(surface: pygame.Surface, card: Card, deck: theme.Deck, wild: bool) -> None:
    unit = surface.width / 100
    ink = deck.ink(card.suit)
    strip = _LARGE_STRIP * unit
    if card.suit:
        rank = lettering.rank(words.rank(card.rank), Face.INDEX, 32 * unit, 39 * unit, ink)
        surface.blit(rank, rank.get_rect(midtop=(round(strip), round(7 * unit))))
        _center(surface, _pip(card.suit, 33 * unit, deck), strip, 64 * unit)
        _center(surface, _pip(card.suit, 44 * unit, deck), 71.5 * unit, 110 * unit)
    else:
        _center(surface, svg.draw("cards/cap", (round(42 * unit),) * 2, ink), strip, 28 * unit)
        _center(
            surface,
            lettering.rank(words.ON_A_JOKER(), Face.INDEX, 17 * unit, 39 * unit, ink),
            strip,
            63 * unit,
        )
    if card.rank in _COURTS:
        width = round(46 * unit)
        if width > _CACHED_CAMEO_WIDTH:
            cameo = _cameo(card, width, deck)
        else:
            cameo = cameos(deck)[card]
            cameo = pygame.transform.smoothscale(cameo, (width, round(width * cameo.height / cameo.width)))
        _center(surface, cameo, 72 * unit, (44 if card.suit else 70) * unit)
    if wild:
        _center(surface, _wild_crown(34 * unit), strip, 95 * unit)


def _cameo(card: Card, width: int, deck: theme.Deck) -> pygame.Surface:
    """Draws the picture on a large-print card. A joker's is the same jester as on the full card."""
    if card.suit:
        name = f"cameos/{_COURTS[card.rank]}-{card.suit.name.lower()}"
        return svg.draw(name, (width, round(width * _CAMEO_ASPECT)), deck.ink(card.suit))
    unit = width / _JESTER.w
    area = pygame.Rect([round(side * unit) for side in _JESTER])
    return svg.draw("courts/joker", _size(round(100 * unit)), deck.joker, area=area)


def _print_both_ways(surface: pygame.Surface, corner: pygame.Surface) -> None:
    surface.blit(corner)
    surface.blit(_upside_down(corner), corner.get_rect(bottomright=surface.size))


def _upside_down(image: pygame.Surface) -> pygame.Surface:
    # Flipping locks a picture, and the other thread could not blit a locked one.
    return pygame.transform.flip(image.copy(), True, True)


@lru_cache(maxsize=96)
def _pip(suit: Suit, size: float, deck: theme.Deck) -> pygame.Surface:
    return svg.draw(
        f"suits/{suit.name.lower()}", (round(size), round(size)), deck.ink(suit), _fill(suit, deck)
    )


def _fill(suit: Suit, deck: theme.Deck) -> theme.Color:
    return deck.star_fill if suit is Suit.STARS else deck.ink(suit)


@lru_cache(maxsize=8)
def _wild_crown(width: float) -> pygame.Surface:
    return svg.draw("ornaments/crown-mark", (round(width), round(width * 0.8)))


def _center(surface: pygame.Surface, image: pygame.Surface, x: float, y: float) -> None:
    surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))


def _size(width: int) -> tuple[int, int]:
    return width, round(width * theme.CARD_ASPECT)
