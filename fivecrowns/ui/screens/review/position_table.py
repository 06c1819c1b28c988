"""The table that puzzles and the review's moments share: it asks for one move, and gives a verdict on it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pygame import FRect

from fivecrowns.commands import Command, Id
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.position import Position
from fivecrowns.play.match.seat import Mark
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.render.geometry import row
from fivecrowns.ui.render.typeset import widths_for
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.words.text import NOTHING, Text


class PositionTable(CardTable):
    def __init__(self, app: ui.Host, position: Position) -> None:
        self._marks = position.marks
        self.verdict_title = NOTHING
        super().__init__(app, Flow(position, goes_on=lambda: False))

    def marks(self) -> Sequence[Mark]:
        return self._marks()

    def in_words(self) -> Iterator[Text]:
        question, *reasons = super().in_words()
        yield from (self.verdict_title or question, *reasons)

    def seat_commands(self) -> Mapping[Id, Command]:
        """Putting a card back is no answer, so it gets no button. Its key still explains why."""
        commands = super().seat_commands()
        return {**commands, Play.PUT_BACK: replace(commands[Play.PUT_BACK], enabled=False)}

    def reason_cells(self) -> Sequence[FRect]:
        """Returns the places of the reason for the better move, and of the one against the worse."""
        layout = self.cards.layout
        return row(layout.verdict[1], [0, 0], theme.LIST_GAP) if layout.strip else layout.sides

    def with_buttons(self, area: FRect, commands: Sequence[Command]) -> list[FRect]:
        """Returns a cell for a line of text, and after it one for each command's button."""
        labels = [(each.label, ui.STRONG) for each in commands]
        widths = widths_for(labels, self.cards.layout.growth, area.w / 2)
        return row(area, [0, *(max(each, ui.Size.LARGE) for each in widths)])
