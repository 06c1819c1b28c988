"""How the things on a screen say what they are and what they hold, to someone who cannot see them."""

from collections.abc import Iterable

from fivecrowns.core.cards import Card, Wild
from fivecrowns.core.melds import Kind
from fivecrowns.core.solver import Arrangement
from fivecrowns.words.cards import spoken
from fivecrowns.words.lists import commas
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text, sentences

BUTTON = Phrase("button")
SWITCH = Phrase("switch")
SLIDER = Phrase("slider")
TEXT_FIELD = Phrase("text field")
TEXT = Phrase("text")
PICTURE = Phrase("picture")
DECORATION = Phrase("decoration")
CARD = Phrase("card")
PILE = Phrase("pile")
MELD = Phrase("meld")
SEAT = Phrase("seat")

UNAVAILABLE = Phrase("unavailable")
CHOSEN = Phrase("chosen")
EMPTY = Phrase("empty")
CARDS = Plural("{count} card", "{count} cards")
PORTRAIT = Phrase("Portrait of {name}")
CAPTIONED = Phrase("{caption}: {cards}")
LAUREL = Phrase("The winner's laurel wreath")

_FACE_DOWN = Phrase("a card face down")
# By whether it is wild, and the meld that it is in.
_HELD = {
    (False, Kind.RUN): Phrase("{card}, in a run"),
    (False, Kind.BOOK): Phrase("{card}, in a book"),
    (True, Kind.RUN): Phrase("{card}, wild, in a run"),
    (True, Kind.BOOK): Phrase("{card}, wild, in a book"),
    (True, None): Phrase("{card}, wild"),
}
_MELDS = {Kind.RUN: Phrase("A run: {cards}."), Kind.BOOK: Phrase("A book: {cards}.")}
_LEFT_OVER = Phrase("Left over: {cards}.")


def held(card: Card | None, wild: Wild, meld: Kind | None) -> Text:
    if not card:
        return _FACE_DOWN()
    phrase = _HELD.get((card.is_wild(wild), meld))
    return phrase(card=spoken(card)) if phrase else spoken(card)


def cards(shown: Iterable[Card | None]) -> Text:
    return commas(spoken(card) if card else _FACE_DOWN() for card in shown)


def laid_down(hand: Arrangement) -> Text:
    melds = (_MELDS[meld.kind](cards=cards(meld.cards)) for meld in hand.melds)
    return sentences(*melds, _LEFT_OVER(cards=cards(hand.leftover)) if hand.leftover else NOTHING)
