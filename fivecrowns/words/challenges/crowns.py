"""The five crowns to earn, and their card backs."""

from collections.abc import Sequence

from fivecrowns.bots.characters import ON_RUNG
from fivecrowns.core.cards import Suit
from fivecrowns.words.lists import listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text

CROWNS = Phrase("Crowns", "the five to earn")
_CROWN_OF = Phrase("The Crown of {suit}")
EARNED = Phrase("earned", "a crown")
NOT_YET_EARNED = Phrase("not earned yet", "a crown")
USE_THIS_BACK = Phrase("Use this card back")
USE_THE_USUAL = Phrase("Usual card back")
WELL_DONE = Phrase("Well done, {name}!")
WHAT_IT_BRINGS = Phrase("This crown now shows on your seat, and its card back is yours.")
SO_FAR = Phrase("So far: {have} of {need}")
NOT_NOW = Phrase("Not now")

SUITS = {
    Suit.HEARTS: Phrase("Hearts", "a crown"),
    Suit.DIAMONDS: Phrase("Diamonds", "a crown"),
    Suit.CLUBS: Phrase("Clubs", "a crown"),
    Suit.SPADES: Phrase("Spades", "a crown"),
    Suit.STARS: Phrase("Stars", "a crown"),
}
_WORN = Plural("the Crown of {suits}", "the Crowns of {suits}")
_OUTPLAY = Phrase("Outplay {name} on the ladder, or anyone higher.")
_GOALS = {
    Suit.HEARTS: Phrase("Make a daily streak of {need} days."),
    Suit.DIAMONDS: Phrase("Solve {need} puzzles in all, each on the first try."),
    Suit.CLUBS: _OUTPLAY,
    Suit.SPADES: _OUTPLAY,
    Suit.STARS: Phrase("Reach a rating of {need}. A first guess doesn't count."),
}
_FEATS = {
    Suit.HEARTS: Phrase("Your daily streak has reached {need} days."),
    Suit.DIAMONDS: Phrase("You've solved {need} puzzles on the first try."),
    Suit.CLUBS: Phrase("You've outplayed {name}, or someone higher on the ladder."),
    Suit.SPADES: Phrase("You've outplayed one of the experts."),
    Suit.STARS: Phrase("Your rating has reached {need}."),
}


def worn(suits: Sequence[Suit]) -> Text:
    """Returns a name such as "the Crowns of Hearts and Clubs"."""
    return _WORN(len(suits), suits=listed([SUITS[suit]() for suit in suits])) if suits else NOTHING


def crown_of(suit: Suit) -> Text:
    return _CROWN_OF(suit=SUITS[suit]())


def goal(suit: Suit, need: int) -> Text:
    return _GOALS[suit](need=need, name=_on_rung(need))


def feat(suit: Suit, need: int) -> Text:
    return _FEATS[suit](need=need, name=_on_rung(need))


def _on_rung(need: int) -> str | None:
    """Returns the name of the character on rung `need`, or None if there is no such rung."""
    return ON_RUNG[need].name if need in ON_RUNG else None
