"""The title screen, the saved games and the family record."""

from collections.abc import Sequence
from datetime import datetime

from fivecrowns.words.lists import listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

QUIT = Phrase("Quit")
SAVED_GAMES = Phrase("Saved games")
UNFINISHED_GAMES = Phrase("Unfinished games")
DELETE = Phrase("Delete")
DELETE_TITLE = Phrase("Delete this game?")
DELETE_TEXT = Phrase("It cannot be brought back.")
MOVED = Phrase("Another window of Five Crowns has just continued or deleted it.")

FILES_UNREAD = Plural("{count} saved file could not be read", "{count} saved files could not be read")
SOME_FILES_UNREAD = Phrase("Some saved files could not be read")
UNREADABLE_TITLE = Phrase("Files that could not be read")
UNREADABLE_TEXT = Phrase("They are left as they were, and all else works as usual. They are in {folder}")

FAMILY_RECORD = Phrase("Family record")
PEOPLE = Phrase("People")
GAMES = Phrase("Games")
COLUMNS = GAMES, Phrase("Wins"), Phrase("Average*"), Phrase("Best game*"), Phrase("Out first")
STANDARD_ONLY = Phrase("* Standard games only: 11 rounds, no house rules, not aided by Undo")
NOBODY_YET = Phrase("Nobody has played yet.")
NO_GAME_YET = Phrase("No game has been finished yet.")
LATEST_GAMES = Phrase("Latest games")
HEAD_TO_HEAD = Phrase("Head to head")
HEAD_TO_HEAD_OF = Phrase("{name}, head to head")
RIVALRY_COLUMNS = Phrase("Finished ahead"), Phrase("Finished behind"), Phrase("Tied")

_WON = Plural("{names} wins with {count}", "{names} wins with {count}")
_SHARED = Plural("{names} share the win with {count}", "{names} share the win with {count}")
_WHEN = Phrase("{day} {month} {year}, {hour:02}:{minute:02}")
_MONTHS = (
    Phrase("Jan"), Phrase("Feb"), Phrase("Mar"), Phrase("Apr"), Phrase("May"), Phrase("Jun"),
    Phrase("Jul"), Phrase("Aug"), Phrase("Sep"), Phrase("Oct"), Phrase("Nov"), Phrase("Dec"),
)  # fmt: skip


def outcome(winners: Sequence[str], total: int) -> Text:
    return (_WON if len(winners) == 1 else _SHARED)(total, names=listed(winners))


def when(time: datetime) -> Text:
    month = _MONTHS[time.month - 1]()
    return _WHEN(day=time.day, month=month, year=time.year, hour=time.hour, minute=time.minute)
