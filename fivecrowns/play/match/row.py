"""A hand as its player holds it: a row of groups and loose cards. A row never changes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from fivecrowns.core.cards import Card, Cards, Wild
from fivecrowns.core.readings import Reading, reading


@dataclass(frozen=True, eq=False)
class Held:
    """A card in a hand. Unlike the card itself, it can be told from its twin."""

    card: Card


Block = tuple[Held, ...]
"""A group of two or more cards, or one loose card."""


def cards_of(held: Iterable[Held]) -> Cards:
    return tuple(each.card for each in held)


def loose(held: Iterable[Held]) -> tuple[Block, ...]:
    return tuple((each,) for each in held)


@dataclass(frozen=True)
class Row:
    blocks: tuple[Block, ...]
    wild: Wild
    helped: bool  # Without help, the game says nothing of a group and never reorders one.

    @classmethod
    def of(cls, cards: Cards, wild: Wild, *, helped: bool) -> Self:
        """Returns a row in which every card is loose."""
        return cls(loose(map(Held, cards)), wild, helped)

    @cached_property
    def order(self) -> tuple[Held, ...]:
        return tuple(held for block in self.blocks for held in block)

    @cached_property
    def cards(self) -> Cards:
        return cards_of(self.order)

    @property
    def groups(self) -> list[Block]:
        return [block for block in self.blocks if len(block) > 1]

    @property
    def melds(self) -> list[Block]:
        """The groups that are melds, whether or not the player is told so."""
        return [group for group in self.groups if reading(cards_of(group), self.wild).is_meld]

    @property
    def leftovers_first(self) -> Self:
        """The same row with its melds last. A listener hears the hand in this order, and walks it so."""
        return self.with_blocks(sorted(self.blocks, key=lambda block: self.read(block).is_meld))

    def block_of(self, held: Held) -> Block:
        return next(block for block in self.blocks if held in block)

    def read(self, block: Block) -> Reading:
        """Returns what the player is told of these cards."""
        return reading(cards_of(block), self.wild) if self.helped else Reading(tuple(range(len(block))))

    def tidied(self, block: Block) -> Block:
        return tuple(block[place] for place in self.read(block).order)

    def with_blocks(self, blocks: Iterable[Block]) -> Self:
        return replace(self, blocks=tuple(blocks))

    def spliced(self, start: int, stop: int, *blocks: Block) -> Self:
        return self.with_blocks((*self.blocks[:start], *blocks, *self.blocks[stop:]))

    def without(self, cards: Collection[Held]) -> Self:
        """A group that is left with one card becomes a loose card."""
        if not cards:
            return self
        rests = ((block, tuple(held for held in block if held not in cards)) for block in self.blocks)
        return self.with_blocks(
            block if rest == block else self.tidied(rest) for block, rest in rests if rest
        )

    def places_of_groups(self) -> tuple[tuple[int, ...], ...]:
        """Returns each group as its places in the order, which is how a game stores them."""
        return tuple(tuple(map(self.order.index, group)) for group in self.groups)

    def with_groups_at(self, groups: Iterable[Sequence[int]]) -> Self:
        """Returns the same order, grouped at these runs of neighboring places."""
        first_of = {place: group[0] for group in groups for place in group}
        blocks: dict[int, Block] = {}
        for place, held in enumerate(self.order):
            first = first_of.get(place, place)
            blocks[first] = (*blocks.get(first, ()), held)
        return self.with_blocks(blocks.values())
