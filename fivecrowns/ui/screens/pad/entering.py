"""The page for entering a round's scores, either as numbers or by tapping the leftover cards."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.commands import Command, Gamepad, Item, Key, Refused
from fivecrowns.core.cards import JOKER, RANKS, Card, Suit, card_of
from fivecrowns.core.rules import hand_size
from fivecrowns.game.players import Player
from fivecrowns.play.pad.line_entry import LineEntry
from fivecrowns.play.pad.pad import Pad
from fivecrowns.ui import theme
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point, column, grid, row
from fivecrowns.ui.render.typeset import LEFT, RIGHT
from fivecrowns.ui.screens.pad.card_key import CardKey
from fivecrowns.ui.screens.pad.hand_check import check_a_hand
from fivecrowns.ui.screens.pad.which_player import WhichPlayer
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import back
from fivecrowns.ui.toolkit.dialog import Page
from fivecrowns.ui.toolkit.layout.node import Metrics
from fivecrowns.ui.toolkit.number_pad import digit_keys
from fivecrowns.ui.toolkit.one_size import Line
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import FIGURE, HEADING, NAME, STRONG, WARNING
from fivecrowns.ui.toolkit.text_field import Entry, TextField
from fivecrowns.ui.toolkit.widget import Description, Look, Widget
from fivecrowns.words import pad as words
from fivecrowns.words.cards import spoken_rank
from fivecrowns.words.match.table import line_name, wilds
from fivecrowns.words.text import NOTHING, Text, verbatim

_Do = Enum("_Do", "SEAT POINTS CARD WENT_OUT NEXT")
_ONE_OF_EACH = (*(card_of(each, Suit.SPADES) for each in RANKS), JOKER)
_MAX_SEAT_HEIGHT = 64


class Entering(Page):
    def __init__(self, app: Host, pad: Pad, line: int, seat: int | None = None) -> None:
        super().__init__(app)
        self._pad, self._line = pad, LineEntry(pad, line, seat)
        self._refused_text = ""
        self._cards: list[Card] = []  # These are the leftover cards that were tapped.
        self._show()

    @property
    def entered(self) -> dict[str, int]:
        """The points entered so far, by player name."""
        return {self._pad.sheet.names[seat]: points for seat, points in self._line.points.items()}

    def title(self) -> Text:
        name = line_name(self._pad.sheet.rules, self._line.line)
        return words.ROUND_AND_WILDS(round=name, wilds=wilds(self._line.wild))

    def follow(self) -> None:
        if self._entry.text != str(self._sum):
            self._cards = []  # A typed number replaces the tapped cards.
        if self._entry.text != self._refused_text:
            self.refusal = NOTHING

    def body(self, area: FRect) -> Iterator[Widget]:
        seats, panel = row(area, [270, 0])
        yield Panel(panel)
        who, note, keys = column(panel.inflate(-28, -24), [56, 40, 0], gap=2)
        face, name, field = row(who, [who.h, 0, 170])
        player = self._pad.sheet.players[self._line.seat]
        label = words.POINTS_OF(name=player.name)
        yield portrait_of(player, face)
        yield Label(name, label, replace(HEADING, align=LEFT))
        yield TextField(
            field, Command(_Do.POINTS, label, self._next), self._entry, NOTHING, size=theme.HEADLINE
        )
        yield (
            Label(note, self.refusal, replace(WARNING, size=theme.TEXT_LARGE))
            if self.refusal
            else Label(note, self._calculation(), FIGURE)
        )
        digits, cards = row(keys, [250, 0], gap=28)
        yield from self._digits(digits)
        yield from self._leftovers(cards)
        yield from self._seats(seats)

    def buttons(self) -> Sequence[Command]:
        line = self._line
        last = set(line.missing) <= {line.seat}
        return [
            back(self.escape),
            check_a_hand(self.app, self._pad.sheet.rules, line.round, line.table_size, self._show),
            Command(_Do.WENT_OUT, words.WENT_OUT(), self._went_out, button=Gamepad.Y),
            Command(_Do.NEXT, words.WRITE_DOWN() if last else words.NEXT(), self._next),
        ]

    @property
    def text_field(self) -> TextField:
        """The points field, which takes all typing wherever the focus is."""
        field = self.controls[_Do.POINTS]
        assert isinstance(field, TextField)
        return field

    def press(self, at: Point, clicks: bool) -> None:
        super().press(at, clicks)
        self.focus = _Do.POINTS

    def refuse(self, why: Text) -> None:
        super().refuse(why)
        self._refused_text = self._entry.text
        self._entry.select_all()

    def escape(self) -> None:
        with suppress(Refused):
            self._line.enter(self._entry.text)
        self.close()

    def _seats(self, area: FRect) -> Iterator[Widget]:
        line, players = self._line, self._pad.sheet.players
        height = min(_MAX_SEAT_HEIGHT, (area.h + 4) / len(line.seats) - 4)
        for number, seat in enumerate(line.seats):
            cell = FRect(area.x, area.y + number * (height + 4), area.w, height)
            choose = Command(Item(_Do.SEAT, seat), verbatim(players[seat].name), partial(self._choose, seat))
            points = verbatim(line.points.get(seat, ""))
            yield _Seat(cell, choose, players[seat], points, chosen=seat == line.seat)

    def _digits(self, area: FRect) -> Iterator[Widget]:
        heading, keys = column(area, [26, 0], gap=4)
        yield Label(heading, words.TYPE_THEM(), STRONG)
        canvas = self.app.canvas
        yield from digit_keys(self._entry, self._erase).place(Metrics(canvas.scale, 1, canvas.rect), keys)

    def _leftovers(self, area: FRect) -> Iterator[Widget]:
        heading, keys = column(area, [26, 0], gap=4)
        yield Label(heading, self.worded(words.OR_TAP()), STRONG)
        for cell, card in zip(grid(keys, 4, 3, gap=8), _ONE_OF_EACH, strict=True):
            label = words.LEFTOVER(card=_name(card))
            add = Command(Item(_Do.CARD, card), label, partial(self._add, card), repeats=True)
            yield CardKey(cell, add, card, self._line.wild, suited=False)

    @property
    def _sum(self) -> int:
        return sum(card.points(self._line.wild) for card in self._cards)

    def _calculation(self) -> Text:
        cap, text = self._pad.sheet.rules.cap, self._entry.text.strip()
        if cap and text.isdecimal() and int(text) > cap:
            return words.COUNTS_AS(points=cap)
        return verbatim(" + ".join(map(_name, self._cards)))

    def _show(self, points: int | None = None, cards: Sequence[Card] = ()) -> None:
        """Fills the field with `points`, or with the current seat's points if that is None."""
        shown = self._line.points.get(self._line.seat, "") if points is None else points
        self._entry, self._cards, self.refusal = Entry(str(shown)), list(cards), NOTHING
        self.focus = self.focus if cards else _Do.POINTS

    def _add(self, card: Card) -> None:
        if len(self._cards) == (size := hand_size(self._line.round)):
            raise Refused(words.HAND_IS_FULL(size))
        self._show(self._sum + card.points(self._line.wild), [*self._cards, card])

    def _erase(self) -> None:
        if len(self._cards) > 1:
            self._show(self._sum - self._cards[-1].points(self._line.wild), self._cards[:-1])
        else:
            self._entry.edit(Key("backspace"))

    def _choose(self, seat: int) -> None:
        if self._entry.text:
            self._line.enter(self._entry.text)
        self._line.seat = seat
        self._show()

    def _went_out(self) -> None:
        self._show(0)
        self._next()

    def _next(self) -> None:
        self._line.enter(self._entry.text)
        if self._line.move_on():
            self._show()
        elif len(seats := self._line.who_went_out()) > 1:
            self.app.open(WhichPlayer(self.app, words.WHO_WAS_FIRST(), self._pad.sheet, seats, self._write))
        else:
            self._write(seats[0])

    def _write(self, out: int) -> None:
        self._line.write(out)
        self.app.sound("meld")
        self.close()


@dataclass
class _Seat(Button):
    player: Player
    points: Text

    @property
    def _cells(self) -> list[FRect]:
        inner = self.rect.inflate(-16, -self.rect.h / 8)
        return row(inner, [inner.h, 0, 48], gap=8)

    def lines(self) -> Iterator[Line]:
        (_, name, points), ink = self._cells, theme.INK if self.chosen else theme.IVORY
        yield Line(self.text, name, replace(NAME, color=ink, wrap=True))
        yield Line(self.points, points, replace(FIGURE, color=ink, align=RIGHT))

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        portrait_of(self.player, self._cells[0]).draw(canvas, look)

    def describe(self) -> Description:
        return super().describe()._replace(state=self.points)


def _name(card: Card) -> Text:
    return spoken_rank(card.rank) if card.suit else words.JOKER()
