"""Counting cards: what a seat can tell about where they are."""

from collections import Counter

from fivecrowns.core.cards import Card
from fivecrowns.core.rules import deck_for
from fivecrowns.game.state import Table, View


def unseen(view: View) -> Counter[Card]:
    """The copies that may be in the stock: all but those known to be in a hand or among the discards."""
    table = view.table
    deck = Counter(deck_for(table.seats))
    left = deck.copy()
    left.subtract((*view.hand, *table.discards))
    for seat in table.playing:
        if seat != view.seat:
            left.subtract(known_cards(table, seat))
    # A position typed in by hand may account for more cards than there are.
    return +left or deck


def known_cards(table: Table, seat: int) -> list[Card]:
    """What a seat has laid down, or else what it took from the discard pile and has not thrown since."""
    for by, laid in table.laid:
        if by == seat and (laid.melds or laid.leftover):
            return [*laid.leftover, *(card for meld in laid.melds for card in meld.cards)]
    held = []
    for turn in table.history:
        if turn.seat == seat:
            if turn.took:
                held.append(turn.took)
            if turn.discard in held:
                held.remove(turn.discard)
    return held
