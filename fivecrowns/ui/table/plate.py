"""A seat at the table: its face, name, total, crowns, the dealer's coin and whose turn it is."""

from dataclasses import dataclass, replace
from enum import Enum

from pygame import FRect, Vector2
from pygame.math import clamp

from fivecrowns.commands import Id, Item
from fivecrowns.core.cards import Suit
from fivecrowns.game.players import Player
from fivecrowns.game.state import Table
from fivecrowns.play.match.expressions import Expression
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.fonts import Face
from fivecrowns.ui.art.pictures import coin, rosette, suit_crown
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, row
from fivecrowns.ui.render.typeset import LEFT, RIGHT
from fivecrowns.ui.table.places import Place
from fivecrowns.words import descriptions
from fivecrowns.words.challenges.crowns import worn
from fivecrowns.words.lists import commas
from fivecrowns.words.match import table as words
from fivecrowns.words.match.results import LEADER
from fivecrowns.words.text import NOTHING, Text, verbatim

AtTable = Enum("AtTable", "SEAT")

_ONE_LINE = 30  # A plate that is higher than this has no wider margins and total.
_TOTAL_SHAPE = 2.1  # A total on a line of its own is this many times as wide as it is high.
_CROWN = 0.25, 11, 22  # These are a crown's share of the portrait, and its minimum and maximum size.


@dataclass
class Plate(ui.Widget):
    """A seat's widget. It stores only what it shows, so that another seat's move does not redraw it."""

    place: Place
    player: Player
    crowns: tuple[Suit, ...]
    seat: int
    total: int | None  # This is None while the totals are kept for the end of the game.
    news: Text
    on_turn: bool
    dealer: bool
    out: bool
    leads: bool
    shows_total: bool = True
    opens: bool = False  # If true, pointing at the seat shows a close-up.
    expression: Expression = Expression.CALM

    @property
    def id(self) -> Id | None:
        return Item(AtTable.SEAT, self.seat) if self.opens else None

    def describe(self) -> ui.Description:
        total = NOTHING if self.total is None or not self.shows_total else words.POINTS(self.total)
        marks = [words.ON_TURN()] * self.on_turn + [words.DEALER()] * self.dealer + [LEADER()] * self.leads
        state = commas(filter(None, (total, self.news, *marks, worn(self.crowns))))
        return ui.Description(descriptions.SEAT(), verbatim(self.player.name), state)

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        face, plate = self.place.face, self.place.plate
        is_beside, more = face.bottom > plate.centery, canvas.growth**0.4
        if is_beside:
            self._draw_plate(canvas, FRect(face.right, plate.y, plate.right - face.right, plate.h))
        if self.on_turn:
            canvas.box(face.inflate(9, 9), theme.GOLD_BRIGHT, radius=face.w)
        portrait_of(self.player, face, self.expression).draw(canvas, look)
        self._draw_crowns(canvas)
        if not is_beside:
            self._draw_plate(canvas, plate)
        if self.dealer:
            size = clamp(face.w * 0.34 * more, 20, 32)
            side = 1 if 0 < self.place.backs.centerx < face.x else -1
            canvas.art(
                coin, around((face.centerx + side * face.w * 0.42, face.centery + face.h * 0.2), size, size)
            )
        if self.leads:
            size = min(clamp(face.w * 0.42 * more, 30, 46), max(face.w * 0.6, 30))
            spot = around((face.right - size * 0.15, face.y + size * 0.5), size, size)
            canvas.art(rosette, spot.clamp(canvas.rect))
        if self.news:
            self._draw_news(canvas)
        if look.focused:
            canvas.ring(plate, theme.FOCUS)

    def _draw_crowns(self, canvas: Canvas) -> None:
        """Draws earned crowns along the top of the portrait's frame."""
        face = self.place.face
        size = clamp(face.w * _CROWN[0], *_CROWN[1:])
        top = Vector2(0, size * 0.3 - face.w / 2)
        for place, suit in enumerate(self.crowns):
            along = size * 0.98 * ((len(self.crowns) - 1) / 2 - place)
            x, y = face.center + top.rotate_rad(along / top.y)
            canvas.art(suit_crown, around((x, y), size, size), suit, True)

    def _draw_plate(self, canvas: Canvas, writing: FRect) -> None:
        """`writing` is the part of the plate that the face leaves free."""
        plate, name = self.place.plate, verbatim(self.player.name)
        total = verbatim("?" if self.total is None else self.total) if self.shows_total else NOTHING
        figure = replace(ui.STRONG, face=Face.SERIF, color=theme.INK if self.on_turn else theme.GOLD_LIGHT)
        if not (under := self.place.name):
            self._draw_pill(canvas, plate)
            line = min(plate.h, _ONE_LINE * canvas.growth**0.5)
            left, right = row(writing.inflate(-line * 0.6, -2), [0, line * 1.5], gap=2)
            ink = theme.INK if self.on_turn else theme.IVORY
            canvas.text(name, left, replace(ui.STRONG, color=ink, align=LEFT, wrap=True))
            canvas.text(total, right, replace(figure, size=theme.TEXT_LARGE, align=RIGHT))
            return
        # The name lies on the felt, since full plates side by side would hide the rail.
        height = plate.h - under.h
        pill = around((writing.centerx, plate.y + height / 2), min(writing.w, height * _TOTAL_SHAPE), height)
        if writing != plate:
            pill.x = writing.x  # The total keeps to its own face, since the next one is near.
        self._draw_pill(canvas, pill)
        canvas.text(total, pill.inflate(-6, 2), figure)
        ink = theme.GOLD_BRIGHT if self.on_turn else theme.IVORY
        canvas.text(name, under.inflate(0, 4), replace(ui.STRONG, size=theme.TEXT_SMALL, color=ink))

    def _draw_pill(self, canvas: Canvas, rect: FRect) -> None:
        if self.on_turn:
            canvas.box(rect, theme.GOLD_BRIGHT, theme.GOLD_LIGHT, radius=rect.h / 2, sheen=True)
        else:
            canvas.box(rect, theme.NAME_PLATE, theme.GOLD, radius=rect.h / 2)

    def _draw_news(self, canvas: Canvas) -> None:
        news, face = self.place.news, self.place.face
        if self.news == words.AWAY() and news.colliderect(self.place.backs):  # The seat still holds cards.
            news = FRect(face.x, self.place.plate.y - news.h * 0.8, face.w, news.h * 0.8)
        style = replace(ui.STRONG, size=theme.TEXT if news.h > 24 else theme.TEXT_COMPACT, color=theme.INK)
        chip = around(news.center, min(news.w, style.width_of(self.news) * canvas.growth + news.h), news.h)
        if self.place.name and news.y < self.place.plate.y:
            chip.x = news.x
        canvas.box(chip, theme.GOLD_BRIGHT if self.out else theme.IVORY, radius=chip.h / 2)
        canvas.text(self.news, chip.inflate(-6, 0), style)


def news_of(table: Table, seat: int, room: FRect) -> Text:
    """Returns what a seat has scored in this round, or that it is not playing."""
    if seat not in table.playing:
        return words.SITS_OUT()
    if not (laid := dict(table.laid).get(seat)):
        return NOTHING
    points = table.rules.score(laid.penalty)
    at_the_cap = words.AT_THE_CAP(points=points) if points < laid.penalty else NOTHING
    in_full = words.OUT() if seat == table.out else at_the_cap
    return in_full if in_full and ui.STRONG.fits(in_full, room.w - 8) else verbatim(f"+{points}")
