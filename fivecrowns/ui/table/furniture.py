"""The fixed parts of the table that are not cards: header, prompt, bands and places to click."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace

from pygame import FRect

from fivecrowns.core.cards import RANK_NAMES
from fivecrowns.core.melds import Kind
from fivecrowns.game.state import Table
from fivecrowns.ui import theme
from fivecrowns.ui.art.inlay import inlaid_felt
from fivecrowns.ui.art.pictures import crown
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import around, row
from fivecrowns.ui.platform.keyboard import Key
from fivecrowns.ui.table import words
from fivecrowns.ui.table.layout import TableLayout
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Look, Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.static import NAME, NOTE, STRONG, SUBHEADING, Label, Panel, Picture
from fivecrowns.words.cards import meld


@dataclass
class Spot(Widget):
    """An unseen place to click, over a card or a pile."""

    id: str
    action: Action
    _: KW_ONLY
    on_key: Callable[[Key], bool] | None = None

    @property
    def name(self) -> str:
        return self.id

    def draw(self, canvas: Canvas, look: Look) -> None:
        """The scene rings it after the cards are drawn."""

    def activate(self) -> None:
        self.action()

    def key(self, key: Key) -> bool:
        return bool(self.on_key and self.on_key(key))


@dataclass
class Band(Widget):
    """Under a meld in the hand. It is also the handle that drags the whole meld."""

    kind: Kind
    places: range

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self.rect, theme.RUN if self.kind is Kind.RUN else theme.BOOK, radius=self.rect.h / 2)
        canvas.text(meld(self.kind), self.rect, replace(STRONG, size=theme.TEXT_SMALL + 1, colour=theme.INK))


@dataclass
class Prompt(Widget):
    text: str
    fill: str = theme.CLEAR
    ink: str = theme.GOLD_LIGHT

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.fill != theme.CLEAR:
            canvas.box(self.rect, self.fill, theme.GOLD, radius=self.rect.h / 2)
        canvas.text(
            self.text, self.rect.inflate(-24, -2), replace(STRONG, size=19, colour=self.ink, wrap=True)
        )


@dataclass
class Showcase(Widget):
    """Behind a hand that a far seat has laid down."""

    title: str
    went_out: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        case, ink = self.rect, theme.GOLD_LIGHT if self.went_out else theme.IVORY
        canvas.box(case, canvas.room.panel, theme.GOLD if self.went_out else theme.INLAY_FAINT)
        line = FRect(case.x + 6, case.y + 3, case.w - 12, 20)
        canvas.text(self.title, line, replace(STRONG, size=theme.TEXT_SMALL + 1, colour=ink))


def draw_felt(canvas: Canvas, layout: TableLayout) -> None:
    rail, piles = (tuple(map(canvas.px, rect)) for rect in (layout.rail, layout.stock.union(layout.discard)))
    canvas.backdrop(inlaid_felt, rail, piles, canvas.scale)


def header(rect: FRect, table: Table, facts: list[str], actions: Mapping[str, Action]) -> Iterator[Widget]:
    title, badge, wilds, notes, *buttons = row(rect, [146, 62, 200, 0, *[66] * len(actions)], gap=6)
    yield Label(title, words.round_name(table), replace(SUBHEADING, align=LEFT))
    yield Panel(badge, theme.IVORY, theme.GOLD)
    mark, rank = row(badge.inflate(-10, 0), [24, 0], gap=2) if table.wild else (badge, badge)
    yield Picture(around(mark.center, 24, 20), crown)
    if table.wild:
        yield Label(rank, RANK_NAMES[table.wild], replace(STRONG, size=24, colour=theme.INK))
    yield Label(wilds, words.wilds(table.wild), NAME)
    yield Label(notes, " · ".join(facts), replace(NOTE, wrap=True))
    yield from small_buttons(buttons, actions)


def small_buttons(cells: list[FRect], actions: Mapping[str, Action]) -> Iterator[Button]:
    for cell, (text, action) in zip(cells, actions.items(), strict=True):
        yield Button(cell, text, action, size=theme.TEXT_SMALL + 1)
