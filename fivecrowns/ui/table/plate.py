"""A seat at the table: portrait, name, total, the dealer's coin and whose turn it is."""

from dataclasses import dataclass, replace
from enum import Enum

from pygame import FRect

from fivecrowns.game.players import Player
from fivecrowns.game.state import Table
from fivecrowns.play.command import Id, Item
from fivecrowns.ui import theme
from fivecrowns.ui.art.cards import fan
from fivecrowns.ui.art.pictures import coin, crown
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.cards.sprite import DOWN, Pose
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.render.typeset import LEFT, RIGHT
from fivecrowns.ui.toolkit.styles import NAME, NOTE, STRONG
from fivecrowns.ui.toolkit.widget import Description, Look, Widget
from fivecrowns.words import descriptions
from fivecrowns.words import table as words
from fivecrowns.words.lists import commas
from fivecrowns.words.text import NOTHING, Text, verbatim

AtTable = Enum("AtTable", "SEAT")

_HIGHEST = 56
_ROOMY = 160  # a narrower plate has its name in small text


@dataclass
class Plate(Widget):
    player: Player
    seat: int
    standing: tuple[Text, Text]
    on_turn: bool
    dealer: bool
    out: bool
    opens: bool  # whether pointing at it brings its laid-down hand into view

    @classmethod
    def of(cls, rect: FRect, player: Player, seat: int, total: int, table: Table, *, opens: bool) -> "Plate":
        """It keeps only what it shows, so that another seat's move leaves it equal."""
        marks = table.in_play and table.turn == seat, table.dealer == seat, table.out == seat
        return cls(rect, player, seat, _standing(table, seat, total), *marks, opens)

    @property
    def id(self) -> Id | None:
        return Item(AtTable.SEAT, self.seat) if self.opens else None

    def describe(self) -> Description:
        marks = [words.ON_TURN()] * self.on_turn + [words.DEALER()] * self.dealer
        state = commas(filter(None, (*self.standing, *marks)))
        return Description(descriptions.SEAT(), verbatim(self.player.name), state)

    def draw(self, canvas: Canvas, look: Look) -> None:
        face, beside = row(self.rect, [min(self.rect.h, self.rect.w * 0.32), 0], gap=5)
        # A large portrait stands proud of its plate.
        rect = self.rect.inflate(0, min(0, _HIGHEST - self.rect.h))
        if face.w > rect.h:
            rect = FRect(rect.x + face.w / 4, rect.y, rect.w - face.w / 4, rect.h)
        else:
            face = face.inflate(-4, -4).move(2, 0)
        if self.on_turn:
            canvas.box(rect, theme.GOLD_BRIGHT, theme.GOLD_LIGHT, radius=rect.h / 2, sheen=True)
        else:
            fill = canvas.room.felt if look.hovered else canvas.room.panel
            canvas.box(rect, fill, theme.HAIRLINE, radius=rect.h / 2)
        if look.focused:
            canvas.ring(rect, theme.FOCUS, rect.h / 2)
        portrait_of(self.player, face).draw(canvas, look)
        beside = FRect(beside.x, rect.y + 4, beside.w - 11, rect.h - 8)
        name, total = column(beside, [0, 17], gap=0)
        ink, soft = (theme.INK, theme.INK) if self.on_turn else (theme.IVORY, theme.MUTED)
        size = theme.TEXT if rect.w > _ROOMY else theme.TEXT_SMALL
        canvas.text(
            verbatim(self.player.name), name.inflate(0, 3), replace(NAME, size=size, colour=ink, wrap=True)
        )
        points, news = self.standing
        used = canvas.text(points, total, replace(NOTE, colour=soft, align=LEFT))
        if news:
            rest = FRect(used.right, total.y, total.right - used.right, total.h)
            canvas.text(
                news, rest, replace(STRONG, size=theme.TEXT_SMALL, colour=theme.GOLD_LIGHT, align=RIGHT)
            )
        if self.dealer:
            canvas.art(coin, around((face.x + 7, face.centery + face.w / 2 - 8), 22, 22))
        if self.out:
            canvas.art(crown, around((face.centerx, face.centery - face.w / 2), 26, 20))


def _standing(table: Table, seat: int, total: int) -> tuple[Text, Text]:
    """The total before this round, and what this round has brought."""
    if seat not in table.playing:
        return verbatim(total), words.SITS_OUT()
    laid = dict(table.laid).get(seat)
    if not laid:
        return words.POINTS(total), NOTHING
    points = table.rules.score(laid.penalty)
    if not table.in_play and not table.tiebreak:
        total -= points
    return verbatim(total), words.OUT() if seat == table.out else verbatim(f"+{points}")


def draw_fan(canvas: Canvas, rect: FRect, count: int) -> None:
    """A far seat's hand."""
    canvas.place(canvas.picture(fan, canvas.room, count, (canvas.px(rect.w), canvas.px(rect.h))), rect.center)


def draw_backs(canvas: Canvas, rect: FRect, count: int) -> None:
    """The near seat's hand, face down."""
    width = rect.h / theme.CARD_ASPECT
    step = min(width * 0.4, (rect.w - width) / max(count - 1, 1))
    first = rect.x + width / 2 + (rect.w - width - step * (count - 1)) / 2
    for place in range(count):
        draw_card(canvas, None, Pose(first + place * step, rect.centery, width, DOWN), None)
