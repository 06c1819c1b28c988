"""A moment of a finished game that is tried again."""

from fivecrowns.words.phrase import Phrase, Plural

WHICH_PILE = Phrase("Which pile would you choose?")
WHICH_DISCARD = Phrase("What would you discard?")
ABOUT_THE_DISCARD = Phrase("This time, choose a card to discard.")
ANSWER = Phrase("Answer")
TRY_ONCE_MORE = Phrase("Try once more")
SEE_ALL_HANDS = Phrase("See all hands")

HERE_IS_THE_ANSWER = Phrase("The arrow shows a better move")
HERE_IS_YOUR_MOVE = Phrase("The arrow shows your good move")
FOUND_IT_AGAIN = Phrase("Yes, you found it again!")
GOOD_TOO = Phrase("That's a good move too!")
AS_YOU_PLAYED = Phrase("That's what you played")
THAT_IS_BETTER = Phrase("Yes, that is better!")
BETTER_BUT_NOT_BEST = Phrase("Better, but not yet the best")
THERE_IS_BETTER = Phrase("There's a better move")

THE_BETTER_MOVE = Phrase("The better move")
# The reason for a pile names a discard, which need not be the one that the player went on to make.
WHY_IT_IS_GOOD = Phrase("Why it's a good choice")
YOUR_MOVE = Phrase("Your move in the game")
OTHER_COSTS = Plural("The other move costs about {count} point", "The other move costs about {count} points")
YOUR_TRY = Phrase("Your new move")
PLAYED_COST = Plural(
    "Your old move costs {count} point on average", "Your old move costs {count} points on average"
)
TRY_COSTS = Plural("This try costs about {count} point", "This try costs about {count} points")
