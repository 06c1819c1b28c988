"""The bar between the piles and the hand, which holds the prompt, a hint or a refusal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from fivecrowns.commands import Command
from fivecrowns.play.match.seat import Seat
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.widgets import Prompt, within_prompt
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.table.layout import TableLayout
from fivecrowns.words.text import Text, verbatim

_BESIDE_A_HINT = 48  # With larger text, the buttons beside a hint are this wide.


@dataclass
class PromptBar:
    layout: TableLayout
    seat: Seat | None
    hand: Sequence[ui.Widget]

    @property
    def room_for_a_message(self) -> FRect:
        return within_prompt(self._message_cells()[0])

    def message(self, said: ui.LongText, close: Command | None) -> Iterator[ui.Widget]:
        """Yields a hint or a refusal, with the buttons that close it and that show more of it."""
        bar, end, read_on = self._message_cells()
        if close:
            yield ui.Button(end, close, size=theme.TEXT_LARGE, caption=verbatim("×"))
        yield Prompt(self._above_the_hand(bar), said.part, theme.IVORY, theme.INK)
        yield from said.button(read_on)

    def prompt(self, text: Text, *, last_turn: bool) -> ui.Widget:
        is_urgent = last_turn and (self.seat.holds_cards if self.seat else self.layout.is_shared)
        line = self._above_the_hand(self._line)
        return Prompt(line, text, theme.ALERT, theme.IVORY) if is_urgent else Prompt(line, text)

    @property
    def has_go_out(self) -> bool:
        return bool(self.seat and self.seat.can_go_out)

    @property
    def _line(self) -> FRect:
        return self.layout.prompt if self.layout.strip and not self.has_go_out else self.layout.line

    def _above_the_hand(self, rect: FRect) -> FRect:
        """Returns what is left of a prompt's room when a chosen card's Discard button reaches into it."""
        buttons = [each.rect for each in self.hand if each.id is Play.DISCARD]
        bottom = min((each.top - 2 for each in buttons if each.colliderect(rect)), default=rect.bottom)
        return FRect(rect.topleft, (rect.w, bottom - rect.y))

    def _message_cells(self) -> tuple[FRect, FRect, FRect]:
        """Returns the rectangles of a hint or refusal, its close button and its read-on button."""
        bar = self.layout.line if self.has_go_out else self.layout.prompt
        if self.layout.strip:
            bar, side = row(bar, [0, _BESIDE_A_HINT], gap=5)
            close, read_on = column(side, [0, 0], gap=5)
            return bar, close, read_on
        bar, close = row(bar, [0, bar.h], gap=5) if self.seat and self.seat.hint else (bar, FRect())
        return bar, close, FRect()
