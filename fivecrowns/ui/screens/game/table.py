"""The table of a real game, and what it leads to: the curtain, each round's result and the winner."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from functools import partial

from fivecrowns.game.players import Setup
from fivecrowns.game.state import Phase
from fivecrowns.play.command import Command, Id, Key
from fivecrowns.play.lineup import remembered
from fivecrowns.play.match import Match
from fivecrowns.play.seat_commands import Play
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.screens.game.curtain import Curtain
from fivecrowns.ui.screens.menus.pause import pause
from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.toolkit.common import menu
from fivecrowns.ui.toolkit.host import Everywhere
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.words import table as words
from fivecrowns.words.results import SCORE_SHEET
from fivecrowns.words.text import Text

_Do = Enum("_Do", "SCORES HIDE")


def start_game(app: Host, setup: Setup) -> "TableScene":
    seated = Setup(remembered(setup.players, app.store, PEOPLE_PORTRAITS), setup.rules, setup.deal)
    table = TableScene(app, Match.begin(seated, app.thinker, app.store))
    app.go(table)
    return table


class TableScene(CardTable):
    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app, match)
        if not match.table.playing:
            match.deal_round()

    def move_on(self) -> None:
        if seat := self.hot_seat.awaited:
            self.app.open(Curtain(self.app, self.match, self.hot_seat, seat))
        elif not self.match.table.in_play:
            self.app.open(RoundResult(self.app, self.match, self._after_result))
        else:
            super().move_on()

    def notes(self) -> list[Text]:
        return [*super().notes(), words.DEAL(number=self.match.deal)]

    def menus(self) -> Sequence[Command]:
        return self.app.everywhere()[Everywhere.RULES], self.log_command(), self._scores(), menu(self.escape)

    def tools(self, commands: Mapping[Id, Command]) -> Sequence[Command]:
        hint, hide = commands[Play.HINT], self._hide()
        return (hint, hide) if hide.enabled else (hint,)

    def shortcuts(self) -> Iterator[Command]:
        yield from super().shortcuts()
        yield from (self.seat_commands()[Play.HINT], self._scores(), self._hide())

    # Others lean over to see the menu and the scores, so both hide the hand.

    def escape(self) -> None:
        self.hide_hand()
        pause(self.app, self.match)

    def _scores(self) -> Command:
        def open_scores() -> None:
            self.hide_hand()
            self.app.open(ScoreSheet(self.app, self.match.sheet))

        return Command(_Do.SCORES, words.SCORES_BUTTON(), open_scores, keys=(Key("p"),), help=SCORE_SHEET())

    def _hide(self) -> Command:
        shared = self.hot_seat.passed_round
        return Command(
            _Do.HIDE, words.HIDE(), self.hide_hand, enabled=shared, keys=(Key("x"),), help=words.HIDE_KEY()
        )

    def _after_result(self) -> None:
        if self.match.table.phase is Phase.OVER:
            again = Setup(self.match.players, self.match.table.rules)
            self.app.go(Winner(self.app, self.match, partial(start_game, self.app, again)))
        else:
            self.match.deal_round()
