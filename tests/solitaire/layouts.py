"""Prepared games of solitaire."""

from fivecrowns.core.cards import parse_cards
from fivecrowns.solitaire.state import PILES, State

WON_DEAL, LOST_DEAL = 2, 3  # by the adviser


def position(stock, *piles):
    """These piles, each known by its size, with every other pile closed."""
    given = {len(cards): cards for cards in map(parse_cards, piles)}
    return State(tuple(given.get(size, parse_cards("JK " * size)) for size in PILES), parse_cards(stock))
