"""What a seat is told, asked and offered."""

from fivecrowns.core.cards import Card
from fivecrowns.core.melds import Kind
from fivecrowns.game.state import Table
from fivecrowns.words.cards import label
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

YOUR_TURN = Phrase("Your turn.")
YOUR_TURN_BY_NAME = Phrase("Your turn, {name}.")
LAST_TURN = Phrase("Last turn!")
WENT_OUT = Phrase("{name} went out.")
WENT_OUT_AT_ONCE = Phrase("{name} went out before your first turn.")
WAITING_FOR = Phrase("Waiting for {name}")
TURN_OF = Phrase("{name} to play")
LAST_TURN_OF = Phrase("Last turn for {name}!")
YOU_ARE_NEXT = Phrase("You're next")
SORT_MEANWHILE = Phrase("You can sort your cards while you wait")
LAST_TURN_NEXT = Phrase("Your last turn is next")
LAST_TURN_TO_COME = Phrase("You have one more turn to come")
OTHERS_FINISH = Phrase("Wait for the round to end")
SCORES_NEXT = Phrase("The scores are next")
TAKE_EITHER = Phrase("Draw a card or take the discard")
TAKE_OR_RESHUFFLE = Phrase("Take the discard, or reshuffle and draw")
TAKE_FOR_A_MELD = {
    Kind.BOOK: Phrase("Take {card} for a book!"),
    Kind.RUN: Phrase("Take {card} for a run!"),
}
ONE_MUST_GO = Phrase("So close! You still have to discard, and that breaks a meld")
ROOM_FOR_ONE_MELD = Phrase("Five cards have room for only one meld.")
NOW_DISCARD = Phrase("Now discard a card")
DISCARD_BY_KEY = Phrase("Now discard: choose a card and press Enter")
DISCARD_BY_POINTER = Phrase("Now discard: click a card, or drag it to the discard pile")
DISCARD_CHOSEN = Phrase("To discard {card}, click Discard. To move it, click an arrow")
# The key is whether it is the player's last turn, and whether they are using the keyboard.
CAN_GO_OUT = {
    (False, False): Phrase("You can go out! Click Go out"),
    (False, True): Phrase("You can go out! Press G"),
    (True, False): Phrase("You can score 0: click Lay down"),
    (True, True): Phrase("You can score 0: press G to lay down"),
}
DISCARD_BY_TOUCH = Phrase("Now discard: tap a card, or drag it to the discard pile")
TAP_DISCARD = Phrase("To discard {card}, tap Discard. To move it, tap an arrow")
TAP_GO_OUT = Phrase("You can go out! Tap Go out")
TAP_LAY_DOWN = Phrase("You can score 0: tap Lay down")
MELDS_INSTEAD = Phrase("That breaks up a meld, but {cards} make another. Arrange shows it.")
WORTH_A_MELD = Phrase("That breaks up a meld, but it's your best chance.")

LEFT_OVER = Phrase("Left over at best", "the caption of a hand's points")
KEEPING_WILDS = Phrase("Keeping your wilds", "the caption of a hand's points")
AFTER_DISCARDING = Phrase("Without {card}")
AT_THE_CAP = Plural("{count} point (the cap)", "{count} points (the cap)")

MAKES_A_MELD = Phrase("The discard makes a meld")
LAST_CHANCE = Phrase("This is your last turn, and {card} would lower your score. Draw anyway?")
DRAW_ANYWAY = Phrase("Draw anyway")
CAN_SCORE_0 = Phrase("You can score 0")
MISSES_GOING_OUT = Phrase("Discard {spare} instead, and all your cards are in melds. Discard {card} anyway?")
IS_WILD = Phrase("That card is wild")
WASTES_A_WILD = Phrase("It can stand for any card in a book or a run. Discard {card} anyway?")
WILD_LEFT_OVER = Phrase("A wild is left over")
COSTLY_WILD = Phrase("If you keep {wild}, it costs {points} points. Discard {card} anyway?")
IS_IN_A_MELD = Phrase("That card is in a meld")
BREAKS_A_MELD = Phrase("Without it, the other cards will count against you. Discard {card} anyway?")
UNDO_YOUR_MOVE = Phrase("Undo your last move?")
UNDO_MY_MOVE = Phrase("Undo my move")
KEEP_MY_MOVE = Phrase("Keep my move")
WILL_BE_AIDED = Phrase(
    "You've seen what came next. If you undo, this game won't count toward your average score or your "
    "best game."
)
CHANGED_YOUR_MIND = Phrase("Changed your mind?")
PUT_BACK_OR_DISCARD = Phrase("Put {card} back and choose again, or discard it and end your turn?")
DISCARD_ANYWAY = Phrase("Discard anyway")
DISCARD_IT = Phrase("Discard it")
KEEP_IT = Phrase("Keep it", "a card")
PUT_IT_BACK = Phrase("Put it back")

SELECT_FIRST = Phrase("First choose the card that you want to discard, then this pile.")
HOW_TO_GO_OUT = Phrase("To go out, draw, and then have every card but your discard in a book or a run.")
CANNOT_GO_OUT = Phrase("You can't go out yet: every card but your discard must be in a book or a run.")
NO_LAYING_OFF = Phrase("In Five Crowns, you can't add to other players' melds.")
NOTHING_TO_UNDO = Phrase("There's nothing to undo right now.")
HINTS_ON_YOUR_TURN = Phrase("Hints are for your own turn.")

DRAW = Phrase("Draw a card")
RESHUFFLE = Phrase("Reshuffle")
TAKE = Phrase("Take the discard")
DISCARD = Phrase("Discard", "a button: to discard")
_DISCARD_THIS = Phrase("Discard {card}", "a button: the card has no article, as in 7♥ or joker")
PUT_BACK = Phrase("Put back")
MOVE_LEFT = Phrase("Move left")
MOVE_RIGHT = Phrase("Move right")
SORT = Phrase("Sort")
SORT_BY_RANK = Phrase("Sort by rank")
SORT_BY_SUIT = Phrase("Sort by suit")
ARRANGE = Phrase("Arrange")
UNDO = Phrase("Undo")
UNDO_FOR = Phrase("Undo for {name}")
TAKE_BACK = Phrase("Take back")
GO_OUT = Phrase("Go out")
LAY_DOWN = Phrase("Lay down")
HINT = Phrase("Hint")
CLOSE_HINT = Phrase("Close the hint")

PUT_BACK_KEY = Phrase("Put back the card just taken")
UNDO_KEY = Phrase("Undo a sort, or take back a move")
SORT_KEYS = Phrase("Sort by rank, or by suit")


def discard(card: Card | None) -> Text:
    return _DISCARD_THIS(card=label(card)) if card else DISCARD()


def go_out(table: Table) -> Text:
    return LAY_DOWN() if table.last_turn else GO_OUT()
