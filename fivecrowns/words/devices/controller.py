"""The hints for a game controller. Its buttons are marked A, B, X, Y, LB and RB in every language."""

from fivecrowns.words import lessons
from fivecrowns.words.devices import speech
from fivecrowns.words.match import seat
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import Text

CHOOSE = Phrase("Choose", "what a controller's button does")
TYPE = Phrase("Type", "what a controller's button does")
TURN_ON = Phrase("Turn on")
TURN_OFF = Phrase("Turn off")
MOVE_THE_CARD = Phrase("Move card")
PUT_BACK_CARD = Phrase("Put back {card}", "a button: the card has no article, as in 7♥ or joker")
ADD_IT_HERE = Phrase("Add it here")
STEP = Phrase("Back or forward")
HEADPHONES = Phrase("Headphones", "what a controller's button does")
UNPLUGGED = Phrase("The controller is disconnected")
PLUG_IT_IN = Phrase("Connect it again and press A, or use the keyboard or the mouse.")
RIGHT_STICK = Phrase(
    "Push the right stick left or right to read the screen, and down or up to ask about the table. Press it"
    " in for help."
)

_DISCARD = Phrase("Now discard: choose a card and press A")
_GATHER = Phrase("Move the new card to its group with LB and RB, or press X")
_INSTEAD = {
    seat.DISCARD_BY_KEY: _DISCARD,
    speech.CHOOSE_A_DISCARD: _DISCARD,
    speech.HOW_TO_ARRANGE: Phrase("Press X to arrange."),
    speech.MISSED_MOVES: Phrase("You missed some moves. Push the right stick up to hear them."),
    speech.HOW_TO_PICK_UP: Phrase("Press A to show your cards."),
    seat.CAN_GO_OUT[False, True]: Phrase("You can go out! Press Y"),
    seat.CAN_GO_OUT[True, True]: Phrase("You can score 0: press Y to lay down"),
    lessons.MAKE_A_BOOK.draw: Phrase("You have two 8s. Go to the 8♣ on the discard pile and press A"),
    lessons.MAKE_A_BOOK.discard: Phrase("That's a book! Now go to the K♦ and press A to discard it"),
    lessons.MAKE_A_GROUP: Phrase("First make a group: move the 6♥ to the 5♥ with LB, or press X"),
    lessons.MAKE_A_RUN.draw: Phrase("The K♦ is no use to you. Press A on the draw pile for a new card"),
    **dict.fromkeys((script.gather for script in lessons.SCRIPTS), _GATHER),
    lessons.GO_OUT.discard: Phrase("Only the 9♦ is left over. Discard it, or press Y to go out"),
    lessons.OTHER_PILE_PUT_BACK: Phrase("That's allowed, but this lesson needs the other pile. Press B"),
    lessons.OTHER_PILE_TRY_AGAIN: Phrase(
        "That's allowed, but this lesson needs the other pile. Choose Try again"
    ),
}


def reworded(text: Text) -> Text:
    """Replaces each sentence about the mouse or the keyboard with one about the controller."""
    for usual, instead in _INSTEAD.items():
        if usual:
            text = Text(text.replace(usual(), instead()))
    return text
