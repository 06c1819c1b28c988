"""The addresses of the art. The window paints it."""

from collections.abc import Iterator
from typing import NamedTuple

from fivecrowns.core.cards import Card


class CardFace(NamedTuple):
    card: Card
    wild: bool
    colour_safe: bool
    large_print: bool

    @property
    def path(self) -> str:
        marks = ("wild", self.wild), ("safe", self.colour_safe), ("large", self.large_print)
        return "/art/" + "-".join([self.card, *(mark for mark, on in marks if on)]) + ".png"


def deck(colour_safe: bool, large_print: bool) -> Iterator[CardFace]:
    """Each card as an ordinary one and as a wild."""
    return (
        CardFace(card, wild, colour_safe, large_print)
        for wild in (False, True)
        for card in Card
        if wild or card.suit
    )


def back_path(name: str) -> str:
    return f"/art/back-{name}.png"


def portrait_path(portrait: str, backdrop: int) -> str:
    return f"/art/portrait-{portrait}-{backdrop}.png"
