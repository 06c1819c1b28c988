"""The row that shows a saved game in a list."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.commands import Command
from fivecrowns.storage.games.stored_game import TableGame
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.faces_in_a_row import faces_in_a_row
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.render.typeset import RIGHT
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.one_size import Line
from fivecrowns.ui.toolkit.styles import NAME, NOTE, SIDE_NOTE
from fivecrowns.ui.toolkit.widget import Description, Look
from fivecrowns.words.home import title as words
from fivecrowns.words.home.record import NOT_COUNTED
from fivecrowns.words.lists import listed
from fivecrowns.words.match import table
from fivecrowns.words.match.rules import in_force, marks
from fivecrowns.words.text import NOTHING, Text, facts

_FACES, _LARGEST_FACE = 4, 56
MAX_ROW_HEIGHT = 80  # A row is this high when the list is short.
_MARGIN_NOTE = replace(NOTE, align=RIGHT)


def game_row(command: Command, game: TableGame, *, counts: bool = True) -> ui.Node:
    """Returns a button that says who played, when, and how it stands. All such rows are equally high."""
    sheet = game.sheet
    if sheet.over:
        winners = sheet.leaders
        state = words.outcome([sheet.names[seat] for seat in winners], sheet.totals[winners[0]])
    else:
        state = table.next_round_name(sheet)
    news = facts([*[NOT_COUNTED()] * (not counts), state, *marks(sheet), *in_force(sheet.rules)])
    names, when = listed([sheet.names[seat] for seat in sheet.listed]), words.when(words.local(game.saved))
    faces = faces_in_a_row([sheet.players[seat] for seat in sheet.listed])

    def said(lines: int) -> ui.Node:
        return ui.column(
            ui.text(news, ui.NAME, lines=lines),
            ui.text(facts([when, names]), ui.SIDE_NOTE, lines=lines),
            gap=ui.Gap.NONE,
        )

    wide = ui.line(faces, ui.at_least(ui.Size.HUGE, said(1), times=2))
    face = ui.either(wide, ui.column(faces, said(2), gap=ui.Gap.TIGHT))
    return ui.tile(command, face, reading=facts([news, names, when]))


@dataclass
class GameRow(Button):
    game: TableGame
    counts: bool = True

    @property
    def _cells(self) -> list[FRect]:
        """The cells for the portraits, the game's summary and the date."""
        inner = self.rect.inflate(-20, -8)
        return row(inner, [*[min(inner.h * 0.85, _LARGEST_FACE)] * _FACES, 0, 150], gap=4)

    def lines(self) -> Iterator[Line]:
        *_, middle, right = self._cells
        half = min(middle.h / 2, 32 * self.growth)
        cells = (cell for side in (middle.inflate(-12, 0), right) for cell in column(side, [half] * 2, gap=0))
        return map(Line, self._facts(), cells, (NAME, SIDE_NOTE, _MARGIN_NOTE, _MARGIN_NOTE))

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        sheet = self.game.sheet
        for face, seat in zip(self._cells[:_FACES], sheet.listed, strict=False):
            portrait_of(sheet.players[seat], face).draw(canvas, look)

    def describe(self) -> Description:
        return super().describe()._replace(state=facts(filter(None, self._facts())))

    def _facts(self) -> tuple[Text, Text, Text, Text]:
        sheet, saved = self.game.sheet, self.game.saved
        if sheet.over:
            winners = sheet.leaders
            news = words.outcome([sheet.names[seat] for seat in winners], sheet.totals[winners[0]])
        else:
            news = table.next_round_name(sheet)
        return (
            facts([*[NOT_COUNTED()] * (not self.counts), news, *marks(sheet), *in_force(sheet.rules)]),
            listed([sheet.names[seat] for seat in sheet.listed]),
            words.when(words.local(saved)),
            table.DEAL(number=sheet.deal) if sheet.deal else NOTHING,
        )
