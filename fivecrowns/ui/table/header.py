"""What hangs on the wall: the wild, how far the game has come, and the menus."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.commands import Command
from fivecrowns.core.cards import Wild
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import crown
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.render.typeset import LEFT, widths_for
from fivecrowns.ui.table.layout import TableLayout
from fivecrowns.ui.toolkit.buttons import small_buttons
from fivecrowns.words import cards
from fivecrowns.words.match import table as words
from fivecrowns.words.text import Text, facts


@dataclass
class WildBadge(ui.Decoration):
    """The wild rank under its crown. It is round, so that it is not taken for a card of one suit."""

    wild: Wild

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        rect = self.rect
        canvas.box(rect, theme.IVORY, theme.GOLD, line=3, radius=rect.h / 2)
        width, rise = (rect.w * 0.4, rect.h * 0.23) if self.wild else (rect.w * 0.6, 0)
        canvas.art(crown, around((rect.centerx, rect.centery - rise), width, width))
        if self.wild:
            style = replace(
                ui.SUBHEADING, size=theme.TEXT_LARGER, color=theme.INK, limit=canvas.px(rect.h / 2)
            )
            canvas.text(
                cards.rank(self.wild), rect.inflate(-12, -rect.h * 0.36).move(0, rect.h * 0.14), style
            )


def header(
    layout: TableLayout, wild: Wild, title: Text, notes: list[Text], menus: Sequence[Command]
) -> Iterator[ui.Widget]:
    badge, beside = row(layout.sign, [layout.sign.h, 0], gap=8)
    wilds, round_ = column(beside.inflate(0, 4), [beside.h * 0.6, 0], gap=0)
    style = replace(ui.NOTE, size=theme.TEXT_COMPACT, color=theme.IVORY)
    if layout.growth > 1 and not notes:  # In the notes' place, the round has room to grow.
        wilds = beside
        yield ui.Label(layout.notes, title, replace(style, wrap=True))
    else:
        yield ui.Label(round_, title, replace(style, align=LEFT))
    yield WildBadge(badge, wild)
    yield ui.Label(wilds, words.wilds_in_short(wild), replace(ui.SUBHEADING, align=LEFT))
    if notes and layout.notes:
        yield ui.Label(layout.notes, facts(notes), replace(ui.NOTE, wrap=True))
    yield from buttons_at_the_right(layout.menus, menus, layout.growth)


def plain_header(layout: TableLayout, title: Text, menus: Sequence[Command]) -> Iterator[ui.Widget]:
    """Yields the header of a lesson that has not come to wilds yet."""
    yield ui.Label(layout.sign, title, replace(ui.SUBHEADING, align=LEFT))
    yield from buttons_at_the_right(layout.menus, menus, layout.growth)


def buttons_at_the_right(rect: FRect, commands: Sequence[Command], growth: float) -> Iterator[ui.Widget]:
    texts = [(each.label, ui.SMALL_BUTTON) for each in commands]
    _, *cells = row(rect, [0, *widths_for(texts, growth * 1.3, rect.w - 6 * len(texts) - 1)], gap=6)
    return small_buttons(cells, commands)
