"""The page of challenges, and a person's rating."""

from fivecrowns.words.phrase import Phrase, Plural

CHALLENGES = Phrase("Challenges")
HINT_ANYWAY = Phrase("Hint anyway")
RATING = Phrase("Your rating")
NO_RATING = Phrase("Finish any game to get one.")
GRADING = Plural("Still looking at {count} game…", "Still looking at {count} games…")
FIRST_GUESS = Phrase("It's a first guess, from the choices you've made so far.")
AS_GOOD_AS = Phrase("Going by your choices, you play about as well as {name}.")
