"""A seat's cards, in the order that its player holds them."""

from collections.abc import Iterable
from dataclasses import dataclass

from fivecrowns.core.cards import Card, Cards


@dataclass(frozen=True, eq=False)
class Held:
    """A card in a hand. Unlike the card itself, it can be told from its twin."""

    card: Card


class Hand:
    def __init__(self, cards: Cards) -> None:
        self.order = [Held(card) for card in cards]
        self.selected: Held | None = None
        self.drawn: Held | None = None  # the latest

    @property
    def cards(self) -> Cards:
        return tuple(held.card for held in self.order)

    def add(self, card: Card, place: int | None) -> None:
        self.drawn, self.selected = Held(card), None
        self.order.insert(len(self.order) if place is None else place, self.drawn)

    def remove(self, card: Card, place: int | None) -> None:
        del self.order[self.cards.index(card) if place is None else place]
        self.selected = None

    def find(self, cards: Iterable[Card]) -> list[Held]:
        """A different one for each of these cards, from the left."""
        rest, found = self.order.copy(), []
        for card in cards:
            found.append(next(held for held in rest if held.card is card))
            rest.remove(found[-1])
        return found

    def newest(self, card: Card | None) -> Held | None:
        """Of twins, the one just drawn."""
        twins = [held for held in self.order if held.card is card]
        return self.drawn if self.drawn in twins else next(reversed(twins), None)
