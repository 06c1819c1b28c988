"""The words for setting up a game and choosing its players."""

from fivecrowns.game.players import Help
from fivecrowns.words.phrase import Phrase, Plural

PLAY_THE_COMPUTER = Phrase("Play the computer")
PLAY_TOGETHER = Phrase("Play together")
WITH_REAL_CARDS = Phrase("With real cards")
PLAYERS = Phrase("Players, in the order of play")
CHOOSE_THE_PLAYERS = Phrase("Choose who's playing, one after another.")
ADD_A_PERSON = Phrase("Add a person")
ADD_A_COMPUTER = Phrase("Add a computer")
HOW_LONG = Phrase("How long a game?")
# Each pair has a game length's name, then the rounds that it plays.
FULL_GAME = Phrase("Full game"), Phrase("All 11 rounds")
HALF_GAME = Phrase("Half game"), Phrase("Every other round")
BEDTIME_GAME = Phrase("Before bed"), Phrase("The first 4 rounds")
BIG_FINISH = Phrase("Big finish"), Phrase("The last 3 rounds")
ABOUT_MINUTES = Plural("about {count} minute", "about {count} minutes")
ANY_DEAL = Phrase("Any", "deal number")
DEAL = Phrase("Deal", "to deal the cards")
TOO_FEW = Phrase("A game needs at least two players.")
CHANGE = Phrase("Change {name}")
UNSEAT = Phrase("Unseat {name}")

WHO_IS_JOINING = Phrase("Who's joining?")
SOMEONE_NEW = Phrase("Someone new")
NEW_PERSON = Phrase("New person")
CHANGE_A_PERSON = Phrase("Change a person")
NAME = Phrase("Name")
TYPE_A_NAME = Phrase("Type a name")
SAVE = Phrase("Save")
REMOVE = Phrase("Remove")
REMOVE_TITLE = Phrase("Remove this person?")
REMOVE_TEXT = Phrase("{name} will leave the list of people. The games they played stay in the family record.")
HELP = Phrase("Help")
HELP_NAMES = {Help.NONE: Phrase("No help"), Help.STANDARD: Phrase("Standard"), Help.GUIDED: Phrase("Guided")}
HELP_NOTES = {
    Help.NONE: Phrase("Just the cards: you find the melds, and remember the discards."),
    Help.STANDARD: Phrase(
        "Shows your melds, your score and what the others took, and says when you can go out."
    ),
    Help.GUIDED: Phrase("Also arranges each deal, and says when to take the discard."),
}
# The keys are the names of the portraits' files.
PORTRAITS = {
    "queen": Phrase("Queen", "portrait"),
    "king": Phrase("King", "portrait"),
    "princess": Phrase("Princess"),
    "prince": Phrase("Prince"),
    "duchess": Phrase("Duchess"),
    "duke": Phrase("Duke"),
    "archer": Phrase("Archer"),
    "knight": Phrase("Knight"),
    "minstrel": Phrase("Minstrel"),
    "scholar": Phrase("Scholar"),
    "countess": Phrase("Countess"),
    "captain": Phrase("Captain"),
    "page": Phrase("Page", "portrait"),
    "jester": Phrase("Jester"),
}
