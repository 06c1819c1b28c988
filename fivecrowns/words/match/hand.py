"""What a group of cards is labeled, in a hand or on a solitaire pile."""

from fivecrowns.core.cards import Card, Cards, Wild
from fivecrowns.core.readings import Reading
from fivecrowns.words import cards as card_words
from fivecrowns.words import descriptions
from fivecrowns.words.cards import label, rank, spoken_rank
from fivecrowns.words.lists import commas
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text, sentences, verbatim

GROUP = Phrase("group", "of cards in a hand")
PLACE = Phrase("gap", "between the cards of a hand")
ADD = Phrase("Add {card}", "a button: the card has no article, as in 7♥ or joker")
PUT_HERE = Phrase("Move it here")
NEXT_GROUP = Phrase("To the next group")
TO_THE_END = Phrase("To the end of the hand")
HOW_TO_MOVE = Phrase("To move it, choose an arrow or a group")
ARRANGE_MAKES = Phrase("Arrange makes these melds")

_WITH_A_SPARE = Phrase("{meld}, spare wild", "a label: Run or Book, with a wild that it does not need")
_MISFIT = Phrase("{card} doesn't fit", "a label: the card has no article, as in 7♥")
_NEEDS = Phrase("needs {card}", "a label: the card has no article, as in 7♥")
_NEEDS_EITHER = Phrase("needs {one} or {other}", "a label: the cards have no article, as in 7♥")
_NEEDS_A_THIRD = Phrase("needs a third {rank}", "a label: the rank is a number")
# Each has a phrase of its own, because in many languages the article follows the card's gender.
_NEEDS_A_THIRD_COURT = {
    11: Phrase("needs a third J", "a label"),
    12: Phrase("needs a third Q", "a label"),
    13: Phrase("needs a third K", "a label"),
}
_NEEDS_A_WILD = Phrase("needs a wild", "a label")
_NEEDS_CARDS = Plural("needs {count} card", "needs {count} cards")
_NEEDS_ANY = Phrase("needs any card", "a label")
_NO_MELD = Phrase("not a meld", "a label")
_TOGETHER = Phrase("Together: {cards}.")
_LOOSE = Phrase("On their own: {cards}.")
_STANDING_FOR = Phrase("standing for {rank}", "a wild; the rank is a word, as in seven")
_IN_A_GROUP = Phrase("in a group")


def group_label(cards: Cards, read: Reading, wild: Wild) -> Text:
    """Returns NOTHING for cards of which there is nothing to say."""
    if read.misfit is not None:
        return _MISFIT(card=label(cards[read.misfit]))
    if read.meld:
        kind = card_words.meld(read.meld.kind)
        return _WITH_A_SPARE(meld=kind) if read.spare_wilds else kind
    if read.needs:
        return _needs(cards, read.needs, wild)
    return _NEEDS_CARDS(2) if read.is_two_short else _NO_MELD() if read.is_mixed else NOTHING


def stands_for(number: int) -> Text:
    """Returns the tag on a wild, such as "=Q"."""
    return verbatim(f"={rank(number)}")


def group_aloud(cards: Cards, read: Reading, wild: Wild) -> Text:
    if read.meld and read.is_meld and not read.spare_wilds:
        return descriptions.together(cards, wild, read.meld.kind)
    said = group_label(cards, read, wild)
    return sentences(_TOGETHER(cards=descriptions.cards(cards, wild)), verbatim(f"{said}.") if said else said)


def loose_aloud(cards: Cards, wild: Wild) -> Text:
    return _LOOSE(cards=descriptions.cards(cards, wild))


def card_aloud(cards: Cards, place: int, read: Reading, wild: Wild) -> Text:
    """Describes one card of a group, or a loose card."""
    kind = read.meld.kind if read.meld and place != read.misfit else None
    parts = [descriptions.held(cards[place], wild, kind)]
    if kind and (number := read.stands_for[place]):
        parts.append(_STANDING_FOR(rank=spoken_rank(number)))
    elif not kind and len(cards) > 1:
        parts.append(_IN_A_GROUP())
    return commas(parts)


def add(card: Card) -> Text:
    return ADD(card=label(card))


def _needs(cards: Cards, needs: Cards, wild: Wild) -> Text:
    naturals = [card for card in needs if card.suit]
    if all(card.is_wild(wild) for card in cards):
        return _NEEDS_ANY()
    if not naturals:
        return _NEEDS_A_WILD()
    if len(naturals) == 1:
        return _NEEDS(card=label(naturals[0]))
    if len(naturals) == 2:
        return _NEEDS_EITHER(one=label(naturals[0]), other=label(naturals[1]))
    if len({card.rank for card in naturals}) > 1:
        return _NEEDS_CARDS(1)
    number = naturals[0].rank
    return _NEEDS_A_THIRD_COURT[number]() if number in _NEEDS_A_THIRD_COURT else _NEEDS_A_THIRD(rank=number)
