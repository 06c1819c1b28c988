"""The score pad's main screen: the round, wild, dealer and totals, large enough to read across a room."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import NamedTuple

from fivecrowns.commands import ENTER, Command, Key, Mod
from fivecrowns.core.cards import JOKER, ONE_SET, Suit, card_of
from fivecrowns.core.rules import SEATS, deck_for, hand_size
from fivecrowns.game.players import Player, Setup, people_at
from fivecrowns.play.pad.pad import Pad
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import coin
from fivecrowns.ui.cards.card_row import CardRow
from fivecrowns.ui.cards.players import portrait
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.render.typeset import Style
from fivecrowns.ui.screens.menus.finishing import play_on
from fivecrowns.ui.screens.menus.pause import pause
from fivecrowns.ui.screens.pad.blind_typing import StrayDigits
from fivecrowns.ui.screens.pad.hand_check import check_a_hand
from fivecrowns.ui.screens.pad.score_entry import SHORT_NAME, ScoreEntry
from fivecrowns.ui.screens.results.place import Place
from fivecrowns.ui.screens.results.play_again import play_again
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.words import pad as words
from fivecrowns.words.match.results import SCORE_SHEET
from fivecrowns.words.match.rules import in_force
from fivecrowns.words.match.table import SITS_OUT, next_round_name, wilds
from fivecrowns.words.text import NOTHING, Text, facts, verbatim

_Do = Enum("_Do", "DEALER SHEET ENTER CORRECT")
_LONG_NAME_SCALE = 0.7


class _RowSizes(NamedTuple):
    portrait: ui.Size
    name: float
    total: float


_ROW_SIZES = (  # Every two more players make the rows one size smaller.
    _RowSizes(ui.Size.LARGE, theme.HEADLINE, theme.TEXT_HUGE),
    _RowSizes(ui.Size.MEDIUM, theme.HEADING, theme.TEXT_HUGE),
    _RowSizes(ui.Size.SMALL, theme.TEXT_LARGER, theme.HEADLINE),
    _RowSizes(ui.Size.TINY, theme.TEXT_LARGER, theme.HEADING),
)


def start_pad(app: ui.Host, setup: Setup) -> None:
    show_pad(app, Pad.begin(setup, app.store))


def show_pad(app: ui.Host, pad: Pad) -> None:
    if not pad.sheet.over:
        app.go(Board(app, pad))
        return

    def carry_on() -> None:
        pad.play_on()
        show_pad(app, pad)

    def more() -> tuple[Command, ...]:
        correct = Command(_Do.CORRECT, words.CORRECT_A_SCORE(), lambda: app.open(PadSheet(app, pad)))
        return correct, *play_on(pad.sheet, carry_on), play_again(app, pad.sheet, start_pad)

    app.go(Winner(app, pad.sheet, more))


class PadSheet(ScoreSheet):
    """The score sheet, on which any score can be corrected."""

    edits = True

    def __init__(self, app: ui.Host, pad: Pad) -> None:
        super().__init__(
            app, pad.sheet, correct=lambda line, seat: app.open(ScoreEntry(app, pad, line, seat))
        )
        self._pad, self._original_sheet = pad, pad.sheet

    def follow(self) -> None:
        self.sheet = self._pad.sheet

    def close(self) -> None:
        if self.sheet != self._original_sheet:
            show_pad(self.app, self._pad)  # The correction may have changed the winner.
        else:
            super().close()


class Board(ui.Page):
    keeps_screen_on = True
    side_share = 0.36

    def __init__(self, app: ui.Host, pad: Pad) -> None:
        super().__init__(app)
        self.pad, self._strays = pad, StrayDigits(app)

    def viewers(self) -> list[Player]:
        return people_at(self.pad.sheet.players, self.pad.sheet.seated)

    def update(self, seconds: float) -> bool:
        if self.pad.sheet.over:
            show_pad(self.app, self.pad)
        return False

    def title(self) -> Text:
        return SCORE_SHEET() if self.pad.sheet.over else next_round_name(self.pad.sheet)

    def heading(self) -> ui.Node:
        return ui.text(self.title(), self._large(ui.HEADING, theme.HEADLINE))

    def body(self) -> ui.Node:
        sheet = self.pad.sheet
        ranked = sheet.listed_by_place
        sizes = _ROW_SIZES[min((len(ranked) - SEATS[0]) // 2, len(_ROW_SIZES) - 1)]
        rows = [self._standing(seat, sheet.places[seat], sizes) for seat in ranked]
        half = (len(rows) + 1) // 2
        halves = (rows[:half], rows[half:]) if sizes is _ROW_SIZES[-1] else (rows,)
        papers = (ui.paper(ui.column(*each, gap=ui.Gap.TIGHT)) for each in halves)
        # At the normal size, names wrap so that nobody is out of view.
        side_by_side = ui.line if self.app.canvas.growth == 1 else ui.row
        two_sets = words.TWO_SETS() if deck_for(len(sheet.seated)) != ONE_SET else NOTHING
        rules = facts(filter(None, (two_sets, *in_force(sheet.rules))))
        return ui.column(
            side_by_side(*papers),
            ui.text(rules, ui.NOTE) if rules else None,
            gap=ui.Gap.TIGHT,
        )

    def side(self) -> ui.Node | None:
        sheet = self.pad.sheet
        if sheet.over:
            return None
        wild = sheet.rules.wild(sheet.next_round)
        card = partial(CardRow, cards=[card_of(wild, Suit.STARS) if wild else JOKER], wild=wild)
        half_entered = words.HALF_ENTERED(entered=len(self.pad.saved.draft), players=len(sheet.next_players))
        return ui.column(
            ui.unspoken(ui.art(card, ui.Size.SMALL, 1 / theme.CARD_ASPECT, up_to=ui.Size.VAST)),
            ui.text(wilds(wild), self._large(ui.STRONG, theme.HEADLINE)),
            ui.text(words.CARDS_EACH(hand_size(sheet.next_round)), self._large(ui.HEADING, theme.HEADING)),
            self._dealer(),
            ui.text(half_entered, ui.SUBHEADING) if self.pad.saved.draft else None,
            gap=ui.Gap.TIGHT,
        )

    def shortcuts(self) -> Iterator[Command]:
        yield self.buttons()[1]

    def key(self, key: Key) -> None:
        """Refuses a score that is typed here. Its Enter would give the next one to the first player."""
        is_digit = key.name.isdecimal() and key.mods in Mod.SHIFT
        if is_digit:
            self._strays.note()
        if is_digit or (key == ENTER and self._strays.take_enter()):
            self.refuse(words.NOT_ENTERING())
        else:
            super().key(key)

    def escape(self) -> None:
        pause(self.app, self.pad)

    def release(self, at: Point) -> None:
        super().release(at)
        self.focus = None  # After a tap on the dealer, Enter must not pass the deal on again.

    def interrupt(self) -> None:
        super().interrupt()
        self.refusal = NOTHING
        self.focus = None  # Enter then means "Enter scores" when the player comes back.

    def buttons(self) -> Sequence[Command]:
        app, pad, sheet = self.app, self.pad, self.pad.sheet
        return [
            ui.menu(self.escape),
            Command(
                _Do.SHEET,
                SCORE_SHEET(),
                lambda: app.open(PadSheet(app, pad)),
                keys=(Key("p"),),
                help=SCORE_SHEET(),
            ),
            check_a_hand(app, pad, sheet.next_round, len(sheet.seated)),
            Command(
                _Do.ENTER,
                words.ENTER_SCORES(),
                lambda: app.open(ScoreEntry(app, pad, pad.next_deal)),
                enabled=not sheet.over,
            ),
        ]

    def _large(self, style: Style, size: float) -> Style:
        """Returns a style that reads across a room. Larger text enlarges it only once it has caught up."""
        return replace(style, size=max(min(size, theme.TEXT_LARGE), size / self.app.canvas.growth))

    def _name_style(self, seat: int, size: float) -> Style:
        is_long = len(self.pad.sheet.names[seat]) > SHORT_NAME
        return self._large(ui.NAME, size * _LONG_NAME_SCALE if is_long else size)

    def _dealer(self) -> ui.Node:
        sheet = self.pad.sheet
        pass_on = partial(self.pad.choose_dealer, sheet.left_of(sheet.next_dealer, sheet.next_players))
        change = Command(_Do.DEALER, words.CHANGE_THE_DEALER(), pass_on, repeats=True)
        deals = words.DEALS(name=sheet.names[sheet.next_dealer])
        its_coin = ui.picture(coin, ui.Size.TINY)
        about = ui.column(
            ui.text(deals, self._name_style(sheet.next_dealer, theme.HEADING)),
            ui.line(its_coin, ui.text(change.label, ui.SIDE_NOTE), gap=ui.Gap.TIGHT),
            gap=ui.Gap.NONE,
        )
        face = portrait(sheet.players[sheet.next_dealer], ui.Size.MEDIUM)
        return ui.tile(change, ui.line(face, about), reading=deals)

    def _standing(self, seat: int, place: int, sizes: _RowSizes) -> ui.Node:
        sheet = self.pad.sheet
        mark = ui.art(partial(Place, place=place), min(sizes.portrait, ui.Size.SMALL))
        mark = mark if seat in sheet.contenders else ui.Covered(mark)
        name = ui.text(verbatim(sheet.names[seat]), self._name_style(seat, sizes.name))
        total = (
            ui.number(sheet.totals[seat], self._large(ui.FIGURE, sizes.total))
            if seat in sheet.next_players
            else ui.text(SITS_OUT(), ui.NOTE)
        )
        face = portrait(sheet.players[seat], sizes.portrait)
        row = ui.line(mark if sheet.scores else None, face, name, ui.snug(total), gap=ui.Gap.TIGHT)
        return ui.stretched(ui.read_as_one(row))
