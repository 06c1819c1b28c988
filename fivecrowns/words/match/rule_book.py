"""The rules. Each passage is a heading and a paragraph."""

from fivecrowns.words.phrase import Phrase

RULES = Phrase("Rules")
RULES_KEY = Phrase("The rules")
HOW_TO_PLAY = Phrase("How to play")
RANKS_WILD = Phrase("{ranks} wild")

AIM = (
    Phrase("The goal"),
    Phrase(
        "Arrange your cards into melds: books and runs. Cards left over cost points. After eleven rounds,"
        " the lowest total wins."
    ),
)
YOUR_TURN = (
    Phrase("Your turn"),
    Phrase(
        "Draw a card from the draw pile, or take the top card of the discard pile. Then discard any one card."
    ),
)
GOING_OUT = (
    Phrase("Going out"),
    Phrase(
        "If all your cards are in melds after your discard, you go out and score 0. Nothing is laid down "
        "before that."
    ),
)
LAST_TURN = (
    Phrase("The last turn"),
    Phrase(
        "Once someone goes out, everyone else has one more turn, lays down their melds, and scores the "
        "rest. Nobody adds to another player's melds."
    ),
)

BOOK = (
    Phrase("A book"),
    Phrase("Three or more cards of the same rank, in any suits. Two of them can be the same card."),
)
RUN = (
    Phrase("A run"),
    Phrase(
        "Three or more cards in a row, in one suit. The ranks go from 3 up to King, and don't wrap around."
    ),
)
WILDS = (
    Phrase("Wilds"),
    Phrase(
        "A wild has a small crown in its corner, and stands for any card. A meld may have any number of "
        "them. Here 7s are wild."
    ),
)
POINTS = (
    Phrase("Counting points"),
    Phrase(
        "Leftovers count their number. Jack, Queen and King count 11, 12 and 13, "
        "the wild rank 20, and jokers 50."
    ),
)
ROUNDS = (
    Phrase("Eleven rounds"),
    Phrase(
        "Hands grow from 3 cards to 13. With 5 cards, 5s and jokers are wild, and so on. The deal passes "
        "to the left, and the player on the dealer's left starts."
    ),
)

ELEVEN_PILES = (
    Phrase("Eleven piles"),
    Phrase(
        "They hold 3 to 13 cards, face up. In each pile, jokers and the rank that matches its size are wild."
    ),
)
ONE_AT_A_TIME = (
    Phrase("One card at a time"),
    Phrase(
        "Turn up a card, add it to an open pile, and discard one card from that pile for good. There are "
        "28 to turn."
    ),
)
CLOSING = (
    Phrase("Closing a pile"),
    Phrase(
        "A pile closes when all its cards meld. Close all eleven to win. If the cards run out first, what"
        " is left over is your score."
    ),
)
