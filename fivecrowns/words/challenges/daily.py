"""The daily game and its calendar."""

from datetime import date

from fivecrowns.words.dates import day
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text, sentences

PLAY_TODAYS = Phrase("Play today's game")
CONTINUE_TODAYS = Phrase("Continue today's game")
PLAY_THIS_DAY = Phrase("Play this day's game")
SEE_ACCURACY = Phrase("See your accuracy")
ABOUT = Phrase("A short game and a solitaire, the same for everyone.")
HOW_SCORED = Phrase(
    "Three rounds, with the same cards for everyone. It's scored by accuracy: how good your choices "
    "are, whoever wins."
)
STREAK = Plural("Streak: {count} day", "Streak: {count} days")
LONGEST = Plural("Longest streak: {count} day", "Longest streak: {count} days")
ANY_GAME_COUNTS = Phrase("Any game that you finish counts, and you may skip a day.")
ACCURACY = Phrase("Accuracy")
SCORE = Phrase("Score")
THE_EXPERT = Phrase("An expert, dealt the same cards")
WITH_HELP = Plural("with help on {count} move", "with help on {count} moves")
HINT_COSTS_ACCURACY = Phrase("In the daily game, each move with a hint counts as a mistake.")
SEEN_COUNTS_AS_HELP = Phrase("If you play this day again, the rounds you've seen count as played with help.")
NOBODY_YET = Phrase("Nobody here has played this game yet.")
WHAT_ACCURACY_IS = Phrase(
    "Accuracy is how good your choices were: 100% is no mistakes and no help. Scores also depend on luck."
)
COPY = Phrase("Copy for a chat")
COPIED = Phrase("Copied")
PASTE_IT = Phrase("Paste it into a message. It gives no cards away.")
EARLIER_MONTH = Phrase("Earlier month")
LATER_MONTH = Phrase("Later month")
TODAY = Phrase("Today, {day}")
PLAYED = Phrase("played")

_LINE = Phrase("Five Crowns, {day}: {accuracy}% accuracy.")


def line_for_a_chat(on: date, accuracy: int, streak: int) -> Text:
    """Returns a result to share, which gives away no card and no score."""
    return sentences(_LINE(day=day(on), accuracy=accuracy), STREAK(streak) if streak > 1 else NOTHING)
