"""Which loose cards become a group by themselves when a card is moved."""

from collections.abc import Iterator
from itertools import groupby, pairwise, product
from typing import NamedTuple

from fivecrowns.core.grouping import are_near, natural_melds
from fivecrowns.core.melds import SMALLEST_MELD, Kind, meld_of
from fivecrowns.play.match.row import Block, Held, Row, cards_of


class _Preference(NamedTuple):
    """What makes one possible group likelier to be meant than another, the weightiest first."""

    wild_finishes_a_meld: bool
    wild_fills_a_gap: bool
    has_the_card_aimed_at: bool
    size: int
    is_one_rank: bool
    sum_of_ranks: int


def grouped_with_neighbors(row: Row, moved: Held, dropped_on: Held | None, just_left: Block) -> Row:
    """Groups a loose card with the loose cards beside it that it melds or nearly melds with.

    The cards of the group that it `just_left` are passed over, unless it was dropped on one.
    """
    stretches = _loose_stretches(row, moved, barred=set(just_left) - {dropped_on})
    possible = [cards for cards in stretches if _may_group(row, cards, moved, dropped_on)]
    if not possible:
        return row
    cards = max(possible, key=lambda each: _preference(row, each, moved, dropped_on))
    start = row.blocks.index(cards[:1])
    # A new book reads best with its wilds last.
    if (meld := row.read(cards).meld) and meld.kind is Kind.BOOK:
        cards = tuple(sorted(cards, key=lambda held: held.card.is_wild(row.wild)))
    return row.spliced(start, start + len(cards), row.tidied(cards))


def with_uncovered_melds(row: Row, before: Row, just_left: Block) -> Row:
    """Groups loose cards that make a meld without a wild, now that what lay between them has been moved."""
    were_neighbors, blocks = set(pairwise(before.order)), list[Block]()
    for is_free, stretch in groupby(row.blocks, lambda block: len(block) == 1 and block[0] not in just_left):
        part = row.with_blocks(stretch)
        melds = natural_melds(cards_of(part.order), row.wild) if is_free else []
        new = [meld for meld in melds if set(pairwise(part.order[meld.start : meld.stop])) - were_neighbors]
        blocks += map(row.tidied, part.with_groups_at(new).blocks) if new else part.blocks
    return row.with_blocks(blocks)


def go_together(one: Held, other: Held, row: Row, *, dropped_on: bool) -> bool:
    has_a_wild = one.card.is_wild(row.wild) or other.card.is_wild(row.wild)
    return dropped_on if has_a_wild else are_near(one.card, other.card, row.wild)


def _loose_stretches(row: Row, moved: Held, barred: set[Held]) -> Iterator[Block]:
    """Yields each stretch of loose cards that has `moved` in it, and none that is `barred`."""

    def is_free(place: int) -> bool:
        block = row.blocks[place] if 0 <= place < len(row.blocks) else ()
        return len(block) == 1 and block[0] not in barred

    first = last = at = row.blocks.index((moved,))
    while is_free(first - 1):
        first -= 1
    while is_free(last + 1):
        last += 1
    for start, end in product(range(first, at + 1), range(at, last + 1)):
        yield tuple(held for (held,) in row.blocks[start : end + 1])


def _may_group(row: Row, cards: Block, moved: Held, dropped_on: Held | None) -> bool:
    """A wild is taken in only to finish a meld, or if it is aimed at. Otherwise chance would trap it."""
    wilds = [held for held in cards if held.card.is_wild(row.wild)]
    if len(cards) == SMALLEST_MELD and cards[1] == moved and len(wilds) == 2 and moved in wilds:
        return True  # A wild that is put between another wild and a card is aimed at both.
    # A wild that the player has not touched is taken in only from between two of the cards.
    if len(cards) == 1 or any(
        end in wilds and end not in (moved, dropped_on) for end in (cards[0], cards[-1])
    ):
        return False
    if len(cards) < SMALLEST_MELD:
        return go_together(cards[0], cards[1], row, dropped_on=dropped_on in cards)
    return bool(meld_of(cards_of(cards), row.wild)) and len(cards) - len(wilds) > 1


def _preference(row: Row, cards: Block, moved: Held, dropped_on: Held | None) -> _Preference:
    is_wild = moved.card.is_wild(row.wild)
    ranks = [card.rank for card in cards_of(cards) if not card.is_wild(row.wild)]
    return _Preference(
        wild_finishes_a_meld=is_wild and len(cards) >= SMALLEST_MELD,
        wild_fills_a_gap=is_wild and moved in cards[1:-1],
        has_the_card_aimed_at=dropped_on in cards,
        size=len(cards),
        is_one_rank=len(set(ranks)) == 1,
        sum_of_ranks=sum(ranks),
    )
