"""The cards to hope for, and the chance of one."""

from fivecrowns.coach.outlook import AnyOf, Chance, Goal, Hope, Wanted
from fivecrowns.words.cards import named
from fivecrowns.words.lists import one_of
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import Text, sentences

_MOST_NAMED = 5
_EXAMPLES = 3  # A longer list of cards is cut to this many.

WILD = Phrase("wild", "on a card that stands for any wild")
AND_MORE = Phrase("and more", "after some of the cards")
SEE_ALL = Phrase("See all the cards to hope for")

_ANY = Phrase("any", "on a card that stands for several, over their rank")
_ANY_OVER_A_COURT = {
    11: Phrase("any", "on a card that stands for the Jacks"),
    12: Phrase("any", "on a card that stands for the Queens"),
    13: Phrase("any", "on a card that stands for the Kings"),
}
_A_WILD = Phrase("a wild")
_ANY_NUMBER = Phrase("any {rank}", "any card of one number")
_ANY_COURT = {11: Phrase("any Jack"), 12: Phrase("any Queen"), 13: Phrase("any King")}
_ODDS = Phrase("{some} in {every}", "a chance, such as 1 in 4")

_ALL = {
    Goal.GO_OUT: Phrase("To go out, hope for {cards}."),
    Goal.MELD: Phrase("To make or grow a meld, hope for {cards}."),
    Goal.SCORE_LESS: Phrase("To score less, hope for {cards}."),
    Goal.SCORE_ENOUGH: Phrase("To score low enough, hope for {cards}."),
}
_SOME = {
    Goal.GO_OUT: Phrase("Many cards would let you go out, such as {cards}."),
    Goal.MELD: Phrase("Many cards would make or grow a meld, such as {cards}."),
    Goal.SCORE_LESS: Phrase("Many cards would score less, such as {cards}."),
    Goal.SCORE_ENOUGH: Phrase("Many cards would score low enough, such as {cards}."),
}
_HEADINGS = {
    (Goal.GO_OUT, True): Phrase("Hope for one of these, to go out"),
    (Goal.MELD, True): Phrase("Hope for one of these, to meld"),
    (Goal.SCORE_LESS, True): Phrase("Hope for one of these, to score less"),
    (Goal.SCORE_ENOUGH, True): Phrase("Hope for one of these"),
    (Goal.GO_OUT, False): Phrase("Next turn, one of these lets you go out"),
    (Goal.MELD, False): Phrase("Next turn, hope for one of these"),
}
_CHANCE = Phrase("The chance is about {odds}.")
_CERTAIN = Phrase("Any card from the draw pile will do.")


def hope(hoped: Hope) -> Text:
    return sentences(cards_hoped_for(hoped), how_likely(hoped.chance))


def heading(hoped: Hope, *, now: bool) -> Text:
    """Returns the heading over the cards to hope for: on this draw if `now`, or else on the next turn's."""
    return _HEADINGS[hoped.goal, now]()


def cards_hoped_for(hoped: Hope) -> Text:
    many = len(hoped.wanted) > _MOST_NAMED
    cards = one_of([name_of(each) for each in hoped.wanted[: _EXAMPLES if many else None]])
    return (_SOME if many else _ALL)[hoped.goal](cards=cards)


def how_likely(chance: Chance) -> Text:
    return _CERTAIN() if chance.roughly == 1 else _CHANCE(odds=odds(chance))


def any_over(wanted: AnyOf) -> Text:
    return _ANY_OVER_A_COURT.get(wanted.rank or 0, _ANY)()


def odds(chance: Chance) -> Text:
    """Returns rounded odds, such as "1 in 4"."""
    return _ODDS(some=chance.roughly.numerator, every=chance.roughly.denominator)


def name_of(wanted: Wanted) -> Text:
    if not isinstance(wanted, AnyOf):
        return named(wanted)
    return _ANY_COURT.get(wanted.rank, _ANY_NUMBER)(rank=wanted.rank) if wanted.rank else _A_WILD()
