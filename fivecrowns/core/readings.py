"""What some cards that are held together amount to: a meld, a near-meld, or a meld with a misfit."""

from functools import lru_cache

from msgspec import Struct

from fivecrowns.core.cards import JOKER, RANKS, Card, Cards, Wild
from fivecrowns.core.melds import Kind, Meld, meld_of


class Reading(Struct, frozen=True):
    """Places count from 0, in the order that the cards were given."""

    order: tuple[int, ...]  # These are the places in the order to show them, with a run ascending.
    meld: Meld | None = None  # It has all the cards but the misfit.
    misfit: int | None = None
    needs: Cards = ()  # Each of these cards would make it a meld. A joker stands for every wild.
    is_two_short: bool = False
    is_mixed: bool = False  # This is true of a group that is nowhere near a meld.
    stands_for: tuple[int | None, ...] = ()  # By place, this is the rank of each wild in the meld.
    spare_wilds: tuple[int, ...] = ()  # The meld could do without any one of the wilds in these places.

    @property
    def is_meld(self) -> bool:
        return bool(self.meld) and self.misfit is None


@lru_cache(maxsize=1024)  # The same groups are read in every frame of a drag.
def reading(cards: Cards, wild: Wild) -> Reading:
    places = tuple(range(len(cards)))
    if meld_of(cards, wild):
        return _with_meld(cards, wild, None)
    if len(cards) > 1 and meld_of((*cards, JOKER), wild):
        needs = (card for card in Card if card.rank != wild and meld_of((*cards, card), wild))
        return Reading(_near_meld_order(cards, wild), needs=tuple(needs))
    # A card that joins a meld and does not fit is put last, so the last is the first suspect.
    for place in reversed(places):
        if meld_of(cards[:place] + cards[place + 1 :], wild):
            return _with_meld(cards, wild, place)
    if len(cards) > 1 and meld_of((*cards, JOKER, JOKER), wild):
        return Reading(_near_meld_order(cards, wild), is_two_short=True)
    return Reading(places, is_mixed=len(cards) > 1)


def meld_as_held(cards: Cards, wild: Wild) -> Meld | None:
    """Returns their meld, in the order that a hand shows it in."""
    return read.meld if (read := reading(cards, wild)).is_meld else None


def _with_meld(cards: Cards, wild: Wild, misfit: int | None) -> Reading:
    places = [place for place in range(len(cards)) if place != misfit]
    meld = meld_of([cards[place] for place in places], wild)
    assert meld
    ranks = meld.ranks
    if meld.kind is Kind.RUN:
        places, ranks = _as_a_run(cards, places, wild)
    wilds = [place for place in places if cards[place].is_wild(wild)]
    rank_at = dict(zip(places, ranks, strict=False))
    can_spare_one = bool(wilds) and meld_of([cards[place] for place in places if place != wilds[0]], wild)
    at_the_ends = wilds if meld.kind is Kind.BOOK else _outside_the_naturals(places, wilds)
    return Reading(
        order=(*places, *([] if misfit is None else [misfit])),
        meld=Meld(meld.kind, tuple(cards[place] for place in places), ranks, meld.suit),
        misfit=misfit,
        stands_for=tuple(rank_at.get(place) if place in wilds else None for place in range(len(cards))),
        spare_wilds=tuple(at_the_ends) if can_spare_one else (),
    )


def _as_a_run(cards: Cards, places: list[int], wild: Wild) -> tuple[list[int], tuple[int, ...]]:
    """Returns the places in the run's order, and the rank of each.

    A wild of the run's suit stands for itself if it can. Other wilds keep to the end that they are held at.
    """
    wilds = [place for place in places if cards[place].is_wild(wild)]
    place_of = {cards[place].rank: place for place in places if place not in wilds}
    lowest, highest, first = min(place_of), max(place_of), min(place_of.values())
    as_held = lowest - sum(place < first for place in wilds)
    runs = [RANKS[at : at + len(places)] for at in range(len(RANKS) - len(places) + 1)]
    runs = [run for run in runs if lowest in run and highest in run]
    own = next((place for place in wilds if cards[place].suit == cards[first].suit), None)
    if own is not None and (through_it := [run for run in runs if cards[own].rank in run]):
        runs, place_of[cards[own].rank] = through_it, own
        wilds.remove(own)
    ranks = tuple(min(runs, key=lambda run: abs(run.start - as_held)))
    return [place_of[rank] if rank in place_of else wilds.pop(0) for rank in ranks], ranks


def _outside_the_naturals(places: list[int], wilds: list[int]) -> list[int]:
    natural = [at for at, place in enumerate(places) if place not in wilds]
    return places[: natural[0]] + places[natural[-1] + 1 :]


def _near_meld_order(cards: Cards, wild: Wild) -> tuple[int, ...]:
    """The naturals ascend, and the wilds stay where they are."""
    places = range(len(cards))
    naturals = sorted((at for at in places if not cards[at].is_wild(wild)), key=lambda at: cards[at].rank)
    return tuple(at if cards[at].is_wild(wild) else naturals.pop(0) for at in places)
