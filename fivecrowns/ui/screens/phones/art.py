"""The images and fonts that are served to phones, by URL path."""

import io
from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import product

import pygame

from fivecrowns.core.rules import SEATS
from fivecrowns.phones.pictures import CardFace, back_path, deck, portrait_path
from fivecrowns.ui import theme
from fivecrowns.ui.art import cards, pictures
from fivecrowns.ui.art.fonts import Face, font_file
from fivecrowns.ui.resources import PORTRAITS
from fivecrowns.words.language import catalog, codes, using_language

_SMALL_CARD_PX, _LARGE_CARD_PX, _PORTRAIT_PX = 190, 250, 200


@cache
def phone_art() -> Mapping[str, Callable[[], bytes]]:
    painters: dict[str, Callable[[], bytes]] = {
        "/art/bold.otf": partial(font_file, Face.BOLD),
        "/art/serif.otf": partial(font_file, Face.SERIF),
        "/art/icon.png": partial(_png, pictures.icon, _PORTRAIT_PX),
        "/art/crown.png": partial(_png, pictures.crown, _PORTRAIT_PX),
    }
    for colour_safe, large_print, language in product((False, True), (False, True), codes()):
        painters |= {
            face.path: partial(_png, _card, face) for face in deck(colour_safe, large_print, language)
        }
    for name in cards.BACKS:
        painters[back_path(name)] = partial(_png, cards.back, name, _LARGE_CARD_PX)
    for name, backdrop in product(PORTRAITS, range(SEATS[-1])):
        painters[portrait_path(name, backdrop)] = partial(
            _png, pictures.portrait_on_backdrop, name, backdrop, _PORTRAIT_PX
        )
    return painters


def _card(face: CardFace) -> pygame.Surface:
    inks = theme.COLOR_SAFE_DECK if face.colour_safe else theme.BRIGHT_DECK
    width = _SMALL_CARD_PX if face.large_print else _LARGE_CARD_PX
    with using_language(catalog(face.language)):
        return cards.face(face.card, width, inks, wild=face.wild, large_print=face.large_print)


def _png(paint: Callable[..., pygame.Surface], *args: object) -> bytes:
    pygame.image.save(paint(*args), file := io.BytesIO(), "picture.png")
    return file.getvalue()
