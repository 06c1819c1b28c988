"""What a seat is told, asked and offered."""

from fivecrowns.game.state import Table
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

YOUR_TURN = Phrase("Your turn.")
LAST_TURN = Phrase("Last turn!")
LAST_TURNS = Phrase("Last turns.")
WENT_OUT = Phrase("{name} went out.")
IS_NEXT = Phrase("{name} is next")
TAKE_EITHER = Phrase("Take a card from either pile")
TAKE_OR_RESHUFFLE = Phrase("Take the discard, or reshuffle and draw")
TOP_WOULD_MELD = Phrase("Take a card: {card} would meld with the marked cards")
DISCARD_BY_KEY = Phrase("Now discard: choose a card and press Enter")
DISCARD_BY_POINTER = Phrase("Now discard: click a card, or drag it to the discard pile")
CAN_GO_OUT = Phrase("You can go out!")
CAN_MELD_ALL = Phrase("You can meld every card")

CAN_SCORE_0 = Phrase("You can score 0")
MISSES_GOING_OUT = Phrase("Another discard would meld every card. Discard {card} anyway?")
IS_WILD = Phrase("That card is wild")
WASTES_A_WILD = Phrase("It can stand for any card in a book or a run. Discard {card} anyway?")
CHANGED_YOUR_MIND = Phrase("Changed your mind?")
PUT_BACK_OR_DISCARD = Phrase("Put {card} back and draw again, or discard it and end your turn?")
DISCARD_IT = Phrase("Discard it")
KEEP_IT = Phrase("Keep it", "a card")
PUT_IT_BACK = Phrase("Put it back")

SELECT_FIRST = Phrase("First click the card that you want to discard, then this pile.")
HOW_TO_GO_OUT = Phrase("To go out, draw, and then have every card but your discard in a book or a run.")
HINTS_ON_YOUR_TURN = Phrase("Hints are for your own turn.")

DRAW = Phrase("Draw a card")
RESHUFFLE = Phrase("Reshuffle")
TAKE = Phrase("Take the discard")
DISCARD = Phrase("Discard")
PUT_BACK = Phrase("Put back")
MOVE_LEFT = Phrase("Move left")
MOVE_RIGHT = Phrase("Move right")
SORT_BY_RANK = Phrase("Sort by rank")
SORT_BY_SUIT = Phrase("Sort by suit")
ARRANGE = Phrase("Arrange")
ARRANGE_SAVES = Plural("Arrange: saves {count}", "Arrange: saves {count}")
GO_OUT = Phrase("Go out")
LAY_DOWN = Phrase("Lay down")
HINT = Phrase("Hint")

DRAW_KEYS = Phrase("Draw a card, or take the discard")
PUT_BACK_KEY = Phrase("Put back the card just taken")
SORT_KEYS = Phrase("Sort by rank, or by suit")


def go_out(table: Table) -> Text:
    return LAY_DOWN() if table.last_turn else GO_OUT()
