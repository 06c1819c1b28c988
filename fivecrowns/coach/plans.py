"""What a hand is left with after a move."""

from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from fivecrowns.core.arranging import arranged, place_to_spare
from fivecrowns.core.cards import Card, Cards, without
from fivecrowns.core.grouping import grouping
from fivecrowns.game.state import Phase, View


class Plan(NamedTuple):
    throw: Card | None
    kept: Cards
    melds: tuple[Cards, ...]  # the best, and the player's own where that costs nothing

    @property
    def loose(self) -> Cards:
        return without(self.kept, *chain(*self.melds))


def plan_for(view: View, throw: Card | None = None) -> Plan:
    wild = view.table.wild
    spare = place_to_spare(view.hand, wild, [throw]) if throw else None
    kept = arranged(view.hand, wild, spare)[: -1 if throw else None]
    melds = tuple(kept[group.places.start : group.places.stop] for group in grouping(kept, wild).groups)
    return Plan(throw, kept, melds)


def after_taking(view: View) -> View:
    *rest, top = view.table.discards
    table = replace(view.table, phase=Phase.DISCARD, discards=tuple(rest), taken=top)
    return View(table, view.seat, (*view.hand, top))
