from calendar import MONDAY, SUNDAY
from contextvars import copy_context
from datetime import datetime

import pytest

from fivecrowns.ui.platform.system_language import preferred_region
from fivecrowns.words import dates
from fivecrowns.words.language import set_language

LATE = datetime(2026, 12, 29, 23, 42)


def in_locale(language, region, ask):
    def answer():
        set_language(language)
        dates.set_region(region)
        return ask()

    return copy_context().run(answer)


@pytest.mark.parametrize(
    ("language", "region", "written", "first"),
    [
        ("en", "US", "Dec 29, 2026, 11:42 PM", SUNDAY),
        ("en", "", "Dec 29, 2026, 11:42 PM", SUNDAY),
        ("en", "GB", "29 Dec 2026, 23:42", MONDAY),
        ("de", "", "29. Dez. 2026, 23:42", MONDAY),
        ("es", "ES", "29 dic 2026, 23:42", MONDAY),
        ("es", "MX", "29 dic 2026, 23:42", SUNDAY),
    ],
)
def test_dates_and_weeks_follow_the_locale(language, region, written, first):
    assert in_locale(language, region, lambda: (dates.when(LATE), dates.first_weekday())) == (written, first)


@pytest.mark.parametrize(("hour", "written"), [(0, "12:42 AM"), (12, "12:42 PM")])
def test_midnight_and_noon_are_twelve(hour, written):
    assert in_locale("en", "US", lambda: dates.when(LATE.replace(hour=hour))).endswith(written)


@pytest.mark.parametrize(("for_times", "region"), [("en_GB.UTF-8", "GB"), ("", "US"), ("C", "")])
def test_linux_takes_the_region_from_the_locale_for_times(monkeypatch, for_times, region):
    monkeypatch.setattr("sys.platform", "linux")
    for name, value in ("LC_ALL", ""), ("LC_TIME", for_times), ("LANG", "en_US.UTF-8"):
        monkeypatch.setenv(name, value)
    assert preferred_region() == region
