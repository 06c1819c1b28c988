"""The five crowns to earn, and their card backs."""

from collections.abc import Sequence

from fivecrowns.core.cards import Suit
from fivecrowns.words.lists import listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text

SUITS = {
    Suit.HEARTS: Phrase("Hearts", "a crown"),
    Suit.DIAMONDS: Phrase("Diamonds", "a crown"),
    Suit.CLUBS: Phrase("Clubs", "a crown"),
    Suit.SPADES: Phrase("Spades", "a crown"),
    Suit.STARS: Phrase("Stars", "a crown"),
}
_WORN = Plural("the Crown of {suits}", "the Crowns of {suits}")


def worn(suits: Sequence[Suit]) -> Text:
    """As in "the Crowns of Hearts and Clubs"."""
    return _WORN(len(suits), suits=listed([SUITS[suit]() for suit in suits])) if suits else NOTHING
