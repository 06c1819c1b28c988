"""Hands as they arrive from outside."""

from collections import Counter
from functools import lru_cache

from fivecrowns.cli.errors import BadInput
from fivecrowns.core.cards import Cards, parse_cards
from fivecrowns.core.rules import SEATS, deck_for

Written = list[str] | str
"""Cards as a list, or as one text with spaces or commas."""

_COPIES = Counter(deck_for(SEATS[-1]))
# Programs send the same few spellings over and over.
_parse = lru_cache(maxsize=256)(parse_cards)


def read_hand(written: Written) -> Cards:
    texts = [written] if isinstance(written, str) else written
    return tuple(card for text in texts for card in _parse(text))


def check_copies(cards: Cards) -> None:
    for card, count in Counter(cards).items():
        if count > _COPIES[card]:
            raise BadInput(f"{card} is there {count} times, but two sets hold only {_COPIES[card]}")
