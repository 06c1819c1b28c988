"""What a hand is left with after a move."""

from typing import NamedTuple

from msgspec.structs import replace

from fivecrowns.core.arranging import arranged, discard_index
from fivecrowns.core.cards import Card, Cards, without
from fivecrowns.core.grouping import grouping
from fivecrowns.core.melds import Meld, meld_of
from fivecrowns.game.state import Phase, View


class Plan(NamedTuple):
    discard: Card | None
    kept: Cards
    melds: tuple[Meld, ...]  # These are the best melds, and the player's own where that costs nothing.

    @property
    def loose(self) -> Cards:
        return without(self.kept, *(card for meld in self.melds for card in meld.cards))


def plan_for(view: View, discard: Card | None = None) -> Plan:
    wild = view.table.wild
    spare = discard_index(view.hand, wild, [discard]) if discard else None
    kept = arranged(view.hand, wild, spare)[: -1 if discard else None]
    melds = (meld_of(kept[group.start : group.stop], wild) for group in grouping(kept, wild).groups)
    return Plan(discard, kept, tuple(filter(None, melds)))


def after_taking(view: View) -> View:
    *rest, top = view.table.discards
    table = replace(view.table, phase=Phase.DISCARD, discards=tuple(rest), taken=top)
    return View(table, view.seat, (*view.hand, top))
