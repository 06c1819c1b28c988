"""Where a card or a group can be put in a hand, and what the hand then looks like."""

from collections.abc import Iterator
from typing import NamedTuple

from fivecrowns.core.melds import SMALLEST_MELD, Kind, meld_of
from fivecrowns.play.match.neighbors import go_together, grouped_with_neighbors, with_uncovered_melds
from fivecrowns.play.match.row import Block, Held, Row, cards_of


class Landing(NamedTuple):
    """A place in the row as it is without the cards that are being moved."""

    block: int
    place: int | None = None  # This is a place within that block, or None for the gap before it.


def landed(row: Row, carried: Block, landing: Landing | None) -> Row:
    """Returns the row with these cards moved, or added if they are new. None leaves it as it is."""
    if not landing:
        return row
    rest, (at, place) = row.without(carried), landing
    just_left = row.block_of(carried[0]) if carried[0] in row.order else ()
    gap, dropped_on = at + bool(place), None if place is None else rest.blocks[at][0]
    if place is not None and joins(rest, carried, rest.blocks[at]):
        result = rest.spliced(at, at + 1, _joined(rest, rest.blocks[at], carried, place))
    elif len(carried) > 1:
        result = rest.spliced(gap, gap, carried)
    else:
        (moved,) = carried
        # A wild that is dropped on a card goes to that card's other side if it finishes a meld only there.
        gaps = [gap, 2 * at + 1 - gap] if dropped_on and moved.card.is_wild(row.wild) else [gap]
        placed = (rest.spliced(each, each, carried) for each in gaps)
        results = (grouped_with_neighbors(each, moved, dropped_on, just_left) for each in placed)
        result = max(results, key=lambda each: len(each.block_of(moved)) >= SMALLEST_MELD)
    return with_uncovered_melds(result, row, just_left) if row.helped else result


def landed_face_down(row: Row, carried: Block, landing: Landing) -> Row:
    """A card that the player has not seen joins nothing, and only lies in the gap."""
    return row.without(carried).spliced(landing.block, landing.block, carried)


def joins(row: Row, carried: Block, target: Block) -> bool:
    """A card joins any group. A group joins only cards with which it makes one meld."""
    return len(target) > 1 if len(carried) == 1 else bool(meld_of(cards_of(target + carried), row.wild))


def fits(row: Row, carried: Block, target: Block) -> bool:
    """Whether these cards together would be a meld, or nearly one."""
    if len(carried) == len(target) == 1:
        return go_together(carried[0], target[0], row, dropped_on=True)
    together = row.read(target + carried)
    return together.is_meld or (len(carried) == 1 and bool(together.needs or together.is_two_short))


def onto(row: Row, carried: Block, target: Held) -> Landing:
    """Returns the landing for a click on another card, which puts the carried cards on its far side."""
    rest = row.without(carried)
    block = rest.block_of(target)
    comes_from_the_left = carried[0] in row.order and row.order.index(carried[0]) < row.order.index(target)
    return Landing(rest.blocks.index(block), block.index(target) + comes_from_the_left)


def steps(row: Row, carried: Block) -> list[Row]:
    """Returns the rows that keys or arrows pass through, from left to right. `row` is among them."""
    rows = list(
        dict.fromkeys(landed(row, carried, each) for each in _landings(row.without(carried), carried))
    )
    if row not in rows:  # The cards lie where a drop would now group them with their neighbors.
        start = row.order.index(carried[0])
        rows.insert(sum(min(map(each.order.index, carried)) < start for each in rows), row)
    return rows


def _landings(rest: Row, carried: Block) -> Iterator[Landing]:
    for at, block in enumerate(rest.blocks):
        yield Landing(at)
        if joins(rest, carried, block):
            places = range(len(block) + 1) if _place_matters(rest, carried, block) else [len(block)]
            yield from (Landing(at, place) for place in places)
        elif len(carried) == len(block) == 1 and fits(rest, carried, block):
            yield Landing(at, 1)
    yield Landing(len(rest.blocks))


def _place_matters(row: Row, carried: Block, target: Block) -> bool:
    meld = row.read(target + carried).meld
    is_wild_in_a_run = meld and meld.kind is Kind.RUN and carried[0].card.is_wild(row.wild)
    return len(carried) == 1 and bool(is_wild_in_a_run or not row.helped)


def _joined(row: Row, target: Block, carried: Block, place: int) -> Block:
    at_the_end = row.read(target + carried)
    if at_the_end.misfit is not None:
        return row.tidied(target + carried)
    naturals = [at for at, held in enumerate(target) if not held.card.is_wild(row.wild)]
    is_a_run = at_the_end.meld and at_the_end.meld.kind is Kind.RUN
    if is_a_run and naturals and not carried[0].card.is_wild(row.wild):
        place = min(max(place, naturals[0]), naturals[-1] + 1)  # So the wilds keep their ends of the run.
    return row.tidied(target[:place] + carried + target[place:])
