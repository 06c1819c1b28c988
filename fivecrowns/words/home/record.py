"""The figures of the family record."""

from fivecrowns.storage.statistics.results import Kind
from fivecrowns.words.match.rules import in_force
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text, facts

LATEST_GAMES = Phrase("Latest games")
MORE_PEOPLE = Phrase("More people")
GAMES = Plural("Game", "Games")
WINS = Plural("Win", "Wins")
AVERAGE = Phrase("Average")
BEST_GAME = Phrase("Best game")
STREAK = Phrase("Wins in a row now")
LONGEST_STREAK = Phrase("Most wins in a row")
OUT_FIRST = Phrase("Times out first")
WORST_ROUND = Phrase("Worst round")
SOLITAIRE = Plural("Solitaire: won {won} of {count} game", "Solitaire: won {won} of {count} games")
NO_GAME_YET = Phrase("No game has been finished yet.")
ADDING_UP = Plural("Adding up the games: {count} to go…", "Adding up the games: {count} to go…")
RECORD_OF = Phrase("More about {name}")
CHANGE = Phrase("Change or remove")
SAME_AS = Phrase("Same person as…")
HAVE_MET = Phrase(
    "{name} and {other} have played in the same game, so they can't be one person. "
    "If that game was a mistake, delete it first."
)
WHO_IS_THE_SAME = Phrase("Who's the same person as {name}?")
JOIN_TEXT = Phrase("The games of {name} will count for {other}. You can separate them again later.")
SEPARATE = Phrase("Separate")
ALSO_PLAYED_AS = Phrase("This includes the games of {name}.")
DELETED_GAMES = Phrase("Deleted games")
GAME_DELETED = Phrase("Game deleted")
NO_LONGER_COUNTS = Phrase("It doesn't count anymore. You can bring it back later from “Deleted games.”")
NOT_COUNTED = Phrase("Second ending, not counted")
HEAD_TO_HEAD = Phrase("Head to head")
RIVALRY_COLUMNS = Phrase("Beat them"), Phrase("Lost to them"), Phrase("Tied")

OTHER_KINDS = Phrase("Other kinds of game")
WHAT_COUNTS = Phrase(
    "Only whole games count, with no missed round and no Undo. Scores are shown without head starts."
)
GAMES_OF_A_KIND = Plural("{count} game", "{count} games")
_STANDARD = Phrase("The standard game")


def kind_name(kind: Kind) -> Text:
    return facts(in_force(kind.rules)) or _STANDARD()
