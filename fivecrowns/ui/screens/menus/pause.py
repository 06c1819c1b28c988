"""The menu of a game, at the table or on the score pad."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from fivecrowns.commands import Command
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.play.seating import ChangingTable
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.screens.menus.finishing import FinishDialog
from fivecrowns.ui.screens.menus.seat_changes import SeatChangesDialog
from fivecrowns.ui.screens.phones.using import phones_command
from fivecrowns.ui.table.log import Log
from fivecrowns.words.challenges import ladder
from fivecrowns.words.match import seating as words
from fivecrowns.words.match.table import LOG_KEY
from fivecrowns.words.text import NOTHING, lines

_Do = Enum("_Do", "HABIT MOVES SEAT_CHANGES FINISH_EARLY")


def pause(app: ui.Host, game: ChangingTable, flow: Flow | None = None) -> None:
    """Opens the game's menu. `flow` is None for a score pad."""

    def back_to(flow: Flow) -> Flow:
        app.close(menu)
        return flow

    def for_this_game() -> Iterator[ui.MenuItem]:
        match = flow.match if flow else None
        if match and (rung := match.sheet.rung):
            yield _habit(app, match, rung)
        if not (game.tally.over or (match and match.sheet.is_a_challenge)):
            seat_changes = Command(
                _Do.SEAT_CHANGES, words.WHO_IS_PLAYING(), lambda: app.open(SeatChangesDialog(app, game))
            )
            yield ui.MenuItem(ui.Icon.PEOPLE, seat_changes)
        if flow and flow.match.people and not game.tally.over:
            yield ui.MenuItem(ui.Icon.PHONE, phones_command(app, partial(back_to, flow)))
        if flow and flow.match.table.in_play:
            yield ui.MenuItem(
                ui.Icon.CARDS, Command(_Do.MOVES, LOG_KEY(), lambda: app.open(Log(app, back_to(flow))))
            )
        yield ui.MenuItem(ui.Icon.BOOK, app.everywhere()[ui.Everywhere.RULES])

    def ways_out() -> Iterator[ui.MenuItem]:
        if not game.tally.over:
            finish = partial(FinishDialog, app, game, lambda: app.close(menu))
            yield ui.MenuItem(
                ui.Icon.FLAG, Command(_Do.FINISH_EARLY, words.FINISH_EARLY(), lambda: app.open(finish()))
            )
        yield ui.MenuItem(ui.Icon.DOOR, ui.save_and_leave(app.go_home))

    app.open(menu := ui.Menu(app, lambda: ([*for_this_game()], ui.settings_and_keys(app), [*ways_out()])))


def _habit(app: ui.Host, match: PublicMatch, rung: int) -> ui.MenuItem:
    name, face = ladder.HABIT_OF(name=match.names[-1]), partial(portrait_of, match.players[-1])
    text = lines(ladder.habit(rung), NOTHING, ladder.tip(rung, match.names[-1]))
    return ui.MenuItem(face, Command(_Do.HABIT, name, lambda: app.open(ui.notice(app, name, text, art=face))))
