"""The top of the table: the round, its wilds, the house rules and the menus."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from fivecrowns.core.cards import Wild
from fivecrowns.play.command import Command
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import crown
from fivecrowns.ui.render.geometry import around, row
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.toolkit.buttons import small_buttons
from fivecrowns.ui.toolkit.static import Label, Panel, Picture
from fivecrowns.ui.toolkit.styles import NAME, NOTE, STRONG, SUBHEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import cards
from fivecrowns.words import table as words
from fivecrowns.words.text import NOTHING, Text, facts

_ROUND, _BADGE, _WILDS, _MENU = 146, 62, 200, 66  # widths


def header(
    rect: FRect, wild: Wild, title: Text, notes: list[Text], menus: Sequence[Command]
) -> Iterator[Widget]:
    left, badge, wilds, rest, *buttons = row(rect, [_ROUND, _BADGE, _WILDS, 0, *[_MENU] * len(menus)], gap=6)
    yield Label(left, title, replace(SUBHEADING, align=LEFT))
    yield Panel(badge, theme.IVORY, theme.GOLD)
    mark, rank = row(badge.inflate(-10, 0), [24, 0], gap=2) if wild else (badge, badge)
    yield Picture(around(mark.center, 24, 20), crown, NOTHING)
    if wild:
        yield Label(rank, cards.rank(wild), replace(STRONG, size=24, colour=theme.INK))
    yield Label(wilds, words.wilds(wild), NAME)
    yield Label(rest, facts(notes), replace(NOTE, wrap=True))
    yield from small_buttons(buttons, menus)
