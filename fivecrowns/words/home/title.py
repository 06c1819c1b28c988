"""The title screen, the saved games and the family record."""

from collections.abc import Sequence
from datetime import date, datetime

from fivecrowns.words.lists import listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

WAYS_TOGETHER = Phrase("Here, on phones, or with real cards and a score pad")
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
_WHEN = Phrase("{day} {month} {year}, {hour:02}:{minute:02}")
_DAY = Phrase("{day} {month} {year}")
_FIRST = Phrase("1", "the first day of a month, in a date")
_LOCAL_YEARS = range(1971, 3000)  # Windows has no local time outside these years.
_MONTHS = (
    Phrase("Jan"), Phrase("Feb"), Phrase("Mar"), Phrase("Apr"), Phrase("May"), Phrase("Jun"),
    Phrase("Jul"), Phrase("Aug"), Phrase("Sep"), Phrase("Oct"), Phrase("Nov"), Phrase("Dec"),
)  # fmt: skip


def outcome(winners: Sequence[str], total: int) -> Text:
    if len(winners) > _MOST_NAMES:
        return _MANY_SHARED(total, players=len(winners))
    return (_WON if len(winners) == 1 else _SHARED)(total, names=listed(winners))


def local(time: datetime) -> datetime:
    return time.astimezone() if time.year in _LOCAL_YEARS else time


def _day_of(on: date) -> object:
    return _FIRST() if on.day == 1 else on.day


def day(on: date) -> Text:
    return _DAY(day=_day_of(on), month=_MONTHS[on.month - 1](), year=on.year)


def when(time: datetime) -> Text:
    month = _MONTHS[time.month - 1]()
    return _WHEN(day=_day_of(time), month=month, year=time.year, hour=time.hour, minute=time.minute)
