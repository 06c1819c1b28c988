"""What hangs on the wall: the wild, how far the game has come, and the menus."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.commands import Command
from fivecrowns.core.cards import Wild
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import crown
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.render.typeset import LEFT, widths_for
from fivecrowns.ui.table.layout import TableLayout
from fivecrowns.ui.toolkit.buttons import small_buttons
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.styles import NOTE, SMALL_BUTTON, SUBHEADING
from fivecrowns.ui.toolkit.widget import Description, Look, Widget
from fivecrowns.words import cards, descriptions
from fivecrowns.words.match import table as words
from fivecrowns.words.text import NOTHING, Text, facts


@dataclass
class WildBadge(Widget):
    """The wild rank under its crown. It is round, so that it is not taken for a card of one suit."""

    wild: Wild

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        canvas.box(rect, theme.IVORY, theme.GOLD, line=3, radius=rect.h / 2)
        width, rise = (rect.w * 0.4, rect.h * 0.23) if self.wild else (rect.w * 0.6, 0)
        canvas.art(crown, around((rect.centerx, rect.centery - rise), width, width))
        if self.wild:
            style = replace(SUBHEADING, size=theme.TEXT_LARGER, color=theme.INK, limit=canvas.px(rect.h / 2))
            canvas.text(
                cards.rank(self.wild), rect.inflate(-12, -rect.h * 0.36).move(0, rect.h * 0.14), style
            )

    def describe(self) -> Description:
        return Description(descriptions.DECORATION(), NOTHING)


def header(
    layout: TableLayout, wild: Wild, title: Text, notes: list[Text], menus: Sequence[Command]
) -> Iterator[Widget]:
    badge, beside = row(layout.sign, [layout.sign.h, 0], gap=8)
    wilds, round_ = column(beside.inflate(0, 4), [beside.h * 0.6, 0], gap=0)
    style = replace(NOTE, size=theme.TEXT_COMPACT, color=theme.IVORY)
    if layout.growth > 1 and not notes:  # In the notes' place, the round has room to grow.
        wilds = beside
        yield Label(layout.notes, title, replace(style, wrap=True))
    else:
        yield Label(round_, title, replace(style, align=LEFT))
    yield WildBadge(badge, wild)
    yield Label(wilds, words.wilds_in_short(wild), replace(SUBHEADING, align=LEFT))
    if notes and layout.notes:
        yield Label(layout.notes, facts(notes), replace(NOTE, wrap=True))
    yield from buttons_at_the_right(layout.menus, menus, layout.growth)


def plain_header(layout: TableLayout, title: Text, menus: Sequence[Command]) -> Iterator[Widget]:
    """Yields the header of a lesson that has not come to wilds yet."""
    yield Label(layout.sign, title, replace(SUBHEADING, align=LEFT))
    yield from buttons_at_the_right(layout.menus, menus, layout.growth)


def buttons_at_the_right(rect: FRect, commands: Sequence[Command], growth: float) -> Iterator[Widget]:
    texts = [(each.label, SMALL_BUTTON) for each in commands]
    _, *cells = row(rect, [0, *widths_for(texts, growth * 1.3, rect.w - 6 * len(texts) - 1)], gap=6)
    return small_buttons(cells, commands)
