"""Sorting and arranging a hand for its player, and what its groups show of its score."""

from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import combinations
from statistics import fmean

from fivecrowns.core.arranging import least_left
from fivecrowns.core.cards import Card, Cards, Wild, by_rank, by_suit
from fivecrowns.core.grouping import grouping, grouping_before_discard, natural_melds, near_pairs
from fivecrowns.core.melds import meld_of
from fivecrowns.core.readings import reading
from fivecrowns.core.solver import arrange, best_discard, penalty
from fivecrowns.game.players import Help, Player, Sorting
from fivecrowns.play.match.row import Block, Held, Row, cards_of, loose


def in_order(row: Row, sorting: Sorting) -> Row:
    """Sorting breaks up every group. Then only melds without a wild close up, or chance would trap wilds."""
    if sorting is Sorting.ARRANGED:
        return arranged(row)
    order = row.order
    if sorting is not Sorting.NONE:
        order = tuple(sorted(order, key=lambda held: _key(sorting, row.wild, held.card)))
    melds = natural_melds(cards_of(order), row.wild) if row.helped else ()
    grouped = row.with_blocks(loose(order)).with_groups_at(melds)
    return grouped.with_blocks(map(grouped.tidied, grouped.blocks))


def as_dealt(row: Row, player: Player) -> Row:
    """Guided help arranges a new hand, which also sorts its loose cards by rank."""
    is_guided = player.help is Help.GUIDED and player.sorting is not Sorting.BY_SUIT
    return in_order(row, Sorting.ARRANGED if is_guided else player.sorting)


def with_melds_in_place(row: Row, *, discard_due: bool) -> Row:
    """Groups the melds that neighboring cards make. A game that was stored without groups showed these."""
    found = (grouping_before_discard if discard_due else grouping)(cards_of(row.order), row.wild)
    return row.with_groups_at(found.groups) if row.helped else row


def with_singles_sorted(row: Row) -> Row:
    """Returns the groups as they are, and after them the loose cards by rank."""
    singles = (block for block in row.blocks if len(block) == 1)
    return row.with_blocks(
        (*row.groups, *sorted(singles, key=lambda each: _key(Sorting.BY_RANK, row.wild, each[0].card)))
    )


def with_card_sorted_in(row: Row, drawn: Held, sorting: Sorting) -> Row:
    """Puts a drawn card among the loose cards, and leaves everything else as the player has it."""
    rest, key = row.without([drawn]), partial(_key, sorting, row.wild)
    singles = [(key(block[0].card), at) for at, block in enumerate(rest.blocks) if len(block) == 1]
    lower = [(each, at + 1) for each, at in singles if each <= key(drawn.card)]
    gap = max(lower)[1] if lower else min(singles)[1] if singles else len(rest.blocks)
    return rest.spliced(gap, gap, (drawn,))


def points_shown(row: Row) -> int:
    """Returns the points of the cards that the player's groups do not show in a meld."""
    return sum(_points_shown(row, block) for block in row.blocks)


@lru_cache(maxsize=32)
def shows_its_best(row: Row) -> bool:
    return points_shown(row) == _best_points(row)


def breaks_a_meld(row: Row, held: Held) -> bool:
    """Whether the card is in one of the player's melds that would be none without it."""
    return points_shown(row.without([held])) > points_shown(row)


def easiest_to_spare(row: Row, choices: Iterable[Held]) -> Held:
    """Of equally good discards, returns the one that leaves most of the player's work standing."""

    def ease(held: Held) -> tuple[int, bool, tuple[int, int], int]:
        is_loose = len(row.block_of(held)) == 1
        return -points_shown(row.without([held])), is_loose, by_rank(held.card), row.order.index(held)

    return max(choices, key=ease)


@lru_cache(maxsize=8)  # It is asked for again in every frame that is built.
def lowest_discard(row: Row) -> Held:
    """Returns the discard that leaves the fewest points. A wild goes only if that is better."""
    first, fewest = best_discard(cards_of(row.order), row.wild)
    alike = (held for held in row.order if held.card.is_wild(row.wild) == first.is_wild(row.wild))
    return easiest_to_spare(row, (held for held in alike if _best_points(row.without([held])) == fewest))


def melds_to_lay(row: Row) -> tuple[Cards, ...]:
    """Returns the best melds, which are the player's own wherever those are as good as any."""
    return tuple(map(cards_of, arranged(row).melds))


@lru_cache(maxsize=32)  # After each move, every phone asks about its own row.
def arranged(row: Row, spare: Held | None = None) -> Row:
    """Returns the best melds, then near-melds, then the rest, and last the card that is to be discarded."""
    rest = row.without([spare] if spare else [])
    kept = _groups_that_cost_nothing(rest)
    pool = rest.without([held for group in kept for held in group])
    free = sorted(pool.order, key=lambda held: len(row.block_of(held)), reverse=True)
    melds = [group for group in kept if _is_meld(rest, group)]
    for meld in arrange(cards_of(pool.order), row.wild).melds:
        melds.append(row.tidied(tuple(_take(free, card) for card in meld.cards)))
    melds.sort(key=lambda group: fmean(map(row.order.index, group)))
    near = [group for group in kept if not _is_meld(rest, group)]
    pairs, singles = _paired(free, row.wild)
    return row.with_blocks(
        (*melds, *near, *map(row.tidied, pairs), *loose(singles), *loose(filter(None, [spare])))
    )


def _groups_that_cost_nothing(row: Row) -> tuple[Block, ...]:
    """Returns as many of the player's groups as can stay as they are. A misfit is taken out first."""
    groups = [_without_misfit(row, group) for group in row.groups]
    for count in range(len(groups), 0, -1):
        for chosen in combinations(groups, count):
            own = sum(0 if _is_meld(row, group) else _points(group, row.wild) for group in chosen)
            rest = [held.card for held in row.order if not any(held in group for group in chosen)]
            if own + penalty(rest, row.wild) == _best_points(row):
                return chosen
    return ()


def _without_misfit(row: Row, group: Block) -> Block:
    misfit = reading(cards_of(group), row.wild).misfit
    return tuple(held for place, held in enumerate(group) if place != misfit)


def _paired(cards: list[Held], wild: Wild) -> tuple[list[Block], list[Held]]:
    """Returns pairs and near-runs, with pairs of one rank first, and then the cards that are left."""
    order = sorted(cards, key=lambda held: _key(Sorting.BY_RANK, wild, held.card))
    pairs: list[Block] = [(order[one], order[other]) for one, other in near_pairs(cards_of(order), wild)]
    return pairs, [held for held in order if not any(held in pair for pair in pairs)]


def _take(free: list[Held], card: Card) -> Held:
    return free.pop(cards_of(free).index(card))


def _is_meld(row: Row, block: Block) -> bool:
    return bool(meld_of(cards_of(block), row.wild))


def _points_shown(row: Row, block: Block) -> int:
    read = reading(cards_of(block), row.wild) if len(block) > 1 else None
    if not (read and read.meld):
        return _points(block, row.wild)
    return 0 if read.misfit is None else block[read.misfit].card.points(row.wild)


def _points(block: Block, wild: Wild) -> int:
    return sum(held.card.points(wild) for held in block)


def _best_points(row: Row) -> int:
    return least_left(tuple(sorted(cards_of(row.order))), row.wild, discarding=False)


def _key(sorting: Sorting, wild: Wild, card: Card) -> tuple[bool, tuple[int, int]]:
    return card.is_wild(wild), by_rank(card) if sorting is Sorting.BY_RANK else by_suit(card)
