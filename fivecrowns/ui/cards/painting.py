"""Draws one card on the canvas, in any pose."""

from collections.abc import Iterable, Sequence
from weakref import WeakValueDictionary

import pygame
from pygame import FRect, Surface

from fivecrowns.core.cards import Card, Suit, Wild
from fivecrowns.ui import theme
from fivecrowns.ui.art import cards
from fivecrowns.ui.cards.sprite import UP, Pose, Sprite
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.picture_cache import Recipe

_NEARLY_UP = 0.9
_NEARLY_WHOLE = 0.97  # A moving card slows down near its full size, where scaling it would not be seen.
# While a face waits to be painted at a new size, its latest picture stands in. Without one, it is blank.
_latest_faces = WeakValueDictionary[tuple[Card, bool], Surface]()


def draw_card(
    canvas: Canvas,
    card: Card | None,
    pose: Pose,
    wild: Wild,
    rest_width: float | None = None,
    *,
    large_print: bool = False,
) -> None:
    """Draws a card, or a back for None. A moving card is scaled from its picture at `rest_width`."""
    width = rest_width or pose.width
    stand_in, degrees = None, -round(pose.angle)
    if not (card and pose.face > 0):
        image = _turned(canvas, canvas.picture(_back, canvas.settings.back_name, canvas.px(width)), degrees)
    elif face := _face(canvas, card, width, wild, large_print):
        _latest_faces[card, card.is_wild(wild)] = face
        # Tilting is slow, so it waits while a hand turns over and its other faces need painting.
        image = _turned(canvas, face, degrees) if pose.face > _NEARLY_UP else face
    else:
        image = canvas.picture(_blank, canvas.px(width))
        stand_in = _latest_faces.get((card, card.is_wild(wild)))
    zoom = pose.width / width
    size = round(image.width * zoom * abs(pose.face)), round(image.height * zoom)
    if stand_in or not image.width * _NEARLY_WHOLE <= size[0] <= image.width:
        # Nobody reads a back or a card that is turning over, and whole hands of them move at once.
        is_read = card and pose.face == UP and not stand_in
        image = (pygame.transform.smoothscale if is_read else pygame.transform.scale)(stand_in or image, size)
    canvas.place(image, (pose.x, pose.y))


def draw_sprites(canvas: Canvas, sprites: Iterable[Sprite], wild: Wild) -> None:
    """Draws the sprites that have set off."""
    for sprite in sprites:
        if not sprite.waiting:
            draw_card(canvas, sprite.card, sprite.pose, wild, sprite.rest_width)


def draw_back(canvas: Canvas, crown: Suit, rect: FRect) -> None:
    """Draws the card back that `crown` unlocks, whichever back is in use."""
    canvas.slow_art(_back, rect, crown.name.lower())


def draw_glow(canvas: Canvas, card: FRect, strength: float = 1) -> None:
    """Draws a golden glow to go under a card."""
    # Only a few strengths are cached, because fading a picture on every frame is slow.
    canvas.place(canvas.picture(cards.glow, canvas.px(card.w), round(strength * 4) / 4), card.center)


def prepare_picture_cards(canvas: Canvas, widths: Sequence[float], wild: Wild) -> bool:
    """Has picture cards painted ahead of need, since they are slow. Returns whether all are ready."""
    return canvas.prepare(
        _picture_card(canvas, card, width, wild)
        for width in widths
        if not _has_large_print(canvas, width)
        for card in cards.PICTURE_CARDS
    )


def _turned(canvas: Canvas, image: Surface, degrees: int) -> Surface:
    """Turns a picture, or in a late frame returns it at the nearest angle that is cached."""
    turn = pygame.transform.rotozoom
    if degrees and (exact := canvas.picture_if_time(turn, image, degrees, 1)):
        return exact
    nearest = sorted(range(min(0, 2 * degrees), max(0, 2 * degrees)), key=lambda each: abs(each - degrees))
    cached = next((each for each in nearest if canvas.has(turn, image, each, 1)), None)
    return canvas.picture(turn, image, cached, 1) if cached else image


def _has_large_print(canvas: Canvas, width: float) -> bool:
    return canvas.settings.large_print or width < theme.SMALL_CARD


def _face(canvas: Canvas, card: Card, width: float, wild: Wild, large_print: bool) -> Surface | None:
    large_print = large_print or _has_large_print(canvas, width)
    if card in cards.PICTURE_CARDS and not large_print:
        return canvas.slow_picture(*_picture_card(canvas, card, width, wild))
    return canvas.picture_if_time(
        _simple_card, card, canvas.px(width), canvas.deck, card.is_wild(wild), large_print
    )


def _picture_card(canvas: Canvas, card: Card, width: float, wild: Wild) -> Recipe:
    """The index is painted now, because the other thread cannot use a font."""
    looks = card, canvas.px(width), canvas.deck, card.is_wild(wild)
    return _with_index, canvas.picture(cards.index, *looks), *looks


def _with_index(index: Surface, card: Card, width: int, deck: theme.Deck, wild: bool) -> Surface:
    return cards.shadowed(cards.with_index(index, card, width, deck, wild))


def _simple_card(card: Card, width: int, deck: theme.Deck, wild: bool, large_print: bool) -> Surface:
    return cards.shadowed(cards.face(card, width, deck, wild=wild, large_print=large_print))


def _blank(width: int) -> Surface:
    return cards.shadowed(cards.blank(width))


def _back(name: str, width: int) -> Surface:
    return cards.shadowed(cards.back(name, width))
