"""The five crowns to earn, and their card backs."""

from collections.abc import Sequence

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
_SO_FAR = Phrase("So far: {have} of {need}")
_HIGHEST_BADGE = Phrase("Your highest badge is on rung {rung}.")
FAMILY_GAME = Phrase("A family game has two or more people, on the screen or with real cards.")
OR = Phrase("or", "between two goals")
NOT_NOW = Phrase("Not now")

SUITS = {
    Suit.HEARTS: Phrase("Hearts", "a crown"),
    Suit.DIAMONDS: Phrase("Diamonds", "a crown"),
    Suit.CLUBS: Phrase("Clubs", "a crown"),
    Suit.SPADES: Phrase("Spades", "a crown"),
    Suit.STARS: Phrase("Stars", "a crown"),
}
_WORN = Plural("the Crown of {suits}", "the Crowns of {suits}")
_EARN_A_BADGE = Phrase("Earn a badge on the ladder, on rung {need} or higher.")
_WIN_TOGETHER = Phrase("Win a family game on {need} different days.")
GOALS = {
    Suit.HEARTS: (
        Phrase("Play on {need} days, with no more than one day off at a time."),
        Phrase("Play a family game on {need} different days."),
    ),
    Suit.DIAMONDS: (
        Phrase("Solve {need} puzzles in all, each on the first try."),
        Phrase("Be first out in any round of a family game, on {need} different days."),
    ),
    Suit.CLUBS: (_EARN_A_BADGE, _WIN_TOGETHER),
    Suit.SPADES: (_EARN_A_BADGE, _WIN_TOGETHER),
    Suit.STARS: (Phrase("Have a rating of {need}, after about three full games."), _WIN_TOGETHER),
}
"""Each crown's goal for a person alone, and then its goal at the family table."""


def worn(suits: Sequence[Suit]) -> Text:
    """Returns a name such as "the Crowns of Hearts and Clubs"."""
    return _WORN(len(suits), suits=listed([SUITS[suit]() for suit in suits])) if suits else NOTHING


def so_far(goal: Phrase, have: int, need: int) -> Text:
    return _HIGHEST_BADGE(rung=have) if goal is _EARN_A_BADGE else _SO_FAR(have=have, need=need)


def crown_of(suit: Suit) -> Text:
    return _CROWN_OF(suit=SUITS[suit]())
