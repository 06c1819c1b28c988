"""Dates and times, in the current language and as this computer's region writes them."""

from calendar import MONDAY, SUNDAY
from contextvars import ContextVar
from datetime import date, datetime

from fivecrowns.words.language import ENGLISH, current_code
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import Text, verbatim

_region = ContextVar("region", default="")
_AMERICAN_DATES = "US", "CA", "PH", "PR"
_SUNDAY_FIRST = (
    *_AMERICAN_DATES, "BR", "CO", "DO", "GT", "HK", "HN", "IL", "IN", "JM", "JP", "KE", "KR", "MX", "NI",
    "PA", "PE", "PK", "PT", "PY", "SG", "SV", "TW", "VE", "ZA",
)  # fmt: skip
_LOCAL_YEARS = range(1971, 3000)  # Windows has no local time outside these years.

_WHEN = Phrase("{day} {month} {year}, {hour:02}:{minute:02}")
_DAY = Phrase("{day} {month} {year}")
_MONTH = Phrase("{month} {year}")
_FIRST = Phrase("1", "the first day of a month, in a date")
_WEEKDAYS = (
    Phrase("Mon"), Phrase("Tue"), Phrase("Wed"), Phrase("Thu"), Phrase("Fri"), Phrase("Sat"), Phrase("Sun"),
)  # fmt: skip
_SHORT_MONTHS = (
    Phrase("Jan"), Phrase("Feb"), Phrase("Mar"), Phrase("Apr"), Phrase("May"), Phrase("Jun"),
    Phrase("Jul"), Phrase("Aug"), Phrase("Sep"), Phrase("Oct"), Phrase("Nov"), Phrase("Dec"),
)  # fmt: skip
_MONTHS = (
    Phrase("January"), Phrase("February"), Phrase("March"), Phrase("April"), Phrase("May", "in full"),
    Phrase("June"), Phrase("July"), Phrase("August"), Phrase("September"), Phrase("October"),
    Phrase("November"), Phrase("December"),
)  # fmt: skip


def set_region(code: str) -> None:
    """Takes a country code such as "GB". With an empty one, English is taken to be American."""
    _region.set(code)


def first_weekday() -> int:
    return SUNDAY if _region.get() in _SUNDAY_FIRST or _is_american() else MONDAY


def local(time: datetime) -> datetime:
    return time.astimezone() if time.year in _LOCAL_YEARS else time


def weekday(of: date) -> Text:
    return _WEEKDAYS[of.weekday()]()


def month(of: date) -> Text:
    return _MONTH(month=_MONTHS[of.month - 1](), year=of.year)


def day(on: date) -> Text:
    parts = _parts(on)
    return verbatim("{month} {day}, {year}".format(**parts)) if _is_american() else _DAY(**parts)


def when(time: datetime) -> Text:
    if _is_american():
        half = "AM" if time.hour < 12 else "PM"
        return verbatim(f"{day(time)}, {time.hour % 12 or 12}:{time.minute:02} {half}")
    return _WHEN(**_parts(time), hour=time.hour, minute=time.minute)


def _parts(on: date) -> dict[str, object]:
    return {
        "day": _FIRST() if on.day == 1 else on.day,
        "month": _SHORT_MONTHS[on.month - 1](),
        "year": on.year,
    }


def _is_american() -> bool:
    return current_code() == ENGLISH and _region.get() in ("", *_AMERICAN_DATES)
