"""The row that shows a saved game in a list."""

from functools import partial

from fivecrowns.commands import Command
from fivecrowns.storage.games.stored_game import TableGame
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import faces_in_a_row
from fivecrowns.words import dates
from fivecrowns.words.home import title as words
from fivecrowns.words.home.record import NOT_COUNTED
from fivecrowns.words.lists import listed
from fivecrowns.words.match import table
from fivecrowns.words.match.rules import in_force, marks
from fivecrowns.words.text import facts


def game_row(command: Command, game: TableGame, *, counts: bool = True) -> ui.Node:
    """Returns a button that says who played, when, and how it stands. All such rows are equally high."""
    sheet = game.sheet
    if sheet.over:
        winners = sheet.leaders
        state = words.outcome([sheet.names[seat] for seat in winners], sheet.totals[winners[0]])
    else:
        state = table.next_round_name(sheet)
    rules = [] if sheet.is_a_challenge else in_force(sheet.rules)  # Nobody chose a challenge's rules.
    news = facts([*[NOT_COUNTED()] * (not counts), state, *marks(sheet), *rules])
    names, when = listed([sheet.names[seat] for seat in sheet.listed]), dates.when(dates.local(game.saved))
    faces = faces_in_a_row([sheet.players[seat] for seat in sheet.listed])
    said = partial(ui.with_note, news, facts([when, names]))
    wide = ui.line(faces, ui.at_least(ui.Size.HUGE, said(lines=1), times=2))
    face = ui.either(wide, ui.column(faces, said(lines=2), gap=ui.Gap.TIGHT))
    return ui.tile(command, face, reading=facts([news, names, when]))
