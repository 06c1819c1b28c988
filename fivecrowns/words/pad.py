"""The score pad for real cards."""

from fivecrowns.words.phrase import Phrase, Plural

FOR_REAL_CARDS = Phrase("Score pad for real cards")
START = Phrase("Start")

CARDS_EACH = Plural("{count} card each", "{count} cards each")
TWO_SETS = Phrase("Two sets of cards")
DEALS = Phrase("{name} deals")
CHANGE_THE_DEALER = Phrase("Change the dealer")
ENTER_SCORES = Phrase("Enter scores")
HALF_ENTERED = Phrase("Scores entered so far: {entered} of {players}")

POINTS_OF = Phrase("Points for {name}")
HOW_TO_ENTER = Phrase("Type the points, or choose each leftover card.")
NUMBER_KEYS = Phrase("Points")
CARD_KEYS = Phrase("Leftover cards")
JOKER = Phrase("Joker")
LEFTOVER = Phrase("Leftover {card}")
WENT_OUT = Phrase("Went out")
NEXT = Phrase("Next player")
WRITE_DOWN = Phrase("Write it down")
WHO_WAS_FIRST = Phrase("Who went out first?")
HAND_IS_FULL = Plural(
    "A hand has only {count} card in this round.", "A hand has only {count} cards in this round."
)
NO_MORE_OF = Phrase("The deck has no more of that card.")

CHECK_A_HAND = Phrase("Check a hand")
CHOOSE_THE_HAND = Phrase("Choose each card of the hand, to see its best melds.")
SO_FAR = Phrase("{tapped} of {cards} cards")

CORRECT_A_SCORE = Phrase("Correct a score")
TAP_TO_CORRECT = Phrase("Scores: choose one to correct it")

NOT_POINTS = Phrase("Give a whole number from {least} to {most}, or a short sum like 5+7+9.")
NOT_A_SCORE = Phrase("Give a whole number from {least} to {most}, or a short sum like 5+7+9 or K+5.")
NO_SUCH_CARD = Phrase("No card is a {number}. Add each leftover card by itself.")
WILD_POINTS = Phrase("wild {points}")
JOKER_POINTS = Phrase("joker {points}")
ANSWER_FIRST = Phrase("Answer or cancel first.")
NO_HAND_LEAVES = Phrase("A hand can't score {points}. Write it anyway?")
NOBODY_OUT = Phrase("Nobody has {points} for going out. Write it anyway?")
IS_IT_FOR = Phrase("Write {points} for {name}?")
NOT_ENTERING = Phrase("Choose Enter scores first.")

CARD_VALUES = Phrase("Card values")
VALUE_NAMES = {
    "wild": Phrase("Wild card"),
    "joker": JOKER,
    "face": Phrase("Face card"),
    "bonus": Phrase("Points off for going out"),
}
