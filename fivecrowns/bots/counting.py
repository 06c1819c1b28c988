"""Counting cards: what a seat can tell about where they are."""

from collections import Counter
from dataclasses import dataclass, field

from fivecrowns.bots.prospects import WILD, place_of
from fivecrowns.core.cards import Card
from fivecrowns.game.state import Table, View


@dataclass
class Tells:
    """What a seat has shown of its hand this round."""

    held: list[Card] = field(default_factory=list)  # These were taken, and not discarded since.
    discarded: list[Card] = field(default_factory=list)  # These were discarded, the latest last.
    passed: list[Card] = field(default_factory=list)  # These were left on the discard pile.
    took_last: bool = False


def tells(table: Table) -> list[Tells]:
    """Returns what each seat has shown, indexed by seat."""
    shown = [Tells() for _ in range(table.seats)]
    # An upcard that was passed stays at the bottom of the pile until a reshuffle.
    reshuffled = table.reshuffled or any(turn.reshuffled for turn in table.history)
    offered = () if reshuffled else table.discards[:1]
    for turn in table.history:
        seat = shown[turn.seat]
        if turn.took:
            seat.held.append(turn.took)
        else:
            seat.passed += offered
        if turn.discard in seat.held:
            seat.held.remove(turn.discard)
        seat.discarded.append(turn.discard)
        seat.took_last, offered = bool(turn.took), (turn.discard,)
    return shown


def unseen(view: View) -> Counter[Card]:
    """Counts the copies that may be in the draw pile: all but those known to be in a hand or discarded."""
    table = view.table
    known = [seat.held for seat in tells(table)]
    for seat, laid in table.laid:
        # A position given to `advise` says that someone is out, but not with what.
        known[seat] = [*laid.leftover, *(card for meld in laid.melds for card in meld.cards)] or known[seat]
    known[view.seat] = [*view.hand, *table.discards]
    deck = Counter(table.deck)
    # A position typed in by hand may account for every card.
    return deck - Counter(card for cards in known for card in cards) or deck


def drawable(view: View) -> Counter[Card]:
    """Counts the cards that could be drawn. An empty draw pile is remade from the known discards."""
    table = view.table
    reshuffled = () if table.stock_size else table.discards[:-1] if view.must_draw else table.discards
    return Counter(reshuffled) or unseen(view)


def unseen_by_place(view: View) -> list[int]:
    copies = [0] * (WILD + 1)
    for card, count in unseen(view).items():
        copies[place_of(card, view.table.wild)] += count
    return copies
