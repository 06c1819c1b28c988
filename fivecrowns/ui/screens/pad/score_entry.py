"""The page for entering a round's scores, either as numbers or by tapping the leftover cards."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import partial

from fivecrowns.commands import TAB, Action, Command, Gamepad, Item, Key, Refused
from fivecrowns.core.cards import JOKER, RANKS, Card, Suit, card_of
from fivecrowns.core.rules import hand_size
from fivecrowns.game.pad import read_points
from fivecrowns.game.tally import POINTS
from fivecrowns.play.pad.line_entry import LineEntry
from fivecrowns.play.pad.pad import Pad
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait, portrait
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.screens.pad.blind_typing import StrayDigits, WatchedEntry
from fivecrowns.ui.screens.pad.card_key import card_key
from fivecrowns.ui.screens.pad.card_values import card_values
from fivecrowns.ui.screens.pad.hand_check import check_a_hand
from fivecrowns.ui.toolkit.number_pad import erase_key, sum_keys
from fivecrowns.words import pad as words
from fivecrowns.words.cards import rank, spoken_rank
from fivecrowns.words.match.rules import CAP
from fivecrowns.words.match.table import line_name, wilds
from fivecrowns.words.text import NOTHING, Text, facts, sentences, verbatim

_Do = Enum("_Do", "SEAT FIRST POINTS CARD WENT_OUT NEXT")
_ONE_OF_EACH = (*(card_of(each, Suit.SPADES) for each in RANKS), JOKER)
_KEYS_ACROSS = 3
SHORT_NAME = 10  # A name with more letters is written smaller, so that it takes no room from the rest.
_BACKSPACE = Key("backspace")


@dataclass(frozen=True)
class _Wait:
    """Why the entry has not moved on."""

    why: Text
    anyway: Action | None = None  # This is what a yes does, if it is a question.
    maybe_first: Sequence[int] = ()  # If it asks who went out first, these seats are the answers.


class ScoreEntry(ui.Page):
    """Whose points these are, a line for remarks, and the keys all stay in view. Only the players scroll."""

    def __init__(self, app: ui.Host, pad: Pad, line: int, seat: int | None = None) -> None:
        super().__init__(app)
        self._pad, self._line = pad, LineEntry(pad, line, seat)
        self._values = pad.sheet.rules.values
        self._wait: _Wait | None = None
        # Whoever types past a question may not have seen it, and may mean the next player.
        self._typed_past = False
        self._cards: list[Card] = []  # These are the leftover cards that were tapped.
        self._tapped: list[str] = []  # These terms of the sum in the field came from card keys.
        self._shown: object = None  # This seat was last brought into this view.
        self._show()

    @property
    def entered(self) -> dict[str, int]:
        """The points entered so far, by player name."""
        return {self._pad.sheet.names[seat]: points for seat, points in self._line.points.items()}

    def title(self) -> Text:
        return facts((line_name(self._pad.sheet.rules, self._line.line), wilds(self._line.wild)))

    def follow(self) -> None:
        if self._values != self._pad.sheet.rules.values:
            self._values = self._pad.sheet.rules.values
            self._stop_waiting()
            if self._cards:
                self._show_cards(self._cards)
        if self._entry.text != str(self._sum(self._cards)):
            self._cards = []  # The field has been edited, so only its text counts now.

    def refresh(self) -> None:
        super().refresh()
        shown = self._line.seat, self.scroll.view
        if shown != self._shown and not self._maybe_first:
            self._shown = shown
            self.bring_into_view(Item(_Do.SEAT, self._line.seat))

    def heading(self) -> ui.Node:
        player = self._pad.sheet.players[self._line.seat]
        style = ui.SUBHEADING if len(player.name) > SHORT_NAME else ui.HEADING
        name = ui.text(verbatim(player.name), style, spoken=self.title())
        field = ui.text_box(Command(_Do.POINTS, words.POINTS_OF(name=player.name), self._next), self._entry)
        erase = ui.snug(ui.at_least(ui.Size.MEDIUM, erase_key(self._erase)))
        return ui.row(
            ui.line(portrait(player), ui.snug(name)), ui.snug(ui.line(field, erase)), gap=ui.Gap.WIDE
        )

    def top(self) -> ui.Node | None:
        if self.refusal:
            return ui.text(self.refusal, ui.WARNING)
        if self._wait:
            return ui.text(self._wait.why, ui.HEADING)
        return ui.text(self._calculation() or words.HOW_TO_ENTER(), ui.STRONG)

    def body(self) -> ui.Node:
        if self._maybe_first:
            return ui.column(ui.flow(map(self._first, self._maybe_first)))
        name = ui.text(line_name(self._pad.sheet.rules, self._line.line), ui.SUBHEADING, spoken=NOTHING)
        seats = ui.grid(map(self._seat, self._line.seats), ui.Gap.TIGHT, most=1)
        return ui.panel(name, seats, ui.snug(ui.button(card_values(self.app, self._pad), style=ui.NOTE)))

    def side(self) -> ui.Node | None:
        if self._maybe_first:
            return None
        cards = ui.grid(map(self._leftover, _ONE_OF_EACH), ui.Gap.TIGHT, _KEYS_ACROSS, _KEYS_ACROSS)
        keypads = (words.NUMBER_KEYS, sum_keys(self._entry)), (words.CARD_KEYS, cards)
        labeled = (
            ui.column(ui.text(label(), ui.NOTE, spoken=NOTHING), ui.stretched(keys), gap=ui.Gap.TIGHT)
            for label, keys in keypads
        )
        return ui.line(*labeled, gap=ui.Gap.WIDE)

    def foot(self) -> ui.Node:
        return ui.button_row(self.buttons())

    def buttons(self) -> Sequence[Command]:
        if self._maybe_first:
            return [ui.cancel(self.escape)]
        line = self._line
        writes = set(line.missing) <= {line.seat} or (self._wait and self._wait.anyway)
        return [
            (ui.cancel if self._wait else ui.back)(self.escape),
            check_a_hand(self.app, self._pad, line.round, line.table_size, self._show),
            Command(_Do.WENT_OUT, words.WENT_OUT(), self._went_out, button=Gamepad.Y),
            Command(_Do.NEXT, words.WRITE_DOWN() if writes else words.NEXT(), self._next),
        ]

    @property
    def text_field(self) -> ui.TextField | None:
        """The points field, which takes all typing wherever the focus is."""
        field = self.controls.get(_Do.POINTS)
        return field if isinstance(field, ui.TextField) else None

    def key(self, key: Key) -> None:
        if key == _BACKSPACE and (self._wait or self._cards or self._tapped):
            self._erase()  # The focus may be on an answer, and not on the field.
        elif key == TAB and self._is_typing and set(self._line.missing) - {self._line.seat}:
            self._enter(then=self._move_on)  # As in a spreadsheet, it leads to the next player.
        else:
            super().key(key)

    def press(self, at: Point, clicks: bool) -> None:
        super().press(at, clicks)
        if self._wait and self.hovered == _Do.POINTS:
            self._choose(self._line.seat)
            self.pressed = None  # The release would put the cursor in place of the selection.
        if not self._maybe_first:
            self.focus = _Do.POINTS

    def escape(self) -> None:
        if self._wait:
            self._choose(self._line.seat)
            return
        with suppress(Refused):
            if not self._question(points := self._points()):
                self._line.enter(points)
        self.close()

    @property
    def _maybe_first(self) -> Sequence[int]:
        return self._wait.maybe_first if self._wait else ()

    @property
    def _is_typing(self) -> bool:
        return self.focus is _Do.POINTS and not (self._entry.is_all_selected or self._wait)

    def _seat(self, seat: int) -> ui.Node:
        player, points = self._pad.sheet.players[seat], self._line.points.get(seat)
        choose = Command(Item(_Do.SEAT, seat), verbatim(player.name), partial(self._choose, seat))
        face = ui.line(named_portrait(player, size=ui.Size.TINY), ui.snug(ui.number(points)))
        reading = NOTHING if points is None else verbatim(points)
        return ui.tile(choose, face, chosen=seat == self._line.seat, reading=reading)

    def _first(self, seat: int) -> ui.Node:
        player = self._pad.sheet.players[seat]
        choose = Command(Item(_Do.FIRST, seat), verbatim(player.name), partial(self._went_out_first, seat))
        return ui.snug(ui.picture_tile(choose, portrait(player, ui.Size.HUGE)))

    def _leftover(self, card: Card) -> ui.Node:
        label = words.LEFTOVER(card=_name(card))
        add = Command(Item(_Do.CARD, card), label, partial(self._add, card), repeats=True)
        return card_key(add, card, self._line.wild)

    def _sum(self, cards: Sequence[Card]) -> int:
        return sum(map(self._line.points_of, cards))

    def _calculation(self) -> Text:
        cap, text = self._pad.sheet.rules.cap, self._entry.text.strip()
        try:
            points, terms = self._line.read(text, by_card=bool(self._tapped))
        except Refused:
            return NOTHING
        if cap and points > cap:
            return CAP(cap)
        if self._cards:
            terms = [*map(self._line.counted, self._cards)]
        elif text == str(points):
            return NOTHING
        return verbatim(f"{' + '.join(terms)} = {points}".replace("+ -", "- "))

    def _show(self, points: int | None = None, cards: Sequence[Card] = ()) -> None:
        """Fills the field with `points`, or with the current seat's points if that is None."""
        shown = self._line.points.get(self._line.seat, "") if points is None else points
        self._entry, self._cards = WatchedEntry(str(shown), self._may_type, self._stop_waiting), list(cards)
        self._stop_waiting()
        self._typed_past, self._tapped = False, []
        self.focus = self.focus if cards else _Do.POINTS

    def _show_cards(self, cards: Sequence[Card]) -> None:
        self._show(self._sum(cards), cards)
        self._entry.move_to(len(self._entry.text))

    def _write_out(self, typed: str, cards: Sequence[Card]) -> None:
        """Fills the field with a sum of what was typed and of these cards, which more typing adds to."""
        terms = [rank(card.rank) if card.suit else words.JOKER() for card in cards]
        self._cards, tapped = [], [*self._tapped, *terms]
        self._entry.select_all()
        self._entry.insert("".join(f"{term}+" for term in (typed.strip("+＋ "), *terms) if term))
        self._tapped = tapped

    def _start_waiting(self, wait: _Wait) -> None:
        self._wait = wait
        self._entry.select_all()
        if wait.maybe_first:
            self.focus = Item(_Do.FIRST, wait.maybe_first[0])
        else:
            self.refuse(wait.why)
            self.focus = self.focus if self.app.by_controller else _Do.POINTS

    def _stop_waiting(self) -> None:
        if self._maybe_first:
            self.focus = _Do.POINTS
        self._wait, self.refusal, self._strays = None, NOTHING, StrayDigits(self.app)

    def _ask_again_who_was_first(self) -> None:
        self.focus = Item(_Do.FIRST, self._maybe_first[0])
        self.refuse(words.WHO_WAS_FIRST())

    def _may_type(self) -> bool:
        """Typing replaces a score that was refused or questioned, but cannot say who went out first."""
        self._typed_past |= bool(self._wait) and self.app.by_keyboard and not self.app.by_controller
        if self._maybe_first:
            self._strays.note()
            self._ask_again_who_was_first()
            return False
        self._stop_waiting()
        if self._entry.is_all_selected:
            self._tapped = []
        elif self._cards and not self._entry.selection:
            self._write_out("", self._cards)
        return True

    def _add(self, card: Card) -> None:
        if len(self._cards) == (size := hand_size(self._line.round)):
            raise Refused(words.HAND_IS_FULL(size))
        if self._cards or self._entry.is_all_selected:
            self._show_cards([*self._cards, card])
        else:
            self._write_out(self._entry.text, [card])

    def _erase(self) -> None:
        if len(self._cards) > 1:
            self._show_cards(self._cards[:-1])
            return
        if self._cards:
            self._entry.select_all()
        elif self._tapped and not self._entry.selection:
            card = f"{self._tapped[-1]}+"
            if f"+{self._entry.before_cursor}".endswith(f"+{card}"):
                self._tapped.pop()
                self._entry.move_to(self._entry.cursor - len(card), selecting=True)
        self._entry.edit(_BACKSPACE)

    def _choose(self, seat: int) -> None:
        def go_there() -> None:
            self._line.seat = seat
            self._show()

        if seat == self._line.seat:
            self._stop_waiting()
            self._entry.select_all()
            self.focus, self._typed_past = _Do.POINTS, False
        elif self._wait and self._wait.anyway:  # Asking again would look as if the click had done nothing.
            go_there()
        elif self._entry.text:
            self._enter(then=go_there)
        else:
            self._line.enter(None)
            go_there()

    def _went_out(self) -> None:
        typed = read_points(self._entry.text) or 0
        # A negative number is the bonus for going out, and needs no question.
        is_bonus = POINTS[0] <= typed < 0
        if self._wait and self._entry.text and not is_bonus:
            # Whoever missed the question means the next player.
            raise Refused(sentences(words.ANSWER_FIRST(), self._wait.why))
        self._line.enter(typed if is_bonus else self._line.points_for_going_out)
        self._show()
        self._next()

    def _went_out_first(self, seat: int) -> None:
        if self.app.by_keyboard and self._strays.take_enter():
            self._ask_again_who_was_first()
        else:
            self._write(seat)

    def _next(self) -> None:
        if self._wait and self._wait.anyway:
            self._wait.anyway()
        else:
            self._enter(then=self._move_on)

    def _enter(self, then: Action) -> None:
        try:
            points = self._points()
        except Refused as refused:
            self._start_waiting(_Wait(refused.why))
            return

        def accept() -> None:
            self._line.enter(points)
            self._stop_waiting()
            self._typed_past = False
            then()

        if question := self._question(points):
            self._start_waiting(_Wait(question, accept))
        else:
            accept()

    def _points(self) -> int:
        points, _ = self._line.read(self._entry.text, by_card=bool(self._tapped))
        return points

    def _question(self, points: int) -> Text:
        """Returns what to ask before these points are taken, if anything. Whoever clicks is looking."""
        if self._line.doubts(points):
            return words.NO_HAND_LEAVES(points=points)
        if self._typed_past and (self.app.by_keyboard or self._wait):
            return words.IS_IT_FOR(points=points, name=self._pad.sheet.names[self._line.seat])
        return NOTHING

    def _move_on(self) -> None:
        if self._line.move_on():
            self._show()
            return
        match self._line.who_went_out():
            case []:
                why = words.NOBODY_OUT(points=self._line.points_for_going_out)
                self._start_waiting(_Wait(why, partial(self._write, None)))
            case [out]:
                self._write(out)
            case several:
                seats = [seat for seat in several if seat is not None]
                self._start_waiting(_Wait(words.WHO_WAS_FIRST(), maybe_first=seats))

    def _write(self, out: int | None) -> None:
        self._line.write(out)
        self.app.sound("meld")
        self.close()


def _name(card: Card) -> Text:
    return spoken_rank(card.rank) if card.suit else words.JOKER()
