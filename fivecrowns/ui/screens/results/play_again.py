"""The Play Again command, which first asks whether to deal in each player who left."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from fivecrowns.commands import Command
from fivecrowns.game.players import Setup
from fivecrowns.game.sheet import Sheet
from fivecrowns.play.setup.rematch import missed_the_end, rematch_setup
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.words.match import seating as words
from fivecrowns.words.match.results import PLAY_AGAIN

_Do = Enum("_Do", "PLAY_AGAIN LEAVE_OUT DEAL_IN")


def play_again(app: ui.Host, sheet: Sheet, start: Callable[[ui.Host, Setup], object]) -> Command:
    def ask(unasked: list[int], left_out: list[int]) -> None:
        if not unasked:
            start(app, rematch_setup(sheet, left_out))
            return
        seat, *rest = unasked
        answers = (
            Command(_Do.LEAVE_OUT, words.NOT_THIS_TIME(), partial(ask, rest, [*left_out, seat])),
            Command(_Do.DEAL_IN, words.DEAL_THEM_IN(), partial(ask, rest, left_out)),
        )
        player = sheet.at_the_table[seat]
        name, face = player.name, partial(portrait_of, player)
        app.open(
            ui.Question(
                app, words.PLAYING_AGAIN(name=name), words.LEFT_LAST_TIME(name=name), answers, art=face
            )
        )

    return Command(_Do.PLAY_AGAIN, PLAY_AGAIN(), partial(ask, missed_the_end(sheet), []))
