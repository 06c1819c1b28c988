"""The calendar of daily games, and the tear-off page that stands for it."""

from calendar import Calendar
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, timedelta
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Item
from fivecrowns.play.challenges.daily import FIRST_DAY
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import tick
from fivecrowns.words import dates
from fivecrowns.words.challenges import daily as words
from fivecrowns.words.text import NOTHING, Text

_Do = Enum("_Do", "DAY TURN")


def month_of(shown: date, played: Collection[date], choose: Callable[[date], object]) -> ui.Node:
    """Returns the calendar for the month of `shown`. A played day is enabled whatever the clock says."""
    open_days = [FIRST_DAY, date.today(), *played]
    first, last = min(open_days), max(open_days)
    weeks = Calendar(dates.first_weekday()).monthdatescalendar(shown.year, shown.month)
    days = [day for week in weeks for day in week]
    own = [day for day in days if day.month == shown.month]

    def turn(label: Text, sign: str, day: date) -> ui.Node:
        go = Command(
            Item(_Do.TURN, sign), label, partial(choose, day), enabled=first <= day <= last, repeats=True
        )
        return ui.sign_button(go, sign)

    def cell(day: date) -> ui.Node:
        if day not in own:
            return ui.column()
        command = Command(
            Item(_Do.DAY, day), dates.day(day), partial(choose, day), enabled=first <= day <= last
        )
        mark = ui.picture(tick, ui.Size.TINY) if day in played else None
        face = ui.column(ui.number(day.day, ui.STRONG), mark, gap=ui.Gap.NONE)
        return ui.key(command, face, chosen=day == shown, reading=words.PLAYED() if mark else NOTHING)

    heading = ui.line(
        turn(words.EARLIER_MONTH(), "‹", own[0] - timedelta(1)),
        ui.text(dates.month(shown), ui.SUBHEADING),
        turn(words.LATER_MONTH(), "›", own[-1] + timedelta(1)),
    )
    names = [ui.unspoken(ui.text(dates.weekday(day), ui.NOTE)) for day in weeks[0]]
    grid = ui.grid([*names, *map(cell, days)], ui.Gap.TIGHT, fewest=len(names), most=len(names))
    return ui.column(heading, grid, gap=ui.Gap.TIGHT)


def tear_off_page(day: date) -> ui.Node:
    month = ui.text(dates.month(day), replace(ui.STRONG, color=theme.INK_RED))
    number = ui.number(day.day, replace(ui.HEADING, size=theme.TEXT_HUGE, color=theme.INK))
    return ui.snug(ui.paper(ui.column(month, number, gap=ui.Gap.NONE)))
