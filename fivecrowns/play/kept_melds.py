"""Where the melds that a hint keeps lie in a hand, which stays in its player's order."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from fivecrowns.core.cards import Card
from fivecrowns.core.grouping import Group
from fivecrowns.core.melds import Meld


class KeptMelds(NamedTuple):
    stretches: tuple[Group, ...]  # of neighbours in the same meld, however few
    together: bool  # whether every meld is one stretch


def kept_melds(melds: Sequence[Meld], order: Sequence[Card | None]) -> KeptMelds:
    """None in `order` is a card that no meld may have. A card that is still to be taken is passed over."""
    free, owners, apart = list(order), dict[int, int](), []
    for number, meld in enumerate(melds):
        windows = (range(start, start + len(meld.cards)) for start in range(len(free)))
        whole = next((w for w in windows if Counter(free[w.start : w.stop]) == Counter(meld.cards)), range(0))
        for place in whole:
            owners[place], free[place] = number, None
        apart += [] if whole else [(number, card) for card in meld.cards]
    for number, card in apart:
        if card in free:
            place = free.index(card)
            owners[place], free[place] = number, None
    stretches = ((owner, list(places)) for owner, places in groupby(range(len(order)), owners.get))
    groups = (
        Group(range(at[0], at[-1] + 1), melds[owner].kind) for owner, at in stretches if owner is not None
    )
    return KeptMelds(tuple(groups), not apart)
