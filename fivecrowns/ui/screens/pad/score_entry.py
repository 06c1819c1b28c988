"""The page for entering a round's scores, either as numbers or by tapping the leftover cards."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Gamepad, Item, Key, Refused
from fivecrowns.core.cards import JOKER, RANKS, Card, Suit, card_of
from fivecrowns.core.rules import hand_size
from fivecrowns.play.pad.line_entry import LineEntry
from fivecrowns.play.pad.pad import Pad
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait, portrait
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.screens.pad.card_key import card_key
from fivecrowns.ui.screens.pad.hand_check import check_a_hand
from fivecrowns.ui.toolkit.number_pad import digit_keys
from fivecrowns.ui.toolkit.text_field import TextField
from fivecrowns.words import pad as words
from fivecrowns.words.cards import spoken_rank
from fivecrowns.words.match.table import line_name, wilds
from fivecrowns.words.text import NOTHING, Text, facts, verbatim

_Do = Enum("_Do", "SEAT FIRST POINTS CARD WENT_OUT NEXT")
_ONE_OF_EACH = (*(card_of(each, Suit.SPADES) for each in RANKS), JOKER)
_KEYS_ACROSS = 3
SHORT_NAME = 10  # A name with more letters is written smaller, so that it takes no room from the rest.


class ScoreEntry(ui.Page):
    """Whose points these are, a line for remarks, and the keys all stay in view. Only the players scroll."""

    def __init__(self, app: ui.Host, pad: Pad, line: int, seat: int | None = None) -> None:
        super().__init__(app)
        self._pad, self._line = pad, LineEntry(pad, line, seat)
        self._refused_text = ""
        self._cards: list[Card] = []  # These are the leftover cards that were tapped.
        self._maybe_first: list[int] = []  # While it asks who went out first, these seats are the answers.
        self._shown: object = None  # This seat was last brought into this view.
        self._show()

    @property
    def entered(self) -> dict[str, int]:
        """The points entered so far, by player name."""
        return {self._pad.sheet.names[seat]: points for seat, points in self._line.points.items()}

    def title(self) -> Text:
        return facts((line_name(self._pad.sheet.rules, self._line.line), wilds(self._line.wild)))

    def follow(self) -> None:
        if self._entry.text != str(self._sum):
            self._cards = []  # A typed number replaces the tapped cards.
        if self._entry.text != self._refused_text:
            self.refusal = NOTHING

    def refresh(self) -> None:
        super().refresh()
        shown = self._line.seat, self.scroll.view
        if shown != self._shown and not self._maybe_first:
            self._shown = shown
            self.bring_into_view(Item(_Do.SEAT, self._line.seat))

    def heading(self) -> ui.Node:
        if self._maybe_first:
            return ui.text(words.WHO_WAS_FIRST(), ui.HEADING)
        player = self._pad.sheet.players[self._line.seat]
        style = ui.SUBHEADING if len(player.name) > SHORT_NAME else ui.HEADING
        name = ui.text(verbatim(player.name), style, spoken=self.title())
        field = ui.text_box(Command(_Do.POINTS, words.POINTS_OF(name=player.name), self._next), self._entry)
        return ui.row(ui.line(portrait(player), ui.snug(name)), ui.snug(field), gap=ui.Gap.WIDE)

    def top(self) -> ui.Node | None:
        if self.refusal:
            return ui.text(self.refusal, ui.WARNING)
        return None if self._maybe_first else ui.text(self._calculation() or words.HOW_TO_ENTER(), ui.STRONG)

    def body(self) -> ui.Node:
        if self._maybe_first:
            return ui.column(ui.flow(map(self._first, self._maybe_first)))
        name = ui.text(line_name(self._pad.sheet.rules, self._line.line), ui.SUBHEADING, spoken=NOTHING)
        return ui.panel(name, ui.grid(map(self._seat, self._line.seats), ui.Gap.TIGHT, most=1))

    def side(self) -> ui.Node | None:
        if self._maybe_first:
            return None
        cards = ui.grid(map(self._leftover, _ONE_OF_EACH), ui.Gap.TIGHT, _KEYS_ACROSS, _KEYS_ACROSS)
        return ui.line(digit_keys(self._entry, self._erase), cards, gap=ui.Gap.WIDE)

    def foot(self) -> ui.Node:
        return ui.button_row(self.buttons())

    def buttons(self) -> Sequence[Command]:
        if self._maybe_first:
            return [ui.cancel(self.escape)]
        line = self._line
        last = set(line.missing) <= {line.seat}
        return [
            ui.back(self.escape),
            check_a_hand(self.app, self._pad.sheet.rules, line.round, line.table_size, self._show),
            Command(_Do.WENT_OUT, words.WENT_OUT(), self._went_out, button=Gamepad.Y),
            Command(_Do.NEXT, words.WRITE_DOWN() if last else words.NEXT(), self._next),
        ]

    @property
    def text_field(self) -> TextField | None:
        """The points field, which takes all typing wherever the focus is."""
        field = self.controls.get(_Do.POINTS)
        return field if isinstance(field, TextField) else None

    def press(self, at: Point, clicks: bool) -> None:
        super().press(at, clicks)
        if self.text_field:
            self.focus = _Do.POINTS

    def refuse(self, why: Text) -> None:
        super().refuse(why)
        self._refused_text = self._entry.text
        self._entry.select_all()

    def escape(self) -> None:
        if self._maybe_first:
            self._maybe_first = []
            self._show()
            return
        with suppress(Refused):
            self._line.enter(self._entry.text)
        self.close()

    def _seat(self, seat: int) -> ui.Node:
        player, points = self._pad.sheet.players[seat], self._line.points.get(seat)
        choose = Command(Item(_Do.SEAT, seat), verbatim(player.name), partial(self._choose, seat))
        face = ui.line(named_portrait(player, size=ui.Size.TINY), ui.snug(ui.number(points)))
        reading = NOTHING if points is None else verbatim(points)
        return ui.tile(choose, face, chosen=seat == self._line.seat, reading=reading)

    def _first(self, seat: int) -> ui.Node:
        player = self._pad.sheet.players[seat]
        choose = Command(Item(_Do.FIRST, seat), verbatim(player.name), partial(self._write, seat))
        return ui.snug(ui.picture_tile(choose, portrait(player, ui.Size.HUGE)))

    def _leftover(self, card: Card) -> ui.Node:
        label = words.LEFTOVER(card=_name(card))
        add = Command(Item(_Do.CARD, card), label, partial(self._add, card), repeats=True)
        return card_key(add, card, self._line.wild)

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
        self._entry, self._cards, self.refusal = ui.Entry(str(shown)), list(cards), NOTHING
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
            self._maybe_first, self.focus = seats, Item(_Do.FIRST, seats[0])
        else:
            self._write(seats[0])

    def _write(self, out: int) -> None:
        self._line.write(out)
        self.app.sound("meld")
        self.close()


def _name(card: Card) -> Text:
    return spoken_rank(card.rank) if card.suit else words.JOKER()
