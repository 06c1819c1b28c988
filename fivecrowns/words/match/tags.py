"""The tag on a card of a group. The window and the phones each draw it in their own way."""

from typing import Literal

from msgspec import Struct

from fivecrowns.core.cards import Card, Cards, Wild
from fivecrowns.core.readings import Reading
from fivecrowns.words.match.hand import stands_for
from fivecrowns.words.text import Text, verbatim


class Tag(Struct, frozen=True):
    text: Text
    kind: Literal["plain", "spare", "cost"] = "plain"


def tag_of(cards: Cards, place: int, read: Reading, wild: Wild) -> Tag | None:
    """Returns what a misfit costs, or what a wild stands for and whether its meld can spare it."""
    if place == read.misfit:
        return cost_of(cards[place], wild)
    if read.meld and (rank := read.stands_for[place]):
        return Tag(stands_for(rank), "spare" if place in read.spare_wilds else "plain")
    return None


def cost_of(card: Card, wild: Wild) -> Tag:
    return Tag(verbatim(f"+{card.points(wild)}"), "cost")
