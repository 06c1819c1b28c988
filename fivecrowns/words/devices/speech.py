"""What only the voice says, and the page that turns it on."""

from fivecrowns.core.cards import Suit
from fivecrowns.core.melds import Kind
from fivecrowns.preferences import Speech
from fivecrowns.words.phrase import Phrase, Plural

SPEECH = Phrase("Speech")
MODES: dict[Speech, Phrase] = {
    "off": Phrase("Off", "speech"),
    "room": Phrase("Moves only"),
    "full": Phrase("Everything"),
}
MODE_NOTES: dict[Speech, Phrase] = {
    "room": Phrase("Tells the room each move. It never reads anyone's hand."),
    "full": Phrase("Reads every screen and every card, for playing without sight."),
}
MENTION = Phrase("Five Crowns can speak. Press {key} to turn speech on.")
IS_ON = Phrase("Speech is on. Press {key} for help.")
IS_OFF = Phrase("Speech is off.")
MOVES_ARE_ON = Phrase("Moves will be read aloud.")
SOUND_IS_ON = Phrase("Sound is on.")
NO_VOICE = Phrase("No voice was found")
NO_VOICE_HERE = Phrase(
    "This computer's voice doesn't answer. You can keep playing, and the game will keep trying."
)
TURN_OFF = Phrase("Turn speech off")
INSTALL_A_VOICE = Phrase("To get a voice, install Speech Dispatcher.")

SPEECH_KEYS = Phrase("Speech keys")
ON_OR_OFF = Phrase("Speech on or off")
HELP_KEY = Phrase("Help for this screen")
REPEAT_KEY = Phrase("Say that again")
HISTORY_KEYS = Phrase("What was said earlier, or later")
PIECE_KEYS = Phrase("Previous or next line of the screen")
SCREEN_KEY = Phrase("Read the whole screen")
STOP_KEY = Phrase("Stop talking")
HAND_KEY = Phrase("Hear your cards")
TOP_KEY = Phrase("Hear the face-up card")
WILD_KEY = Phrase("Hear what is wild")
SCORES_KEY = Phrase("Hear the scores")
MOVES_KEY = Phrase("Hear the last moves")
HEADPHONES_KEY = Phrase("Say whether only you can hear")
PILE_KEY = Phrase("Hear this pile")
COMMAND_KEY = Phrase("Command", "a Mac's Cmd key, as it is spoken")
ARROWS = {"←": Phrase("left arrow"), "→": Phrase("right arrow")}

HOW_TO_MOVE = Phrase("Tab goes to the next control, Enter uses it, and Escape goes back.")
HOW_TO_TYPE = Phrase("Type, then press Enter. Tab goes to the next control.")
HOW_TO_PLAY = Phrase(
    "On your turn, press D to draw or T to take the discard. Then choose a card with the left and right"
    " arrows, and press Enter to discard it."
)
HOW_TO_PLAY_SOLITAIRE = Phrase(
    "Choose a pile with the arrows, and press Enter to add your card. Then choose a card of that pile with"
    " the left and right arrows, and press Enter to discard it."
)
DOES_NOTHING = Phrase("That does nothing here.", "a key or a button")
NO_MORE = Phrase("That's all.")
PLACE_OF = Phrase("{place} of {places}", "a card's place in a hand")
LAST_CARD = Phrase("last card", "at the end of a hand")
OUT_OF_THE_GROUP = Phrase("out of the group", "a card that has been moved")
NO_FURTHER = Phrase("There's no other place that way.")
MELDS_GO_LAST = Phrase("Melds go to the right of your other cards.")
# A voice skips these when they stand alone.
SIGNS = {
    " ": Phrase("space", "a typed character"),
    "-": Phrase("hyphen"),
    "−": Phrase("minus"),
    "+": Phrase("plus"),
    "'": Phrase("apostrophe"),
    "’": Phrase("apostrophe"),
    ".": Phrase("period"),
}
ERASED = Phrase("Erased {text}")

YOUR_HAND = Phrase("Your hand: {cards}.")
HAND_OF = Phrase("{name}'s hand: {cards}.")
NO_HAND = Phrase("You have no cards right now.")
NO_HAND_SHOWN = Phrase("Nobody's cards are showing right now.")
HOW_TO_ARRANGE = Phrase("Press A to arrange.")
HOW_TO_PICK_UP = Phrase("Press Enter to show your cards.")
HOW_TO_HEAR_LAID_HANDS = Phrase("{key} reads the cards that are laid down.")
YES_OR_NO = Phrase("Press Y for yes, or N for no.")
PILE_KEYS = Phrase("Each pile has its key: 3 to 9, 0 for the 10s, J, Q and K. Or use the arrows and Enter.")
CARDS_TO_COME = Plural("{count} card to come", "{count} cards to come")
NO_MOVES = Phrase("Nobody has moved yet.")
YOU_DREW = Phrase("You drew {card}.")
YOU_TOOK = Phrase("You took {card}.")
YOU_PUT_BACK = Phrase("You put back {card}.")
YOU_DISCARDED = Phrase("You discarded {card}.")
YOU_SCORED = Plural("You laid down and scored {count}.", "You laid down and scored {count}.")
IT_IS_WILD = Phrase("It's wild.", "the card just drawn")
IT_MELDS = {
    Kind.BOOK: Phrase("It fits a book.", "the card just drawn"),
    Kind.RUN: Phrase("It fits a run.", "the card just drawn"),
}
BOOK_OF = Phrase("A book of {ranks}.")
RUN_OF = {
    Suit.STARS: Phrase("A run of stars."),
    Suit.HEARTS: Phrase("A run of hearts."),
    Suit.CLUBS: Phrase("A run of clubs."),
    Suit.DIAMONDS: Phrase("A run of diamonds."),
    Suit.SPADES: Phrase("A run of spades."),
}
EARLIER = Phrase("Earlier: {move}", "a move whose telling was interrupted")
MISSED_MOVES = Phrase("You missed some moves. Press E to hear them.")
TAKE_OR_DRAW = Phrase("Press T to take {card}, or D to draw. C reads your cards.")
CHOOSE_A_DISCARD = Phrase("Now discard: choose a card with the left and right arrows, and press Enter.")
WOULD_MELD = Phrase("Your cards would meld with {card}.")
ASK_FOR_HEADPHONES = Phrase(
    "{name}, your cards aren't read aloud, to keep them secret. If you have headphones on, or the "
    "others can't hear, press {key}."
)
ONLY_FOR = Phrase("{name} to play. Only {wearer}'s cards are read aloud.")
HAND_THEM_OVER = Phrase(
    "{wearer} has the headphones, and would hear {name}'s cards. Give them to {name} first, and then press"
    " {key} again."
)
SECRET = Phrase("That's secret.", "a card, or what was done with a hand")
Y_KEY = Phrase("Y", "the key, as it is spoken")
HEADPHONES_ON = Phrase("{name}, your cards will be read aloud. Press {key} again before the others can hear.")

# A voice reads "7s" as a number and a letter.
RANKS = {
    3: Phrase("threes"),
    4: Phrase("fours"),
    5: Phrase("fives"),
    6: Phrase("sixes"),
    7: Phrase("sevens"),
    8: Phrase("eights"),
    9: Phrase("nines"),
    10: Phrase("tens"),
}
