"""The settings, the people at a table, and what is said when saving fails."""

from fivecrowns.game.players import Sorting
from fivecrowns.preferences import TextSize
from fivecrowns.words.phrase import Phrase

SETTINGS = Phrase("Settings")
TABLE = Phrase("Table", "the color of its felt")
SPEED = Phrase("Game speed")
VOLUME = Phrase("Volume")
MUTED = Phrase("Muted")
PERCENT = Phrase("{percent}%")
COLOR_THEMES = {"emerald": Phrase("Emerald"), "sapphire": Phrase("Sapphire"), "ruby": Phrase("Ruby")}
SPEEDS = {"slow": Phrase("Slow"), "normal": Phrase("Normal"), "fast": Phrase("Fast")}
# The keys are fields of Settings. Each pair has a label and a note.
SWITCHES = {
    "reduced_motion": (Phrase("Reduced motion"), Phrase("Cards appear in place and nothing flies")),
    "remarks": (Phrase("Table talk"), Phrase("The computer players make a remark now and then")),
}
COLOR_SAFE = Phrase("Color-safe deck")
COLOR_SAFE_NOTE = Phrase("Suit colors that stay apart with color blindness")
LANGUAGE = Phrase("Language")
OWN_NAME = Phrase("English", "not English, but what this language calls itself")
TEXT_SIZE = Phrase("Text and cards")
TEXT_SIZES: dict[TextSize, Phrase] = {
    100: Phrase("Normal", "text"),
    150: Phrase("Large"),
    200: Phrase("Largest"),
}
FULL_SCREEN = Phrase("Full screen")
MUTE = Phrase("Mute")

FOR_PERSON = Phrase("For {name}")
EVERYONE = Phrase("Everyone", "whose settings")
FOR_EVERYONE = Phrase("For everyone who hasn't chosen")
THIS_COMPUTER = Phrase("On this computer")
SORT_EACH_DEAL = Phrase("Sort each deal")
SORTINGS = {
    Sorting.NONE: Phrase("No", "sorting"),
    Sorting.BY_RANK: Phrase("By rank"),
    Sorting.BY_SUIT: Phrase("By suit"),
    Sorting.ARRANGED: Phrase("Into melds"),
}
DRAWS_TOO = Phrase("Sort drawn cards too")
FEEDBACK = Phrase("Tell me how I played each round")

CANNOT_SAVE = Phrase("The game can't be saved")
FAILURE_AT = Phrase("{reason}: {path}")
YOU_CAN_PLAY_ON = Phrase("You can keep playing. Saving starts again as soon as it can.")
PLAY_ON = Phrase("Keep playing")
NOT_ALL_SAVED = Phrase("Not everything is saved")
WOULD_BE_LOST = Phrase("If you quit now, your latest moves and changes will be lost.")
QUIT_ANYWAY = Phrase("Quit anyway")
STAY = Phrase("Stay")
CRASHED = Phrase(
    "Something went wrong, and Five Crowns has to close. Start it again to keep playing.\nDetails: {details}"
)
