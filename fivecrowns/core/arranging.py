"""The best order and discard for a hand, keeping the player's own melds where that costs nothing."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, combinations

from fivecrowns.core.cards import Card, Cards, Wild, by_rank, without
from fivecrowns.core.grouping import are_near, grouping, grouping_before_discard
from fivecrowns.core.melds import meld_of
from fivecrowns.core.solver import Arrangement, arrange, best_discard, penalty


@lru_cache(maxsize=64)  # Every frame that is built asks again, and so does every phone after a move.
def least_left(order: Cards, wild: Wild, *, discarding: bool) -> int:
    """Returns the points left over in the best arrangement, after the best discard if `discarding`."""
    return best_discard(order, wild)[1] if discarding else penalty(order, wild)


def shows_its_best(order: Cards, wild: Wild, spare: int) -> bool:
    """Returns whether the melds held side by side are the best, once the card at `spare` is discarded."""
    left, right = order[:spare], order[spare + 1 :]
    # The card may stand between two halves of a meld, which is then not shown.
    meld_stays = _meld_at(order, wild, spare) and not _breaks_a_meld(order, wild, spare)
    parts = [left + right] if meld_stays else [left, right]
    return sum(grouping(part, wild).penalty for part in parts) == penalty(left + right, wild)


def _breaks_a_meld(order: Cards, wild: Wild, place: int) -> bool:
    """Returns whether the card at `place` is in a meld that would not be valid without it."""
    others = [order[other] for other in _meld_at(order, wild, place) if other != place]
    return bool(others) and not meld_of(others, wild)


def discard_index(order: Cards, wild: Wild, cards: Sequence[Card]) -> int:
    """Returns the index of the one of `cards` to discard: a loose card first, then one a meld can spare.

    Ties go to the earliest in `cards`, and then to the last copy in the hand.
    """
    return _discard_order(order, wild, cards)[0]


@lru_cache(maxsize=8)
def best_discard_index(order: Cards, wild: Wild) -> int:
    """Returns the index of the discard that leaves the fewest points. In a tie, it keeps the most melds."""
    first, fewest = best_discard(order, wild)
    equals = [
        card
        for card in sorted(set(order), key=by_rank, reverse=True)
        if card.is_wild(wild) == first.is_wild(wild) and penalty(without(order, card), wild) == fewest
    ]
    return max(
        _discard_order(order, wild, equals),
        key=lambda place: (shows_its_best(order, wild, place), len(_melds_to_keep(order, wild, place))),
    )


def arranged(order: Cards, wild: Wild, spare: int | None = None) -> Cards:
    """Orders a hand as best melds, near-melds, the rest, and last the discard at index `spare`."""
    kept, last = tuple(chain(*_melds_to_keep(order, wild, spare))), () if spare is None else (order[spare],)
    best = arrange(without(order, *kept, *last), wild)
    loose, pairs, singles = sorted(best.leftover, key=by_rank), [], []
    while loose:
        card = loose.pop(0)
        if partner := next((other for other in loose if are_near(card, other, wild)), None):
            loose.remove(partner)
            pairs += [card, partner]
        else:
            singles.append(card)
    return (*kept, *(card for meld in best.melds for card in meld.cards), *pairs, *singles, *last)


def arrangement_shown(cards: Cards, wild: Wild, size: int, hinted: Card | None = None) -> Arrangement:
    """Returns the best arrangement. With more than `size` cards, the hinted or best discard goes last."""
    if len(cards) <= size:
        return arrange(cards, wild)
    spare = hinted or best_discard(cards, wild)[0]
    kept = arrange(without(cards, spare), wild)
    return Arrangement(kept.melds, (*kept.leftover, spare), kept.penalty + spare.points(wild))


def _discard_order(order: Cards, wild: Wild, cards: Sequence[Card]) -> list[int]:
    def reluctance(place: int) -> tuple[bool, bool, int, int]:
        melded = bool(_meld_at(order, wild, place))
        return _breaks_a_meld(order, wild, place), melded, cards.index(order[place]), -place

    return sorted((place for place, card in enumerate(order) if card in cards), key=reluctance)


def _meld_at(order: Cards, wild: Wild, place: int) -> range:
    groups = grouping_before_discard(order, wild).groups
    return next((group for group in groups if place in group), range(0))


def _melds_to_keep(order: Cards, wild: Wild, spare: int | None) -> tuple[Cards, ...]:
    """Returns as many of the player's melds as can stay unchanged without costing points."""
    hand = order if spare is None else without(order, order[spare])
    melds = [
        tuple(order[place] for place in group if place != spare)
        for group in (grouping if spare is None else grouping_before_discard)(order, wild).groups
        if spare is None or spare not in group or not _breaks_a_meld(order, wild, spare)
    ]
    choices = (chosen for count in range(len(melds), -1, -1) for chosen in combinations(melds, count))
    fewest = penalty(hand, wild)
    return next(chosen for chosen in choices if penalty(without(hand, *chain(*chosen)), wild) == fewest)
