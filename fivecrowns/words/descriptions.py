"""Descriptions of what is on a screen, for someone who cannot see it."""

from collections.abc import Iterable
from functools import lru_cache

from fivecrowns.core.cards import Card, Wild
from fivecrowns.core.melds import Kind
from fivecrowns.core.solver import Arrangement
from fivecrowns.words.cards import spoken
from fivecrowns.words.language import translations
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
FACE = Phrase("portrait", "a kind of button")

UNAVAILABLE = Phrase("unavailable")
CHOSEN = Phrase("chosen")
EMPTY = Phrase("empty")
CARDS = Plural("{count} card", "{count} cards")
PORTRAIT = Phrase("Portrait of {name}")
CAPTIONED = Phrase("{caption}: {cards}")
LAUREL = Phrase("The winner's laurel wreath")

_FACE_DOWN = Phrase("a card face down")
_WILD = Phrase("wild {card}")  # With a comma, "wild" would sound like another card in a list.
_HELD = {Kind.RUN: Phrase("{card}, in a run"), Kind.BOOK: Phrase("{card}, in a book")}
_MELDS = {Kind.RUN: Phrase("A run: {cards}."), Kind.BOOK: Phrase("A book: {cards}.")}
_LEFT_OVER = Phrase("Left over: {cards}.")


def held(card: Card | None, wild: Wild, meld: Kind | None) -> Text:
    if not card:
        return _FACE_DOWN()
    name = _WILD(card=spoken(card)) if card.suit and card.is_wild(wild) else spoken(card)
    return _HELD[meld](card=name) if meld else name


def cards(shown: Iterable[Card | None], wild: Wild) -> Text:
    return commas(held(card, wild, None) for card in shown)


def together(shown: Iterable[Card], wild: Wild, meld: Kind | None) -> Text:
    """Describes the cards as a meld, or as leftovers if `meld` is None."""
    return (_MELDS[meld] if meld else _LEFT_OVER)(cards=cards(shown, wild))


def laid_down(hand: Arrangement, wild: Wild) -> Text:
    return _laid_down(hand, wild, translations())


@lru_cache(maxsize=32)  # A full table describes every hand again after each move.
def _laid_down(hand: Arrangement, wild: Wild, language: object) -> Text:
    melds = (together(meld.cards, wild, meld.kind) for meld in hand.melds)
    return sentences(*melds, together(hand.leftover, wild, None) if hand.leftover else NOTHING)


def top_discard(card: Card | None, wild: Wild) -> Text:
    return held(card, wild, None) if card else EMPTY()
