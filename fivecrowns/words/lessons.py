"""What the five lessons say."""

from dataclasses import dataclass

from fivecrowns.words.phrase import Phrase


@dataclass(frozen=True, kw_only=True)
class Script:
    title: Phrase
    idea: Phrase
    draw: Phrase
    gather: Phrase  # This is said until the meld's cards are one group.
    discard: Phrase
    praise: Phrase  # This may use {points}.
    # The rest are for someone who plays by ear or by keyboard.
    idea_by_ear: Phrase | None = None
    draw_by_key: Phrase
    discard_by_key: Phrase


MAKE_A_BOOK = Script(
    title=Phrase("Make a book"),
    idea=Phrase(
        "Put your cards in groups, called melds. A book is three or more of a kind, like three 7s, from any"
        " of the five suits: spades, hearts, clubs, diamonds and stars."
    ),
    draw=Phrase("You have two 8s. Click the 8♣ on the discard pile to take it"),
    gather=Phrase("Drag the 8♣ onto the other 8s, or click Add under them"),
    discard=Phrase("That's a book! Now drag the K♦ to the discard pile"),
    praise=Phrase(
        "You made a book of 8s. Every turn goes like that: you get one card, and then you discard one."
    ),
    draw_by_key=Phrase("You have two 8s. Press T to take the 8♣ from the discard pile"),
    discard_by_key=Phrase("That's a book! Choose the K♦ with the left and right arrows, and press Enter"),
)
MAKE_A_RUN = Script(
    title=Phrase("Make a run"),
    idea=Phrase(
        "The other kind of meld is a run: three or more cards in a row, all of one suit. You can move "
        "your cards around whenever you like."
    ),
    draw=Phrase("The K♦ is no use to you. Click the draw pile for a new card"),
    gather=Phrase("The 7♥! Drag it onto the 5♥ and 6♥, or click Add under them"),
    discard=Phrase("That's a run! Now discard the Q♠, which you don't need"),
    praise=Phrase("5, 6 and 7 of hearts make a run. It could grow at either end, with a 4♥ or an 8♥."),
    idea_by_ear=Phrase(
        "The other kind of meld is a run: three or more cards in a row, all of one suit. You can "
        "move a card whenever you like, with Shift and the left or right arrow."
    ),
    draw_by_key=Phrase("The K♦ is no use to you. Press D to draw a new card"),
    discard_by_key=Phrase("That's a run! Choose the Q♠, which you don't need, and press Enter"),
)
USE_A_WILD = Script(
    title=Phrase("Use a wild"),
    idea=Phrase(
        "A wild has a little crown in its corner, and stands for any card. Jokers are always wild. So is"
        " one kind of card each round: with five cards in hand, the 5s."
    ),
    draw=Phrase("Your 8♦ and 9♦ need a 10♦. Take the wild 5♠ to stand for it"),
    gather=Phrase("Drag the wild onto the 8♦ and 9♦, or click Add under them"),
    discard=Phrase("The wild completes the run. Now discard the K♣"),
    praise=Phrase("The 5♠ stands for the 10♦. A wild can go in any book or run."),
    idea_by_ear=Phrase(
        "A wild stands for any card. Jokers are always wild. So is one kind of card each round: with five"
        " cards in hand, the 5s."
    ),
    draw_by_key=Phrase("Your 8♦ and 9♦ need a 10♦. Press T to take the wild 5♠"),
    discard_by_key=Phrase("The wild completes the run. Choose the K♣, and press Enter"),
)
GO_OUT = Script(
    title=Phrase("Go out", "a lesson's title"),
    idea=Phrase(
        "Cards outside your melds are leftovers. They cost points, and the lowest score wins. With no "
        "leftovers after your discard, you go out and score 0."
    ),
    draw=Phrase("You have a run and two Queens. Take the Q★"),
    gather=Phrase("Drag the Q★ onto the other Queens, or click Add under them"),
    discard=Phrase("Only the 9♦ is left over. Discard it, or click Go out"),
    praise=Phrase(
        "You went out and scored 0! For the others, each leftover costs points: a number its value, a "
        "Jack 11, a Queen 12, a King 13, a wild 20 and a joker 50."
    ),
    draw_by_key=Phrase("You have a run and two Queens. Press T to take the Q★"),
    discard_by_key=Phrase("Only the 9♦ is left over. Press G to go out"),
)
TAKE_A_LAST_TURN = Script(
    title=Phrase("Take a last turn"),
    idea=Phrase(
        "The coin shows that you dealt, so the other player starts. When someone goes out, you get one "
        "last turn before your leftovers are counted."
    ),
    draw=Phrase("Last turn! Take the 10♦ to make a book of 10s"),
    gather=Phrase("Drag the 10♦ onto the other 10s, or click Add under them"),
    discard=Phrase("Last turn! A King costs 13 points and a 7 only 7, so discard the K♣"),
    praise=Phrase(
        "Your book is free, and your leftover card scored {points}. Each round deals one more card."
        " After eleven rounds, the lowest total wins!"
    ),
    draw_by_key=Phrase("Your last turn! Press T to take the 10♦ and make a book of 10s"),
    discard_by_key=Phrase("A King costs 13 points and a 7 only 7. Choose the K♣, and press Enter"),
)
SCRIPTS = MAKE_A_BOOK, MAKE_A_RUN, USE_A_WILD, GO_OUT, TAKE_A_LAST_TURN

HOW_MANY = len(SCRIPTS)
OFFER = Phrase("Five short hands teach you the whole game in about five minutes.")
LEARN = Phrase("Learn to play")
STUDENT = Phrase("Student")
WHICH = Phrase("Lesson {number} of {total}")
PLAYS_FIRST = Phrase("{name} plays first")
OTHER_PILE_PUT_BACK = Phrase("That's allowed, but this lesson needs the other pile. Click Undo")
OTHER_PILE_TRY_AGAIN = Phrase("That's allowed, but this lesson needs the other pile. Click Try again")
FIVE_SUITS = Phrase("A book with all five suits")
MAKE_A_GROUP = Phrase("First make a group: drag the 6♥ next to the 5♥")
GATHER_BY_KEY = Phrase("Press A to arrange your cards into melds")
PUT_BACK_BY_KEY = Phrase("That's allowed, but this lesson needs the other pile. Press U to put it back")
TRY_AGAIN_BY_KEY = Phrase("That's allowed, but this lesson needs the other pile. Press Enter to try again")
OVER = Phrase("This hand is over. Choose {button}")
OVER_BY_KEY = Phrase("This hand is over. Press Enter for {button}")
NOT_QUITE = Phrase("Not quite")
MISSED_THE_DISCARD = Phrase("You used the draw pile, but your meld needed {wanted} from the discard pile.")
TOOK_THE_DISCARD = Phrase("You took {taken}, which makes no meld. Use the draw pile instead.")
BROKE_THE_MELD = Phrase("You discarded {discard}, which your meld needed. Keep it, and discard {spare}.")
COSTLIER = Phrase("Next time, discard {spare}: a high card costs more.")
WELL_DONE = Phrase("Well done!")
START = Phrase("Start", "a lesson")
START_OVER = Phrase("Start over", "the lessons")
SKIP = Phrase("Skip")
LEAVE = Phrase("Leave")
NEXT_LESSON = Phrase("Next lesson")
REAL_GAME = Phrase("Play a real game")
