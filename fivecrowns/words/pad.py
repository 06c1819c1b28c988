"""The score pad for real cards."""

from fivecrowns.game.pad import BadScore, ScoreFault
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

FOR_REAL_CARDS = Phrase("Score pad for real cards")
START = Phrase("Start")

CARDS_EACH = Plural("{count} card each", "{count} cards each")
TWO_SETS = Phrase("Two sets of cards")
DEALS = Phrase("{name} deals")
CHANGE_THE_DEALER = Phrase("Change the dealer")
ENTER_SCORES = Phrase("Enter scores")

POINTS_OF = Phrase("Points for {name}")
HOW_TO_ENTER = Phrase("Type the points, or choose each leftover card.")
JOKER = Phrase("Joker")
LEFTOVER = Phrase("Leftover {card}")
WENT_OUT = Phrase("Went out")
NEXT = Phrase("Next player")
WRITE_DOWN = Phrase("Write it down")
COUNTS_AS = Phrase("With the scoring cap, that counts as {points}.")
WHO_WAS_FIRST = Phrase("Who went out first?")
HAND_IS_FULL = Plural(
    "A hand has only {count} card in this round.", "A hand has only {count} cards in this round."
)
NO_MORE_OF = Phrase("The deck has no more of that card.")

CHECK_A_HAND = Phrase("Check a hand")
CHOOSE_THE_HAND = Phrase("Choose each card of the hand, to see its best melds.")
SO_FAR = Phrase("{tapped} of {cards} cards")
USE_IT = Phrase("Use this score")

CORRECT_A_SCORE = Phrase("Correct a score")
TAP_TO_CORRECT = Phrase("Scores: choose one to correct it")

_NOT_A_NUMBER = Phrase("Give the points as a whole number, or choose Went out.")
NOBODY_OUT = Phrase("Someone went out, so one score must be 0. Choose their name, then Went out.")
_TOO_HIGH = Plural(
    "Too high: {count} card adds up to {points} at most.",
    "Too high: {count} cards add up to {points} at most.",
)
_NO_SUCH_CARDS = Phrase("No hand in this round leaves {points}. Count again.")


def why(error: BadScore) -> Text:
    match error.fault:
        case ScoreFault.NOT_A_NUMBER:
            return _NOT_A_NUMBER()
        case ScoreFault.TOO_HIGH:
            return _TOO_HIGH(error.cards, points=error.points)
        case ScoreFault.NO_SUCH_CARDS:
            return _NO_SUCH_CARDS(points=error.points)
