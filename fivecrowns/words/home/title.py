"""The title screen, the saved games and the family record."""

from collections.abc import Sequence

from fivecrowns.words.lists import listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

WAYS_TOGETHER = Phrase("On this screen, on phones, or with real cards and a score pad")
QUIT = Phrase("Quit")
SAVED_GAMES = Phrase("Saved games")
DELETE = Phrase("Delete")
DELETE_TITLE = Phrase("Delete this game?")
DELETE_TEXT = Phrase("It can't be brought back.")
MOVED = Phrase("Another window of Five Crowns has just continued or deleted it.")

FILES_UNREAD = Plural("{count} saved file couldn't be read", "{count} saved files couldn't be read")
SOME_FILES_UNREAD = Phrase("Some saved files couldn't be read")
UNREADABLE_TITLE = Phrase("Files that couldn't be read")
UNREADABLE_TEXT = Phrase(
    "They are left as they were, and everything else works as usual. They are in {folder}"
)

FAMILY_RECORD = Phrase("Family record")

_WON = Plural("{names} wins with {count}", "{names} wins with {count}")
_SHARED = Plural("{names} share the win with {count}", "{names} share the win with {count}")
_MANY_SHARED = Plural(
    "{players} players share the win with {count}", "{players} players share the win with {count}"
)
_MOST_NAMES = 3


def outcome(winners: Sequence[str], total: int) -> Text:
    if len(winners) > _MOST_NAMES:
        return _MANY_SHARED(total, players=len(winners))
    return (_WON if len(winners) == 1 else _SHARED)(total, names=listed(winners))
