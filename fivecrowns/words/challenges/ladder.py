"""The ladder, and its characters' habits. tests/bots/test_rungs.py checks each habit in seeded play."""

from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

UP_NEXT = Phrase("Up next is {name}, on rung {rung} of {rungs}.")
RUNG = Phrase("Rung {rung} of {rungs}, rated {rating}")
ROUNDS = Plural("{count} round", "{count} rounds")
PLAY = Phrase("Play {name}")
CONTINUE = Phrase("Continue with {name}")
HABIT_OF = Phrase("{name}'s habit")
FOR_THE_BADGE = Phrase("For the badge, use no hints or Undo, and win or make better moves than {name}.")
HAS_BADGE = Phrase("badge earned")
BEATEN = Phrase("You beat {name}!")
OUTPLAYED = Phrase("You outplayed {name}!")
NO_BADGE = Phrase("No badge this time.")
LOOKING = Phrase("Looking at your choices…")
CUT_SHORT = Phrase("Only a whole match counts, and this one was finished early.")
PRACTICE_ONLY = Phrase("That was practice. A match with a hint or an undo earns no badge.")
COSTS_THE_BADGE = Phrase("With a hint or an undo, this match is practice and earns no badge.")
RATINGS = Phrase("Your choices in this match were rated {yours}. {name} is rated {theirs}.")


# Each pair has a habit, then a tip on how to take advantage of it.
_HABITS = {
    1: (
        Phrase("Discards low cards and saves high ones, even on the last turn."),
        Phrase("Go out as soon as you can, and those high cards will count against {name}."),
    ),
    2: (
        Phrase("Takes every Jack, Queen and King."),
        Phrase("Discard your spare face cards, and {name} wastes turns on them."),
    ),
    3: (
        Phrase("Hangs on to tens and face cards until someone goes out."),
        Phrase("Collect low cards, because those are what {name} discards."),
    ),
    4: (
        Phrase("Grabs the top discard on the first turn of every round."),
        Phrase("When you play first, discard your most useless card. {name} will take it."),
    ),
    5: (
        Phrase("Fetches every star from the discard pile."),
        Phrase("Discard a high star, and {name} wastes a turn on it."),
    ),
    6: (
        Phrase("Hangs on to hearts until someone goes out."),
        Phrase("Don't wait for {name} to discard a heart. Build your runs in other suits."),
    ),
    7: (
        Phrase("Snaps up every 3, 4 and 5."),
        Phrase("Discard a low card, and {name} takes it instead of drawing."),
    ),
    8: (
        Phrase("Until the last turn, takes only a wild or a card that melds at once."),
        Phrase("What {name} takes shows you a meld. Don't discard cards that add to it."),
    ),
    9: (
        Phrase("Discards the highest card that isn't in a meld, even from a pair."),
        Phrase("Keep your high pairs a little longer. {name} may discard the third."),
    ),
    10: (
        Phrase("Likes to discard a spare card of the suit that you just discarded."),
        Phrase("Need a club? Discard a club that you can spare, and watch what comes back."),
    ),
    11: (
        Phrase("Hangs on to every 3, 4 and 5 until someone goes out."),
        Phrase("Don't wait for {name} to discard a low card. Collect middle and high ones."),
    ),
    12: (
        Phrase("Never stops to think whether you want a card before discarding it."),
        Phrase("Take whatever helps you. {name} won't hold back the cards that go with it."),
    ),
    13: (
        Phrase("Thinks that sevens are lucky, and takes every one."),
        Phrase("Discard a spare 7, and {name} takes it instead of drawing."),
    ),
    14: (
        Phrase("Hates to split a pair, however high it is."),
        Phrase("When {name} discards a 9, it's rarely one of a pair. So your own 9 is safer to discard."),
    ),
    15: (
        Phrase("Hangs on to the suit of the last card that you took."),
        Phrase("Take cards for books rather than runs. {name} will be guarding the wrong cards."),
    ),
    16: (
        Phrase("Watches what you take, and is slow to discard cards that go with it."),
        Phrase("Every card that you take gives {name} a clue. The draw pile keeps your secret."),
    ),
}


def habit(rung: int) -> Text:
    return _HABITS[rung][0]()


def tip(rung: int, name: str) -> Text:
    return _HABITS[rung][1](name=name)
