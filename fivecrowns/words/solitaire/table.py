"""What solitaire's screens say."""

from enum import Enum

from fivecrowns.core.cards import Card, without
from fivecrowns.core.solver import penalty
from fivecrowns.solitaire.state import PILES, State
from fivecrowns.storage.games.solitaire import Aid, SavedSolitaire
from fivecrowns.words.cards import the
from fivecrowns.words.lists import commas
from fivecrowns.words.match.table import DEAL
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text, sentences

# A prompt is worded for the input device. Larger text has room for only one short line, on any device.
Wording = Enum("Wording", "MOUSE KEYS FINGER SHORT")

SOLITAIRE = Phrase("Solitaire")
HOW = Phrase(
    "Eleven piles lie face up, each with its own wilds. Add your card to a pile, then discard one card from "
    "that pile. A pile closes when all its cards are in books and runs. Close all eleven before the cards "
    "run out."
)
NEW_DEAL = Phrase("New deal")
WINNABLE_ONLY = Phrase("Winnable deals only")
DEAL_OF_THE_DAY = Phrase("Deal of the day")
PLAY_IT = Phrase("Play it")
TYPE_A_NUMBER = Phrase("First type a deal number.")
WHO_IS_PLAYING = Phrase("Who's playing?")
GIVE_YOUR_NAME = Phrase("Who's playing? Add your name")
WITHOUT_A_NAME = Phrase("Play without a name")
IS_PLAYING = Phrase("{name} is playing")
SOMEONE_ELSE = Phrase("Not you? Choose who is playing")
FIGURES = Phrase("Games played"), Phrase("Games won"), Phrase("Most wins in a row")
MOVED = Phrase("Another window of Five Crowns has just continued it or given it up.")
GIVE_UP_TITLE = Phrase("Give up the game you started?")
GIVE_UP_TEXT = Phrase("You haven't finished it, so it will count as played and not won.")
GIVE_IT_UP = Phrase("Give it up")
KEEP_IT = Phrase("Keep it", "a game")
SHUFFLING = Phrase("Shuffling…")
LOOKING = Phrase("Looking for a deal that can be won.")

REDO = Phrase("Redo")
RESTART = Phrase("Restart")
DISCARD_TURNED = Phrase("Discard it")
RESULT = Phrase("Result")
YOUR_CARD = Phrase("Your card")
TO_COME = Plural("{count} to come", "{count} to come")
PILE = Phrase("{ranks} pile")
CLOSE_UP = Phrase("Close-up")
DISCARD_ONE = Phrase("Discard one")
DISCARD_ONE_CARD = Phrase("Discard one card")
LEFT_OVER = Plural("{count} point left over", "{count} points left over")
LEFTOVER = Phrase("Leftover")
NEEDS = Plural("Needs {count} card", "Needs {count} cards")
NEEDS_IN_FULL = Plural(
    "Needs at least {count} new card to close", "Needs at least {count} new cards to close"
)
HELPS = Phrase("Helps", "the turned card, on a pile")
CLOSED = Phrase("Closed")
JUST_CLOSED = Phrase("Closed!")
NEW = Phrase("New", "the card just added to a pile")

CAN_CLOSE = Phrase("You can close this pile")
MISSES_CLOSING = Phrase("Discard {spare} instead, and the pile closes. Discard {card} anyway?")
CLOSE_THE_PILE = Phrase("Close the pile")

CHOOSE_BELOW = Phrase("Now choose one of the big cards below to discard.")
GONE_FOR_GOOD = Phrase("Discards are gone for good: they can't be taken.")
NO_CHANGING_PILES = Phrase("A card can't change piles. It can only be discarded.")
NEXT_CARD_LATER = Phrase("The next card turns up when you have played {card}.")

NUMBER_KEYS = Phrase("Add the card to that pile (0 is 10)")
COURT_KEYS = Phrase("Add it to one of those three piles")
CHOOSE_KEYS = Phrase("Choose a discard")
ENTER_KEY = Phrase("Use the chosen pile, or discard")
PUT_BACK_KEY = Phrase("Take the card back from a pile")
DISCARD_TURNED_KEY = Phrase("Discard your card")
UNDO_KEYS = Phrase("Undo, or redo")

WON = Phrase("You won!")
SO_CLOSE = Phrase("So close!")
OUT_OF_CARDS = Phrase("Out of cards")
SEE_THE_PILES = Phrase("See the piles")
_WON_WITH_SPARE = Plural(
    "Every pile closed, with {count} card to spare", "Every pile closed, with {count} cards to spare"
)
_WON_AT_THE_LAST = Phrase("Every pile closed, with the very last card")
_AIDS = {Aid.UNDO: Phrase("undo"), Aid.RESTART: Phrase("restart"), Aid.HINT: Phrase("hint")}
_AIDED = Phrase("Help used: {aids}")
_UNAIDED = Phrase("Played with no undo, restart or hint")

_PROGRESS = Plural("{count} of {piles} piles closed", "{count} of {piles} piles closed")
_WINNABLE_DEAL = Phrase("Winnable deal {number}")
_ALL_CLOSED = Phrase("Every pile is closed!")
_NO_CARDS_LEFT = Phrase("No cards are left. Your score is {score}")
_LAST_CARD = Phrase("Last card!")
_ADD_BY_KEY = Phrase("Add {card} to an open pile: choose one and press Enter")
_ADD_BY_POINTER = Phrase("Add {card} to an open pile: click one, or drag the card there")
_NOW_DISCARD = Phrase("Now discard: click one of the big cards below. Or try another pile")
_ADD_BY_TOUCH = Phrase("Add {card} to an open pile: tap one, or drag the card there")
_NOW_TAP = Phrase("Now discard: tap one of the big cards below. Or try another pile")
_ADD_IN_SHORT = Phrase("Add {card} to an open pile")
_DISCARD_IN_SHORT = Phrase("Now discard one of the big cards below")
_TAP_AGAIN = Phrase("Tap {card} again to discard it")
_TAP_CLOSES = Phrase("Tap {card} again, and the pile closes!")
_TAP_LEAVES = Plural(
    "Tap {card} again to discard it: {count} point is left",
    "Tap {card} again to discard it: {count} points are left",
)
_DISCARD_CLOSES = Phrase("Discard {card}, and the pile closes!")
_DISCARD_LEAVES = Plural(
    "If you discard {card}, {count} point is left over",
    "If you discard {card}, {count} points are left over",
)


def progress(state: State) -> Text:
    return _PROGRESS(len(PILES) - len(state.open_piles), piles=len(PILES))


def deal_name(saved: SavedSolitaire) -> Text:
    return (_WINNABLE_DEAL if saved.winnable else DEAL)(number=saved.record.deal)


def how_won(state: State) -> Text:
    return _WON_WITH_SPARE(len(state.stock)) if state.stock else _WON_AT_THE_LAST()


def aids(saved: SavedSolitaire) -> Text:
    return _AIDED(aids=commas(_AIDS[aid]() for aid in saved.aids)) if saved.aids else _UNAIDED()


def prompt(state: State, wording: Wording) -> Text:
    if not state.turned:
        return _ALL_CLOSED() if state.won else _NO_CARDS_LEFT(score=state.score)
    ways = {Wording.KEYS: _ADD_BY_KEY, Wording.FINGER: _ADD_BY_TOUCH, Wording.SHORT: _ADD_IN_SHORT}
    add = ways.get(wording, _ADD_BY_POINTER)(card=the(state.turned))
    return sentences(NOTHING if state.to_come else _LAST_CARD(), add)


def discard_prompt(wording: Wording) -> Text:
    return {Wording.FINGER: _NOW_TAP, Wording.SHORT: _DISCARD_IN_SHORT}.get(wording, _NOW_DISCARD)()


def tap_again(card: Card) -> Text:
    return _TAP_AGAIN(card=the(card))


def if_discarded(state: State, size: int, card: Card, *, tapped: bool) -> Text:
    points = penalty(without(state.with_turned(size), card), size)
    leaves, closes = (_TAP_LEAVES, _TAP_CLOSES) if tapped else (_DISCARD_LEAVES, _DISCARD_CLOSES)
    return leaves(points, card=the(card)) if points else closes(card=the(card))
